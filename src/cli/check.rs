//! `hanoi check`

use std::io::{self, Write};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread::{self, ScopedJoinHandle};

use anyhow::Result;
use itertools::Itertools;

use super::help::{CHECK_EXAMPLES, CHECK_NOTES};
use super::lists::{self, PatternArgs};
use super::options::output_path;
use super::puzzle::PuzzleArgs;
use super::terminal::{self, BAD, GOOD, MIDDLING};
use super::{UsageError, usage_error};
use crate::capture::write_whole;
use crate::grading::reader::ReadOptions;
use crate::grading::{
    Assignment, InputFile, Open, Report, Submission, Verdict, csv, files_under, is_table, json,
    tally,
};
use crate::notation::{ParseError, counted, shortened};
use crate::puzzle::{BoardSpec, DiskCount};
use crate::solver::SearchCache;

const JSON: [&str; 2] = ["json", "jsonl"];
/// A longer output is read again once the class has decided the puzzle, to bound the memory.
const MAX_KEPT_BYTES: usize = 256 << 10;
/// Each thread may hold a file of the largest size.
const MAX_THREAD_COUNT: usize = 4;

#[derive(clap::Args)]
#[command(before_help = CHECK_EXAMPLES, after_help = CHECK_NOTES, allow_negative_numbers = true)]
pub struct Args {
    /// Files that hold a program's output, or folders of them. Give - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The number of disks that the programs were run with, or any
    #[arg(long, value_name = "N")]
    disks: Option<String>,
    #[command(flatten)]
    pattern: PatternArgs,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet, with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write the table to this file. It is CSV, unless the name ends in .json or you add --json
    #[arg(short, long, value_name = "FILE", value_parser = output_path())]
    output: Option<PathBuf>,
    /// Replace that file, if it is an earlier table. No other file is ever replaced
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    // `any` leaves a part to each file, and an option that is absent leaves it to the class.
    let mut open = Open {
        disks: args.disks.is_none(),
        start: args.puzzle.start.is_none(),
        goal: args.puzzle.goal.is_none(),
    };
    let options = args.read_options()?;
    open.disks &= options.spec.disks.is_none();

    let files = args.input_files()?;
    if let Some(path) = &args.output {
        check_table_path(path)?;
    }
    let read_file = |file: &InputFile| {
        let submission = lists::open(file, &options);
        let solved = submission.as_ref().ok().and_then(|own| own.solved_puzzle(options.spec));
        let is_large = submission.as_ref().is_ok_and(is_too_large_to_keep);
        let is_kept = !is_large || !file.can_be_reread();
        (is_kept.then_some(submission), solved)
    };
    let class = if files.len() > 1 { &files[..] } else { &[] };
    let (submissions, solved): (Vec<_>, Vec<_>) =
        map_in_parallel(class, read_file).into_iter().unzip();
    let solved = solved.into_iter().flatten().collect();
    let assignment = Assignment::new(solved, options.spec, open)
        .map_err(|error| UsageError(error.to_string()))?;
    let searches = SearchCache::default();
    let mut submissions = submissions.into_iter();
    let build_report = |file: &InputFile| {
        let kept = submissions.next().flatten();
        let submission = kept.unwrap_or_else(|| lists::open(file, &options));
        Report::new(&file.path, assignment.spec, &submission, &searches)
    };
    let reports = files.iter().map(build_report).collect_vec();
    args.write(&reports, summary(&reports, &assignment, open))?;

    Ok(match reports.iter().map(Report::verdict).max() {
        Some(Verdict::Unreadable) => ExitCode::from(2),
        Some(worst) if !worst.passes() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    })
}

