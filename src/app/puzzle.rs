//! Changing the puzzle from the bar, with all else kept.

use super::check::Check;
use super::check_puzzle;
use super::session::Session;
use crate::grading::Source;
use crate::input::{Activity, Answer, Command};
use crate::playback::{Replay, Script};
use crate::puzzle::{BoardSpec, DiskCount, Peg, Puzzle, PuzzleSpec};

const PUZZLE_COMMANDS: [Command; 4] =
    [Command::RemoveDisk, Command::AddDisk, Command::PreviousGoal, Command::NextGoal];

impl Session<'_> {
    /// The commands that can change `puzzle` now. Play by hand has no `script`.
    pub(super) fn list_puzzle_commands(
        &self,
        script: Option<&Script>,
        puzzle: Puzzle,
    ) -> Vec<Command> {
        let can_change = |&command: &Command| match script {
            Some(Script::Replay(replay)) => self.step_list_spec(command, replay).is_some(),
            Some(Script::Route(_)) => self.step_disks(command, Activity::Solver, puzzle).is_some(),
            None => self.step_disks(command, Activity::Play, puzzle).is_some(),
        };
        PUZZLE_COMMANDS.into_iter().filter(can_change).collect()
    }

    /// The number of disks after `command`, if that gives a puzzle. Stacks fix their own number.
    pub(super) fn step_disks(
        &self,
        command: Command,
        activity: Activity,
        puzzle: Puzzle,
    ) -> Option<DiskCount> {
        let step = match command {
            Command::AddDisk => 1,
            Command::RemoveDisk => -1,
            _ => return None,
        };
        let disks = DiskCount::new(puzzle.start.disks().get().checked_add_signed(step)?)?;
        let answer = (activity != Activity::Solver).then_some(Answer::Play);
        let is_open = self.spec.disks_in_stacks().is_none();
        (is_open && check_puzzle(self.spec, disks, answer, 0).is_ok()).then_some(disks)
    }

    /// Judges the list of `replay` against the puzzle that `command` gives.
    pub(super) fn change_list_puzzle(&mut self, command: Command, replay: &Replay) {
        if let Some((spec, source)) = self.step_list_spec(command, replay).zip(self.list.as_deref())
        {
            let mut source = Source::clone(source);
            source.options.spec = spec;
            self.check = Some(Check::judge_again(source));
        }
    }

    /// What `command` leaves alone is fixed, so that it is not inferred anew.
    fn step_list_spec(&self, command: Command, replay: &Replay) -> Option<PuzzleSpec> {
        let source = self.list.as_ref().filter(|source| source.bytes.is_some())?;
        let puzzle = replay.puzzle;
        let mut spec = PuzzleSpec { disks: Some(puzzle.start.disks()), ..source.options.spec };
        let towers = puzzle.start.as_tower().zip(puzzle.goal.as_tower());
        let mut towers = towers.filter(|_| !replay.list.is_unplaced);
        if let Command::PreviousGoal | Command::NextGoal = command {
            let (start, goal) = towers?;
            let peg_count = puzzle.pegs();
            let step = if command == Command::NextGoal { 1 } else { peg_count - 1 };
            let mut pegs =
                (1..peg_count).map(|index| Peg::at((goal.index() + index * step) % peg_count));
            towers = Some((start, pegs.find(|&peg| peg != start)?));
        } else {
            spec.disks = Some(self.step_disks(command, Activity::Replay, puzzle)?);
        }
        if let Some((start, goal)) = towers {
            spec.start = Some(BoardSpec::Tower(start));
            spec.goal = Some(BoardSpec::Tower(goal));
        }
        Some(spec)
    }
}
