//! The first wrong move of a list.

use super::{Attempt, Bug, BugPart, Replay};
use crate::notation::{CallForm, Code, PegNames, grouped};
use crate::puzzle::{Move, MoveNumber};
use crate::solver::{Base, CodeLine, Leg, StackFrame};

#[derive(Clone, Debug)]
pub struct Mistake {
    /// Counted from 1.
    pub number: MoveNumber,
    /// `None` where the list only stops early.
    pub made: Option<Attempt>,
    /// `None` where the puzzle is solved already.
    pub due: Option<Move>,
    /// The solver's calls at the move that is due. Empty if the list has gone another way.
    pub stack: Vec<StackFrame>,
    /// Whether the list has just one move.
    pub is_lone_move: bool,
    pub bug: Option<Bug>,
    /// The only base case with which the bug prints the list, if it does not with both.
    pub base: Option<Base>,
}

impl Mistake {
    pub(super) fn find(replay: &Replay) -> Option<Mistake> {
        if replay.list.is_unplaced && !replay.is_solution() {
            return None;
        }
        // Beyond the limit of the search, nothing tells which moves are on a shortest way.
        replay.distance().fewest()?;
        replay.moves_left().fewest()?;
        let number = match replay.first_wasted_move() {
            Some(wasted) => wasted,
            None if replay.is_solution() => return None,
            None => replay.length() + 1,
        };
        let done = number - 1;
        let (due, stack) = match replay.solver() {
            Some((route, shared)) if shared == done => {
                let moment = route.moment(done);
                (moment.next, moment.stack)
            }
            _ => {
                let rest = replay.puzzle.starting_at(replay.moment(done).board);
                (replay.distances.route(rest)?.moment(0).next, Vec::new())
            }
        };
        let made = replay.list.attempts.get(done as usize).copied();
        // A move that is only misnumbered is still the one that was due.
        let is_due =
            made.zip(due).is_some_and(|(made, due)| made.from == due.from && made.to == due.to);
        if is_due && replay.list.fault.is_some_and(|fault| fault.index as MoveNumber == done) {
            return None;
        }
        let list = &replay.list.attempts;
        let bug = Bug::find(list, replay.puzzle).filter(|_| !replay.list.is_unplaced);
        let base = bug.and_then(|bug| bug.only_base(list, replay.puzzle));
        Some(Mistake { number, made, due, stack, is_lone_move: list.len() == 1, bug, base })
    }

    /// `it should go from C to B`, or what else was due.
    pub fn correction(&self, names: &PegNames) -> String {
        let Some(due) = self.due else { return "the puzzle is solved before it".into() };
        let way = format!("from {} to {}", names.of(due.from), names.of(due.to));
        match self.made {
            None => format!("the next move takes Disk {} {way}", due.disk),
            Some(_) if self.has_due_pegs() => format!("it should take Disk {} {way}", due.disk),
            Some(_) => format!("it should go {way}"),
        }
    }

    /// Whether only the disk that the move names is wrong.
    pub fn has_due_pegs(&self) -> bool {
        self.made
            .zip(self.due)
            .is_some_and(|(made, due)| made.from == due.from && made.to == due.to)
    }

    /// Where a right program makes the move, and what to check there. It is for an unknown bug.
    pub fn write_advice(&self, names: &PegNames) -> String {
        let number = grouped(self.number);
        if self.due.is_none() {
            return format!(
                "The puzzle is solved before move {number}. Check that the program starts the \
                 recursion only once, and prints no move after it."
            );
        }
        if self.is_lone_move {
            return "Only one move is printed, so the function may return before its recursive \
                calls. Check that the base case compares n with ==, and that its return is inside \
                the if."
                .into();
        }
        let Some((call, index)) = self.call_in_words(names).zip(self.call_at_fault()) else {
            return format!(
                "Follow your program by hand up to move {number}, and check the pegs that each \
                 call is given."
            );
        };
        let check = match self.stack[index].line {
            _ if self.made.is_none() => "Check that the function does not return before it.",
            _ if self.has_due_pegs() => "Check the number that is printed for the disk.",
            CodeLine::Clear => {
                "Check that this call takes the smaller tower from the source to the spare peg, \
                 and that the base case prints its move."
            }
            CodeLine::Move => {
                "Check that this move goes from the source to the target. If it does, check the \
                 order of the pegs in both recursive calls."
            }
            CodeLine::Rebuild => {
                "Check that this call is reached, and takes the smaller tower from the spare peg \
                 to the target."
            }
            _ => "Check the pegs that it is given.",
        };
        format!("In a correct program, move {number} comes from {call}. {check}")
    }

    /// The call that a bug's advice speaks of, by its place on the stack. With no bug, a call for
    /// one disk counts as a line of its caller.
    pub fn call_at_fault(&self) -> Option<usize> {
        let innermost = self.stack.len().checked_sub(1)?;
        let at_line = |line| {
            self.stack.iter().rposition(|frame| frame.span.call.disks > 1 && frame.line == line)
        };
        let index = match self.bug.map(Bug::part) {
            Some(BugPart::TopCall) => Some(0),
            // Only the first call of all is sure to have been given the right pegs.
            Some(BugPart::Line(_)) if self.number == 1 => self.is_about_calls().then_some(0),
            Some(BugPart::Line(line)) => at_line(line),
            Some(BugPart::BaseCase) => None,
            None => self.stack.iter().rposition(|frame| frame.span.call.disks > 1),
        };
        Some(index.unwrap_or(innermost))
    }

    fn is_about_calls(&self) -> bool {
        !matches!(self.bug, Some(Bug::Move(_) | Bug::AlwaysDiskOne | Bug::NumberOffByOne { .. }))
    }

    /// `the second recursive call inside hanoi(2, A→B)`, unless the recursion is right.
    pub fn call_in_words(&self, names: &PegNames) -> Option<String> {
        if self.bug.is_some_and(|bug| bug.part() == BugPart::TopCall) {
            return None;
        }
        let frame = &self.stack[self.call_at_fault()?];
        let call = frame.span.call;
        let body = call.body();
        let index = body.iter().position(|(line, _)| *line == frame.line)?;
        let is_call = |leg: &Leg| matches!(leg, Leg::Call(_));
        let is_alike = |leg: &Leg| is_call(leg) == is_call(&body[index].1);
        let alike_before = body[..index].iter().filter(|(_, leg)| is_alike(leg)).count();
        let is_only = body.iter().filter(|(_, leg)| is_alike(leg)).count() == 1;
        let ordinal = if is_only { "" } else { ["first ", "second ", "third "][alike_before] };
        let kind = if is_call(&body[index].1) { "recursive call" } else { "move" };
        let call = Code::default().call(call, CallForm::Pegs, names);
        if matches!(self.bug, Some(Bug::Missing(_))) {
            return Some(call);
        }
        Some(format!("the {ordinal}{kind} inside {call}"))
    }
}
