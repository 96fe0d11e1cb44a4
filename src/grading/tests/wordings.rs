//! Seeded programs with one or two print statements, right and wrong.

use fastrand::Rng;

use super::*;
use crate::playback::Attempt;
use crate::playback::replay_tests::list_buggy_outputs;
use crate::puzzle::{BoardSpec, Peg};

const ROUND_COUNT: usize = 150;
const WORDINGS: [&str; 10] = [
    "Move disk $d from $f to $t",
    "Move disk $d from rod $f to rod $t",
    "move disk $d from $f to $t.",
    "Now move disk $d from peg $f to peg $t",
    "Disk $d: $f -> $t",
    "Move the top disk from $f to $t",
    "$f -> $t",
    "Take disk $d from tower $f to tower $t",
    "Mover disco $d de $f a $t",
    "Move from $f to $t",
];

/// A program with one print statement for Disk 1, and one for the other disks.
struct Program {
    wordings: [&'static str; 2],
    names: [&'static str; 3],
    disk_count: u8,
}

impl Program {
    fn generate(random: &mut Rng) -> Program {
        Program {
            wordings: [(); 2].map(|()| random.choice(WORDINGS).unwrap()),
            names: random.choice([NAMES[0], NAMES[1], NAMES[2]]).unwrap(),
            disk_count: random.u8(3..=6),
        }
    }

    fn list_solution(&self) -> Vec<Attempt> {
        let moves = classic(self.disk_count).moves_after(0, 1 << self.disk_count);
        let to_attempt = |next: Move| Attempt {
            from: next.from,
            to: next.to,
            named_disk: next.disk.try_into().ok(),
        };
        moves.into_iter().map(to_attempt).collect()
    }

    fn format_output(&self, attempts: &[Attempt]) -> String {
        let format_line = |attempt: &Attempt| {
            let disk = attempt.named_disk.unwrap().get();
            let line = self.wordings[usize::from(disk > 1)].replace("$d", &disk.to_string());
            let line = line.replace("$f", self.names[attempt.from.index()]);
            line.replace("$t", self.names[attempt.to.index()]) + "\n"
        };
        attempts.iter().map(format_line).collect()
    }

    fn check_output(&self, text: &str) -> Option<Facts> {
        let goal = Some(BoardSpec::Tower(Peg::Right));
        check(text, PuzzleSpec { goal, ..for_disks(self.disk_count) }).ok()
    }
}

#[track_caller]
fn assert_verdict_rate(verdict_count: usize, total_count: usize, min_percent: usize) {
    let is_enough = verdict_count * 100 >= total_count * min_percent;
    assert!(is_enough, "only {verdict_count} of {total_count} outputs have a verdict");
}

#[test]
fn no_right_list_fails_in_any_pair_of_wordings() {
    let mut random = Rng::with_seed(1);
    let mut verdict_count = 0;
    for _ in 0..ROUND_COUNT {
        let program = Program::generate(&mut random);
        let text = program.format_output(&program.list_solution());
        if let Some(facts) = program.check_output(&text) {
            assert_eq!(facts.verdict, Verdict::Optimal, "{text}");
            verdict_count += 1;
        }
    }
    assert_verdict_rate(verdict_count, ROUND_COUNT, 95);
}

#[test]
fn no_known_bug_passes_in_any_pair_of_wordings() {
    let mut random = Rng::with_seed(2);
    let mut verdict_count = 0;
    let mut total_count = 0;
    for _ in 0..ROUND_COUNT / 15 {
        let program = Program::generate(&mut random);
        let solution = program.list_solution();
        for (cause, attempts) in list_buggy_outputs(program.disk_count, true) {
            let program =
                Program { disk_count: program.disk_count, ..Program::generate(&mut random) };
            let text = program.format_output(&attempts);
            // A wording with no disk hides a wrong disk number.
            let has_right_pegs = cause == "disk-number" || text == program.format_output(&solution);
            if has_right_pegs && !program.wordings.iter().all(|wording| wording.contains("$d")) {
                continue;
            }
            total_count += 1;
            if let Some(facts) = program.check_output(&text) {
                assert!(!facts.verdict.passes(), "{cause}:\n{text}");
                verdict_count += 1;
            }
        }
    }
    assert_verdict_rate(verdict_count, total_count, 70);
}

#[test]
fn one_changed_move_is_blamed_at_its_own_number() {
    let mut random = Rng::with_seed(3);
    let mut verdict_count = 0;
    let mut total_count = 0;
    for _ in 0..ROUND_COUNT / 10 {
        let program = Program::generate(&mut random);
        let solution = program.list_solution();
        for (index, &right) in solution.iter().enumerate() {
            let spare = right.from.third(right.to);
            let changes = [
                Attempt { to: spare, ..right },
                Attempt { from: spare, ..right },
                right.reversed(),
            ];
            let mut attempts = solution.clone();
            attempts[index] = random.choice(changes).unwrap();
            let text = program.format_output(&attempts);
            total_count += 1;
            if let Some(facts) = program.check_output(&text) {
                let blamed = facts.mistake.map(|mistake| mistake.number);
                assert_eq!(blamed, Some(index as u64 + 1), "{}\n{text}", facts.format);
                verdict_count += 1;
            }
        }
    }
    assert_verdict_rate(verdict_count, total_count, 85);
}
