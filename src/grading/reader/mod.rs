//! Reading the output of anyone's program.
//!
//! A program prints its moves from one or two statements, so the reader has two halves. The exact
//! half reads a text by patterns such as `Move disk {disk} from {from} to {to}`. The guessing half
//! finds those patterns, unless the user gives them.
//!
//! **A guess may cause a refusal, never a verdict.** So a guessed list comes with any reason why it
//! must not pass, and any reason why it must not fail.
//!
//! | File | Its job |
//! |---|---|
//! | `text`, `token`, `words` | Bytes to text; text to words, numbers and signs; the words we know |
//! | `pattern`, `pegs`, `format` | One pattern; which peg is which; all that it takes to read a move |
//! | `scan`, `boards` | The whole text to moves, as listed or as steps between boards |
//! | `found`, `separators`, `remark`, `titles`, `crashes` | The moves, and the text between them |
//! | `proof`, `sections` | What moves prove by themselves; one run or several |
//! | `doubts` | The separator rule, which decides whether an inferred pattern gives a verdict |
//! | `placeholders` | Lines with `{name}` or `%c` in place of their values |
//! | `options`, `problem` | What the user has said; why an output is refused |
//! | `guess` | The guessing half |

mod boards;
mod crashes;
mod doubts;
mod format;
mod found;
mod guess;
mod options;
mod pattern;
mod pegs;
mod placeholders;
mod problem;
mod proof;
mod remark;
mod scan;
mod sections;
mod separators;
mod text;
mod titles;
mod token;
mod words;

use std::io::Read;

use self::boards::BoardReader;
pub use self::crashes::is_crash_line;
use self::doubts::{Doubt, SeparatorRule};
pub use self::format::DiskNames;
use self::format::Format;
use self::found::{Found, Lines};
use self::guess::{Guess, GuessedMoves};
pub use self::options::ReadOptions;
pub use self::pattern::Pattern;
pub use self::placeholders::Placeholder;
use self::placeholders::find_placeholders;
pub use self::problem::{MOST_SOLUTIONS, Place, Problem, Proposal, Unreadable};
use self::proof::CONVINCING_MOVES;
use self::scan::Scanner;
pub use self::sections::Section;
use self::text::Text;
use crate::notation::function::PegRole;
use crate::notation::{QuotedLine, quoted};
use crate::puzzle::MoveNumber;

type Result<T> = std::result::Result<T, Unreadable>;

pub const INPUT_LIMIT: u64 = 1 << 30;
/// A list of leaps has its first one after a header and at most a few single moves.
const MAX_LINES_BEFORE_LEAP: usize = 4;

const PROPOSAL_LINE_COUNT: usize = 5;

/// What a program printed.
#[derive(Default)]
pub struct Output {
    /// Each solution.
    pub sections: Vec<Section>,
    pub format: Format,
    /// What `--pattern` would take for the same reading. A list of boards has none.
    pub patterns: Vec<String>,
    /// Why the list must not pass, even if its moves solve the puzzle.
    pub doubt_of_pass: Option<Unreadable>,
    /// Why it must not fail.
    pub doubt_of_failure: Option<Unreadable>,
    pub skipped_lines: u64,
    /// The crash, or why the moves end before the output does. They may be illegal already.
    pub cut_short: Option<Unreadable>,
    lines: Lines,
    /// The start of the text, to quote from.
    head: String,
}

impl Output {
    /// Where a section's move stands, counted from 1, and how it was printed. One that is far
    /// down, or shares its line with other moves, is written out by its pattern.
    pub fn place_of(&self, section: &Section, number: MoveNumber) -> Place {
        let index = number as usize - 1;
        let line = self.lines.line_of(section.first_move + index);
        let whole_line = self.head.lines().nth(line as usize - 1);
        let text = match whole_line.filter(|line| self.format.is_whole_move(line)) {
            Some(text) => quoted(text),
            None => quoted(&self.format.write(section.list.attempts[index])),
        };
        Place { line, text }
    }

    /// The start of the text, which is all that it keeps.
    pub fn get_head(&self) -> &str {
        &self.head
    }

    /// The number of lines up to the move before a section's move, unless the two share a line.
    pub fn count_lines_before(&self, section: &Section, move_index: usize) -> Option<u64> {
        let index = section.first_move + move_index;
        let previous_line = self.lines.line_of(index.checked_sub(1)?);
        (previous_line < self.lines.line_of(index)).then_some(previous_line)
    }