/// The results are in the order of `files`.
fn map_in_parallel<T: Send>(files: &[InputFile], map: impl Fn(&InputFile) -> T + Sync) -> Vec<T> {
    let thread_count = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREAD_COUNT);
    let chunks = files.chunks(files.len().div_ceil(thread_count).max(1));
    let map_chunk = |chunk: &[InputFile]| chunk.iter().map(&map).collect_vec();
    thread::scope(|scope| {
        let threads = chunks.map(|chunk| scope.spawn(move || map_chunk(chunk))).collect_vec();
        let results = threads.into_iter().map(ScopedJoinHandle::join);
        results.flat_map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

fn is_too_large_to_keep(submission: &Submission) -> bool {
    submission.output.get_head().len() > MAX_KEPT_BYTES
}

impl Args {
    fn read_options(&mut self) -> Result<ReadOptions> {
        for value in [&mut self.disks, &mut self.puzzle.start, &mut self.puzzle.goal] {
            if value.as_ref().is_some_and(|text| text.trim().eq_ignore_ascii_case("any")) {
                *value = None;
            }
        }
        let disks = self.disks.as_deref().map(str::parse::<DiskCount>).transpose();
        let disks = disks.map_err(|cause| ParseError(format!("--disks: {cause}, or any")))?;
        let spec = self.puzzle.spec_for_list(disks)?;
        Ok(ReadOptions {
            spec,
            names: self.puzzle.names(),
            patterns: self.pattern.patterns.clone(),
        })
    }

    /// The tables of earlier runs may lie among them, and are not graded.
    fn input_files(&self) -> Result<Vec<InputFile>, UsageError> {
        let mut files = self.files.iter().flat_map(|path| files_under(path)).collect_vec();
        for table in files.extract_if(.., |file| is_table(&file.path)) {
            let name = shortened(&table.path.to_string_lossy(), 80);
            terminal::note(&format_args!("Skipped {name}, which is a table of verdicts."));
        }
        if files.is_empty() {
            return usage_error("there is no program's output to check");
        }
        Ok(files)
    }

    fn write(&self, reports: &[Report], summary: Option<String>) -> Result<()> {
        let is_json_file = self.output.as_ref().is_some_and(|path| has_extension(path, &JSON));
        let table = if self.json || (is_json_file && !self.csv) {
            reports.iter().map(|report| json(report) + "\n").collect()
        } else if self.csv || self.output.is_some() {
            csv(reports)
        } else {
            let texts =
                reports.iter().map(text).chain(summary.map(|summary| format!("\n{summary}\n")));
            return print(&texts.collect::<String>());
        };
        match &self.output {
            Some(path) => {
                write_whole(path, self.force, |file| Ok(file.write_all(table.as_bytes())?))?;
                let rows = counted(reports.len() as u64, "row");
                terminal::note(&format_args!("Wrote {rows} to {}", path.display()));
            }
            None => print(&table)?,
        }
        if let Some(summary) = summary {
            terminal::note(&summary);
        }
        Ok(())
    }
}

/// `-o class/*.txt` names the first student's file, and then that is not even among the files.
fn check_table_path(path: &Path) -> Result<(), UsageError> {
    let name = shortened(&path.to_string_lossy(), 80);
    if has_extension(path, &["xlsx", "xls", "ods"]) {
        return usage_error(format!(
            "cannot write a workbook such as {name}; use -o marks.csv, which a spreadsheet opens"
        ));
    }
    if path.is_file() && !is_table(path) {
        return usage_error(format!(
            "-o names {name}, which is not a table of verdicts and may be a student's file, so it \
             is never replaced. Give the table a name of its own, as in -o marks.csv"
        ));
    }
    Ok(())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn print(text: &str) -> Result<()> {
    let mut out = io::BufWriter::new(anstream::stdout());
    terminal::unless_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// For several files: what the class has decided, and the tally.
fn summary(reports: &[Report], assignment: &Assignment, open: Open) -> Option<String> {
    if reports.len() < 2 {
        return None;
    }
    let spec = assignment.spec;
    let mut decided = Vec::new();
    if let Some(disks) = spec.disks.filter(|_| open.disks) {
        decided.push(counted(disks.get(), "disk"));
    }
    for (is_open, part, board) in
        [(open.start, "start", spec.start), (open.goal, "goal", spec.goal)]
    {
        if is_open && let Some(BoardSpec::Tower(peg)) = board {
            decided.push(format!("{part} on {peg}"));
        }
    }
    if decided.is_empty() {
        return Some(tally(reports));
    }
    Some(format!(
        "Taken from the {} that solved the puzzle: {}\n{}",
        counted(assignment.solved_file_count as u64, "file"),
        decided.join(", "),
        tally(reports)
    ))
}

fn text(report: &Report) -> String {
    let name =
        if report.file == "-" { "standard input".into() } else { shortened(&report.file, 80) };
    let style = match report.verdict() {
        Verdict::Optimal => GOOD,
        Verdict::Solved => MIDDLING,
        _ => BAD,
    };
    format!(
        "{name}: {style}{}{style:#}: {}\n",
        report.verdict().word(),
        report.lines().join("\n  ")
    )
}
