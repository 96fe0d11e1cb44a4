//! What one step is, and the sequence of steps. The window, captures, sheets and `moves` all walk
//! it. Any step is found by one descent through the calls, so a seek stays instant.

use std::sync::Arc;

use super::Script;
use crate::notation::{Setting, Words};
use crate::puzzle::{Move, MoveNumber};
use crate::solver::{CodeLine, Leg, Route, Span, StackFrame};

/// A count of steps. By call, 64 disks take three times as many as a `MoveNumber` can count.
pub type StepNumber = u128;

/// What counts as one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum By {
    #[default]
    Move,
    /// Each call, each move and each return.
    Call,
    /// The top call's legs, with each inner call as one.
    Leap,
}

impl Setting for By {
    const ALL: &[Self] = &[Self::Move, Self::Call, Self::Leap];

    fn words(self) -> Words {
        match self {
            Self::Move => Words::new(&["move", "moves"], "Move", "Each step moves one disk"),
            Self::Call => Words::new(
                &["call", "calls"],
                "Call",
                "Each call, each move and each return is a step",
            ),
            Self::Leap => Words::new(
                &["leap", "leaps"],
                "Leap over calls",
                "Each inner call is one step, in which its whole tower moves",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Call(Span),
    Move(Move),
    Return(Span),
    Leap(Span),
}

/// One step.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub kind: StepKind,
    pub moves_before: MoveNumber,
    /// The calls in progress. A call that begins is on it; one that returns or leaps is not.
    pub stack: Vec<StackFrame>,
}

impl Step {
    /// A call as one step, given the solver's stack at its first move.
    pub fn of_leap(span: Span, stack: &[StackFrame]) -> Step {
        let callers = stack.iter().copied().take_while(|frame| frame.span != span);
        Step { kind: StepKind::Leap(span), moves_before: span.start, stack: callers.collect() }
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    pub script: Arc<Script>,
    by: By,
    /// By leap: the leg of each step, after the number of moves before it.
    leaps: Vec<(MoveNumber, Leg)>,
}

/// What a descent through the calls looks for. Both count from 0.
#[derive(Clone, Copy)]
enum Target {
    Step(StepNumber),
    Move(MoveNumber),
}

impl Target {
    /// Whether it is among the first `steps` steps, which make `moves` moves.
    fn is_within(self, steps: StepNumber, moves: MoveNumber) -> bool {
        match self {
            Target::Step(index) => index < steps,
            Target::Move(index) => index < moves,
        }
    }
}

/// What a descent finds.
struct Found {
    step: Step,
    steps_before: StepNumber,
}

/// The legs of a route. A call that is all of it, or passes over a stop, is split into its own.
fn leaps_of(route: &Route, stops: &[MoveNumber]) -> Vec<(MoveNumber, Leg)> {
    let must_split = |span: &Span| {
        let inside = span.start + 1..span.end();
        span.call.length() == route.length() || stops.iter().any(|stop| inside.contains(stop))
    };
    let mut leaps = Vec::new();
    let mut waiting: Vec<_> = route.legs().collect();
    while let Some((start, leg)) = waiting.pop() {
        match leg.span(start) {
            Some(span) if must_split(&span) => waiting.extend(span.legs()),
            // A call for no disks has nothing to fly.
            Some(span) if span.call.disks == 0 => {}
            _ => leaps.push((start, leg)),
        }
    }
    // They were taken last first.
    leaps.reverse();
    leaps
}

impl Timeline {
    /// No leap passes over one of the `stops`: a call that would is taken leg by leg. A replay has
    /// no calls, so it always goes by move.
    pub fn new(script: Arc<Script>, by: By, stops: &[MoveNumber]) -> Timeline {
        let by = if script.route().is_some() { by } else { By::Move };
        let leaps = match (by, script.route()) {
            (By::Leap, Some(route)) => leaps_of(route, stops),
            _ => Vec::new(),
        };
        Timeline { script, by, leaps }
    }

    pub fn by(&self) -> By {
        self.by
    }

    pub fn length(&self) -> StepNumber {
        match (self.by, self.script.route()) {
            (By::Call, Some(route)) => route.legs().map(|(_, leg)| self.steps_in(leg)).sum(),
            (By::Leap, _) => self.leaps.len() as StepNumber,
            _ => self.script.length().into(),
        }
    }

    /// How many steps a leg takes by call or by move.
    pub fn steps_in(&self, leg: Leg) -> StepNumber {
        match leg {
            Leg::Call(call) if self.by == By::Call => {
                // Each call is a step as it begins and another as it returns.
                StepNumber::from(call.length()) + 2 * call.tally().calls
            }
            _ => leg.length().into(),
        }
    }

    /// The step that follows this many, or `None` at the end.
    pub fn step(&self, steps: StepNumber) -> Option<Step> {
        match (self.by, self.script.route()) {
            (By::Call, Some(route)) => {
                self.descend(route, Target::Step(steps)).map(|found| found.step)
            }
            (By::Leap, _) => self.leap_step(usize::try_from(steps).ok()?),
            _ => self.move_step(MoveNumber::try_from(steps).ok()?),
        }
    }

    fn leap_step(&self, index: usize) -> Option<Step> {
        let &(start, leg) = self.leaps.get(index)?;
        match leg.span(start) {
            Some(span) => Some(Step::of_leap(span, &self.script.moment(start).stack)),
            None => self.move_step(start),
        }
    }

    fn move_step(&self, done: MoveNumber) -> Option<Step> {
        let moment = self.script.moment(done);
        let kind = StepKind::Move(moment.next?);
        Some(Step { kind, moves_before: done, stack: moment.stack })
    }

    /// How many moves this many steps make.
    pub fn moves_in(&self, steps: StepNumber) -> MoveNumber {
        match self.by {
            By::Move => steps as MoveNumber,
            _ => self.step(steps).map_or(self.script.length(), |step| step.moves_before),
        }
    }

    /// Where the position after `done` moves is shown: just after that move, but the first position
    /// with the first call begun, and the last with every call returned.
    pub fn steps_to(&self, done: MoveNumber) -> StepNumber {
        if done >= self.script.length() {
            return self.length();
        }
        match (self.by, self.script.route()) {
            (By::Call, Some(route)) if done == 0 => match route.legs().next() {
                Some((_, Leg::Call(_))) => 1,
                _ => 0,
            },
            (By::Call, Some(route)) => {
                let last_move = self.descend(route, Target::Move(done - 1));
                last_move.map_or(0, |found| found.steps_before + 1)
            }
            (By::Leap, _) => self.leaps.partition_point(|&(start, _)| start < done) as StepNumber,
            _ => done.into(),
        }
    }

    /// By call: finds the target by going into the leg that holds it, again and again.
    fn descend(&self, route: &Route, target: Target) -> Option<Found> {
        let mut steps = 0;
        let mut done = 0;
        let mut stack = Vec::<StackFrame>::new();
        let mut legs: Vec<_> = route.legs().map(|(_, leg)| (CodeLine::Move, leg)).collect();
        let kind = loop {
            let mut holder = None;
            for &(line, leg) in &legs {
                let steps_after = steps + self.steps_in(leg);
                let done_after = done + leg.length();
                if target.is_within(steps_after, done_after) {
                    holder = Some((line, leg));
                    break;
                }
                steps = steps_after;
                done = done_after;
            }
            let Some((line, leg)) = holder else {
                // After a call's legs comes its return. After the route's comes nothing.
                let returning = stack.pop()?;
                break StepKind::Return(returning.span);
            };
            if let Some(caller) = stack.last_mut() {
                caller.line = line;
            }
            let span = match leg {
                Leg::Call(call) => Span { call, start: done },
                Leg::Move(single) => break StepKind::Move(single),
            };
            stack.push(StackFrame { span, line: CodeLine::Clear });
            if matches!(target, Target::Step(index) if index == steps) {
                break StepKind::Call(span);
            }
            steps += 1;
            legs = span.call.body();
        };
        Some(Found { step: Step { kind, moves_before: done, stack }, steps_before: steps })
    }
}
