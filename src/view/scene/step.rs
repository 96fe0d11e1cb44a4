//! The one step that the caption and all the panels describe, and the calls during it.

use std::borrow::Cow;

use crate::appearance::Appearance;
use crate::notation::Code;
use crate::play::Flight;
use crate::playback::{By, Playback, Playhead, Step, StepKind};
use crate::puzzle::MoveNumber;
use crate::solver::{Moment, Route};
use crate::view::calls::{Calls, Transition};
use crate::view::view_info::Tense;

/// A leaping tower has landed at this phase, so that the counter rests on its total.
const LANDING_PHASE: f64 = 0.75;

/// When the step that a picture describes takes place.
#[derive(Clone, Copy, PartialEq)]
pub enum Time {
    Next,
    Now(f64),
    Past,
}

#[derive(Clone)]
pub struct ShownStep {
    pub step: Step,
    pub time: Time,
}

impl ShownStep {
    pub fn get_flight(&self) -> Option<Flight> {
        match (self.step.kind, self.time) {
            (StepKind::Move(single), Time::Now(phase)) => Some(Flight::of_move(single, phase)),
            (StepKind::Leap(span), Time::Now(phase)) => {
                Some(Flight::of_call(span, (phase / LANDING_PHASE).min(1.0)))
            }
            _ => None,
        }
    }

    /// The number of moves after a leap that has landed, although its step has not ended.
    pub fn get_landed_count(&self) -> Option<MoveNumber> {
        match (self.step.kind, self.time) {
            (StepKind::Leap(span), Time::Now(LANDING_PHASE..)) => Some(span.end()),
            _ => None,
        }
    }

    fn get_transition(&self) -> Option<Transition> {
        let (StepKind::Call(span) | StepKind::Return(span)) = self.step.kind else { return None };
        let Time::Now(phase) = self.time else { return None };
        let is_return = matches!(self.step.kind, StepKind::Return(_));
        Some(Transition { span, is_return, phase: phase as f32 })
    }
}

pub fn is_over(playback: &Playback) -> bool {
    playback.transport.steps_left() == 0
}

/// `None` before the first step.
pub fn shown_step(playback: &Playback, moment: &Moment, tense: Tense) -> Option<ShownStep> {
    let Playhead { done: steps, phase } = playback.playhead();
    let timeline = &playback.timeline;
    // While a tower flies, the panels describe the call that sent it.
    let leap = |span| Step::of_leap(span, &moment.stack);
    if let Some((span, phase)) = playback.transport.carried() {
        return Some(ShownStep { step: leap(span), time: Time::Now(phase) });
    }
    let is_under_way = phase > 0.0;
    if (is_under_way || tense == Tense::Next)
        && let Some(step) = timeline.step(steps)
    {
        let time = if is_under_way { Time::Now(phase) } else { Time::Next };
        return Some(ShownStep { step, time });
    }
    let step = match playback.transport.landed() {
        Some(span) if timeline.by() == By::Move => leap(span),
        _ => timeline.step(steps.checked_sub(1)?)?,
    };
    Some(ShownStep { step, time: Time::Past })
}

pub fn calls_at<'a>(
    shown: Option<ShownStep>,
    playback: &Playback,
    route: &'a Route,
    done: MoveNumber,
    appearance: &Appearance,
) -> Calls<'a> {
    let transition = shown.as_ref().and_then(ShownStep::get_transition);
    let begins_call =
        shown.as_ref().is_none_or(|shown| matches!(shown.step.kind, StepKind::Call(_)));
    // One call for no disks lies between any two moves.
    let awaits_empty_call = match &shown {
        _ if is_over(playback) => false,
        // A leap takes in the one that ends it.
        Some(ShownStep { step: Step { kind: StepKind::Leap(_), .. }, time }) => *time != Time::Past,
        Some(shown) if !begins_call => shown.step.moves_before < done,
        _ => true,
    };
    let stack = if is_over(playback) {
        Vec::new()
    } else if let Some(shown) = shown {
        shown.step.stack
    } else {
        playback.timeline.step(0).map_or(Vec::new(), |first| first.stack)
    };
    let is_entering = begins_call && !stack.is_empty();
    let depth = if playback.pace.by == By::Leap { stack.len() } else { route.depth().into() };
    let code = Code { base: route.base, ..appearance.code };
    let listing = code.listing(route.pseudocode(), &appearance.names);
    let route = Cow::Borrowed(route);
    Calls {
        route,
        done,
        stack,
        is_entering,
        awaits_empty_call,
        is_idle: false,
        depth: depth.max(1),
        transition,
        is_by_leap: playback.pace.by == By::Leap,
        listing,
    }
}
