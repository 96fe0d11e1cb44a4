//! Reports for people.

use std::cmp::Reverse;

use itertools::Itertools;

use super::reader::{Place, Problem, Proposal, Unreadable};
use super::report::{Facts, UNPLACED};
use super::{Report, Verdict};
use crate::notation::{capitalised, counted, grouped, join_for_shell, quoted, shortened};

const ASK_FOR_DISKS: &str = "Say how many disks the program ran with, as in --disks 3";

impl Report {
    /// The first line follows the verdict, and the others stand under it.
    pub fn lines(&self) -> Vec<String> {
        match &self.outcome {
            Ok(facts) => facts.lines(),
            Err(unreadable) => unreadable.lines(),
        }
    }

    /// What is wrong, and then any option that tells the teacher more.
    pub fn reason(&self) -> Option<String> {
        let (reason, hint) = match &self.outcome {
            Ok(facts) => (facts.get_reason(), facts.get_hint()),
            Err(unreadable) => (Some(unreadable.reason()), unreadable.get_hint()),
        };
        reason.into_iter().chain(hint).reduce(|reason, hint| {
            let full_stop = if reason.ends_with('?') { "" } else { "." };
            format!("{reason}{full_stop} {hint}")
        })
    }

    /// What the student should do. Each file that does not pass has some.
    pub fn advice(&self) -> Option<String> {
        match &self.outcome {
            Ok(facts) => facts.get_advice(),
            Err(unreadable) => Some(unreadable.get_advice().text),
        }
    }
}

impl Facts {
    /// A failed list leads with what a student needs: the first wrong move and its cause.
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.verdict.passes() {
            lines.push(self.summary());
        }
        lines.extend(self.mistake_sentence());
        lines.extend(self.cause().map(|cause| format!("likely cause: {cause}")));
        let call = self.mistake.as_ref().and_then(|mistake| mistake.call_in_words(&self.names));
        lines.extend(call.map(|call| format!("it happens in: {call}")));
        if !self.verdict.passes() {
            lines.push(self.summary());
            lines.push(format!("board after the legal moves: {}", self.names.contents(&self.end)));
        }
        lines.extend(self.get_hint());
        if let Some(stop) = &self.cut_short {
            lines.push(format!("after the moves: {}", stop.headline()));
            lines.push(stop.get_advice().text);
        }
        if !self.format.is_empty() {
            lines.push(format!("format: {}", shortened(&self.format, 120)));
        }
        if self.solutions_found > 1 {
            let Facts { solutions_found, solutions_judged, .. } = self;
            lines.push(format!(
                "solutions: {solutions_found}, of which {solutions_judged} judged; the worst counts"
            ));
        }
        if !self.assumed.is_empty() {
            lines.push(format!("assumed: {}", self.assumed.join("; ")));
        }
        if self.skipped_lines > 0 {
            lines.push(format!("skipped: {} without a move", counted(self.skipped_lines, "line")));
        }
        lines
    }

    fn get_reason(&self) -> Option<String> {
        let reason = self.reason.clone().or(self.is_unplaced.then(|| UNPLACED.into()));
        let ending = self.cut_short.as_ref().map(|stop| format!("later, {}", stop.reason()));
        reason.into_iter().chain(ending).reduce(|reason, ending| format!("{reason}; {ending}"))
    }

    /// The option that would tell more.
    fn get_hint(&self) -> Option<String> {
        if self.is_count_guessed {
            return Some(format!("{ASK_FOR_DISKS}, to see the first wrong move."));
        }
        let other = self.other_goal.filter(|_| self.cause().is_some())?;
        let name = self.names.peg(other);
        Some(format!(
            "If the goal is {name}, add --goal {}, as the cause is then another.",
            other.number()
        ))
    }

    fn get_advice(&self) -> Option<String> {
        if let Some(cause) = self.cause() {
            return Some(capitalised(&cause));
        }
        if self.verdict.passes() {
            return None;
        }
        let next_move = grouped(self.legal_moves + 1);
        Some(match (&self.cut_short, &self.mistake) {
            (Some(stop), _) => stop.get_advice().text,
            (None, Some(mistake)) => mistake.write_advice(&self.names),
            (None, None) if self.verdict == Verdict::Illegal => format!(
                "Move {next_move} breaks the rules. Follow your moves by hand up to there, and \
                 check what each call is given."
            ),
            (None, None) => "The moves stop before the goal. Check that the function makes both \
                 recursive calls, and the move between them."
                .into(),
        })
    }

    fn summary(&self) -> String {
        let lead = match (&self.illegal_move, self.line) {
            (Some(pegs), Some(line)) => {
                let number = grouped(self.legal_moves + 1);
                format!("move {number}, {pegs} on output line {line}, is the first illegal one")
            }
            _ => counted(self.legal_moves, "move"),
        };
        let puzzle = self.names.puzzle(self.puzzle);
        match &self.reason {
            Some(reason) => format!("{puzzle}: {lead}: {reason}"),
            None => format!("{puzzle}: {lead}"),
        }
    }

    fn mistake_sentence(&self) -> Option<String> {
        let correction = self.mistake.as_ref()?.correction(&self.names);
        Some(match &self.mistake_place {
            Some(Place { line, text }) => {
                format!("the first wrong move is on output line {line}, {text}; {correction}")
            }
            None => format!("the moves are right so far; {correction}"),
        })
    }

    /// The bug in words, with the goal that it assumes where that matters.
    fn cause(&self) -> Option<String> {
        let advice = self.mistake.as_ref()?.bug?.advice();
        let goal = self.names.board(self.puzzle.goal);
        Some(match self.other_goal {
            Some(_) => format!("{advice} This assumes that the goal is {goal}."),
            None if self.is_goal_from_cause => {
                format!("{advice} This takes the goal to be {goal}, as no other has a cause.")
            }
            None => advice,
        })
    }
}

