//! The options that say which puzzle is meant.

use std::hash::{BuildHasher, RandomState};

use super::options::{parse_count, refuse_undrawable};
use super::setting::setting;
use super::{UsageError, terminal, usage_error};
use crate::notation::{
    ParseError, PegNames, Pegs, Setting, beyond_search, counted, parse_position, within_rules,
};
use crate::puzzle::{Board, BoardSpec, DiskCount, Peg, Puzzle, PuzzleSpec, Rules};
use crate::solver::Route;

/// A seed that is drawn stays below this, so that it is easy to type again.
const SEED_LIMIT: u64 = 1_000_000;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// A disk may go to any peg, only to an adjacent one, or only round the cycle 1, 2, 3
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = setting::<Rules>())]
    rules: Rules,
    /// How many pegs, 3 to 8, or their names, such as A,B,C
    #[arg(long, value_name = "PEGS")]
    pub pegs: Option<Pegs>,
    /// Where the disks start. Give a peg (2 or B), or the disks on each peg from bottom to top
    /// (5,4/3/2,1), or random
    #[arg(long, value_name = "POS")]
    pub start: Option<String>,
    /// Where the disks must end, written in the same way
    #[arg(long, value_name = "POS")]
    pub goal: Option<String>,
    /// The same seed gives the same random position
    #[arg(long, value_parser = parse_count::<0>)]
    seed: Option<u64>,
}

impl PuzzleArgs {
    pub fn names(&self) -> Option<PegNames> {
        self.pegs.as_ref()?.names.clone()
    }

    /// The names, for a picture.
    pub fn drawable_names(&self) -> Result<Option<PegNames>, UsageError> {
        let Some(names) = self.names() else { return Ok(None) };
        for peg in Peg::first(Peg::MOST) {
            refuse_undrawable("--pegs", names.of(peg))?;
        }
        Ok(Some(names))
    }

    /// The spec, and the number of disks if anything settles it.
    pub fn spec(&self, disks: Option<DiskCount>) -> Result<PuzzleSpec, UsageError> {
        let names = self.names().unwrap_or_default();
        let pegs = self.peg_count()?;
        let position = |option: &str, text: &Option<String>| {
            let parsed = text.as_ref().map(|text| parse_position(text, &names, pegs)).transpose();
            parsed.map_err(|cause| ParseError(format!("{option}: {cause}")))
        };
        let spec = PuzzleSpec {
            disks: None,
            start: position("--start", &self.start)?,
            goal: position("--goal", &self.goal)?,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEED_LIMIT),
            rules: self.rules,
            pegs,
        };
        if !spec.rules.suit(pegs) {
            return usage_error(format!("{} rules are for 3 pegs, not {pegs}", self.rules.name()));
        }
        let disks = disk_count(disks, &spec)?;
        let disks = disks.map(|disks| within_rules(disks, self.rules)).transpose()?;
        Ok(PuzzleSpec { disks, ..spec })
    }

    /// The solution, with `ask` for the number of disks if nothing settles it.
    pub fn route(
        &self,
        disks: Option<DiskCount>,
        ask: impl FnOnce(Rules) -> anyhow::Result<DiskCount>,
    ) -> anyhow::Result<Route> {
        let spec = self.spec(disks)?;
        let disks = match spec.disks {
            Some(disks) => disks,
            None => ask(spec.rules)?,
        };
        let puzzle = spec.puzzle(disks);
        let route = puzzle.solution().ok_or_else(|| beyond_search(spec.pegs))?;
        if spec.is_random() {
            note_random(puzzle, spec.seed);
        }
        Ok(route)
    }

    /// What is known about the puzzle of a list of moves.
    pub fn spec_for_list(&self, disks: Option<DiskCount>) -> Result<PuzzleSpec, UsageError> {
        let spec = self.spec(disks)?;
        if spec.is_random() && (self.seed.is_none() || spec.disks.is_none()) {
            return usage_error(
                "for a list of moves, a random position needs its --seed and its number of disks",
            );
        }
        Ok(spec)
    }

    fn peg_count(&self) -> Result<usize, UsageError> {
        let pegs_in = |position: &Option<String>| {
            let board: Board = position.as_ref()?.parse().ok()?;
            Some(board.pegs().len())
        };
        let counts = [
            ("--pegs", self.pegs.as_ref().map(|pegs| pegs.count)),
            ("--start", pegs_in(&self.start)),
            ("--goal", pegs_in(&self.goal)),
        ];
        match agreed(counts) {
            Ok(pegs) => Ok(pegs.unwrap_or(3)),
            Err([first, second]) => usage_error(format!(
                "{} has {} pegs but {} has {}",
                first.source, first.count, second.source, second.count
            )),
        }
    }
}

/// The number of disks, if it was typed or a position's stacks imply it.
fn disk_count(
    typed: Option<DiskCount>,
    spec: &PuzzleSpec,
) -> Result<Option<DiskCount>, UsageError> {
    let counts = [
        ("the puzzle", typed),
        ("--start", spec.start.and_then(BoardSpec::disks)),
        ("--goal", spec.goal.and_then(BoardSpec::disks)),
    ];
    let [first, second] = match agreed(counts) {
        Ok(disks) => return Ok(disks),
        Err(conflict) => conflict,
    };
    let smaller = if second.count.get() < first.count.get() { &second } else { &first };
    usage_error(format!(
        "{} has {} but {} has {}; Disk {} is missing from {}",
        first.source,
        counted(first.count.get(), "disk"),
        second.source,
        second.count.get(),
        smaller.count.get() + 1,
        smaller.source
    ))
}

/// A number of disks or of pegs, and the option that implies it.
struct Implied<T> {
    source: &'static str,
    count: T,
}

/// The count that several options imply, or the first two of them that differ.
fn agreed<T: PartialEq>(
    counts: [(&'static str, Option<T>); 3],
) -> Result<Option<T>, [Implied<T>; 2]> {
    let mut known =
        counts.into_iter().filter_map(|(source, count)| Some(Implied { source, count: count? }));
    let Some(first) = known.next() else { return Ok(None) };
    match known.find(|other| other.count != first.count) {
        Some(other) => Err([first, other]),
        None => Ok(Some(first.count)),
    }
}

/// Shows what was drawn, as the options that would give it again.
pub fn note_random(Puzzle { start, goal, .. }: Puzzle, seed: u64) {
    terminal::note(&format_args!("Drew --start {start} --goal {goal} (--seed {seed})"));
}
