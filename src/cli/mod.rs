//! The command line: its options, its messages and its exit status.

mod capture;
mod check;
mod code;
mod export;
mod help;
mod lists;
mod moves;
mod options;
mod puzzle;
mod setting;
mod terminal;
mod window;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, Parser, Subcommand};
use itertools::Itertools;

use crate::capture::Interrupted;
use crate::notation::{ParseError, join_for_shell, parse_whole, shortened};

/// The options that `-h` shows. The others are left to `--help`, so that it fits a screen.
const COMMON_OPTIONS: [&str; 9] =
    ["count_of_disks", "by", "mode", "paused", "view", "fullscreen", "language", "rules", "pegs"];

/// Watch, step through, play and capture the Towers of Hanoi
#[derive(Parser)]
#[command(
    version,
    before_help = help::EXAMPLES,
    after_help = help::notes(),
    help_template = help::LAYOUT,
    mut_subcommands = |command| command.help_template(help::LAYOUT),
    max_term_width = 100,
    args_conflicts_with_subcommands = true,
    allow_negative_numbers = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    watch: window::WatchArgs,
}

fn short_help() -> String {
    let hide_unless_common = |option: Arg| {
        let is_common = COMMON_OPTIONS.contains(&option.get_id().as_str());
        option.hide(!is_common).help_heading(None)
    };
    let command = Cli::command().mut_args(hide_unless_common);
    command.after_help("`hanoi --help` lists all the options.").render_help().to_string()
}

#[derive(Subcommand)]
enum Command {
    /// Move the disks yourself
    Play(window::PlayArgs),
    /// Save PNG frames, pictures, slides, questions or animations
    Capture(capture::Args),
    /// Print the moves
    Moves(moves::Args),
    /// Judge the moves that a program prints, and find its bug
    Check(check::Args),
    /// Show the moves that a program prints in the window
    Replay(window::ReplayArgs),
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `hanoi` program on the process's arguments. On X11 with an input method, the window
/// opens only if no other thread has started.
pub fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        let status = report_error(&error);
        terminal::keep_readable();
        status
    })
}

fn run() -> anyhow::Result<ExitCode> {
    // Shells on Windows leave wildcards to the program.
    let mut words: Vec<_> = wild::args_os().collect();
    if words.get(1).is_some_and(|word| word == "-h") {
        terminal::unless_closed(io::stdout().write_all(short_help().as_bytes()))?;
        return Ok(ExitCode::SUCCESS);
    }
    let opens_file = words.get(1).is_some_and(|word| is_file_to_open(word));
    if opens_file {
        words.insert(1, "replay".into());
    }
    let cli = parse(&words)?;
    match cli.command {
        None => window::watch(cli.watch)?,
        Some(Command::Play(args)) => window::play(args)?,
        Some(Command::Replay(args)) if opens_file => window::open(args)?,
        Some(Command::Replay(args)) => window::replay(args)?,
        Some(Command::Capture(args)) => capture::run(args)?,
        Some(Command::Moves(args)) => moves::run(args)?,
        Some(Command::Check(args)) => return check::run(args),
        Some(Command::Completions { shell }) => completions(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints the error, and returns the exit status for it.
fn report_error(error: &anyhow::Error) -> ExitCode {
    if error.is::<Interrupted>() {
        terminal::error(&Interrupted);
        return ExitCode::from(130);
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        let _ = usage.print();
        return ExitCode::from(2);
    }
    terminal::error(&causes(error));
    let is_usage_error =
        error.is::<UsageError>() || error.is::<ParseError>() || error.is::<capture::OverLimit>();
    ExitCode::from(if is_usage_error { 2 } else { 1 })
}

fn causes(error: &anyhow::Error) -> String {
    // The encoders' errors repeat their causes word for word.
    error.chain().map(ToString::to_string).dedup().join(": ")
}

/// A number is still a number of disks, and a command is still a command.
fn is_file_to_open(word: &OsStr) -> bool {
    let is_number = word.to_str().is_some_and(|text| parse_whole(text).is_ok());
    let is_option = word.as_encoded_bytes().starts_with(b"-");
    let is_command = || word == "help" || Cli::command().find_subcommand(word).is_some();
    !is_number && !is_option && Path::new(word).is_file() && !is_command()
}

fn parse(words: &[OsString]) -> anyhow::Result<Cli> {
    let error = match Cli::try_parse_from(words) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    let Some(line) = with_command_first(words) else {
        if !error.use_stderr() {
            error.exit();
        }
        return Err(error.into());
    };
    let line = shortened(&line, 200);
    Ok(usage_error(format!("options follow the command; try `hanoi {line}`"))?)
}

/// The arguments in the right order, if valid options were typed before a command.
fn with_command_first(words: &[OsString]) -> Option<String> {
    let command_index = (2..words.len()).find(|&index| {
        Cli::command().find_subcommand(&words[index]).is_some()
            && Cli::try_parse_from(&words[..index]).is_ok()
    })?;
    let early_options = &words[1..command_index];
    let reordered = words[command_index..].iter().chain(early_options);
    Some(join_for_shell(reordered.map(|word| word.to_string_lossy())))
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // clap_complete panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
    terminal::unless_closed(io::stdout().write_all(&script))
}

/// The command line is wrong. The program ends with status 2, as it does for a value that is wrong.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

impl From<ParseError> for UsageError {
    fn from(error: ParseError) -> UsageError {
        UsageError(error.0)
    }
}

fn usage_error<T>(message: impl Into<String>) -> Result<T, UsageError> {
    Err(UsageError(message.into()))
}

#[test]
fn the_options_are_consistent() {
    Cli::command().debug_assert();
}

#[test]
fn the_short_help_fits_one_screen() {
    let help = short_help();
    let rows: usize = help.lines().map(|line| line.len().div_ceil(80).max(1)).sum();
    assert!(rows <= 50, "{rows} rows in {help}");
}
