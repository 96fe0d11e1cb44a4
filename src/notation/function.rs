//! The classic recursive function as statements, so that one with a bug can be written out too.

use self::PegRole::{Source, Spare, Target};
use crate::puzzle::Peg;
use crate::solver::{Base, CodeLine};

/// What a peg is to the call that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegRole {
    Source,
    Target,
    Spare,
}

/// The source, the target and the spare peg of each recursive call.
pub const FIRST_CALL: [PegRole; 3] = [Source, Spare, Target];
pub const SECOND_CALL: [PegRole; 3] = [Spare, Target, Source];
pub const MOVE: [PegRole; 2] = [Source, Target];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    /// A call for n - 1 disks, which passes the function's parameters.
    Call([PegRole; 3]),
    /// The same with the pegs' own names.
    FixedCall([Peg; 3]),
    /// A move that prints the pegs' own names.
    FixedMove([Peg; 2]),
    /// `disk` is the expression that it prints for the disk, if it prints one.
    Move { disk: Option<&'static str>, pegs: [PegRole; 2] },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// Whether it returns at once for no disks.
    pub stops_at_zero: bool,
    pub base_case: Option<BaseCase>,
    pub body: Vec<(CodeLine, Statement)>,
}

/// What it does for `disk_count` disks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BaseCase {
    pub disk_count: u8,
    pub statement: Option<Statement>,
    pub returns: bool,
}

impl Function {
    pub fn set(&mut self, line: CodeLine, statement: Statement) {
        if let Some((_, own)) = self.body.iter_mut().find(|(own, _)| *own == line) {
            *own = statement;
        }
    }

    /// Has the base case and the other move print these expressions for their disks.
    pub fn print_disks(&mut self, [base, other]: [&'static str; 2]) {
        let print = |disk| Statement::Move { disk: Some(disk), pegs: MOVE };
        if let Some(base_case) = &mut self.base_case {
            base_case.statement = Some(print(base));
        }
        self.set(CodeLine::Move, print(other));
    }

    pub fn textbook(base: Base) -> Function {
        let print = Statement::Move { disk: None, pegs: MOVE };
        let stops_at_zero = base == Base::Zero;
        Function {
            stops_at_zero,
            base_case: (!stops_at_zero).then_some(BaseCase {
                disk_count: 1,
                statement: Some(print),
                returns: true,
            }),
            body: vec![
                (CodeLine::Clear, Statement::Call(FIRST_CALL)),
                (CodeLine::Move, print),
                (CodeLine::Rebuild, Statement::Call(SECOND_CALL)),
            ],
        }
    }
}
