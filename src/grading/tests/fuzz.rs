//! Seeded damage to right lists. `FUZZ_ROUNDS` asks for a longer run.

use super::*;

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap())
}

const PROMPTS: [&str; 4] = ["", "", "How many disks? ", "Enter n: "];
const LIST_FORMS: [(&str, &str); 4] = [
    ("('$f', '$t')", ", "),
    ("{\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"}", ",\n"),
    ("$f->$t", "<br>"),
    ("move disc $d from $f to $t", "; "),
];
const OTHER_WORDINGS: [&str; 4] =
    ["move $f $t", "then $f to $t", "Take disk $d off $f for $t", "$f ~> $t"];

/// Breaks a peg, a disk's number, a move or a line's wording, so that the list is no solution.
fn break_list(random: &mut fastrand::Rng, all: &mut Vec<String>, form: &str, names: [&str; 3]) {
    let at = random.usize(..all.len() - 1);
    let line = |form: &str, names| lines(form, names, 4).swap_remove(at);
    match random.u8(..6) {
        // Without the largest disk's move, what is left is a true solution for 3 disks.
        0 if at == 7 => drop(all.pop()),
        0 => drop(all.remove(at)),
        1 => all.insert(at, all[at].clone()),
        2 => all.swap(at, at + 1),
        3 if form.contains("$d") => {
            let disk = classic(4).moves_after(at as u64, 1)[0].disk;
            let wrong = (disk + random.u8(..3)) % 4 + 1;
            all[at] = line(&form.replace("$d", &wrong.to_string()), names);
        }
        4 => all.insert(at + 1, line(random.choice(OTHER_WORDINGS).unwrap(), names)),
        _ => all[at] = line(form, [names[1], names[2], names[0]]),
    }
}

#[test]
fn no_broken_list_passes() {
    let mut random = fastrand::Rng::with_seed(16);
    let mut verdict_count = 0;
    for _ in 0..rounds() {
        let (form, separator) = if random.u8(..4) == 0 {
            random.choice(LIST_FORMS).unwrap()
        } else {
            (random.choice(LINE_FORMS).unwrap(), "\n")
        };
        let names = random.choice(NAMES).unwrap();
        let mut all = lines(form, names, 4);
        break_list(&mut random, &mut all, form, names);
        if separator == "\n" && random.bool() {
            all.insert(
                random.usize(..=all.len()),
                random.choice(TITLES_AND_COUNTS).unwrap().into(),
            );
        }
        let prompt = random.choice(PROMPTS).unwrap();
        let mut parts = vec![prompt.to_owned() + &all.join(separator)];
        if random.u8(..4) == 0 {
            let other = lines(form, names, random.u8(3..=4)).join(separator);
            parts.insert(random.usize(..2), other);
        }
        let text = parts.join("\nAgain\n");
        for spec in [for_disks(4), PuzzleSpec::default()] {
            // With --disks, a title that names another number sets what follows it aside.
            let is_set_aside = spec.disks.is_some()
                && parts.len() > 1
                && (text.contains("3 disks") || text.contains("n = 3"));
            let verdict = grade(&text, spec);
            assert!(is_set_aside || !verdict.passes(), "{text:?} with {spec:?}");
            verdict_count += usize::from(verdict != Verdict::Unreadable);
        }
    }
    assert!(verdict_count * 2 > rounds(), "only {verdict_count} checks gave a verdict");
}

const ANY_PROMPTS: [&str; 8] = [
    "",
    "> ",
    "n? 3 ",
    "Número de discos: ",
    "Disks (1 to 3): ",
    "Enter n",
    "盘子数：",
    "From A to C: ",
];
const ANY_LINES: [&str; 12] = [
    "",
    "Task: A -> C",
    "Von A nach C",
    "Moving 3 disks from 1 to 3",
    "1 3",
    "A C",
    "Done: C -> B",
    "source to dest",
    "Disk 3 is on C",
    "Press Enter to quit...",
    "(1, 2, 3)",
    "Move the disks from A to C",
];

