//! The scene of a solution or a replay.

use std::borrow::Cow;

use super::captions::{caption, get_longest_caption, opening};
use super::step::{ShownStep, Time, calls_at, is_over, shown_step};
use super::{Caption, Role, Scene};
use crate::appearance::{Appearance, Panel, Theme, View};
use crate::notation::{Language, grouped};
use crate::play::Game;
use crate::playback::{By, Mode, Playback, Replay, Script, StepKind};
use crate::puzzle::{Board, MoveNumber};
use crate::solver::{Call, Moment};
use crate::view::Contents;
use crate::view::calls::Calls;
use crate::view::palette::Tone;
use crate::view::view_info::Tense;

const MAX_LANE_DISK_COUNT: usize = 3;

impl<'a> Scene<'a> {
    /// A script at its playhead, which is inside the solver's `moment`. A cell of a sheet has no
    /// counters, and so numbers its move.
    pub fn watching(
        game: &'a Game,
        playback: &'a Playback,
        moment: &Moment,
        appearance: &Appearance,
    ) -> Scene<'a> {
        let script = playback.script();
        let by = playback.pace.by;
        let purpose = appearance.purpose;
        let contents = Contents::watching(appearance, script);
        let view = contents.view;
        let tense = if by == By::Move { view.info().tense } else { Tense::Past };
        let shown = shown_step(playback, moment, tense);
        let done = shown.as_ref().and_then(ShownStep::get_landed_count).unwrap_or(moment.done);
        let mut scene = Scene {
            contents,
            purpose,
            is_fast: playback.pace.is_above_default(),
            has_sliding_roles: by == By::Call && playback.pace.mode == Mode::Animated,
            lane_disk_count: get_lane_disk_count(by, &moment.board),
            watched: Some((script, done)),
            ..Scene::of_board(moment.board, game)
        };

