//! The blocking visualizer.
//!
//! The solver calls it for each move. It draws frames for as long as the playhead is inside that
//! move, and returns when the playhead goes on to the next. If the playhead goes anywhere else it
//! breaks: the recursion unwinds, and `watch` enters it again at the playhead.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::commands::Context;
use super::session::{Ending, Exit, Flow, Session, go_to};
use super::{Screen, Start};
use crate::appearance::Panel;
use crate::input::{Activity, Command, ExportKind, Field, Key};
use crate::notation::{ParseError, grouped, parse_move_number};
use crate::play::{Game, Hand};
use crate::playback::{Playback, Script, Timeline};
use crate::puzzle::MoveNumber;
use crate::solver::Moment;
use crate::view::{Contents, Prompt, Scene};

pub(super) struct Watch {
    /// The game up to the script's first position.
    before: Game,
    playback: Playback,
    /// Open while a move number is being typed.
    field: Option<Field>,
    /// Whether that number is for a question to export.
    is_for_question: bool,
}

impl Watch {
    fn context(&self) -> Context {
        if self.field.is_some() {
            return Context::Prompt;
        }
        let script = self.playback.script();
        Context::Puzzle { activity: Activity::watching(script), puzzle: script.puzzle() }
    }

    fn prompt(&self) -> Option<Prompt<'_>> {
        let field = self.field.as_ref()?;
        let range = self.allowed_moves();
        let preview = format!("From {} to {}", grouped(*range.start()), grouped(*range.end()));
        let title = if self.is_for_question {
            "Set the question after move number"
        } else {
            "Go to move number"
        };
        Some(Prompt { title: title.into(), field, preview, can_cancel: true })
    }

    /// The first board and the last are no question.
    fn allowed_moves(&self) -> RangeInclusive<MoveNumber> {
        let end = self.playback.last_move();
        if self.is_for_question { 1..=end - 1 } else { 0..=end }
    }

    fn ask_move(&mut self) {
        self.playback.transport.stop_playing();
        self.field = Some(Field::new(self.playback.done(), self.allowed_moves()));
    }

    /// Returns whether it has gone to a move.
    fn type_move_number(&mut self, key: Key) -> bool {
        let range = self.allowed_moves();
        let Some(field) = &mut self.field else { return false };
        let done = field.press(key, |text| match parse_move_number(text)? {
            done if range.contains(&done) => Ok(done),
            _ => Err(ParseError(format!("enter {} to {}", range.start(), grouped(*range.end())))),
        });
        if let Some(done) = done {
            self.playback.seek(done);
        }
        if done.is_some() || key == Key::Escape {
            self.field = None;
        }
        done.is_some()
    }
}

