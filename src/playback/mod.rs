//! Watching moves go by: whose they are, what one step is, and where the playhead stands.

mod pace;
mod playhead;
mod printing;
mod replay;
mod script;
mod timeline;
mod trail;
mod transport;

use std::sync::Arc;

pub use self::pace::{Mode, Pace};
pub use self::playhead::Playhead;
pub use self::printing::{ListFormat, write_steps};
pub use self::replay::{
    Attempt, Bug, BugPart, Crash, Fault, Mistake, MoveList, OutputLine, Replay, Transcript,
};
pub use self::script::Script;
pub use self::timeline::{By, Step, StepKind, StepNumber, Timeline};
pub use self::trail::{Hop, Region};
use self::transport::Transport;
use crate::puzzle::MoveNumber;
use crate::solver::{Base, Leg, Span};
#[cfg(test)]
pub use replay::tests as replay_tests;

/// A script being watched: its timeline, and the transport that moves along it.
pub struct Playback {
    pub timeline: Timeline,
    pub transport: Transport,
    pub pace: Pace,
}

impl Playback {
    /// Paused after `done` moves.
    pub fn new(timeline: Timeline, pace: Pace, done: MoveNumber) -> Playback {
        let range = timeline.steps_to(0)..=timeline.length();
        let transport = Transport::paused(range, timeline.steps_to(done));
        let pace = Pace { by: timeline.by(), ..pace };
        Playback { timeline, transport, pace }
    }

    /// A script on its own, paused at its start.
    pub fn of(script: Script, by: By) -> Playback {
        Playback::new(Timeline::new(Arc::new(script), by, &[]), Pace::default(), 0)
    }

    pub fn script(&self) -> &Script {
        &self.timeline.script
    }

    /// The playhead as it is shown: step-only mode has nothing between the steps.
    pub fn playhead(&self) -> Playhead<StepNumber> {
        let playhead = self.transport.playhead();
        if self.pace.mode == Mode::Animated { playhead } else { Playhead::at(playhead.done) }
    }

    /// How many moves are complete.
    pub fn done(&self) -> MoveNumber {
        self.timeline.moves_in(self.playhead().done)
    }

    /// How many moves will be complete once the steps asked for so far are made.
    pub fn destination(&self) -> MoveNumber {
        self.timeline.moves_in(self.transport.destination())
    }

    /// Goes to the position after some moves, and pauses.
    pub fn seek(&mut self, done: MoveNumber) {
        let timeline = Timeline::new(Arc::clone(&self.timeline.script), self.pace.by, &[done]);
        *self = Playback::new(timeline, self.pace, done);
    }

    /// Lets it go no further than the position after some moves.
    pub fn end_at(&mut self, done: MoveNumber) {
        self.transport.end_at(self.timeline.steps_to(done));
    }

    /// How many moves it can go to.
    pub fn last_move(&self) -> MoveNumber {
        self.timeline.moves_in(self.transport.last())
    }

    /// Goes to where a call begins.
    pub fn seek_call(&mut self, span: Span) {
        self.seek(span.start);
        // By call, several calls may begin before the same move.
        let mut steps = self.playhead().done;
        while let Some(step) = self.timeline.step(steps)
            && step.moves_before == span.start
        {
            steps += 1;
            if step.kind == StepKind::Call(span) {
                self.transport.seek(Playhead::at(steps));
                return;
            }
        }
    }

    /// A change of what a step is keeps the position, and goes on playing if it was.
    pub fn set_pace(&mut self, pace: Pace) {
        let done = self.destination();
        let was_playing = self.transport.is_playing();
        let has_new_steps = self.pace.by != pace.by;
        self.pace = pace;
        if has_new_steps {
            self.seek(done);
            if was_playing {
                self.transport.start();
            }
        }
    }

    /// A change of the base case keeps the position, and pauses.
    pub fn set_base(&mut self, base: Base) {
        if let Some(route) = self.script().route().filter(|route| route.base != base) {
            let done = self.destination();
            let script = Arc::new(Script::Route(route.with_base(base)));
            *self = Playback::new(Timeline::new(script, self.pace.by, &[done]), self.pace, done);
        }
    }

    pub fn forward(&mut self) {
        self.transport.step_to(self.transport.destination() + 1);
    }

    pub fn back(&mut self) {
        self.transport.step_to(self.transport.one_back(self.pace.mode));
    }

    /// Runs the next line: a whole call if one begins here, or else one step.
    pub fn step_over(&mut self) {
        let from = self.transport.destination();
        match self.call_to_step_over(from) {
            Some(span) => {
                let target = from + self.timeline.steps_in(Leg::Call(span.call));
                if span.call.disks == 0 {
                    self.transport.seek(Playhead::at(target));
                } else {
                    self.transport.carry(span, target);
                }
            }
            None => self.forward(),
        }
    }

    /// The call that begins after this many steps. By move several may, and the outermost counts.
    fn call_to_step_over(&self, steps: StepNumber) -> Option<Span> {
        let step = self.timeline.step(steps)?;
        match (self.pace.by, step.kind) {
            (By::Move, _) => {
                // Stepping over the whole route would show nothing of its legs.
                let lengths = 2..self.script().length();
                let mut spans = step.stack.iter().map(|frame| frame.span);
                spans.find(|span| {
                    span.start == step.moves_before && lengths.contains(&span.call.length())
                })
            }
            (_, StepKind::Call(span)) => Some(span),
            _ => None,
        }
    }

    /// Runs until the innermost call that is shown returns.
    pub fn step_out(&mut self) {
        let from = self.transport.destination();
        let Some(span) = self.innermost_call_shown(from) else {
            self.forward();
            return;
        };
        let target = match self.pace.by {
            By::Call => self.steps_to_return(span, from),
            By::Move | By::Leap => self.timeline.steps_to(span.end()),
        };
        self.transport.step_to(target.max(from + 1));
    }

    /// By move the stack on show is that of the next step, and otherwise that of the last.
    fn innermost_call_shown(&self, steps: StepNumber) -> Option<Span> {
        let shown = if self.pace.by == By::Move { steps } else { steps.saturating_sub(1) };
        let step = self.timeline.step(shown)?;
        step.stack.last().map(|frame| frame.span)
    }

    /// By call: how many steps are done once a call that is in progress at `from` has returned.
    fn steps_to_return(&self, span: Span, from: StepNumber) -> StepNumber {
        // Only the steps round its last move need to be searched.
        let mut steps = from.max(self.timeline.steps_to(span.end().saturating_sub(1)));
        while let Some(step) = self.timeline.step(steps)
            && step.kind != StepKind::Return(span)
        {
            steps += 1;
        }
        steps + 1
    }
}