        let longest_move = scene.get_longest_move(&appearance.names);
        scene.longest_caption = get_longest_caption(playback, longest_move, tense, appearance);
        match &shown {
            Some(shown) => scene.show_step(shown, playback, tense, appearance),
            None => scene.caption = Caption::new(None, opening(script.puzzle(), &appearance.names)),
        }
        if scene.contents.shows(Panel::Counters) && !purpose.is_small() && !purpose.is_question() {
            scene.show_counters(script);
        }
        let needs_calls = view.needs_calls() || by == By::Call || purpose.is_question();
        if needs_calls && let Some(route) = script.route() {
            let calls = calls_at(shown.clone(), playback, route, done, appearance);
            scene.show_calls(calls, appearance.code.language);
        }
        scene.mark_leap(shown, playback);
        if let Some(answers) = purpose.answers() {
            scene.make_question(playback.playhead().done, answers);
            return scene;
        }
        let is_printed = appearance.look.theme == Theme::Print && scene.contents.is_figure();
        if is_printed && moment.done == 0 && scene.flight.is_none() && by == By::Move {
            scene.make_idle();
        }
        if is_over(playback) && moment.done == script.length() {
            scene.show_ending(playback, &appearance.names);
        }
        if let Script::Replay(replay) = script {
            scene.show_replay(replay, moment.done, appearance);
        }
        scene
    }

    /// Marks the tower that leaps or has just leapt, or at the start the one that will.
    fn mark_leap(&mut self, shown: Option<ShownStep>, playback: &Playback) {
        let first_step = || playback.timeline.step(0).filter(|_| playback.pace.by == By::Leap);
        let kind = shown.map(|own| own.step).or_else(first_step).map(|step| step.kind);
        let disks = match kind.filter(|_| !is_over(playback)) {
            Some(StepKind::Leap(span)) => span.call.tower(),
            Some(StepKind::Move(single)) if playback.pace.by == By::Leap => {
                single.disk..=single.disk
            }
            _ => return,
        };
        self.marked = Some((disks, Tone::Accent));
    }

    fn make_idle(&mut self) {
        self.is_idle = true;
        self.marked = None;
        self.roles = None;
        // A figure of the stack would be empty without its calls.
        if !self.contents.shows(Panel::Stack) {
            self.calls = self.calls.as_ref().map(Calls::idle);
        }
    }

    fn show_step(
        &mut self,
        shown: &ShownStep,
        playback: &Playback,
        tense: Tense,
        appearance: &Appearance,
    ) {
        let kind = shown.step.kind;
        self.is_leap = matches!(kind, StepKind::Leap(_));
        self.flight = shown.get_flight();
        self.caption = caption(shown, tense, &self.contents, appearance);
        if !self.purpose.is_small() {
            return;
        }
        // A sheet numbers its cells as its worksheet does.
        if self.contents.shows(Panel::Counters) && playback.pace.by != By::Move {
            let number = grouped(playback.playhead().done);
            self.caption.badge = Some((format!("Step {number}"), Tone::Accent));
        }
        if let StepKind::Move(made) = kind
            && shown.time == Time::Past
        {
            self.marked = Some((made.disk..=made.disk, Tone::Accent));
        }
    }

    fn show_replay(&mut self, replay: &'a Replay, done: MoveNumber, appearance: &Appearance) {
        let Appearance { names, code, .. } = appearance;
        if self.contents.view == View::Bug {
            self.show_bug(replay, done, appearance);
        } else if !self.contents.view.needs_calls() {
            self.show_verdict(replay, done, names);
        } else if let Some((route, _)) = replay.solver() {
            // Up to where they part, the list's moves are the solver's.
            let route = route.with_base(code.base);
            let calls = Calls {
                done,
                stack: route.moment(done).stack,
                is_entering: false,
                awaits_empty_call: false,
                is_idle: false,
                depth: usize::from(route.depth()).max(1),
                transition: None,
                is_by_leap: false,
                listing: code.listing(route.pseudocode(), names),
                route: Cow::Owned(route),
            };
            self.show_calls(calls, code.language);
            self.show_parting(replay, done, names);
        }
    }

    fn show_counters(&mut self, script: &Script) {
        let current = self.move_number();
        let before = self.game.moves_made();
        // The Java program's words are for its own picture.
        let is_java = self.contents.view == View::Board;
        let (label, total) = match script {
            Script::Route(route) if is_java => ("Estimated Number Of Moves", route.length()),
            Script::Route(route) => ("Number Of Moves", route.length()),
            Script::Replay(replay) => ("Moves In The List", replay.listed()),
        };
        // The count view lets the class work the total out.
        if self.contents.view != View::Count {
            self.counters.push((label, grouped(total)));
        }
        self.counters.push(("Current Move Number", grouped(current)));
        if before > 0 {
            self.counters.push(("Moves Made In All", grouped(before + u128::from(current))));
        }
        self.largest_count = u128::from(total) + before;
    }

    fn show_calls(&mut self, calls: Calls<'a>, language: Language) {
        let previous_call = calls.transition.and_then(|transition| {
            let caller = calls.stack.iter().nth_back(1).map(|frame| frame.span.call);
            if transition.is_return { Some(transition.span.call) } else { caller }
        });
        self.show_roles(calls.innermost(), previous_call, language);
        self.marked = calls.innermost().map(|call| (call.tower(), Tone::Accent));
        self.calls = Some(calls);
    }

    /// Labels the pegs of `call`. The labels slide there from the pegs of `previous_call`.
    pub(super) fn show_roles(
        &mut self,
        call: Option<Call>,
        previous_call: Option<Call>,
        language: Language,
    ) {
        let [from, to, via] = language.parameters();
        let list_roles = |call: Call| {
            let spares = call.spares().iter().skip(1).map(|peg| ("spare", peg));
            let roles = [(from, call.from), (to, call.to), (via, call.via())].into_iter();
            roles.chain(spares)
        };
        let mut previous = previous_call.into_iter().flat_map(list_roles);
        let to_role = |(word, peg)| Role {
            word,
            peg,
            previous_peg: previous.next().map_or(peg, |(_, own)| own),
        };
        self.roles = Some(call.into_iter().flat_map(list_roles).map(to_role).collect());
    }
}

/// A leap has room for its whole tower if that is small. A taller one travels as a block.
fn get_lane_disk_count(by: By, board: &Board) -> usize {
    let height = usize::from(board.disks().get()) - 1;
    if by == By::Leap { height.clamp(1, MAX_LANE_DISK_COUNT) } else { 1 }
}
