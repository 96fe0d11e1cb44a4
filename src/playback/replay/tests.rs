//! Bugs as students write them, apart from the table in `bug`.

use std::num::NonZeroU8;

use itertools::{Itertools, iproduct};

use super::*;
use crate::oracle::{classic, disks, variants};

/// Each move as its disk, its source and its target.
type Printed = Vec<(u8, usize, usize)>;

/// The textbook function, with a `change` that names one of its parts and what it is instead.
#[derive(Clone, Copy, Debug)]
struct Student {
    stops_at: u8,
    change: &'static str,
    pegs: [usize; 3],
}

impl Student {
    fn hanoi(self, n: u8, from: usize, to: usize, via: usize, out: &mut Printed) {
        let [x, y, z] = self.pegs.map(|index| [from, to, via][index]);
        let fixed = if self.pegs.iter().all_unique() { self.pegs } else { [0, 1, 2] };
        if n == 0 {
            return;
        }
        if n == self.stops_at {
            match self.change {
                "base pegs" => out.push((1, x, y)),
                "base silent" => {}
                _ => out.push((1, from, to)),
            }
            if self.change != "base runs on" {
                return;
            }
        }
        let first = |out: &mut Printed| match self.change {
            "first pegs" => self.hanoi(n - 1, x, y, z, out),
            "fixed pegs" => self.hanoi(n - 1, fixed[0], fixed[1], fixed[2], out),
            "no first" => {}
            _ => self.hanoi(n - 1, from, via, to, out),
        };
        let middle = |out: &mut Printed| match self.change {
            "move pegs" => out.push((n, x, y)),
            "no move" => {}
            "prints 1" => out.push((1, from, to)),
            "prints n - 1" => out.push((n - 1, from, to)),
            "prints n + 1" => out.push((n + 1, from, to)),
            _ => out.push((n, from, to)),
        };
        let second = |out: &mut Printed| match self.change {
            "second pegs" => self.hanoi(n - 1, x, y, z, out),
            "fixed pegs" => self.hanoi(n - 1, 1, 2, 0, out),
            "no second" => {}
            _ => self.hanoi(n - 1, via, to, from, out),
        };
        let lines: [&dyn Fn(&mut Printed); 3] = match self.change {
            "move first" => [&middle, &first, &second],
            "move last" => [&first, &second, &middle],
            "exchanged" => [&second, &middle, &first],
            _ => [&first, &middle, &second],
        };
        for line in lines {
            line(out);
        }
    }

    fn run(self, n: u8) -> Printed {
        let mut out = Vec::new();
        match self.change {
            "to the spare" => self.hanoi(n, 0, 1, 2, &mut out),
            "one more" => self.hanoi(n + 1, 0, 2, 1, &mut out),
            "one fewer" => self.hanoi(n - 1, 0, 2, 1, &mut out),
            _ => self.hanoi(n, 0, 2, 1, &mut out),
        }
        out
    }
}

const CHANGES: [(&str, &[&str]); 9] = [
    ("fixed-pegs", &["fixed pegs"]),
    ("first-call", &["first pegs"]),
    ("second-call", &["second pegs"]),
    ("move", &["move pegs"]),
    ("base-case", &["base pegs", "base silent", "base runs on"]),
    ("order", &["move first", "move last", "exchanged"]),
    ("missing-step", &["no first", "no move", "no second"]),
    ("disk-number", &["prints 1", "prints n - 1", "prints n + 1"]),
    ("top-call", &["to the spare", "one more", "one fewer"]),
];

fn replay_of(puzzle: Puzzle, attempts: impl Iterator<Item = Attempt>) -> Replay {
    Replay::new(puzzle, Arc::new(attempts.collect()), &SearchCache::default())
}

fn attempts(printed: &Printed, names_disks: bool) -> Vec<Attempt> {
    let attempt = |&(disk, from, to): &(u8, usize, usize)| Attempt {
        from: Peg::at(from),
        to: Peg::at(to),
        named_disk: NonZeroU8::new(disk).filter(|_| names_disks),
    };
    printed.iter().map(attempt).collect()
}

/// Each list that a student's changed recursion prints, with its cause.
pub fn list_buggy_outputs(count: u8, names_disks: bool) -> Vec<(&'static str, Vec<Attempt>)> {
    let right = attempts(&right(count), names_disks);
    let mut lists = Vec::new();
    for (cause, changes) in CHANGES {
        for (&change, stops_at, x, y, z) in iproduct!(changes, [0, 1], 0..3, 0..3, 0..3) {
            // With no base case that prints, these are off by one for all disks.
            let is_for_all = stops_at == 0 && change.starts_with("prints n");
            let list =
                attempts(&Student { stops_at, change, pegs: [x, y, z] }.run(count), names_disks);
            if list != right
                && !list.is_empty()
                && !is_for_all
                && !lists.contains(&(cause, list.clone()))
            {
                lists.push((cause, list));
            }
        }
    }
    lists
}

fn cause_of(count: u8, list: &[Attempt]) -> Option<&'static str> {
    let replay = replay_of(Puzzle::classic(disks(count)), list.iter().copied());
    replay.mistake()?.bug.map(Bug::cause)
}

