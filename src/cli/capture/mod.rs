//! `hanoi capture`

mod args;
mod job;
mod output;
mod sheet;

use anyhow::Result;

pub use self::args::Args;
pub use self::job::{Control, OverLimit};
use super::terminal::{self, Progress};
use crate::capture::Interrupt;

pub fn run(args: Args) -> Result<()> {
    terminal::note_leftovers(&args.output);
    let job = args.job()?;
    let progress = Progress::new(args.quiet)?;
    let written = job.run(Control {
        threads: std::thread::available_parallelism().map_or(1, usize::from),
        interrupt: Interrupt::on_signals()?,
        progress: &|frames| progress.count_frame(frames),
    });
    progress.clear();
    let summary = written?;
    if !args.quiet {
        terminal::note(&summary);
    }
    Ok(())
}