impl Unreadable {
    pub fn lines(&self) -> Vec<String> {
        let hint = self.get_hint();
        // A reading to confirm is all that the user needs.
        let advice = self.proposal.is_none().then(|| self.get_advice().text);
        [self.headline()].into_iter().chain(advice).chain(hint).collect()
    }

    pub fn headline(&self) -> String {
        match &self.place {
            Some(Place { line, text }) if text.len() <= 2 => {
                format!("output line {line}: {}", self.problem)
            }
            Some(Place { line, text }) => format!("output line {line}, {text}: {}", self.problem),
            None => self.problem.to_string(),
        }
    }

    /// The problem, with the error's own words if it is a crash.
    pub fn reason(&self) -> String {
        match &self.place {
            Some(place) if self.problem.is_crash() => format!("{}: {}", self.problem, place.text),
            _ => self.problem.to_string(),
        }
    }

    /// The options that would give a verdict.
    fn get_hint(&self) -> Option<String> {
        if let Some(proposal) = &self.proposal {
            return Some(proposal.describe_options(self));
        }
        Some(match &self.problem {
            Problem::NoMoves
            | Problem::BrokenMove
            | Problem::Doubtful
            | Problem::UnusualSeparator
            | Problem::MayLackSource => {
                "If the pegs have unusual names, give --pegs. Or say how a move is \
                 written, as in --pattern \"Move disk {disk} from {from} to {to}\""
                    .into()
            }
            Problem::Empty => "If the program crashed, add 2>&1 after it to see the error.".into(),
            Problem::TooShortToInfer(disks) => format!(
                "If you ran it with {}, add --disks {disks}. If it crashed, add 2>&1.",
                counted(*disks, "disk")
            ),
            Problem::TitleDiffers { title, .. } => {
                format!("Say how many disks you ran it with, as in --disks {title}.")
            }
            Problem::UnknownPeg(_) => {
                "If there are more pegs, or they have other names, give --pegs.".into()
            }
            Problem::UnknownDiskCount => format!("{ASK_FOR_DISKS}."),
            Problem::SeveralRuns => {
                "Check one run at a time, or print a title such as \"n = 3\" over each.".into()
            }
            Problem::Leaps => "Print the list again without --by leap.".into(),
            Problem::Unplaced(_, names) => format!(
                "In alphabetical order, the names are {}. Give them to --pegs with commas between \
                 them, in their order from the left. That is usually the start, the spare peg \
                 and the goal.",
                names.iter().map(|name| quoted(name)).join(", ")
            ),
            Problem::LoneMove => {
                "If it is not a move, leave it out, or say with --pattern how a move is written."
                    .into()
            }
            _ => return None,
        })
    }
}

impl Proposal {
    /// The reading in words, and the options that confirm it.
    fn describe_options(&self, refusal: &Unreadable) -> String {
        let format_options = |patterns: &[String]| {
            let words = patterns.iter().flat_map(|pattern| ["--pattern", pattern]);
            shortened(&join_for_shell(words), 400)
        };
        let sentence = self.sentence(refusal);
        let options = format_options(&self.patterns);
        match &self.patterns_with_disk {
            Some(patterns) => format!(
                "{sentence} If its other value is the disk that moves, check that too with {}. \
                 If it means something else, such as how many disks move, ignore it with {options}",
                format_options(patterns)
            ),
            None if refusal.problem == Problem::Doubtful => format!(
                "{sentence} If that text is a move too, give a --pattern for each wording. If it \
                 is not, confirm this reading with {options}"
            ),
            None => format!("{sentence} If that is right, confirm it with {options}"),
        }
    }

    /// The reading in words, with whatever it would pass over.
    pub fn sentence(&self, refusal: &Unreadable) -> String {
        let Proposal { example: Place { line, text }, from, to, .. } = self;
        let skip = |place: &Place| format!(", and skip the other text on line {}", place.line);
        let rest = refusal.place.as_ref().map_or(String::new(), skip);
        format!("I would read line {line}, {text}, as a move from {from} to {to}{rest}.")
    }
}

/// How many files have each verdict, and then each cause, so that a teacher knows what to explain.
pub fn tally(reports: &[Report]) -> String {
    let verdicts = reports.iter().map(Report::verdict).sorted().dedup_with_count();
    let verdicts = verdicts
        .map(|(count, verdict): (usize, Verdict)| format!("{count} {}", verdict.word()))
        .join(", ");
    let files = format!("{}: {verdicts}", counted(reports.len() as u64, "file"));
    let causes = reports.iter().filter_map(Report::get_cause).sorted().dedup_with_count();
    let commonest_first = causes.sorted_by_key(|&(count, _)| Reverse(count));
    let causes = commonest_first.map(|(count, cause)| format!("{count} {cause}")).join(", ");
    if causes.is_empty() { files } else { format!("{files}\nLikely causes: {causes}") }
}