impl Session<'_> {
    pub(super) fn start_watching(&self, before: Game, timeline: Timeline, start: Start) -> Screen {
        let mut playback = Playback::new(timeline, self.pace, start.at);
        if !start.is_paused {
            playback.transport.start();
        }
        self.keep_within_view(&mut playback);
        Screen::Watch(Box::new(Watch { before, playback, field: None, is_for_question: false }))
    }

    pub(super) fn watch(&mut self, watch: &mut Watch) -> Ending {
        loop {
            let script = Arc::clone(&watch.playback.timeline.script);
            let done = watch.playback.done();
            let flow = script.run(done, |moment| self.visualize(watch, moment));
            if let Break(Some(exit)) = flow {
                return Break(exit);
            }
        }
    }

    /// Breaks with the reason to leave, or with none to be entered again.
    fn visualize(&mut self, watch: &mut Watch, moment: &Moment) -> ControlFlow<Option<Exit>> {
        loop {
            let base = self.appearance.code.base;
            self.watch_frame(watch, moment).map_break(Some)?;
            if self.appearance.code.base != base {
                // The calls on the stack are those of the old code.
                return Break(None);
            }
            let moves_ahead = watch.playback.done().checked_sub(moment.done);
            match moves_ahead {
                Some(0) => {}
                Some(1) => return Continue(()),
                _ => return Break(None),
            }
        }
    }

    fn watch_frame(&mut self, watch: &mut Watch, moment: &Moment) -> Flow {
        let scene = Scene::watching(&watch.before, &watch.playback, moment, &self.appearance);
        let seconds = self.show(&scene, Some(&watch.playback), watch.prompt())?;
        // Commands come first, so that they act on what was showing when they were given.
        loop {
            let command = self.next_command(watch.context())?;
            // Both shared commands and those below may have changed the pace.
            watch.playback.set_pace(self.pace);
            watch.playback.set_base(self.appearance.code.base);
            self.keep_within_view(&mut watch.playback);
            let Some(command) = command else { break };
            self.carry_out_in_watch(watch, command)?;
        }
        watch.playback.transport.advance(seconds, watch.playback.pace);
        Continue(())
    }

    /// A view of the solver's calls shows a list only as far as it follows the solver.
    fn keep_within_view(&self, playback: &mut Playback) {
        playback.end_at(self.appearance.look.view.last_move(playback.script()));
    }

    /// A tree is the same at every move, but any other question needs one under way.
    fn needs_move_to_ask_about(&self, playback: &Playback) -> bool {
        let end = playback.script().length();
        let is_under_way = (1..end).contains(&playback.done());
        let contents = Contents::watching(&self.appearance, playback.script());
        !is_under_way && end > 1 && contents.only_panel() != Some(Panel::Tree)
    }

    fn restart(&mut self, watch: &Watch) -> Screen {
        let game = watch.before.restarted();
        let start = self.take_start();
        match watch.playback.script() {
            Script::Route(_) => Screen::Solve(game, start),
            Script::Replay(_) => self.start_watching(game, watch.playback.timeline.clone(), start),
        }
    }

    /// The solver starts again, and a list is judged again.
    fn change_puzzle(&mut self, command: Command, watch: &Watch) -> Flow {
        if let Script::Replay(replay) = watch.playback.script() {
            self.change_list_puzzle(command, replay);
        } else if let Some(disks) =
            self.step_disks(command, Activity::Solver, watch.before.puzzle())
        {
            return go_to(Screen::Solve(self.create_game(disks), Start { at: 0, is_paused: true }));
        }
        Continue(())
    }

    fn carry_out_in_watch(&mut self, watch: &mut Watch, command: Command) -> Flow {
        let playback = &mut watch.playback;
        match command {
            Command::TogglePause => playback.transport.toggle_pause(),
            Command::Forward => playback.forward(),
            Command::Back => playback.back(),
            Command::StepOver => playback.step_over(),
            Command::StepOut => playback.step_out(),
            Command::ToStart => playback.seek(0),
            Command::ToEnd => playback.seek(playback.script().length()),
            Command::Seek(done) => playback.seek(done),
            Command::SeekCall(span) => playback.seek_call(span),
            Command::SeekPlayhead(playhead) => playback.transport.seek(playhead),
            Command::AskMove => {
                watch.is_for_question = false;
                watch.ask_move();
            }
            Command::Type(key) => {
                let has_gone = watch.type_move_number(key);
                if has_gone && watch.is_for_question {
                    self.export(ExportKind::Question, &watch.playback);
                }
            }
            Command::Faster => self.pace.faster(playback.timeline.length()),
            Command::Slower => self.pace.slower(),
            Command::Restart => return go_to(self.restart(watch)),
            Command::TakeOver => {
                let mut game = watch.before.clone();
                game.follow(Arc::clone(&playback.timeline.script), playback.destination());
                return go_to(Screen::Play(Box::new(Hand::new(game))));
            }
            Command::Export(ExportKind::Question) if self.needs_move_to_ask_about(playback) => {
                watch.is_for_question = true;
                watch.ask_move();
            }
            Command::Export(kind) => self.export(kind, playback),
            Command::AddDisk | Command::RemoveDisk | Command::PreviousGoal | Command::NextGoal => {
                return self.change_puzzle(command, watch);
            }
            Command::Escape if self.leave_full_screen() => {}
            Command::Escape | Command::NewPuzzle => return Break(Exit::Suspend),
            _ => {}
        }
        Continue(())
    }
}