/// A prompt, a title or a closing line, which may be as misleading as it likes.
fn any_line(random: &mut fastrand::Rng) -> &'static str {
    let all: &[&str] = if random.bool() { &ANY_LINES } else { &TITLES_AND_COUNTS };
    random.choice(all).unwrap()
}

#[test]
fn no_right_list_fails() {
    let mut random = fastrand::Rng::with_seed(29);
    let mut pass_count = 0;
    for _ in 0..rounds() {
        let form = random.choice(LINE_FORMS).unwrap();
        let names = random.choice(NAMES).unwrap();
        let count = random.u8(3..=4);
        let prompt = random.choice(ANY_PROMPTS).unwrap();
        let moves = lines(form, names, count).join("\n");
        let text = format!("{}\n{prompt}{moves}\n{}", any_line(&mut random), any_line(&mut random));
        // A line that is worded exactly as the moves are is one of them.
        let is_bare = |line: &str| ["1 3", "A C", "source to dest", "(1, 2, 3)"].contains(&line);
        let is_ambiguous = form.len() < 11 && text.lines().any(is_bare);
        for spec in [for_disks(count), PuzzleSpec::default()] {
            let verdict = grade(&text, spec);
            let is_failed = matches!(verdict, Verdict::Illegal | Verdict::Unfinished);
            assert!(!is_failed || is_ambiguous, "{verdict:?}: {text:?} with {spec:?}");
            pass_count += usize::from(verdict.passes());
        }
    }
    assert!(pass_count > rounds(), "only {pass_count} checks gave a pass");
}

#[test]
fn the_line_of_one_broken_move_is_blamed() {
    let mut random = fastrand::Rng::with_seed(30);
    let mut judged = 0;
    for _ in 0..rounds() {
        let form = random.choice(LINE_FORMS).unwrap();
        let names = random.choice(NAMES).unwrap();
        let mut all = lines(form, names, 4);
        let at = random.usize(..all.len());
        let mut wrong_names = names;
        wrong_names.rotate_left(random.usize(1..3));
        all[at] = lines(form, wrong_names, 4).swap_remove(at);
        let text =
            format!("Towers of Hanoi\n{}{}", random.choice(PROMPTS).unwrap(), all.join("\n"));
        if let Ok(facts) = check(&text, for_disks(4)) {
            let blamed = facts.mistake_place.map(|place| place.line);
            assert_eq!(blamed, Some(at as u64 + 2), "{text}");
            judged += 1;
        }
    }
    assert!(judged * 4 > rounds() * 3, "only {judged} were judged");
}

#[test]
fn mangled_lists_never_panic_and_blame_a_line_that_exists() {
    let splices = [
        "[", "]", "{", "}", "(", ",", ":", "\n", "-", ">", "<-", "0", ".", "é", "→", "\x1b",
        " to ", " from ", " disk ",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..rounds() {
        let form = random.choice(LINE_FORMS).unwrap();
        let names = random.choice(NAMES).unwrap();
        let mut bytes = lines(form, names, random.u8(1..4))
            .join(random.choice(["\n", "\n", " "]).unwrap())
            .into_bytes();
        for _ in 0..random.usize(1..8) {
            let at = random.usize(..=bytes.len());
            let cut = at..bytes.len().min(at + random.usize(..6));
            let noise = [random.u8(14..)];
            let added = match random.u8(..6) {
                0 => &noise,
                1 => random.choice(TITLES_AND_COUNTS).unwrap().as_bytes(),
                _ => random.choice(splices).unwrap().as_bytes(),
            };
            bytes.splice(cut, added.iter().copied());
        }
        let line = match read(&bytes) {
            Ok(facts) => facts.line,
            Err(unreadable) => unreadable.place.map(|place| place.line),
        };
        let count = bytes.split(|&byte| byte == b'\n').count() as u64;
        assert!(line.is_none_or(|line| line <= count), "{}", String::from_utf8_lossy(&bytes));
    }
}
