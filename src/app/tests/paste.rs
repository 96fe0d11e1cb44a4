//! Checking a pasted output.

use super::*;
use crate::notation::Language;

const RIGHT: &str = "How many? A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
const WRONG_SECOND_CALL: &str = "A -> C\nA -> B\nC -> A\nA -> C\nB -> C\nB -> A\nC -> B\n";

impl Scripted {
    fn paste(mut self, text: &str) -> Self {
        let bytes = text.as_bytes().to_vec();
        self.copies.push_back(Box::new(|| Ok(bytes)));
        self.events(0.0, vec![Event::Key(Key::Paste.into()), AWAIT])
    }

    /// Answers a prompt, and waits for the output to be read again.
    fn answer(self, keys: &str, awaited: &'static str) -> Self {
        self.keys(keys).cue(move |frame, _| {
            let events = if frame.says(awaited) { vec![] } else { vec![AWAIT] };
            Input { seconds: 0.0, events }
        })
    }
}

#[test]
fn a_wrong_list_opens_at_its_bug_and_the_next_try_keeps_the_language() {
    let mut options = Options::default();
    options.appearance.code.language = Language::Java;
    scripted()
        .expect("Check your own program")
        .paste(WRONG_SECOND_CALL)
        .expect("Move 3 is the first wrong move")
        .expect("It goes from C to A. It should go from C to B.")
        .expect("via, from, to)")
        .expect("via, to, from)")
        .expect("3 C -> A 4 A -> C")
        .check(|frame| assert!(frame.says("your move") && frame.says("correct move")))
        .expect("Checked for 3 disks from Peg A to Peg C")
        .paste(RIGHT)
        .expect("3 disks from Peg A to Peg C, and no way is shorter")
        .paste(WRONG_SECOND_CALL)
        .expect("static")
        .run(options);
}

#[test]
fn with_no_known_cause_it_names_the_call_of_a_right_program() {
    scripted()
        .paste(&RIGHT.replace("B -> A", "C -> A"))
        .expect("move 5 comes from the first recursive call inside hanoi(2, B→C)")
        .expect("no known bug")
        .paste("Move disk 1 from A to C")
        .answer("3\n", "Is this how")
        .answer("y", "Only one move")
        .expect("Only one move is printed")
        .run(Options::default());
}

#[test]
fn a_crash_stays_on_screen_with_its_last_line_and_its_advice() {
    let crash = "Traceback (most recent call last):\nRecursionError: too deep\n";
    scripted()
        .paste(&format!("n = 3\nA -> C\nA -> C\nA -> B\n{crash}"))
        .events(60.0, Vec::new())
        .expect("Move 2 is the first wrong move")
        .expect("RecursionError: too deep")
        .expect("The recursion never stops")
        .run(Options::default());
}

#[test]
fn the_bar_changes_the_goal_and_the_disks_of_a_list() {
    let to_middle = RIGHT.replace('B', "x").replace('C', "B").replace('x', "C");
    scripted()
        .paste(&to_middle)
        .expect("This solves 3 disks from A to B")
        .expect("If the goal was Peg C, exchange the target and the spare peg")
        .check(|frame| assert!(!frame.says("Right")))
        .answer("c", "Move 1 is the first wrong move")
        .expect("Checked for 3 disks from Peg A to Peg C")
        .answer("c", "Right")
        .expect("Right")
        .answer("↑", "one disk too few")
        .expect("Checked for 4 disks from Peg A to Peg B")
        .expect("Either of these two bugs")
        .run(Options::default());
}

