//! What the recurrence panel says. T counts the puzzle's own tower, and S the other way round.

use itertools::Itertools;

use crate::notation::{Code, counted, grouped, human_duration};
use crate::puzzle::{MoveNumber, Peg, Puzzle, Rules};
use crate::solver::{Base, Call, Leg, Route, Split, splits};

/// From this many moves on, the panel also says how long they take.
const LARGE_TOWER_MOVES: MoveNumber = 120;
/// Of more splits than this, those round the best are shown.
const MOST_SPLITS: usize = 5;
pub const MEANING_OF_TERMS: &str = "Move n − 1 disks aside, then Disk n, then n − 1 on top";

/// A line of text above or below the rows of heights.
pub enum Statement {
    Formula(String),
    Remark(String),
}

/// The call that T counts: the puzzle's own, or else one from the first peg to the last.
pub fn counted_tower(puzzle: Puzzle) -> Call {
    let last = Peg::at(puzzle.pegs() - 1);
    puzzle.as_call().unwrap_or(puzzle.call(puzzle.start.disks().get(), Peg::Left, last))
}

pub fn get_heading(puzzle: Puzzle) -> &'static str {
    if puzzle.as_call().is_none() {
        "Moves for a tower of n disks"
    } else if puzzle.pegs() <= 4 {
        "The fewest moves for n disks"
    } else {
        "Moves for n disks"
    }
}

fn is_one_peg_on(rules: Rules, call: Call) -> bool {
    rules.allow(call.from, call.to)
}

/// The call that S counts, where the recurrence of T needs one.
fn other_tower(puzzle: Puzzle, disks: u8) -> Option<Call> {
    let to = match (puzzle.rules, is_one_peg_on(puzzle.rules, counted_tower(puzzle))) {
        (Rules::Classic, _) | (Rules::Adjacent, false) => return None,
        (_, true) => Peg::Right,
        (_, false) => Peg::Middle,
    };
    Some(puzzle.call(disks, Peg::Left, to))
}

/// The recurrence, from the base case of the code on.
pub fn list_definitions(route: &Route) -> Vec<Statement> {
    let puzzle = route.puzzle;
    let mut statements = definitions(puzzle);
    if route.base == Base::Zero && Code::suits(puzzle.rules, puzzle.pegs()) {
        statements.insert(0, Statement::Formula("T(0) = 0".into()));
    }
    statements
}

fn definitions(puzzle: Puzzle) -> Vec<Statement> {
    if puzzle.pegs() > 3 {
        return vec![
            Statement::Formula("T(n) = min over k of 2 T(k) + U(n − k)".into()),
            Statement::Remark("k disks wait on a peg. U is T with one peg fewer".into()),
        ];
    }
    let tower = Call { disks: 2, ..counted_tower(puzzle) };
    let mut statements = vec![formula(puzzle, tower)];
    if puzzle.rules == Rules::Classic {
        statements.push(Statement::Remark(MEANING_OF_TERMS.into()));
    }
    if let Some(other) = other_tower(puzzle, 2) {
        let meaning = if is_one_peg_on(puzzle.rules, tower) {
            "T moves a tower by one peg, and S by two pegs"
        } else {
            "T moves a tower by two pegs, and S by one peg"
        };
        statements.push(formula(puzzle, other));
        statements.push(Statement::Remark(meaning.into()));
    }
    statements
}

/// The recurrence for calls like this one, with a term for each leg.
fn formula(puzzle: Puzzle, call: Call) -> Statement {
    let kind = |call| is_one_peg_on(puzzle.rules, call);
    let letter = |call| if kind(call) == kind(counted_tower(puzzle)) { "T" } else { "S" };
    let term = |leg: Leg| match leg {
        Leg::Call(inner) => format!("{}(n − 1)", letter(inner)),
        Leg::Move(_) => "1".into(),
    };
    let terms = call.body().into_iter().map(|(_, leg)| term(leg)).join(" + ");
    Statement::Formula(format!("{}(n) = {terms}", letter(call)))
}

/// `T(3) = 3 + 1 + 3 = 7`
pub fn format_sum(call: Call) -> String {
    let terms = call.body().iter().map(|(_, leg)| grouped(leg.length())).collect_vec();
    if terms.len() < 2 {
        return format_total(call);
    }
    format!("T({}) = {} = {}", call.disks, terms.join(" + "), grouped(call.length()))
}

