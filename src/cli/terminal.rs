//! Talking to the person at the terminal. Colours go through anstream, which honours `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::usage_error;
use crate::app::disks_prompt;
use crate::capture::leftovers;
use crate::notation::parse_disks;
use crate::puzzle::{DiskCount, Rules};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const MIDDLING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Quicker work shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const LONGEST_ANSWER_BYTES: u64 = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line on standard error. If that is closed, there is nobody left to tell.
pub fn note(line: &dyn Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The same on standard output.
pub fn print(line: &dyn Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn error(message: &dyn Display) {
    note(&format_args!("{BAD}error:{BAD:#} {message}"));
}

/// A console that was opened for the program closes with it, and would take an error along.
pub fn keep_readable() {
    if io::stderr().is_terminal() && crate::window::has_own_console() {
        note(&"Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

pub fn note_leftovers(output: &Path) {
    for path in leftovers(output) {
        note(&format_args!(
            "note: a run that was killed left its unfinished work in {}; delete it when you like",
            path.display()
        ));
    }
}

/// A pipe that its reader has closed, as `head` does, is no failure.
pub fn unless_closed(result: io::Result<()>) -> anyhow::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Asks until the answer is good. Piped input gets one try, as nobody is there to correct it.
pub fn ask_disks(rules: Rules) -> anyhow::Result<DiskCount> {
    loop {
        let _ = write!(io::stderr(), "{}: ", disks_prompt(rules));
        let mut line = Vec::new();
        io::stdin()
            .lock()
            .take(LONGEST_ANSWER_BYTES)
            .read_until(b'\n', &mut line)
            .context("cannot read the answer")?;
        // End the prompt's line, unless the terminal echoed an Enter.
        if line.is_empty() || !io::stdin().is_terminal() {
            note(&"");
        }
        if line.is_empty() {
            usage_error(
                "the input ended before a number of disks; give it as in `hanoi capture 4`",
            )?;
        }
        let line = String::from_utf8_lossy(&line);
        match parse_disks(line.trim_start_matches(BYTE_ORDER_MARK), rules) {
            Err(cause) if io::stdin().is_terminal() => error(&cause),
            answer => return Ok(answer?),
        }
    }
}

/// A progress bar that appears only on a terminal, and only once the work proves slow.
pub struct Progress {
    bar: ProgressBar,
    may_show: bool,
}

impl Progress {
    pub fn new(quiet: bool) -> anyhow::Result<Progress> {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} frames, {eta} left")?;
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        let may_show = !quiet && io::stderr().is_terminal();
        Ok(Progress { bar: bar.with_style(style), may_show })
    }

    pub fn count_frame(&self, frames: u64) {
        self.bar.set_length(frames);
        self.bar.inc(1);
        if self.may_show && self.bar.is_hidden() && self.bar.elapsed() > PROGRESS_DELAY {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
