//! What the bug view says of a list: a headline, and the likely cause.

use super::{Caption, Scene};
use crate::appearance::Appearance;
use crate::notation::{
    CallForm, Code, DiffLine, Language, LineKind, PegNames, capitalised, counted, diff_listings,
    grouped,
};
use crate::playback::{Bug, Mistake, Replay, Transcript};
use crate::puzzle::{MoveNumber, Puzzle};
use crate::view::palette::Tone;

const ONE_CAUSE_NOTE: &str = "Without the change, this standard code prints your moves.";
const TWO_CAUSES_NOTE: &str = "Either of these two bugs makes this code print your moves.";
const PARAMETERS_NOTE: &str =
    "The code calls the source \"from\", the target \"to\" and the spare peg \"via\".";

pub struct BugReport<'a> {
    pub headline: String,
    pub tone: Tone,
    pub summary: String,
    pub cause: Cause,
    pub transcript: &'a Transcript,
    /// Whether the transcript's focus line holds a wrong move.
    pub has_wrong_line: bool,
}

/// A list with nothing to explain has no paragraphs.
#[derive(Default)]
pub struct Cause {
    pub heading: &'static str,
    pub paragraphs: Vec<(String, Tone)>,
    pub listing: Vec<DiffLine>,
    /// The index in `listing` of the line to check, where no change is known.
    pub suspect_index: Option<usize>,
    pub notes: Vec<&'static str>,
}

impl<'a> Scene<'a> {
    pub(super) fn show_bug(
        &mut self,
        replay: &'a Replay,
        done: MoveNumber,
        appearance: &Appearance,
    ) {
        let names = &appearance.names;
        // The advice speaks of a source, a target and a spare peg, as pseudocode does not.
        let mut code = appearance.code;
        if code.language == Language::Pseudo {
            code.language = Language::Python;
        }
        self.caption = Caption::new(None, describe_puzzle(replay, names));
        self.longest_caption = Caption::new(None, &self.caption.text);
        if let Some(mistake) = replay.mistake() {
            self.has_labelled_arrows = true;
            let is_reached = done + 1 == mistake.number;
            let frame = mistake.call_at_fault().map(|index| &mistake.stack[index]);
            let call = frame.map(|frame| frame.span.call).filter(|_| is_reached);
            self.show_roles(call, None, code.language);
            // The roles in an inner call differ from those in the whole puzzle.
            if let Some(frame) = frame.filter(|_| mistake.call_at_fault() > Some(0)) {
                let call = Code::default().call(frame.span.call, CallForm::Pegs, names);
                let caption = Caption::new(None, format!("The labels are for the call {call}"));
                self.footnotes.push(Caption { is_hidden: !is_reached, ..caption });
            }
            if is_reached {
                self.point_out_both(mistake);
            }
        }
        let (headline, tone, summary) = write_headline(replay, names);
        self.bug_report = Some(BugReport {
            headline,
            tone,
            summary,
            cause: build_cause(replay, code, names),
            transcript: &replay.transcript,
            has_wrong_line: replay.get_wrong_move_number().is_some(),
        });
    }
}

fn describe_puzzle(replay: &Replay, names: &PegNames) -> String {
    let checked = format!("Checked for {}", names.puzzle(replay.puzzle));
    match replay.transcript.run_count {
        ..2 => checked,
        run_count => format!("{checked}, in the last of {run_count} runs"),
    }
}

/// `This solves 3 disks from A to B`
fn describe_solution(puzzle: Puzzle, names: &PegNames) -> String {
    match puzzle.start.as_tower().zip(puzzle.goal.as_tower()) {
        Some((source, target)) => {
            let disks = counted(puzzle.start.disks().get(), "disk");
            format!("This solves {disks} from {} to {}", names.of(source), names.of(target))
        }
        None => format!("This solves {}", names.puzzle(puzzle)),
    }
}

