//! The program's loop: ask, watch, play. It runs on any [`Host`].

mod check;
mod commands;
mod export;
mod exporter;
mod host;
mod mouse;
mod play;
mod prompt;
mod puzzle;
mod refusals;
mod session;
mod solve;
#[cfg(test)]
mod tests;
mod watch;

use std::ops::ControlFlow::Break;
use std::path::PathBuf;
use std::sync::Arc;

pub use self::check::{choose_view, get_start, shown_names};
pub use self::exporter::{Export, ExportStatus, Exporter};
pub use self::host::{Event, Host, Input, ReadText};
pub use self::prompt::disks_prompt;
use self::session::{Exit, Session};
use self::watch::Watch;
use crate::appearance::Appearance;
use crate::grading::reader::ReadOptions;
use crate::grading::{InputFile, Source};
use crate::input::Answer;
use crate::notation::{Code, ParseError, beyond_search, within, within_rules};
use crate::play::{Game, Hand};
use crate::playback::{Pace, Timeline};
use crate::puzzle::{DiskCount, MoveNumber, PuzzleSpec};

/// How the program starts. What is left open, it asks. It does not change during a session.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub spec: PuzzleSpec,
    /// Whether to animate, to step or to play, if the user need not be asked.
    pub answer: Option<Answer>,
    /// Moves to show at once, instead of asking.
    pub timeline: Option<Timeline>,
    /// The output that `timeline` was read from.
    pub list: Option<Arc<Source>>,
    /// What `replay` was told about reading a list. It holds for each pasted one too.
    pub reading: Option<ReadOptions>,
    /// A file to check as if it had been pasted.
    pub file: Option<PathBuf>,
    pub pace: Pace,
    pub appearance: Appearance,
    /// Where the first run starts.
    pub at: MoveNumber,
    /// Whether each run waits at its start.
    pub paused: bool,
}

impl Options {
    /// Whether the rules take this many disks, and a solution can reach the move to start at.
    pub fn check_disks(&self, disks: DiskCount) -> Result<(), ParseError> {
        check_puzzle(self.spec, disks, self.answer, self.at)
    }
}

fn check_puzzle(
    spec: PuzzleSpec,
    disks: DiskCount,
    answer: Option<Answer>,
    at: MoveNumber,
) -> Result<(), ParseError> {
    within_rules(disks, spec.rules)?;
    let puzzle = spec.puzzle(disks);
    if answer != Some(Answer::Play) && !puzzle.has_solution() {
        return Err(beyond_search(puzzle.pegs()));
    }
    if let Some(length) = puzzle.distance_without_search().moves() {
        within(at, length)?;
    }
    Ok(())
}

/// Where a run starts, and whether it waits there.
#[derive(Clone, Copy, Default)]
pub struct Start {
    pub at: MoveNumber,
    pub is_paused: bool,
}

enum Screen {
    AskDisks,
    AskMode(PuzzleSpec, DiskCount),
    /// The solver goes on from this game.
    Solve(Game, Start),
    Watch(Box<Watch>),
    Play(Box<Hand>),
}

/// Runs until someone quits or the host fails.
pub fn run(host: &mut dyn Host, options: Options) -> anyhow::Result<()> {
    let mut session = Session::new(host, &options);
    let mut screen = session.first_screen();
    loop {
        let Break(exit) = match &mut screen {
            Screen::AskDisks => session.ask_disks(),
            Screen::AskMode(spec, disks) => session.ask_mode(*spec, *disks),
            Screen::Solve(game, start) => session.solve(game.clone(), *start),
            Screen::Watch(watch) => session.watch(watch),
            Screen::Play(hand) => session.play(hand),
        };
        screen = match exit {
            Exit::To(next) => *next,
            Exit::Suspend => {
                session.suspended = Some(screen);
                session.prompt_screen()
            }
            Exit::Quit => return Ok(()),
            Exit::Failed(error) => return Err(error),
        };
    }
}

impl Session<'_> {
    fn first_screen(&mut self) -> Screen {
        if let Some(timeline) = self.options.timeline.clone() {
            let start = self.take_start();
            return self.start_watching(Game::new(timeline.script.puzzle()), timeline, start);
        }
        if let Some(path) = &self.options.file {
            self.check_file(InputFile::named(path));
            return Screen::AskDisks;
        }
        match self.spec.disks {
            Some(disks) => self.after_disks(self.spec, disks),
            None => Screen::AskDisks,
        }
    }

    /// `--at` applies to the first run, and `--paused` to each.
    fn take_start(&mut self) -> Start {
        Start { at: std::mem::take(&mut self.first_at), is_paused: self.options.paused }
    }

    /// Where Esc leads. A start or goal given as stacks fixes the number of disks.
    fn prompt_screen(&self) -> Screen {
        let ask_mode = |disks| Screen::AskMode(self.spec, disks);
        self.spec.disks_in_stacks().map_or(Screen::AskDisks, ask_mode)
    }

    fn after_disks(&mut self, spec: PuzzleSpec, disks: DiskCount) -> Screen {
        match self.options.answer {
            Some(answer) => self.begin(spec, disks, answer),
            None => Screen::AskMode(spec, disks),
        }
    }

    fn begin(&mut self, spec: PuzzleSpec, disks: DiskCount, answer: Answer) -> Screen {
        self.spec = spec;
        if !Code::suits(spec.rules, spec.pegs) {
            self.appearance.code = Code::default();
        }
        // The step is the lecture's choice. The speed was chosen for the last puzzle.
        self.pace = Pace { by: self.pace.by, ..self.options.pace };
        let game = self.create_game(disks);
        let start = self.take_start();
        match answer {
            Answer::Play => Screen::Play(Box::new(Hand::new(game))),
            Answer::Watch(mode) => {
                self.pace.mode = mode;
                Screen::Solve(game, start)
            }
        }
    }

    /// Each random puzzle takes the next seed.
    fn create_game(&mut self, disks: DiskCount) -> Game {
        self.spec.disks = Some(disks);
        let game = Game::new(self.spec.puzzle(disks));
        if self.spec.is_random() {
            self.host.drew_at_random(game.puzzle(), self.spec.seed);
            self.spec.seed = self.spec.seed.wrapping_add(1);
        }
        game
    }
}
