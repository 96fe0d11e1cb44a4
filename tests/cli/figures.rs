//! Exam questions, their keys, bare figures and titles.

use crate::support::Sandbox;

const VIEWS: [&str; 6] = ["board", "recursion", "tree", "count", "binary", "graph"];

fn svg(here: &Sandbox, args: &str) -> String {
    here.ok(&format!("capture {args} -o a.svg --force"));
    here.read_text("a.svg")
}

#[test]
fn only_the_task_of_a_question_depends_on_the_move() {
    let here = Sandbox::new();
    for puzzle in ["3", "6 --code java --base 0", "3 --rules cyclic", "--start 4,1/3/2"] {
        // Only a puzzle from tower to tower has a tree to ask for.
        let applies = |&view: &&str| match view {
            "tree" => !puzzle.contains("start"),
            "binary" => !puzzle.contains("start") && !puzzle.contains("cyclic"),
            _ => true,
        };
        for view in VIEWS.into_iter().filter(applies) {
            let question = |at| {
                svg(&here, &format!("{puzzle} --view {view} --at {at} --blank --hide caption"))
            };
            assert!(question(1) == question(2), "{puzzle} {view}");
        }
    }
}

#[test]
fn a_question_states_its_task_and_its_key_has_the_answer() {
    let here = Sandbox::new();
    let questions = [
        ("5 --at 13", "5 disks go from Peg 1 to Peg 3 in the fewest moves.", ">5<"),
        ("3 --view tree --at 0", "hanoi(3, 1→3, via 2)", "hanoi(1, 3→2, via 1)"),
        ("4 --view recursion --at 5 --hide tree,next", "during move 6", "hanoi(2, 3→2, via 1)"),
        ("4 --view recursion --at 5 --hide tree", "List moves 6 to ", "Disk 2: 3→2"),
        ("20 --view recursion --at 0 --hide tree,next,code,board", "the 10 newest", "hanoi(10, "),
        ("12 --pegs 4 --at 5", "Frame-Stewart", ">12<"),
        ("--start 4,1/3/2 --at 1 --view recursion", "Peg 1 holds 4, 1; Peg 2 holds 3", "Disk 2: "),
        ("4 --view count --at 11", "Work out T", "T(4) = 7 + 1 + 7 = 15"),
        ("4 --view count --at 11", "formula for T(n)", "2ⁿ − 1"),
        ("3 --view graph --at 4", "Label each position", ">322<"),
    ];
    for (args, given, answer) in questions {
        let question = svg(&here, &format!("{args} --blank"));
        let key = svg(&here, &format!("{args} --key"));
        assert!(question.contains(given) && key.contains(given), "{args}");
        assert!(!question.contains(">Answers<") && key.contains(">Answers<"), "{args}");
        assert!(!question.contains(answer) && key.contains(answer), "{args}");
        assert!(
            question.contains("as a question</title>") && !key.contains("Number Of Moves"),
            "{args}"
        );
    }
    here.ok("capture 3 --at 1 --blank -o a.png");
    assert_eq!(here.picture("a.png").pixel(0, 0), [255; 3]);
}

#[test]
fn the_recurrence_starts_at_the_base_case_of_the_code() {
    let here = Sandbox::new();
    assert!(svg(&here, "3 --at 2 --view count --base 0").contains("T(0) = 0"));
    assert!(!svg(&here, "3 --at 2 --view count").contains("T(0)"));
}

#[test]
fn a_question_gives_what_its_answer_depends_on_and_asks_nothing_that_is_not_defined() {
    let here = Sandbox::new();
    for view in ["tree", "recursion --hide code,tree"] {
        let question = svg(&here, &format!("3 --at 2 --blank --code python --view {view}"));
        assert!(
            question.contains("hanoi(3, 'A', 'C', 'B').") && question.contains(">def<"),
            "{view}"
        );
    }
    let from_stacks = svg(&here, "--start 3/2,1/ --at 2 --view recursion --blank");
    assert!(from_stacks.contains("List moves") && !from_stacks.contains("stack"));
    assert!(svg(&here, "3 --sheet --blank").contains("in the fewest moves"));
    // Both shortest ways have the same board once they have met.
    here.ok("capture --start 3/2/1 --goal 3/1/2 --at 1 --key --view count --hide board -o a.pdf");
}

#[test]
fn a_question_is_a_page_of_paper_and_slides_have_one_width() {
    let here = Sandbox::new();
    for (options, page) in [
        ("--at 2 --blank", "0 0 841.9"),
        ("--at 2 --key --paper letter", "0 0 792 612"),
        ("--size 2560x1440", "0 0 960 540"),
        ("--size 640x480", "0 0 960 720"),
    ] {
        here.ok(&format!("capture 2 {options} -o a.pdf --force"));
        let pdf = String::from_utf8_lossy_owned(here.read("a.pdf"));
        assert!(pdf.contains(&format!("/MediaBox [{page}")), "{options}");
    }
}