    pub fn find_placeholders(&self) -> Option<Unreadable> {
        find_placeholders(&self.head)
    }

    fn add_doubts(&mut self, guessed: &GuessedMoves, found: &Found) {
        let rule = SeparatorRule {
            found,
            lines: &self.lines,
            sections: &self.sections,
            header_line: guessed.header,
            peg_count: self.format.pegs.count,
        };
        let doubt = rule.find_doubt();
        let is_too_short = rule.has_short_run() && !guessed.is_declared;
        let of_failure = doubt.clone().or_else(|| rule.find_doubt_of_failure());
        let needs_anchors = found.separators.need_anchors;
        self.patterns = format_patterns(&self.format.patterns, needs_anchors);
        let proposal = self.build_proposal();
        let propose = |refusal: Unreadable| {
            let patterns_with_disk = guessed.patterns_with_disk.as_ref();
            let patterns_with_disk =
                patterns_with_disk.map(|own| format_patterns(own, needs_anchors));
            let proposal = Proposal { patterns_with_disk, ..proposal.clone() };
            Unreadable { proposal: Some(Box::new(proposal)), ..refusal }
        };
        let quote = |doubt: Doubt| quoting(doubt.problem.at(doubt.line, ""), &self.head);

        self.doubt_of_pass = match doubt {
            // The pattern would take `All disks moved from A to C` for a move.
            Some(doubt) if doubt.is_on_move_line => Some(quote(doubt)),
            Some(doubt) => Some(propose(quote(doubt))),
            None => guessed.doubt_of_pass.clone().map(Unreadable::from).map(propose),
        };
        let of_reading = guessed.doubt_of_failure.clone();
        let of_reading = of_reading.or(is_too_short.then_some(Problem::Unconfirmed));
        self.doubt_of_failure = match (of_failure, of_reading) {
            // A reading that fails and leaves something out is likely wrong, so it is not proposed.
            (Some(doubt), _) if doubt.may_hold_move || doubt.is_on_move_line => Some(quote(doubt)),
            (_, Some(Problem::MayLackSource)) => Some(Problem::MayLackSource.into()),
            (doubt, problem) => doubt.map(quote).or(problem.map(Unreadable::from)).map(propose),
        };
    }

    fn build_proposal(&self) -> Proposal {
        let first = self.sections[0].list.attempts[0];
        let names = &self.format.pegs.names;
        let lines = (1..).zip(self.head.lines()).skip(self.lines.line_of(0) as usize - 1);
        Proposal {
            example: self.place_of(&self.sections[0], 1),
            from: names.of(first.from).into(),
            to: names.of(first.to).into(),
            lines: lines
                .take(PROPOSAL_LINE_COUNT)
                .map(|(number, text)| self.mark_pegs(number, text))
                .collect(),
            patterns: self.patterns.clone(),
            patterns_with_disk: None,
        }
    }

    fn mark_pegs(&self, number: u64, line: &str) -> QuotedLine {
        let text = &line[..line.floor_char_boundary(QuotedLine::MAX_LENGTH)];
        let moves = self.format.moves_in(text);
        let pegs = moves.flat_map(|own| [(own.from, PegRole::Source), (own.to, PegRole::Target)]);
        let pegs = pegs.filter_map(|(name, role)| Some((text.substr_range(name)?.into(), role)));
        QuotedLine { number, text: text.into(), pegs: pegs.collect() }
    }
}

fn format_patterns(patterns: &[Pattern], needs_anchors: bool) -> Vec<String> {
    let format_pattern = |pattern: &Pattern| {
        if needs_anchors { pattern.to_string() } else { pattern.anywhere().to_string() }
    };
    patterns.iter().map(format_pattern).collect()
}

/// The plain text of some bytes, unless they are no text or more than the reader takes at once.
pub fn decode_short_text(bytes: &[u8]) -> Option<String> {
    let text = Text::new(bytes, INPUT_LIMIT).ok()?;
    text.is_last().then(|| text.unread().into())
}

