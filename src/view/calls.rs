//! The call stack at the step on show.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

use super::motion::ease_within;
use crate::notation::{LineKind, ListingLine};
use crate::puzzle::MoveNumber;
use crate::solver::{Call, CodeLine, Leg, Route, Span, StackFrame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Finished,
    /// On the stack, waiting for a call that it made.
    Waiting,
    Active,
    Future,
}

/// A call that is beginning or returning, with how far that step has got.
#[derive(Clone, Copy)]
pub struct Transition {
    pub span: Span,
    pub is_return: bool,
    pub phase: f32,
}

impl Transition {
    /// A call that returns is no longer on the stack, but is still drawn.
    pub fn get_returning_frame(self) -> Option<StackFrame> {
        self.is_return.then_some(StackFrame { span: self.span, line: CodeLine::Move })
    }

    /// How far the arguments have travelled. Those of a call that returns have arrived.
    pub fn get_call_progress(self) -> f32 {
        if self.is_return { 1.0 } else { ease_within(self.phase, 0.05..0.95) }
    }

    /// How much of the call is there: it rises to 1 as it begins, and falls to 0 as it returns.
    pub fn get_presence(self, call_phases: Range<f32>) -> f32 {
        if self.is_return {
            1.0 - ease_within(self.phase, 0.3..0.9)
        } else {
            ease_within(self.phase, call_phases)
        }
    }
}

/// The solver's state, for the panels that show the recursion. All of them describe the innermost
/// call of this one stack.
#[derive(Clone)]
pub struct Calls<'a> {
    pub route: Cow<'a, Route>,
    pub done: MoveNumber,
    pub stack: Vec<StackFrame>,
    /// Whether the innermost call has only just begun, and is at no line yet.
    pub is_entering: bool,
    /// Whether the call for no disks that comes before the next move is still to come.
    pub awaits_empty_call: bool,
    /// Whether nothing runs, as in a figure or in the code of a question.
    pub is_idle: bool,
    /// The most calls that the stack ever shows.
    pub depth: usize,
    pub transition: Option<Transition>,
    /// Whether a step is a whole inner call, whose inside is not shown.
    pub is_by_leap: bool,
    pub listing: Vec<ListingLine>,
}

impl Calls<'_> {
    pub fn idle(&self) -> Self {
        Calls { stack: Vec::new(), is_entering: false, is_idle: true, ..self.clone() }
    }

    /// The depth of the stack, which changes gradually during a call or a return.
    pub fn get_animated_depth(&self) -> f32 {
        let Some(transition) = self.transition else { return self.stack.len() as f32 };
        let caller_count = self.stack.len() - usize::from(!transition.is_return);
        caller_count as f32 + transition.get_presence(0.0..0.3)
    }

    pub fn innermost(&self) -> Option<Call> {
        self.stack.last().map(|frame| frame.span.call)
    }

    /// The line that the innermost call is at.
    pub fn line(&self) -> Option<CodeLine> {
        if self.is_entering {
            return None;
        }
        self.stack.last().map(|frame| frame.line)
    }

    /// The index in the listing of the line that the innermost call is at.
    pub fn get_running_line(&self) -> Option<usize> {
        let frame = self.stack.last()?;
        // A call for no disks has no step but its beginning in which to show its base case.
        let is_at_heading = self.is_entering && frame.span.call.disks > 0;
        if is_at_heading { Some(0) } else { self.find_line(frame) }
    }

    /// The index in the listing of the statement that a call is at.
    pub fn find_line(&self, frame: &StackFrame) -> Option<usize> {
        let taken = frame.span.call.branch();
        let is_at = |line: &ListingLine| match line.kind {
            LineKind::BaseCase => taken.is_none(),
            LineKind::Numbered { branch, line, .. } => taken == Some(branch) && line == frame.line,
            LineKind::Heading | LineKind::Condition(_) | LineKind::End => false,
        };
        // A base case of several lines has its statement after its condition.
        self.listing.iter().positions(is_at).take(2).last()
    }

    /// Whether a leg is the one that the innermost call, or else the route, is at.
    pub fn is_current(&self, start: MoveNumber, leg: Leg) -> bool {
        let Some(frame) = self.stack.last() else {
            return !self.is_idle && start == self.done && leg.length() > 0;
        };
        let Some(current) = self.line() else { return false };
        let body = frame.span.call.body();
        let Some(index) = body.iter().position(|&(line, _)| line == current) else { return false };
        frame.span.legs().nth(index) == Some((start, leg))
    }

    pub fn state(&self, span: Span) -> State {
        match self.stack.iter().rposition(|frame| frame.span == span) {
            Some(depth) if depth + 1 == self.stack.len() => State::Active,
            Some(_) => State::Waiting,
            None if span.start == self.done && self.awaits_empty_call => State::Future,
            None if span.end() <= self.done => State::Finished,
            None => State::Future,
        }
    }

    /// The route's call that is running, or else its next one, or else its last.
    pub fn outermost(&self) -> Option<Span> {
        if let Some(running) = self.stack.first() {
            return Some(running.span);
        }
        let spans = || self.route.legs().filter_map(|(start, leg)| leg.span(start));
        spans().find(|span| span.end() > self.done).or_else(|| spans().last())
    }
}
