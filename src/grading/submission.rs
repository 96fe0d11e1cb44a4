//! One program's output, read once and judged against any puzzle.

use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use super::Verdict;
use super::class::SolvedPuzzle;
use super::inference::{self, InferredPuzzle};
use super::reader::{self, INPUT_LIMIT, Output, Problem, ReadOptions, Section, Unreadable};
use crate::playback::Replay;
use crate::puzzle::{Peg, PuzzleSpec, Rules};
use crate::solver::SearchCache;

pub struct Submission {
    pub output: Output,
}

/// The solution that counts, played.
pub struct Judged<'a> {
    pub section: &'a Section,
    pub replay: Replay,
    pub solutions_judged: usize,
    /// Whether nothing shows the number of disks for certain. The replay then names no mistake.
    pub is_count_guessed: bool,
}

impl Submission {
    pub fn read(input: impl Read, options: &ReadOptions) -> Result<Submission, Unreadable> {
        let spec = options.spec;
        let needs_no_move = spec.start.is_some() && spec.goal.is_some() && spec.needs_no_move();
        let mut output = match reader::read(input, INPUT_LIMIT, options) {
            Err(Unreadable { problem: Problem::Empty | Problem::NoMoves, .. }) if needs_no_move => {
                Output::default()
            }
            output => output?,
        };
        if output.sections.is_empty() {
            output.sections.push(Section::default());
        }
        let submission = Submission { output };
        match part_that_needs_order(spec).filter(|_| submission.output.format.pegs.is_unplaced) {
            Some(part) => Err(submission
                .output
                .find_placeholders()
                .unwrap_or_else(|| submission.ask_for_peg_order(part))),
            None => Ok(submission),
        }
    }

    /// The names are sorted, as any other order would be a guess from where the program ended.
    fn ask_for_peg_order(&self, part: &'static str) -> Unreadable {
        let pegs = &self.output.format.pegs;
        let names = Peg::first(pegs.count).map(|peg| pegs.names.of(peg).to_owned());
        Problem::Unplaced(part, names.filter(|name| name != "?").sorted().collect()).into()
    }