#[test]
fn only_the_last_run_of_a_paste_counts() {
    let crash = "Traceback (most recent call last):\nNameError: name 'x' is not defined\n";
    let unknown_bug = &RIGHT.replace("B -> A", "C -> A");
    let launches = [
        "==== RESTART: C:\\lab\\hanoi.py ====",
        ">>> %Run hanoi.py",
        "user@laptop:~/lab$ python3 hanoi.py",
        "PS C:\\lab> & C:/Python313/python.exe c:/lab/hanoi.py",
        "C:\\lab>java Hanoi",
        "% ./a.out",
    ];
    for launch in launches {
        for (first, last, expected) in [
            (WRONG_SECOND_CALL, RIGHT, "no way is shorter. This is the last of 2 runs"),
            (crash, RIGHT, "no way is shorter. This is the last of 2 runs"),
            (RIGHT, WRONG_SECOND_CALL, "Peg C, in the last of 2 runs"),
            (RIGHT, crash, "In the last of 2 runs, output line 2"),
            (RIGHT, "", "Does your program call its function?"),
            (RIGHT, unknown_bug, "copy that run alone"),
        ] {
            let text = format!("{launch}\n{first}{launch}\n{last}");
            scripted().paste(&text).expect(expected).run(Options::default());
        }
    }
    let joined = format!("{}{}", &unknown_bug[10..], &RIGHT[10..]);
    scripted().paste(&joined).expect("copy that run alone").run(Options::default());
    let route = crate::oracle::classic(5);
    let moves = route.moves_after(0, 31).into_iter().enumerate().filter(|(index, _)| *index != 4);
    let one_run: String = moves.map(|(_, own)| format!("{own}\n")).collect();
    scripted().paste(&one_run).expect("Move 5 is illegal").run(Options::default());
    let titled = format!("Hello\n{WRONG_SECOND_CALL}Hello\n{}", &RIGHT[10..]);
    scripted().paste(&titled).expect("the last of 2 runs").run(Options::default());
}

#[test]
fn a_slow_read_says_so_and_esc_ends_it() {
    let (_sender, receiver) = std::sync::mpsc::channel();
    let mut host = scripted();
    host.copies.push_back(Box::new(move || Ok(receiver.recv().unwrap_or_default())));
    host.events(0.0, vec![Event::Key(Key::Paste.into())])
        .events(0.1, Vec::new())
        .check(|frame| assert!(!frame.says("Reading…")))
        .events(0.1, Vec::new())
        .expect("Reading…")
        .events(0.0, vec![Event::Key(Key::Escape.into())])
        .check(|frame| assert!(!frame.says("Reading…") && frame.says("Current Move Number")))
        .run(paused(3));
}

#[test]
fn the_window_asks_for_the_disks_and_shows_a_reading_to_confirm() {
    scripted()
        .paste("A B\nA C\nB C")
        .expect("How many disks did you run it with?")
        .answer("2\n", "Your moves")
        .expect("Your moves take 2 disks")
        .paste(&RIGHT.replace('\n', " (1 disk)\n"))
        .expect("I would read line 1")
        .expect("2 A -> B (1 disk)")
        .keys("n")
        .expect("print only its moves")
        .run(Options::default());
}

#[test]
fn a_refusal_names_no_option_and_leaves_the_screen_as_it_was() {
    let source = "def hanoi(n, a, b, c):\n    print('Move disk from A to C')\n";
    for (text, title) in [
        ("", "Does your program call its function?"),
        (source, "This is your program"),
        ("Hello", "There are no moves to check"),
        ("Segmentation fault (core dumped)", "the recursion never stops"),
        ("TypeError: unsupported operand type(s) for -: 'str' and 'int'", "int(input())"),
        ("Move disk {n} from {src} to {dst}", "put an f before the string"),
        ("Traceback (most recent call last):\nRecursionError: too deep", "crashed"),
        ("A C\nA B\nA D", "The pegs are not clear"),
    ] {
        scripted()
            .keys("$")
            .paste(text)
            .expect(title)
            .check(|frame| assert!(!frame.says("--") && !frame.says("2>&1")))
            .keys("\n")
            .check(move |frame| assert!(!frame.says(title)))
            .expect_move(15)
            .run(paused(4));
    }
}
