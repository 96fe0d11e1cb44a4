//! Finding the last run in a paste, as editors and terminals keep the earlier ones.

use itertools::Itertools;

use super::Submission;
use super::inference::solved_puzzle;
use super::reader::{MOST_SOLUTIONS, Problem, ReadOptions, is_crash_line};
use crate::playback::Replay;
use crate::puzzle::Peg;
use crate::solver::SearchCache;

/// What IDLE, Thonny and Code Runner print before each run.
const BANNERS: [&str; 3] = ["RESTART:", "%Run ", "[Running]"];
const PROMPT_SIGNS: [char; 6] = ['$', '%', '>', '#', '❯', '➜'];
const COMMANDS: &str = "python py java javac node ruby php perl gcc g++ cc clang cargo dotnet";
/// The moves for 3 disks. Fewer may be the end of any run.
const MIN_PROVEN_MOVE_COUNT: u64 = 7;

pub struct LastRun<'a> {
    pub text: &'a str,
    pub run_count: usize,
}

pub fn find_last_run<'a>(text: &'a str, options: &ReadOptions) -> LastRun<'a> {
    let runs = list_launched_runs(text, options);
    let mut last = LastRun { text: runs.last().unwrap_or(&text), run_count: runs.len().max(1) };
    if let Some(inner) = split_at_separator(last.text, options) {
        last = LastRun { run_count: last.run_count + inner.run_count - 1, ..inner };
    }
    last
}

/// Whether the list is a solution, or exactly what a known bug prints.
pub fn is_explained(replay: &Replay) -> bool {
    replay.is_solution() || replay.mistake().is_some_and(|mistake| mistake.bug.is_some())
}

/// Whether a wrong list ends with a whole solution, as runs with no text between them do.
pub fn ends_with_solution(bytes: &[u8], options: &ReadOptions) -> bool {
    let Ok(Submission { output }) = Submission::read(bytes, options) else { return false };
    let attempts = output.sections.last().map_or(&[][..], |section| &section.list.attempts);
    let lengths = (3..usize::BITS).map(|disk_count| (1 << disk_count) - 1);
    // Any right run ends with smaller solutions, and a stray move or two are no run.
    let lengths = lengths.take_while(|&length| length + 2 < attempts.len());
    lengths.filter(|&length| 2 * length >= attempts.len()).any(|length| {
        let puzzle = solved_puzzle(options.spec, &attempts[attempts.len() - length..]);
        puzzle.is_some_and(|puzzle| puzzle.start.as_tower() == Some(Peg::Left))
    })
}

/// Whether a line is an editor's banner, or a shell's prompt with a command that runs a program.
fn is_launch(line: &str) -> bool {
    let is_command = |word: &str| {
        let file_name = word.trim_matches(['"', '\'']).rsplit(['/', '\\']).next().unwrap_or("");
        let name = file_name.trim_end_matches(".exe");
        let name = name.trim_end_matches(|own: char| own.is_ascii_digit() || own == '.');
        word.starts_with("./") || word.starts_with(".\\") || COMMANDS.split(' ').contains(&name)
    };
    let command = line.split_once(PROMPT_SIGNS).map_or("", |(_, command)| command);
    let has_command = command.split_whitespace().any(is_command) && !is_crash_line(line);
    has_command || BANNERS.iter().any(|banner| line.contains(banner))
}

/// A launch line, and what is printed from there to the next.
struct Launch<'a> {
    command: &'a str,
    output: &'a str,
}

fn list_launches(text: &str) -> Vec<Launch<'_>> {
    let commands = text.split_inclusive('\n').filter(|line| is_launch(line));
    let mut launches = Vec::new();
    let mut command = "";
    let mut start = 0;
    for range in commands.filter_map(|line| text.substr_range(line)) {
        launches.push(Launch { command, output: &text[start..range.start] });
        command = text[range].trim();
        start = range.end;
    }
    launches.push(Launch { command, output: strip_idle_prompt(&text[start..]) });
    launches
}

/// The prompt that waits after the last run, such as `C:\lab>`, may look like a move.
fn strip_idle_prompt(text: &str) -> &str {
    let trimmed = text.trim_end();
    let last_line_start = trimmed.rfind('\n').map_or(0, |index| index + 1);
    let is_prompt =
        trimmed.ends_with(PROMPT_SIGNS) && trimmed[last_line_start..].contains(['\\', '@']);
    if is_prompt { &text[..last_line_start] } else { text }
}

/// The output of each run. A launch with no output is a run if it repeats that of the last one.
fn list_launched_runs<'a>(text: &'a str, options: &ReadOptions) -> Vec<&'a str> {
    let launches = list_launches(text);
    if !(2..=MOST_SOLUTIONS).contains(&launches.len()) {
        return Vec::new();
    }
    let has_output = |launch: &Launch| {
        use Problem::{Empty, NoMatch, NoMoves, Source};
        let refusal = Submission::read(launch.output.as_bytes(), options).err();
        refusal.is_none_or(|own| !matches!(own.problem, Empty | NoMoves | NoMatch | Source))
    };
    let last_run = launches.iter().rfind(|launch| has_output(launch)).or(launches.last());
    let last_command = last_run.map(|launch| launch.command);
    let is_run = |launch: &&Launch| Some(launch.command) == last_command || has_output(launch);
    launches.iter().filter(is_run).map(|launch| launch.output).collect()
}

/// The text after the last title, or after the last unusual separator if its moves prove a run.
fn split_at_separator<'a>(text: &'a str, options: &ReadOptions) -> Option<LastRun<'a>> {
    let judge = |text: &str| {
        let submission = Submission::read(text.as_bytes(), options).ok()?;
        Some(submission.play(options.spec, &SearchCache::default()).ok()?.replay)
    };
    let is_proven = |replay: Replay| {
        let is_from_first_peg = replay.puzzle.start.as_tower() == Some(Peg::Left);
        is_explained(&replay) && is_from_first_peg && replay.listed() >= MIN_PROVEN_MOVE_COUNT
    };
    let output = Submission::read(text.as_bytes(), options).ok()?.output;
    let section = output.sections.last()?;
    let get_text_from = |move_index| {
        let line = text.lines().nth(output.count_lines_before(section, move_index)? as usize)?;
        Some(&text[text.substr_range(line)?.start..])
    };
    let section_count = output.sections.len();
    let last_section = match section_count {
        1 => LastRun { text, run_count: 1 },
        run_count => LastRun { text: get_text_from(0)?, run_count },
    };
    let tail = section.breaks.last().and_then(|&move_index| get_text_from(move_index));
    match tail {
        Some(tail)
            if !judge(last_section.text).is_some_and(|whole| is_explained(&whole))
                && judge(tail).is_some_and(is_proven) =>
        {
            Some(LastRun { text: tail, run_count: section_count + section.breaks.len() })
        }
        _ => Some(last_section),
    }
}