    /// The verdict, unless only a guess or too few moves stand behind it.
    pub fn judge(
        &self,
        spec: PuzzleSpec,
        searches: &SearchCache,
    ) -> Result<Judged<'_>, Unreadable> {
        let judged = self.play(spec, searches)?;
        if judged.replay.is_solution() && spec.disks.is_none() {
            let disks = judged.replay.end.disks().get();
            // So few moves before a crash may be the start of any solution.
            if let Some(crash) = self.output.cut_short.as_ref().filter(|_| disks < 3) {
                return Err(crash.clone());
            }
            if let Some(problem) = inference::doubt_about(disks, judged.section) {
                return Err(problem.into());
            }
        }
        if judged.is_count_guessed && !inference::is_illegal_for_any_count(&judged.replay) {
            let stop = self.output.cut_short.clone();
            return Err(stop.unwrap_or(Problem::UnknownDiskCount.into()));
        }
        Ok(judged)
    }

    /// The same for a replay, which may show a list that is too short to judge.
    pub fn play(&self, spec: PuzzleSpec, searches: &SearchCache) -> Result<Judged<'_>, Unreadable> {
        let spec = self.own_spec(spec);
        let sections = self.sections_for(spec);
        let played = sections.iter().map(|&section| {
            // Boards show their disks, and among several solutions each is held to its title.
            let are_boards = self.output.format.patterns.is_empty();
            let title = section.title.filter(|_| are_boards || self.output.sections.len() > 1);
            let spec = PuzzleSpec { disks: spec.disks.or(title), ..spec };
            let InferredPuzzle { puzzle, is_count_guessed } =
                inference::infer_puzzle(spec, section);
            let mut replay = Replay::new(puzzle, Arc::clone(&section.list), searches);
            if is_count_guessed {
                replay.hide_mistake();
            }
            Judged { section, replay, solutions_judged: sections.len(), is_count_guessed }
        });
        // The worst solution counts, and of equals the largest.
        let worst =
            played.max_by_key(|judged| (Verdict::of(&judged.replay), judged.replay.listed()));
        let worst = worst.ok_or(Problem::NoMoves)?;
        match self.find_refusal(&worst) {
            Some(refusal) => Err(refusal),
            None => Ok(worst),
        }
    }

    /// Why a list does not get the verdict that its moves would give it.
    fn find_refusal(&self, judged: &Judged) -> Option<Unreadable> {
        let Judged { replay, section, .. } = judged;
        let Output { cut_short, doubt_of_pass, doubt_of_failure, .. } = &self.output;
        let crash = cut_short.clone().filter(|stop| stop.problem.is_crash());
        let has_no_cause = || replay.mistake().is_none_or(|mistake| mistake.bug.is_none());
        // `{source} -> {target}` alone reads as a solution for one disk.
        let is_proven = replay.is_solution() && replay.length() > 1;
        let placeholders = (!is_proven).then(|| self.output.find_placeholders()).flatten();
        let doubt = if placeholders.is_some() {
            placeholders
        } else if replay.is_solution() {
            doubt_of_pass.clone()
        } else if doubt_of_failure.as_ref().is_some_and(is_about_skipped_move) {
            doubt_of_failure.clone()
        } else if section.may_be_several {
            Some(Problem::SeveralRuns.into())
        } else if inference::is_part_of_solution(replay, section) && has_no_cause() {
            Some(Problem::PartOfSolution.into())
        } else if doubt_of_failure.is_none() && is_start_guessed(replay) {
            Some(self.ask_for_peg_order("first illegal move depends"))
        } else {
            doubt_of_failure.clone()
        };
        if doubt.is_some() {
            // The lines of a traceback may well have caused the doubt.
            return crash.or(doubt);
        }
        let is_settled = replay.fault.is_some() || (replay.is_solution() && crash.is_some());
        cut_short.clone().filter(|_| !is_settled)
    }

    /// The largest puzzle that one of its solutions can be trusted to show.
    pub fn solved_puzzle(&self, spec: PuzzleSpec) -> Option<SolvedPuzzle> {
        let solved = self.output.sections.iter().filter_map(|section| {
            let puzzle = inference::solved_puzzle(spec, &section.list.attempts)?;
            let doubt = inference::doubt_about(puzzle.start.disks().get(), section);
            let is_trusted = spec.disks.is_some() || doubt.is_none();
            (is_trusted && self.output.doubt_of_pass.is_none()).then_some(puzzle)
        });
        let puzzle = solved.max_by_key(|puzzle| puzzle.start.disks().get())?;
        Some(SolvedPuzzle { puzzle, has_peg_order: !self.output.format.pegs.is_unplaced })
    }

    /// A list whose pegs have no order agrees with any start and any goal that a class has.
    fn own_spec(&self, spec: PuzzleSpec) -> PuzzleSpec {
        if self.output.format.pegs.is_unplaced {
            PuzzleSpec { start: None, goal: None, ..spec }
        } else {
            spec
        }
    }

    /// A solution is set aside only if it is for another number of disks than those asked for: by
    /// its title, or because it solves that puzzle.
    fn sections_for(&self, spec: PuzzleSpec) -> Vec<&Section> {
        let all = &self.output.sections;
        let Some(disks) = spec.disks.filter(|_| all.len() > 1) else { return all.iter().collect() };
        let is_for_another = |section: &Section| {
            let solved = || {
                inference::solved_puzzle(PuzzleSpec { disks: None, ..spec }, &section.list.attempts)
            };
            let own = section.title.or_else(|| Some(solved()?.start.disks()));
            own.is_some_and(|own| own != disks)
        };
        let wanted: Vec<_> = all.iter().filter(|section| !is_for_another(section)).collect();
        if wanted.is_empty() { all.iter().collect() } else { wanted }
    }
}

fn is_about_skipped_move(doubt: &Unreadable) -> bool {
    matches!(doubt.problem, Problem::BrokenMove | Problem::Doubtful)
}

/// Where the pegs have no order, the tower is taken to start on the source of the first move. Only
/// the moves of two disks confirm that.
fn is_start_guessed(replay: &Replay) -> bool {
    replay.list.is_unplaced && replay.fault.is_some() && replay.length() < 3
}

fn part_that_needs_order(spec: PuzzleSpec) -> Option<&'static str> {
    if spec.rules != Rules::Classic {
        Some("rules depend")
    } else if spec.goal.is_some() {
        Some("goal depends")
    } else {
        spec.start.map(|_| "start depends")
    }
}