/// Reads at most `limit` bytes.
pub fn read(input: impl Read, limit: u64, options: &ReadOptions) -> Result<Output> {
    let mut text = Text::new(input, limit)?;
    let mut output = Output { head: text.unread().into(), ..Output::default() };
    let head = &output.head;
    let mut found = Found::default();
    let mut guessed = None;

    let ending = if options.patterns.is_empty() {
        if head.lines().take(MAX_LINES_BEFORE_LEAP).any(words::is_leap) {
            return Err(Problem::Leaps.into());
        }
        match guess::guess(head, options).ok_or_else(|| why_no_moves(head, Problem::NoMoves))? {
            Guess::Boards(reader) => {
                output.doubt_of_failure = Some(Problem::UnsolvedBoards.into());
                read_boards(&mut text, *reader, &mut found)
            }
            Guess::Moves(moves) => {
                output.format = moves.format.clone();
                let moves = guessed.insert(*moves);
                Scanner::new(&output.format, Some(moves)).read(&mut text, &mut found)
            }
        }
    } else {
        output.format = Format::given(head, options);
        Scanner::new(&output.format, None).read(&mut text, &mut found)
    };
    let blame_placeholders = |refusal: Unreadable| match refusal.problem {
        Problem::BrokenMove | Problem::UnknownPeg(_) => find_placeholders(head).unwrap_or(refusal),
        _ => refusal,
    };
    output.cut_short = find_stop(&mut found, ending.map_err(blame_placeholders))?;
    found.separators.finish();
    if found.is_empty() {
        let problem = match (options.patterns.is_empty(), text.has_bad_bytes()) {
            (true, _) => Problem::NoMoves,
            (false, false) => Problem::NoMatch,
            (false, true) => Problem::NoMatchInOtherEncoding,
        };
        return Err(output.cut_short.unwrap_or_else(|| why_no_moves(head, problem)));
    }

    // The print statements of a source look like a few moves.
    if guessed.is_some() && found.attempts.len() < CONVINCING_MOVES && words::is_source(head) {
        return Err(why_no_moves(head, Problem::Source));
    }

    let sections = sections::split(&mut found, output.format.pegs.is_unplaced, options);
    output.sections = sections.map_err(|refusal| quoting(refusal, head))?;
    output.patterns = output.format.patterns.iter().map(Pattern::to_string).collect();
    output.skipped_lines = found.skipped_lines;
    output.lines = std::mem::take(&mut found.lines);
    if let Some(guessed) = guessed {
        output.add_doubts(&guessed, &found);
    }
    Ok(output)
}

/// The crash or the limit that cut the moves short. It is an error if it leaves them in doubt.
fn find_stop(found: &mut Found, ending: Result<()>) -> Result<Option<Unreadable>> {
    let crash = found.crash.take();
    let crash_line = crash.as_ref().and_then(|crash| crash.place.as_ref()).map(|place| place.line);
    // Such a crash belongs to a run with no moves, which is no solution.
    let is_before_moves = crash_line.is_some_and(|line| line < found.lines.line_of(0));
    match (crash, ending.err()) {
        (Some(crash), _) if is_before_moves => Err(crash),
        (crash, Some(error)) if !error.problem.cuts_short() => Err(crash.unwrap_or(error)),
        (crash, stop) => Ok(crash.or(stop)),
    }
}

fn read_boards(
    text: &mut Text<impl Read>,
    mut reader: BoardReader,
    found: &mut Found,
) -> Result<()> {
    while !text.is_finished() {
        let used = reader.read(text.unread(), text.is_last(), found)?;
        text.advance(used)?;
    }
    reader.finish()
}

/// Adds the text of a refusal's line, where the start of the text has it.
fn quoting(mut refusal: Unreadable, head: &str) -> Unreadable {
    if let Some(place) = &mut refusal.place {
        place.text = head.lines().nth(place.line as usize - 1).map_or(String::new(), quoted);
    }
    refusal
}

/// What is wrong with a text whatever its format, or else `otherwise`.
fn why_no_moves(head: &str, otherwise: Problem) -> Unreadable {
    if let Some(crash) = crashes::crash_of(head, 1) {
        crash
    } else if found::is_too_long_without_move(head.lines().count() as u64, head.len() + 1) {
        Problem::TooLongWithoutMove.into()
    } else if head.trim().is_empty() {
        Problem::Empty.into()
    } else if words::is_source(head) {
        Problem::Source.into()
    } else {
        find_placeholders(head).unwrap_or(otherwise.into())
    }
}