/// `T(3) = 7`
pub fn format_total(call: Call) -> String {
    format!("T({}) = {}", call.disks, grouped(call.length()))
}

/// What stands at the end of a height's row: each best split k, or the value of S.
pub fn note(puzzle: Puzzle, call: Call) -> Option<String> {
    if puzzle.pegs() == 3 {
        let other = other_tower(puzzle, call.disks)?;
        return Some(format!("S({}) = {}", call.disks, grouped(other.length())));
    }
    let best = splits(puzzle.pegs(), call.disks).min_set_by_key(|split| split.moves);
    match best[..] {
        [] => None,
        [only] => Some(format!("k = {}", only.k)),
        [first, second] => Some(format!("k = {} or {}", first.k, second.k)),
        [first, .., last] => Some(format!("k = {} to {}", first.k, last.k)),
    }
}

/// What each k costs for one height. It is always two lines, so that the panel keeps its size.
pub fn costs_of_splits(puzzle: Puzzle, disks: u8) -> [Statement; 2] {
    let all: Vec<Split> = splits(puzzle.pegs(), disks).collect();
    let Some(best) = all.iter().position_min() else {
        return [Statement::Remark(String::new()), Statement::Remark(String::new())];
    };
    let first = best.saturating_sub(MOST_SPLITS / 2).min(all.len().saturating_sub(MOST_SPLITS));
    let shown = &all[first..all.len().min(first + MOST_SPLITS)];
    let before = if first > 0 { "…, " } else { "" };
    let after = if first + shown.len() < all.len() { ", …" } else { "" };
    let ks = shown.iter().map(|split| split.k).join(", ");
    let costs = shown.iter().map(|split| grouped(split.moves)).join(",  ");
    [
        Statement::Remark(format!("For {disks} disks, with k = {before}{ks}{after}")),
        Statement::Formula(format!("T({disks}) = min({before}{costs}{after})")),
    ]
}

pub fn conclusions(route: &Route) -> Vec<Statement> {
    let puzzle = route.puzzle;
    let tower = counted_tower(puzzle);
    let mut statements = closed_form(puzzle);
    if puzzle.as_call().is_none() {
        let moves = counted(route.length(), "move");
        statements
            .push(Statement::Remark("T counts the calls inside this puzzle, not all of it".into()));
        statements.push(Statement::Formula(format!("This puzzle takes {moves}")));
    } else if tower.length() >= LARGE_TOWER_MOVES {
        let time = human_duration(tower.length() as f64);
        let remark = format!("At one move a second, T({}) takes {time}", tower.disks);
        statements.push(Statement::Remark(remark));
    }
    statements
}

pub fn has_closed_form(puzzle: Puzzle) -> bool {
    matches!(closed_form(puzzle)[0], Statement::Formula(_))
}

pub fn closed_form(puzzle: Puzzle) -> Vec<Statement> {
    let formula = |text: &str| Statement::Formula(text.into());
    let remark = |text: &str| Statement::Remark(text.into());
    match (puzzle.rules, puzzle.pegs(), is_one_peg_on(puzzle.rules, counted_tower(puzzle))) {
        (Rules::Classic, 3, _) => {
            vec![formula("T(n) = 2ⁿ − 1"), remark("By induction: 2(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1")]
        }
        (Rules::Classic, 4, _) => vec![remark("No other way takes fewer moves")],
        (Rules::Classic, ..) => vec![remark("No shorter way is known")],
        (Rules::Adjacent, _, false) => vec![formula("T(n) = 3ⁿ − 1")],
        (Rules::Adjacent, _, true) => vec![formula("T(n) = (3ⁿ − 1) / 2")],
        (Rules::Cyclic, _, false) => {
            vec![formula("T(n) = ((1 + √3)ⁿ⁺² − (1 − √3)ⁿ⁺²) / (4√3) − 1")]
        }
        (Rules::Cyclic, _, true) => vec![formula("T(n) = ((1 + √3)ⁿ⁺¹ − (1 − √3)ⁿ⁺¹) / (2√3) − 1")],
    }
}
