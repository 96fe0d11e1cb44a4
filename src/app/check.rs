//! Checking a pasted output, or a file that the program was opened with.
//!
//! It is read on a thread, over whatever screen is showing. That screen stays until there is a
//! list to show.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::refusals::{ask_about_disks, ask_about_pegs, describe_advice, describe_refusal};
use super::session::{Flow, Session, go_to};
use super::{ReadText, Screen, Start};
use crate::appearance::View;
use crate::draw::can_draw;
use crate::grading::reader::{Problem, Proposal, ReadOptions, Unreadable};
use crate::grading::{Advice, InputFile, Outcome, Source};
use crate::input::{Field, Key};
use crate::notation::{PegNames, parse_disks};
use crate::play::Game;
use crate::playback::{By, Replay, Script, Timeline};
use crate::view::controls::{self, Message};
use crate::view::{Prompt, Sketch};

/// A read that takes longer says so, and takes the keys.
const SILENT_SECONDS: f64 = 0.2;

pub(super) enum Check {
    Reading {
        thread: JoinHandle<Outcome>,
        seconds: f64,
    },
    AskingDisks {
        source: Source,
        field: Field,
    },
    /// Asks whether the proposal has the source and the target of each move right.
    ConfirmingPegs {
        source: Source,
        message: Message,
        proposal: Box<Proposal>,
    },
    /// Asks whether the other value of each move is its disk.
    ConfirmingDisks {
        source: Source,
        proposal: Box<Proposal>,
    },
    Telling(Message),
}

/// The user's names, or else the list's own where the font has them.
pub fn shown_names(own: &PegNames, options: &ReadOptions, replay: &Replay) -> PegNames {
    let is_drawable = replay.end.pegs().all(|peg| own.of(peg).chars().all(can_draw));
    options.names.clone().or(is_drawable.then(|| own.clone())).unwrap_or_default()
}

impl Check {
    fn spawn(judge: impl FnOnce() -> Outcome + Send + 'static) -> Check {
        Check::Reading { thread: thread::spawn(judge), seconds: 0.0 }
    }

    pub fn judge_again(source: Source) -> Check {
        Check::spawn(|| source.judge())
    }

    fn confirm(mut source: Source, patterns: &[String]) -> Check {
        source.options.patterns = patterns.iter().filter_map(|text| text.parse().ok()).collect();
        Check::judge_again(source)
    }

    fn from_refusal(refusal: Unreadable, source: Source) -> Check {
        use Problem::{TitleDiffers, TooShortToInfer, UnknownDiskCount};
        if let Some(proposal) = refusal.proposal.clone() {
            let message = ask_about_pegs(&refusal, &proposal, source.run_count);
            Check::ConfirmingPegs { source, message, proposal }
        } else if let TooShortToInfer(_) | TitleDiffers { .. } | UnknownDiskCount = refusal.problem
        {
            let field = Field::for_disks(3, source.options.spec.rules);
            Check::AskingDisks { source, field }
        } else {
            Check::Telling(describe_refusal(&refusal, source.run_count))
        }
    }

    /// Whether it is shown, and takes the keys.
    pub fn is_open(&self) -> bool {
        !matches!(self, Check::Reading { seconds: ..SILENT_SECONDS, .. })
    }

    pub fn add_time(&mut self, elapsed_seconds: f64) {
        if let Check::Reading { seconds, .. } = self {
            *seconds += elapsed_seconds;
        }
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        match self {
            Check::Reading { .. } => sketch.notice("Reading… Press Esc to stop"),
            Check::AskingDisks { field, .. } => {
                let title = "How many disks did you run it with?".into();
                let preview = "The moves alone do not show this.".into();
                controls::draw_modal_prompt(
                    sketch,
                    &Prompt { title, field, preview, can_cancel: true },
                );
            }
            Check::ConfirmingPegs { message, .. } | Check::Telling(message) => {
                controls::draw_message(sketch, message);
            }
            Check::ConfirmingDisks { proposal, .. } => {
                controls::draw_message(sketch, &ask_about_disks(proposal));
            }
        }
    }