/// The headline, its tone, and the sentences under it.
fn write_headline(replay: &Replay, names: &PegNames) -> (String, Tone, String) {
    let move_count = counted(replay.length(), "move");
    if let Some(mistake) = replay.mistake() {
        let number = grouped(mistake.number);
        let correction = capitalised(&mistake.correction(names));
        let Some(made) = mistake.made else {
            let summary = format!("They are right so far. {correction}.");
            return ("The moves stop too early".into(), Tone::Bad, summary);
        };
        let kind = if replay.is_solution() { "wasted" } else { "wrong" };
        let disk = made.named_disk.filter(|_| mistake.has_due_pegs());
        let verb = disk.map_or("goes".into(), |disk| format!("takes Disk {disk}"));
        let pegs = format!("from {} to {}", names.of(made.from), names.of(made.to));
        let summary = format!("It {verb} {pegs}. {correction}.");
        (format!("Move {number} is the first {kind} move"), Tone::Bad, summary)
    } else if let Some(fault) = replay.fault {
        let headline = format!("Move {} is illegal", grouped(replay.length() + 1));
        (headline, Tone::Bad, names.explain(fault.reason) + ".")
    } else if replay.is_solution() {
        let Transcript { usual_puzzle, crash, .. } = &replay.transcript;
        let tone = if usual_puzzle.is_some() || crash.is_some() { Tone::Plain } else { Tone::Good };
        (describe_solution(replay.puzzle, names), tone, format!("It takes {move_count}."))
    } else {
        let summary = format!("The list ends after {move_count}, and each is legal.");
        ("The moves do not reach the goal".into(), Tone::Bad, summary)
    }
}

fn build_cause(replay: &Replay, code: Code, names: &PegNames) -> Cause {
    let crash = replay.transcript.crash.as_ref();
    let mistake = replay.mistake();
    let mut cause = if let Some(usual) = replay.transcript.usual_puzzle {
        explain_other_puzzle(replay.puzzle, usual, code, names)
    } else if let Some((mistake, bug)) = mistake.and_then(|own| Some((own, own.bug?))) {
        let code = Code { base: mistake.base.unwrap_or(code.base), ..code };
        Cause {
            heading: "Likely cause",
            paragraphs: vec![(capitalised(&bug.advice()), Tone::Plain)],
            listing: bug.build_diff(replay.puzzle, code, names),
            suspect_index: None,
            notes: vec![if bug.has_two_causes() { TWO_CAUSES_NOTE } else { ONE_CAUSE_NOTE }],
        }
    } else if let Some(crash) = crash {
        Cause { heading: crash.title, ..Cause::default() }
    } else if let Some(mistake) = mistake {
        explain_unknown_cause(replay, mistake, code, names)
    } else {
        Cause::default()
    };
    if !cause.listing.is_empty() && code.language.parameters()[0] == "from" {
        cause.notes.push(PARAMETERS_NOTE);
    }
    if let Some(crash) = crash {
        let reason = (capitalised(&crash.reason), Tone::Bad);
        cause.paragraphs.splice(0..0, [reason, (crash.advice.clone(), Tone::Plain)]);
    }
    cause
}

fn explain_other_puzzle(solved: Puzzle, usual: Puzzle, code: Code, names: &PegNames) -> Cause {
    let start = names.board(usual.start);
    let goal = names.board(usual.goal);
    let is_exchanged = solved.start == usual.start && Code::suits(usual.rules, usual.pegs());
    let text = if is_exchanged {
        format!(
            "If the goal was {goal}, exchange the target and the spare peg in the call that \
             starts the recursion."
        )
    } else {
        format!(
            "If the tower was to go from {start} to {goal}, the call that starts the recursion \
             must pass those pegs as its source and its target."
        )
    };
    let listing = is_exchanged.then(|| Bug::WrongGoal.build_diff(usual, code, names));
    let listing = listing.unwrap_or_default();
    Cause {
        heading: "Is this the puzzle that was set?",
        paragraphs: vec![(text, Tone::Plain)],
        notes: Vec::new(),
        listing,
        suspect_index: None,
    }
}

fn explain_unknown_cause(
    replay: &Replay,
    mistake: &Mistake,
    code: Code,
    names: &PegNames,
) -> Cause {
    let paragraphs = vec![(mistake.write_advice(names), Tone::Plain)];
    let mut cause = Cause { heading: "Where to look", paragraphs, ..Cause::default() };
    let Puzzle { rules, .. } = replay.puzzle;
    if let Some((route, _)) = replay.solver().filter(|_| Code::suits(rules, replay.puzzle.pegs()))
        && let Some(index) = mistake.call_at_fault()
    {
        let listing = code.listing(route.pseudocode(), names);
        let suspect = mistake.stack[index].line;
        cause.suspect_index = listing.iter().position(|line| match line.kind {
            LineKind::BaseCase => mistake.is_lone_move,
            LineKind::Numbered { line, .. } => line == suspect,
            _ => false,
        });
        cause.listing = diff_listings(&listing, &listing);
        cause.notes.push("This is standard code, as no known bug prints exactly your moves.");
    }
    cause
}