#[test]
fn each_changed_recursion_gets_its_own_cause_or_one_that_prints_the_same() {
    for (count, names_disks) in iproduct!(3..=7, [false, true]) {
        let lists = list_buggy_outputs(count, names_disks);
        assert!(lists.len() > 80);
        for (cause, list) in &lists {
            let found = cause_of(count, list).unwrap_or_else(|| panic!("no {cause} in {list:?}"));
            assert!(lists.contains(&(found, list.clone())), "{found} for {cause}");
        }
    }
}

#[test]
fn other_lists_get_no_cause_that_is_false() {
    let mut random = fastrand::Rng::with_seed(23);
    for count in 3..=5 {
        let known = list_buggy_outputs(count, false);
        let right = attempts(&right(count), false);
        assert_eq!(cause_of(count, &right), None);
        for _ in 0..500 {
            let mut broken = right.clone();
            let at = random.usize(..right.len());
            match random.u8(..3) {
                0 => broken[at].to = Peg::at(random.usize(..3)),
                1 => broken.truncate(at),
                _ => broken.swap(at, random.usize(..right.len())),
            }
            let mut walk = Vec::new();
            let mut board = Board::tower(disks(count), Peg::Left);
            for _ in 0..random.usize(..40) {
                if let Ok(next) =
                    board.legal_move(Peg::at(random.usize(..3)), Peg::at(random.usize(..3)))
                {
                    board.make(next);
                    walk.push(unnamed(next));
                }
            }
            for list in [broken, walk] {
                let cause = cause_of(count, &list);
                assert!(cause.is_none_or(|cause| known.contains(&(cause, list))));
            }
        }
    }
}

fn unnamed(made: Move) -> Attempt {
    Attempt { from: made.from, to: made.to, named_disk: None }
}

#[test]
fn under_every_rule_the_first_wrong_move_and_the_one_due_are_found() {
    for puzzle in variants(4) {
        let moves = puzzle.route().moves_after(0, 1000);
        for right in 1..moves.len() {
            let start = moves[..right].iter().copied().map(unnamed);
            let back = unnamed(moves[right - 1].reversed());
            for replay in [replay_of(puzzle, start.clone()), replay_of(puzzle, start.chain([back]))]
            {
                let mistake = replay.mistake().unwrap();
                assert_eq!(mistake.number, right as u64 + 1);
                assert_eq!(mistake.due, Some(moves[right]));
                assert!(mistake.call_in_words(&Default::default()).is_some());
            }
        }
    }
}

#[test]
fn a_long_list_seeks_like_the_solver_and_finds_its_first_wasted_move() {
    let route = classic(12);
    let mut moves = route.moves_after(0, 5000);
    let detour = moves[2999];
    moves.splice(3000..3000, [detour.reversed(), detour]);
    let replay = replay_of(route.puzzle, moves.into_iter().map(unnamed));
    assert!(replay.is_solution());
    assert_eq!(replay.first_wasted_move(), Some(3001));
    for done in [0, 1023, 1024, 1025, 2048, 3000] {
        assert_eq!(replay.moment(done).board, crate::oracle::formula_board(12, done));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn each_cause_in_a_diff_prints_the_list_and_the_corrected_listing_the_solution() {
    use crate::notation::{Change, Code, Language, PegNames, Setting, Spare};

    let names = PegNames::letters();
    let written =
        |attempt: &Attempt| format!("{} -> {}\n", names.of(attempt.from), names.of(attempt.to));
    let mut script = String::new();
    let mut expected = String::new();
    let lists = list_buggy_outputs(4, true);
    assert_eq!(lists.iter().map(|(cause, _)| cause).unique().count(), CHANGES.len());
    for ((_, list), &spare) in iproduct!(&lists, Spare::ALL) {
        let replay = replay_of(classic(4).puzzle, list.iter().copied());
        let mistake = replay.mistake().unwrap();
        let bug = mistake.bug.unwrap();
        let code =
            Code { language: Language::Python, base: mistake.base.unwrap_or_default(), spare };
        let lines = bug.build_diff(replay.puzzle, code, &names);
        // Of two causes, one is in the calls and the other is not.
        let causes: &[fn(&str) -> bool] = if bug.has_two_causes() {
            &[|text| text.contains("hanoi("), |text| !text.contains("hanoi(")]
        } else {
            &[|_| true]
        };
        for is_wrong in causes.iter().map(Some).chain([None]) {
            let kept = lines.iter().filter(|line| {
                let has_bug = is_wrong.is_some_and(|is_wrong| is_wrong(&line.text));
                line.change != Some(if has_bug { Change::Added } else { Change::Removed })
            });
            script += &(kept.map(|line| &line.text).join("\n") + "\n");
            if bug.part() != BugPart::TopCall {
                script +=
                    &(code.first_call(4, [Peg::Left, Peg::Right, Peg::Middle], &names).text + "\n");
            }
            let printed = if is_wrong.is_some() { list.clone() } else { attempts(&right(4), true) };
            for attempt in &printed {
                let disk = attempt.named_disk.filter(|_| bug.cause() == "disk-number");
                expected +=
                    &(disk.map_or(String::new(), |disk| format!("{disk} ")) + &written(attempt));
            }
        }
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("all.py"), script).unwrap();
    let output = std::process::Command::new("python3").arg(folder.path().join("all.py")).output();
    assert!(String::from_utf8(output.unwrap().stdout).unwrap() == expected);
}

fn right(count: u8) -> Printed {
    Student { stops_at: 1, change: "", pegs: [0; 3] }.run(count)
}
