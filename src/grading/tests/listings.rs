//! The code on the screen, run with its real compiler or interpreter.

use std::fs;
use std::process::Command;

use itertools::{Itertools, iproduct};

use super::*;
use crate::notation::{CallForm, Code, Language, PegNames, Setting, Spare};
use crate::solver::Base;

const DISKS: u8 = 4;

/// A whole program, with the name of its file and the shell command that runs it.
struct Program {
    file: &'static str,
    text: String,
    command: &'static str,
}

fn program(code: Code, names: &PegNames) -> Option<Program> {
    let route = classic(DISKS).with_base(code.base);
    let lines = code.listing(route.pseudocode(), names);
    let function = lines.iter().map(|line| &line.text).join("\n");
    let call = code.call(route.puzzle.as_call()?, CallForm::Whole, names);
    let script = format!("{function}\n{call}\n");
    Some(match code.language {
        Language::Pseudo => return None,
        Language::Python => Program { file: "a.py", text: script, command: "python3 a.py" },
        Language::JavaScript => Program { file: "a.js", text: script, command: "node a.js" },
        Language::C => Program {
            file: "a.c",
            text: format!("#include <stdio.h>\n{function}\nint main(void) {{ {call}; }}\n"),
            command: "cc -Wall -Werror a.c && ./a.out",
        },
        Language::Java => {
            let main = format!("public static void main(String[] arguments) {{ {call}; }}");
            let text = format!("class A {{\n{function}\n{main}\n}}\n");
            Program { file: "A.java", text, command: "java A.java" }
        }
    })
}

#[test]
#[ignore = "needs Python, Java, Node.js and a C compiler"]
fn each_listing_prints_the_shortest_solution() {
    let folder = tempfile::tempdir().unwrap();
    let namings = [PegNames::letters(), PegNames::new(["left", "middle", "right"])];
    let mut programs_run = 0;
    for (&language, &base, &spare, names) in
        iproduct!(Language::ALL, Base::ALL, Spare::ALL, &namings)
    {
        let Some(program) = program(Code { language, base, spare }, names) else { continue };
        fs::write(folder.path().join(program.file), &program.text).unwrap();
        let output =
            Command::new("sh").args(["-c", program.command]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}\n{output:?}", program.text);
        assert_reads_as_solution(output.stdout, DISKS);
        programs_run += 1;
    }
    assert_eq!(programs_run, 16 * namings.len());
}
