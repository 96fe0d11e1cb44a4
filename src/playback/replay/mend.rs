//! A bug as a change to the code: the lines that a program behaves as, and the right ones.

use super::bug::{Bug, BugPart, roles_of};
use crate::notation::function::{BaseCase, Function, MOVE, PegRole, Statement};
use crate::notation::{Code, DiffLine, PegNames, diff_listings};
use crate::puzzle::{Peg, Puzzle};
use crate::solver::{Base, CodeLine, HANOI};

impl Bug {
    /// Whether either of two changes to the code prints its list. Its diff then has both.
    pub fn has_two_causes(self) -> bool {
        matches!(self, Bug::OneDiskMore | Bug::OneDiskFewer) || self.repeats_one_move()
    }

    pub(super) fn repeats_one_move(self) -> bool {
        let Bug::FixedPegs { first, second } = self else { return false };
        first[..2] == MOVE && second[..2] == MOVE
    }

    /// The listing with its wrong lines removed and its right ones added. The bug must print its
    /// list under the base case of `code`.
    pub fn build_diff(self, puzzle: Puzzle, code: Code, names: &PegNames) -> Vec<DiffLine> {
        let Some(pegs) = roles_of(puzzle) else { return Vec::new() };
        let branch = &HANOI.branches[0];
        let right_function = self.right_function(code.base);
        let mut wrong = code.program(&self.applied_to(&right_function, pegs), branch, names);
        let mut right = code.program(&right_function, branch, names);
        if self.part() == BugPart::TopCall {
            let disks = puzzle.start.disks().get();
            let [source, target, spare] = pegs;
            wrong.push(match self {
                Bug::OneDiskMore => code.first_call(disks + 1, pegs, names),
                Bug::OneDiskFewer => code.first_call(disks - 1, pegs, names),
                _ => code.first_call(disks, [source, spare, target], names),
            });
            right.push(code.first_call(disks, pegs, names));
        }
        diff_listings(&wrong, &right)
    }

    /// The textbook's, with whatever more it takes for the bug to show.
    fn right_function(self, base: Base) -> Function {
        let mut function = Function::textbook(if self.has_two_causes() { Base::One } else { base });
        match self {
            // Without this, a base case that runs on would never stop.
            Bug::BaseDoesNotReturn => function.stops_at_zero = true,
            Bug::AlwaysDiskOne | Bug::NumberOffByOne { .. } => function.print_disks(["1", "n"]),
            _ => {}
        }
        function
    }

    fn applied_to(self, right: &Function, pegs: [Peg; 3]) -> Function {
        let mut wrong = right.clone();
        let fixed =
            |roles: [PegRole; 3]| Statement::FixedCall(roles.map(|role| pegs[role as usize]));
        let print = |pegs| Statement::Move { disk: None, pegs };
        let base_case = |statement, returns| Some(BaseCase { disk_count: 1, statement, returns });
        match self {
            Bug::FirstCall(roles) => wrong.set(CodeLine::Clear, Statement::Call(roles)),
            Bug::SecondCall(roles) => wrong.set(CodeLine::Rebuild, Statement::Call(roles)),
            Bug::FixedPegs { first, second } => {
                wrong.set(CodeLine::Clear, fixed(first));
                wrong.set(CodeLine::Rebuild, fixed(second));
                if self.repeats_one_move() {
                    let fixed_move = Statement::FixedMove([pegs[0], pegs[1]]);
                    wrong.set(CodeLine::Move, fixed_move);
                    wrong.base_case = base_case(Some(fixed_move), true);
                }
            }
            Bug::Move(roles) => wrong.set(CodeLine::Move, print(roles)),
            Bug::BaseMove(roles) => wrong.base_case = base_case(Some(print(roles)), true),
            Bug::BasePrintsNothing | Bug::OneDiskFewer => wrong.base_case = base_case(None, true),
            Bug::BaseDoesNotReturn => wrong.base_case = base_case(Some(print(MOVE)), false),
            Bug::AlwaysDiskOne => wrong.print_disks(["1", "1"]),
            Bug::NumberOffByOne { base: 1.., .. } => wrong.print_disks(["2", "n"]),
            Bug::NumberOffByOne { other: 1.., .. } => wrong.print_disks(["1", "n + 1"]),
            Bug::NumberOffByOne { .. } => wrong.print_disks(["1", "n - 1"]),
            Bug::MoveFirst | Bug::MoveLast | Bug::CallsExchanged | Bug::Missing(_) => {
                let find = |line| right.body.iter().find(|(own, _)| own == line);
                wrong.body = self.lines().iter().filter_map(find).copied().collect();
            }
            Bug::OneDiskMore => {
                wrong.base_case = right.base_case.map(|base| BaseCase { disk_count: 0, ..base });
            }
            Bug::WrongGoal => {}
        }
        wrong
    }
}
