//! A bug in words. They speak of roles, as students order their parameters in either way.

use super::bug::Bug;
use crate::notation::function::{FIRST_CALL, PegRole, SECOND_CALL};
use crate::solver::CodeLine;

impl Bug {
    /// The word for it in a table.
    pub fn cause(self) -> &'static str {
        match self {
            Bug::WrongGoal | Bug::OneDiskMore | Bug::OneDiskFewer => "top-call",
            Bug::FirstCall(_) => "first-call",
            Bug::SecondCall(_) => "second-call",
            Bug::FixedPegs { .. } => "fixed-pegs",
            Bug::Move(_) => "move",
            Bug::BaseMove(_) | Bug::BasePrintsNothing | Bug::BaseDoesNotReturn => "base-case",
            Bug::MoveFirst | Bug::MoveLast | Bug::CallsExchanged => "order",
            Bug::Missing(_) => "missing-step",
            Bug::AlwaysDiskOne | Bug::NumberOffByOne { .. } => "disk-number",
        }
    }

    /// What the code does, and what it must do. It begins in lower case.
    #[expect(clippy::too_many_lines, reason = "a flat table of sentences")]
    pub fn advice(self) -> String {
        let text = match self {
            Bug::FirstCall(roles) => return call_advice("first", roles, FIRST_CALL),
            Bug::SecondCall(roles) => return call_advice("second", roles, SECOND_CALL),
            Bug::Move(roles) => return move_advice("the move between the two calls", roles),
            Bug::BaseMove(roles) => return move_advice("the base case's move", roles),
            Bug::FixedPegs { .. } if self.repeats_one_move() => {
                "every move is the same. Either the print statement has the pegs' own names in \
                 it, or both recursive calls pass the same pegs at every depth. The print \
                 statement must use the function's parameters, and each call must pass them in a \
                 new order."
            }
            Bug::FixedPegs { .. } => {
                "both recursive calls pass the pegs' own names, which are the same at every \
                 depth. They must pass the function's parameters: the source, the target and the \
                 spare peg."
            }
            Bug::WrongGoal => {
                "the recursion is right, but the call that starts it has the target and the \
                 spare peg exchanged. It must pass the goal as the target."
            }
            Bug::OneDiskMore => {
                "this solves one disk too many. Either the first call passes one more than the \
                 number of disks, or the base case makes a move for n = 0, where it must only \
                 return."
            }
            Bug::OneDiskFewer => {
                "this solves one disk too few. Either the first call passes one less than the \
                 number of disks, or the base case returns at n = 1 without printing its move."
            }
            Bug::BasePrintsNothing => {
                "the base case returns at n = 1 without a move. It must move that disk from the \
                 source to the target, or stop at n = 0."
            }
            Bug::BaseDoesNotReturn => {
                "the base case prints its move and then runs on, so Disk 1 moves twice. It must \
                 return after its move."
            }
            Bug::MoveFirst => {
                "the move comes before both recursive calls. It must stand between them, once \
                 the smaller tower is out of the way."
            }
            Bug::MoveLast => {
                "the move comes after both recursive calls. It must stand between them, while \
                 the smaller tower is on the spare peg."
            }
            Bug::CallsExchanged => {
                "the two recursive calls are exchanged. The one from the source to the spare \
                 peg must come first."
            }
            Bug::Missing(CodeLine::Clear) => {
                "there is no recursive call before the move. Add a call that takes the smaller \
                 tower from the source to the spare peg."
            }
            Bug::Missing(CodeLine::Move) => {
                "there is no move between the two recursive calls. Disk n must go from the \
                 source to the target there."
            }
            Bug::Missing(_) => {
                "there is no recursive call after the move. Add a call that takes the smaller \
                 tower from the spare peg to the target."
            }
            Bug::AlwaysDiskOne => {
                "the moves are right, but each is printed with the same disk's number. The move \
                 between the two calls must print n."
            }
            Bug::NumberOffByOne { .. } => {
                "the moves are right, but some disks' numbers are off by one. The base case \
                 must print 1, and the move between the two calls n."
            }
        };
        text.into()
    }
}

fn name(role: PegRole) -> &'static str {
    match role {
        PegRole::Source => "the source",
        PegRole::Target => "the target",
        PegRole::Spare => "the spare peg",
    }
}

fn call_advice(which: &str, got: [PegRole; 3], due: [PegRole; 3]) -> String {
    let [from, to, via] = got.map(name);
    let [due_from, due_to, due_via] = due.map(name);
    let call = format!("the {which} recursive call");
    if from == due_from && to == due_to {
        return format!(
            "{call} uses {via} as its spare. It must use {due_via}, the one peg that is free."
        );
    }
    let back = if got[1] == PegRole::Source && from != to { "back " } else { "" };
    let start = if from == due_from { String::new() } else { format!("from {due_from} ") };
    format!(
        "{call} takes the smaller tower from {from} {back}to {to}. It must take the tower \
         {start}to {due_to}, and use {due_via} as its spare."
    )
}

fn move_advice(subject: &str, roles: [PegRole; 2]) -> String {
    let [from, to] = roles.map(name);
    format!("{subject} goes from {from} to {to}. It must go from the source to the target.")
}
