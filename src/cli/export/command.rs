//! What is on the screen, as the options of `hanoi capture`.

use std::ffi::OsString;
use std::fmt;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use itertools::Itertools;

use crate::app::Export;
use crate::appearance::{Appearance, Look, Panel};
use crate::capture::free_paths;
use crate::draw::Size;
use crate::grading::reader::ReadOptions;
use crate::input::ExportKind;
use crate::notation::{Code, PegNames, Setting, join_for_shell};
use crate::playback::Pace;
use crate::puzzle::{Board, Peg, Puzzle};
use crate::view::Contents;

/// The files of an export, which get the next free names in a folder.
pub struct Plan {
    /// Where a replay's list is saved, for the commands to read.
    pub list: Option<PathBuf>,
    pub commands: Vec<CaptureCommand>,
}

pub struct CaptureCommand {
    /// From `capture` on.
    pub words: Vec<OsString>,
    pub output: PathBuf,
}

/// As it is typed in a shell.
impl fmt::Display for CaptureCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = self.words.iter().map(|word| word.to_string_lossy());
        write!(formatter, "{} {}", program(), join_for_shell(words))
    }
}

/// The program of an unpacked archive is in the current folder, where no shell looks for it.
fn program() -> String {
    let folder = std::env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let is_here = folder.is_some() && folder == std::env::current_dir().ok();
    if is_here { format!(".{MAIN_SEPARATOR}hanoi") } else { "hanoi".into() }
}

impl Plan {
    pub fn new(export: &Export, folder: &Path) -> Plan {
        let files: &[(&str, Option<&str>)] = match export.kind {
            ExportKind::Frames => &[("-frames", None)],
            ExportKind::Slides => &[(".pdf", None)],
            ExportKind::Gif => &[(".gif", None)],
            ExportKind::Question => {
                &[("-question.pdf", Some("--blank")), ("-key.pdf", Some("--key"))]
            }
        };
        let endings = files.iter().map(|(ending, _)| *ending);
        let endings = endings.chain(export.list.as_ref().map(|_| "-list.txt")).collect_vec();
        let paths = free_paths(folder, &endings);
        let list = paths.get(files.len()).cloned();

        let mut arguments = Arguments(vec!["capture".into()]);
        match export.list.as_ref().zip(list.as_ref()) {
            Some((source, path)) => arguments.add_list(path, &source.options, export),
            None => arguments.add_puzzle(export.script.puzzle(), &export.appearance),
        }
        arguments.add_picture(export);
        arguments.add_steps(export);

        let command = |(output, (_, flag)): (PathBuf, &(&str, Option<&str>))| {
            let mut arguments = arguments.clone();
            arguments.0.extend(flag.map(OsString::from));
            arguments.add("-o", &output);
            CaptureCommand { words: arguments.0, output }
        };
        Plan { list, commands: paths.into_iter().zip(files).map(command).collect() }
    }
}

#[derive(Clone)]
struct Arguments(Vec<OsString>);

impl Arguments {
    fn add(&mut self, option: &str, value: impl Into<OsString>) {
        let value = value.into();
        // On its own, such a value would be taken for an option.
        if value.as_encoded_bytes().starts_with(b"-") {
            self.0.push([option.as_ref(), value.as_os_str()].join("=".as_ref()));
        } else {
            self.0.extend([option.into(), value]);
        }
    }

    fn add_unless_default<T: Setting + Default>(&mut self, option: &str, value: T) {
        if value != T::default() {
            self.add(option, value.name());
        }
    }

    fn add_pegs(&mut self, names: Option<&PegNames>, count: usize) {
        if let Some(names) = names {
            self.add("--pegs", Peg::first(count).map(|peg| names.of(peg)).join(","));
        } else if count > 3 {
            self.add("--pegs", count.to_string());
        }
    }

    fn add_board(&mut self, option: &str, board: Board, names: &PegNames) {
        self.add(option, board.as_tower().map_or(board.to_string(), |peg| names.of(peg).into()));
    }

    fn add_puzzle(&mut self, puzzle: Puzzle, appearance: &Appearance) {
        let Puzzle { start, goal, rules } = puzzle;
        let names = &appearance.names;
        self.0.push(start.disks().get().to_string().into());
        self.add_unless_default("--rules", rules);
        let are_usual = *names == appearance.code.language.peg_names();
        self.add_pegs((!are_usual).then_some(names), puzzle.pegs());
        if start.as_tower() != Some(Peg::Left) {
            self.add_board("--start", start, names);
        }
        if goal.as_tower() != Some(Peg::at(puzzle.pegs() - 1)) {
            self.add_board("--goal", goal, names);
        }
    }

    /// The list is read with what the window was told, so it is read in the same way.
    fn add_list(&mut self, path: &Path, options: &ReadOptions, export: &Export) {
        let ReadOptions { spec, names, patterns } = options;
        let Puzzle { start, goal, rules } = export.script.puzzle();
        self.0.extend(spec.disks.map(|disks| disks.get().to_string().into()));
        self.add("--replay", path);
        for pattern in patterns {
            self.add("--pattern", pattern.to_string());
        }
        self.add_unless_default("--rules", rules);
        // `--pegs` both reads a list and labels it, so the names that read it come first.
        let shown = &export.appearance.names;
        let names = names.as_ref().unwrap_or(shown);
        let is_standard = [PegNames::default(), PegNames::letters()].contains(shown);
        self.add_pegs((options.names.is_some() || is_standard).then_some(names), spec.pegs);
        let names = if options.names.is_some() { names } else { &PegNames::default() };
        if spec.start.is_some() {
            self.add_board("--start", start, names);
        }
        if spec.goal.is_some() {
            self.add_board("--goal", goal, names);
        }
    }

    fn add_picture(&mut self, export: &Export) {
        // Each field is named, so that a new one cannot be forgotten here.
        let Appearance { look, code, title, names: _, hidden: _, purpose: _, min_font_size: _ } =
            &export.appearance;
        let Look { view: _, style, theme } = *look;
        let Code { language, base, spare } = *code;
        let is_question = export.kind == ExportKind::Question;

        let contents = Contents::watching(&export.appearance, &export.script);
        self.add_unless_default("--view", contents.view);
        let hidden = contents.view.panels(export.script.puzzle()).filter(|&panel| {
            // A question has its task in place of the caption.
            !(contents.shows(panel) || (is_question && panel == Panel::Caption))
        });
        let hidden = hidden.map(Setting::name).join(",");
        if !hidden.is_empty() {
            self.add("--hide", hidden);
        }
        self.add_unless_default("--style", style);
        self.add_unless_default("--code", language);
        self.add_unless_default("--base", base);
        self.add_unless_default("--spare", spare);
        if let Some(title) = title {
            self.add("--title", title);
        }
        // A question is for paper, whatever the screen is like.
        if !is_question {
            self.add_unless_default("--theme", theme);
            if export.size != Size::DEFAULT {
                self.add("--size", format!("{}x{}", export.size.width, export.size.height));
            }
        }
    }

    fn add_steps(&mut self, export: &Export) {
        let Pace { mode, by, chosen_speed } = export.pace;
        match export.kind {
            ExportKind::Question => self.add("--at", export.moves_done.to_string()),
            ExportKind::Slides => self.add_unless_default("--by", by),
            ExportKind::Frames | ExportKind::Gif => {
                self.add_unless_default("--by", by);
                self.add_unless_default("--mode", mode);
                if let Some(speed) = chosen_speed {
                    self.add("--speed", speed.to_string());
                }
            }
        }
    }
}
