//! The classic function, right or wrong, in each language.

use itertools::Itertools;

use super::function::{BaseCase, Function, PegRole, Statement};
use super::{Code, Language, LineKind, ListingLine, PegNames};
use crate::puzzle::Peg;
use crate::solver::Branch;

impl Code {
    /// The function's lines. Its calls and its move are numbered as those of `branch` are.
    pub fn program(
        self,
        function: &Function,
        branch: &'static Branch,
        names: &PegNames,
    ) -> Vec<ListingLine> {
        let indent = match self.language {
            Language::Pseudo => "",
            Language::Python => "    ",
            Language::Java | Language::C | Language::JavaScript => "  ",
        };
        let mut base_cases = Vec::new();
        if function.stops_at_zero {
            base_cases.push(
                self.base_case(BaseCase { disk_count: 0, statement: None, returns: true }, names),
            );
        }
        base_cases.extend(function.base_case.map(|base| self.base_case(base, names)));

        let heading = self.heading(names);
        let mut lines =
            heading.lines().map(|text| ListingLine::new(LineKind::Heading, text)).collect_vec();
        for text in base_cases.iter().flat_map(|base_case| base_case.lines()) {
            lines.push(ListingLine::new(LineKind::BaseCase, format!("{indent}{text}")));
        }
        for &(line, statement) in &function.body {
            let number = 1 + branch.lines.iter().take_while(|(own, _)| *own != line).count();
            let text = format!("{indent}{}", self.statement(statement, "n", names));
            lines.push(ListingLine::new(LineKind::Numbered { branch, line, number }, text));
        }
        if self.language.has_braces() {
            lines.push(ListingLine::new(LineKind::End, "}"));
        }
        lines
    }

    /// The call that starts the recursion, as a statement.
    pub fn first_call(self, disks: u8, pegs: [Peg; 3], names: &PegNames) -> ListingLine {
        let text = self.call_statement(&disks.to_string(), self.literals(pegs, names));
        ListingLine::new(LineKind::End, text)
    }

    fn heading(self, names: &PegNames) -> String {
        let [first, second, third] = self.spare.arrange(self.language.parameters());
        // With types, the parameters take two lines.
        let typed = |start: &str, peg: &str| {
            let indent = " ".repeat(start.len());
            format!("{start}int n, {peg}{first},\n{indent}{peg}{second}, {peg}{third}) {{")
        };
        match (self.language, names.are_chars()) {
            (Language::Pseudo, _) => format!("hanoi(n, {first}, {second}, {third})"),
            (Language::Python, _) => format!("def hanoi(n, {first}, {second}, {third}):"),
            (Language::Java, true) => typed("static void hanoi(", "char "),
            (Language::Java, false) => typed("static void hanoi(", "String "),
            (Language::C, true) => typed("void hanoi(", "char "),
            (Language::C, false) => typed("void hanoi(", "const char *"),
            (Language::JavaScript, _) => {
                format!("function hanoi(n, {first}, {second}, {third}) {{")
            }
        }
    }

    fn base_case(self, base: BaseCase, names: &PegNames) -> String {
        let disks = base.disk_count;
        let print = base.statement.map(|statement| self.statement(statement, "1", names));
        let exit = if self.language.has_braces() { "return;" } else { "return" };
        let mut body = print.iter().map(String::as_str).chain(base.returns.then_some(exit));
        let equals = if self.language == Language::JavaScript { "===" } else { "==" };
        match self.language {
            Language::Pseudo => format!("if n = {disks}: {}", body.join(", and ")),
            Language::Python => format!("if n == {disks}:\n    {}", body.join("\n    ")),
            _ if disks == 0 && print.is_none() => format!("if (n {equals} 0) return;"),
            _ => format!("if (n {equals} {disks}) {{\n  {}\n}}", body.join("\n  ")),
        }
    }

    /// Pseudocode always names the disk, and calls it `usual_disk` unless the statement differs.
    fn statement(self, statement: Statement, usual_disk: &str, names: &PegNames) -> String {
        let parameter = |role: PegRole| self.language.parameters()[role as usize];
        let smaller = if self.language == Language::Pseudo { "n − 1" } else { "n - 1" };
        let (disk, [from, to]) = match statement {
            Statement::Call(roles) => {
                return self.call_statement(smaller, roles.map(|role| parameter(role).into()));
            }
            Statement::FixedCall(pegs) => {
                return self.call_statement(smaller, self.literals(pegs, names));
            }
            Statement::FixedMove(pegs) => (None, pegs.map(|peg| self.language.literal(peg, names))),
            Statement::Move { disk, pegs } => (disk, pegs.map(|role| parameter(role).into())),
        };
        let joined = disk.map_or(String::new(), |disk| format!(r#"{disk} + ": " + "#));
        let listed = disk.map_or(String::new(), |disk| format!("{disk}, "));
        match self.language {
            Language::Pseudo => format!("move disk {}: {from} → {to}", disk.unwrap_or(usual_disk)),
            Language::Python => format!(r#"print({listed}{from}, "->", {to})"#),
            Language::Java => format!(r#"System.out.println({joined}{from} + " -> " + {to});"#),
            Language::JavaScript => format!(r#"console.log({joined}{from} + " -> " + {to});"#),
            Language::C => {
                let number = if disk.is_some() { "%d: " } else { "" };
                let peg = if names.are_chars() { "%c" } else { "%s" };
                format!(r#"printf("{number}{peg} -> {peg}\n", {listed}{from}, {to});"#)
            }
        }
    }

    fn call_statement(self, disks: &str, pegs: [String; 3]) -> String {
        let semicolon = if self.language.has_braces() { ";" } else { "" };
        format!("hanoi({disks}, {}){semicolon}", self.spare.arrange(pegs).join(", "))
    }

    fn literals(self, pegs: [Peg; 3], names: &PegNames) -> [String; 3] {
        pegs.map(|peg| self.language.literal(peg, names))
    }
}

impl Language {
    fn has_braces(self) -> bool {
        matches!(self, Language::Java | Language::C | Language::JavaScript)
    }
}