    /// What follows a key. `None` closes it.
    pub fn after(self, key: Key) -> Option<Check> {
        Some(match (self, key) {
            (_, Key::Escape) | (Check::Telling(_), Key::Enter | Key::Char(' ')) => return None,
            (Check::AskingDisks { mut source, mut field }, _) => {
                let spec = &mut source.options.spec;
                let Some(disks) = field.press(key, |text| parse_disks(text, spec.rules)) else {
                    return Some(Check::AskingDisks { source, field });
                };
                spec.disks = Some(disks);
                Check::judge_again(source)
            }
            (Check::ConfirmingPegs { source, proposal, .. }, Key::Char('y'))
                if proposal.patterns_with_disk.is_some() =>
            {
                Check::ConfirmingDisks { source, proposal }
            }
            (Check::ConfirmingPegs { source, proposal, .. }, Key::Char('y'))
            | (Check::ConfirmingDisks { source, proposal }, Key::Char('n')) => {
                Check::confirm(source, &proposal.patterns)
            }
            (Check::ConfirmingDisks { source, proposal }, Key::Char('y')) => {
                Check::confirm(source, &proposal.patterns_with_disk?)
            }
            (Check::ConfirmingPegs { .. }, Key::Char('n')) => {
                Check::Telling(describe_advice(Advice::for_unclear_moves()))
            }
            (same, _) => same,
        })
    }
}

impl Session<'_> {
    pub(super) fn paste(&mut self) {
        let read = self.host.clipboard();
        self.start_check(read);
    }

    pub(super) fn check_file(&mut self, file: InputFile) {
        self.start_check(Box::new(move || file.bytes()));
    }

    /// A replay's options hold for the next try too. A lecture's number of disks does not.
    fn start_check(&mut self, read: ReadText) {
        if matches!(self.check, Some(Check::Reading { .. })) {
            return;
        }
        let mut spec = self.spec;
        spec.disks = spec.disks_in_stacks();
        let options = self.options.reading.clone();
        let options = options.unwrap_or(ReadOptions { spec, ..ReadOptions::default() });
        self.check = Some(Check::spawn(move || match read() {
            Ok(bytes) => Source::judge_last_run(bytes, options),
            Err(refusal) => Outcome { source: Source::default(), result: Err(refusal) },
        }));
    }

    /// Goes to the list once it has been read.
    pub(super) fn follow_check(&mut self) -> Flow {
        if matches!(&self.check, Some(Check::Reading { thread, .. }) if thread.is_finished())
            && let Some(Check::Reading { thread, .. }) = self.check.take()
            && let Ok(Outcome { source, result }) = thread.join()
        {
            match result {
                Ok((replay, names)) => return go_to(self.open_replay(replay, &names, source)),
                Err(refusal) => self.check = Some(Check::from_refusal(refusal, source)),
            }
        }
        Continue(())
    }

    fn open_replay(&mut self, replay: Replay, own_names: &PegNames, source: Source) -> Screen {
        let names = shown_names(own_names, &source.options, &replay);
        if !self.namings.contains(&names) {
            self.namings.truncate(2);
            self.namings.push(names.clone());
        }
        self.appearance.names = names;
        self.list = Some(Arc::new(source));
        self.appearance.look.view = choose_view(&replay);
        let start = get_start(self.appearance.look.view, &replay);
        self.overlay = None;
        self.pace.by = By::Move;
        let game = Game::new(replay.puzzle);
        let timeline = Timeline::new(Arc::new(Script::Replay(Box::new(replay))), By::Move, &[]);
        self.start_watching(game, timeline, start)
    }
}

/// The board, for a list with nothing to explain.
pub fn choose_view(replay: &Replay) -> View {
    let transcript = &replay.transcript;
    let has_remark = transcript.crash.is_some() || transcript.usual_puzzle.is_some();
    if replay.is_solution() && !has_remark { View::Board } else { View::Bug }
}

/// The bug view waits at the first wrong move. Any other plays from the start.
pub fn get_start(view: View, replay: &Replay) -> Start {
    match view {
        View::Bug => Start { at: replay.count_right_moves(), is_paused: true },
        _ => Start::default(),
    }
}
