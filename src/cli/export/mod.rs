//! The window's exports. Each is turned into `hanoi capture` commands, which a thread then runs.
//! So the command that is printed makes the same bytes.

mod command;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use itertools::Itertools;

use self::command::Plan;
use super::capture::{self, Control, OverLimit};
use super::{causes, terminal};
use crate::app::{Export, ExportStatus, Exporter};
use crate::capture::{Interrupt, Interrupted, write_whole};

pub struct CaptureExporter {
    /// Asked at each export, as a folder may go or fill up meanwhile.
    folder: Box<dyn Fn() -> PathBuf>,
    /// Is given each command that was run.
    print: fn(&dyn Display),
    job: Option<Job>,
}

struct Job {
    /// Returns what to tell the user.
    thread: JoinHandle<String>,
    state: Arc<JobState>,
}

#[derive(Default)]
struct JobState {
    frames_done: AtomicU64,
    frames: AtomicU64,
    cancel: Interrupt,
}

impl CaptureExporter {
    pub fn new(folder: impl Fn() -> PathBuf + 'static, print: fn(&dyn Display)) -> CaptureExporter {
        CaptureExporter { folder: Box::new(folder), print, job: None }
    }
}

impl Exporter for CaptureExporter {
    fn start(&mut self, export: Export) {
        if self.job.is_some() {
            return;
        }
        let plan = Plan::new(&export, &(self.folder)());
        let state = Arc::new(JobState::default());
        let shared = Arc::clone(&state);
        let print = self.print;
        let thread = thread::spawn(move || {
            let outcome = run_all(&plan, &export, &shared);
            if outcome.as_ref().is_err_and(anyhow::Error::is::<Interrupted>) {
                return "Export cancelled".into();
            }
            for command in &plan.commands {
                print(command);
            }
            if let Err(error) = &outcome {
                terminal::error(&causes(error));
            }
            describe(&plan, outcome)
        });
        self.job = Some(Job { thread, state });
    }

    fn cancel(&mut self) {
        if let Some(job) = &self.job {
            job.state.cancel.raise();
        }
    }

    fn status(&mut self) -> ExportStatus {
        let Some(job) = self.job.take() else { return ExportStatus::Idle };
        if job.thread.is_finished() {
            return ExportStatus::Ended(job.thread.join().unwrap_or("The export failed".into()));
        }
        let done = job.state.frames_done.load(Ordering::Relaxed);
        let frames = job.state.frames.load(Ordering::Relaxed);
        self.job = Some(job);
        ExportStatus::Running((done as f32 / frames.max(1) as f32).min(1.0))
    }
}

/// A window that is closed leaves no unfinished file.
impl Drop for CaptureExporter {
    fn drop(&mut self) {
        self.cancel();
        if let Some(job) = self.job.take() {
            let _ = job.thread.join();
        }
    }
}

/// Leaves all the files, or none.
fn run_all(plan: &Plan, export: &Export, state: &JobState) -> Result<()> {
    let mut written = Vec::new();
    if let Some((path, source)) = plan.list.as_ref().zip(export.list.as_ref()) {
        let bytes = source.bytes.as_ref().context("the list is too long")?;
        write_whole(path, false, |file| Ok(file.write_all(bytes)?))?;
        written.push(path);
    }
    for command in &plan.commands {
        if let Err(error) = run(&command.words, state) {
            for path in written {
                std::fs::remove_file(path)?;
            }
            return Err(error);
        }
        written.push(&command.output);
    }
    Ok(())
}

fn run(words: &[OsString], state: &JobState) -> Result<()> {
    let args = capture::Args::try_parse_from(words).map_err(|error| anyhow!("{error}"))?;
    // One core is left to the window.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let control = Control {
        threads: (cores - 1).max(1),
        interrupt: state.cancel.clone(),
        progress: &|frames| {
            state.frames.store(frames, Ordering::Relaxed);
            state.frames_done.fetch_add(1, Ordering::Relaxed);
        },
    };
    args.job()?.run(control)?;
    Ok(())
}

fn describe(plan: &Plan, outcome: Result<()>) -> String {
    let Err(error) = outcome else {
        let paths = plan.commands.iter().map(|command| command.output.as_path());
        return format!("Saved {}", paths.map(Path::display).join(" and "));
    };
    match error.downcast_ref::<OverLimit>() {
        // Its own advice is about options, and the window has none.
        Some(OverLimit { cause, .. }) => format!("Not exported: {cause}. Try fewer disks"),
        None => format!("Not exported: {}", causes(&error)),
    }
}