#[test]
fn a_figure_is_cut_to_its_drawing_and_in_print_marks_nothing_at_the_start() {
    let here = Sandbox::new();
    let figure = "3 --at 0 --view graph --hide board,legend,counters,caption";
    here.ok(&format!("capture {figure} -o cut.png"));
    here.ok(&format!("capture {figure} --size 1280x720 -o whole.png"));
    assert!(here.picture("cut.png").width < 900 && here.picture("whole.png").width == 1280);
    for figure in [figure, "3 --at 0 --view tree --hide legend,counters,caption"] {
        let has_accent =
            |theme| svg(&here, &format!("{figure} --theme {theme}")).contains("#1d58d8");
        assert!(has_accent("light") && !has_accent("print"), "{figure}");
    }
    let text = svg(&here, "3 --at 1 --view count");
    assert_eq!(text.matches("<text ").count(), text.matches(r#"display="none">"#).count());
}

#[test]
fn a_panel_that_is_alone_has_no_heading() {
    let here = Sandbox::new();
    let figures = [
        ("--view graph", "board,legend", "All positions", "all on 2"),
        ("--view recursion", "board,code,stack,next,legend", "Call tree", "hanoi(1, 2→1, via 3)"),
        ("--view recursion", "board,stack,next,tree", "Algorithm", "hanoi(n, from, to, via)"),
    ];
    for (view, hidden, heading, content) in figures {
        assert!(svg(&here, &format!("3 --at 2 {view}")).contains(heading));
        let bare = svg(&here, &format!("3 --at 2 {view} --hide {hidden},counters,caption"));
        assert!(bare.contains(content) && !bare.contains(heading), "{hidden}");
        assert!(
            ["finished", "so far", "holds"].iter().all(|word| !bare.contains(word)),
            "{hidden}"
        );
    }
    for code in ["pseudo", "java"] {
        let tree = svg(&here, &format!("3 --at 0 --view tree --code {code} --hide caption"));
        let whole_calls = tree.split(">hanoi(").skip(1).filter(|rest| {
            let (arguments, _) = rest.split_once(')').unwrap();
            arguments.contains("via") || arguments.matches(',').count() == 3
        });
        assert_eq!(whole_calls.count(), 7, "{code}");
    }
}

#[test]
fn a_title_heads_any_picture_in_many_scripts() {
    let here = Sandbox::new();
    for title in ["Tháp Hà Nội", "Πύργοι του Ανόι", "Ханойская башня", "T(n) ≤ 2ⁿ"]
    {
        let picture = svg(&here, &format!("3 --at 1 --title {}", title.replace(' ', "~")));
        assert!(picture.contains(&format!(">{title}<")), "{title}");
    }
    assert_eq!(svg(&here, "3 --at 1 --title Ha\u{300}"), svg(&here, "3 --at 1 --title Hà"));
    here.ok("capture 1 --mode step --title One -o frames");
    here.ok("capture 1 --at 1 --title One -o titled.png");
    here.ok("capture 1 --at 1 -o plain.png");
    assert!(here.frames("frames")[1] == here.picture("titled.png"));
    assert!(here.picture("plain.png") != here.picture("titled.png"));
}

#[test]
fn peg_names_in_other_scripts_are_drawn_in_code() {
    let here = Sandbox::new();
    here.write("list", "А -> Б\nА -> Б\nБ -> В\nА -> В\nА -> Б\nБ -> В\nБ -> В\n");
    assert!(svg(&here, "--replay list --view bug").contains(">Б<"));
    let composed = svg(&here, "3 --at 1 --pegs é,b,c");
    assert_eq!(svg(&here, "3 --at 1 --pegs e\u{301},b,c"), composed);
}

#[test]
fn a_question_states_a_puzzle_from_stacks_as_it_was_given() {
    let here = Sandbox::new();
    let key = svg(&here, "--start 4/3,2,1/ --goal 4//3,2,1 --at 3 --key");
    assert!(key.contains("Peg 1 holds 4; Peg 2 holds 3, 2, 1") && !key.contains("disks go"));
    here.ok("capture 2 --goal 2//1 --sheet --blank -o worksheet.pdf");
}

#[test]
fn the_last_caption_counts_the_moves_but_a_cell_keeps_its_step() {
    let here = Sandbox::new();
    assert!(svg(&here, "8 --at 255").contains(">Solved in 255 moves<"));
    assert!(svg(&here, "5 --by leap --sheet --theme print").contains(">Step 3<"));
}
