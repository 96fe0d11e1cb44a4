//! Running the `ffmpeg` on the PATH.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::Interrupt;
use crate::notation::shortened;

const HOW_TO_INSTALL: &str = "`winget install ffmpeg` on Windows, `brew install ffmpeg` on macOS \
                              or `sudo apt install ffmpeg` on Debian and Ubuntu";
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const MOST_MESSAGE_LINES: usize = 20;
const LONGEST_MESSAGE_LINE: usize = 200;

/// Runs a command of ffmpeg that prints only errors, while `feed` writes its input.
pub fn run(
    mut command: Command,
    interrupt: &Interrupt,
    feed: impl FnOnce(ChildStdin) -> Result<()>,
) -> Result<()> {
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    // `ffmpeg` may be a script, whose children must end with it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = match command.spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("a video needs ffmpeg on the PATH. Install it with {HOW_TO_INSTALL}")
        }
        started => started.context("cannot start ffmpeg")?,
    };
    let input = child.stdin.take().context("ffmpeg takes no input")?;
    let errors = child.stderr.take().context("ffmpeg has no output")?;
    thread::scope(|scope| {
        let waiter = scope.spawn(|| wait_or_kill(child, interrupt));
        let reader = scope.spawn(|| first_lines(errors));
        let fed = feed(input);
        let status = waiter.join().ok().context("cannot wait for ffmpeg")??;
        let message = reader.join().unwrap_or_default();
        interrupt.check()?;
        check_outcome(status, &message)?;
        fed
    })
}

/// Killing a hung ffmpeg also ends a write to it that is blocked.
fn wait_or_kill(mut child: Child, interrupt: &Interrupt) -> io::Result<ExitStatus> {
    while interrupt.check().is_ok() {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(POLL_INTERVAL);
    }
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(&child), Signal::KILL)?;
    }
    #[cfg(not(unix))]
    child.kill()?;
    child.wait()
}

/// Reads to the end, so that ffmpeg never blocks on a full pipe.
fn first_lines(errors: impl Read) -> String {
    let mut lines = Vec::new();
    for line in BufReader::new(errors).split(b'\n').map_while(io::Result::ok) {
        if lines.len() < MOST_MESSAGE_LINES {
            let line = String::from_utf8_lossy(&line);
            lines.push(shortened(line.trim_end(), LONGEST_MESSAGE_LINE));
        }
    }
    lines.join("\n")
}

/// ffmpeg can fail and still exit with 0, so any message is a failure too.
fn check_outcome(status: ExitStatus, message: &str) -> Result<()> {
    // Without libx264, ffmpeg may stop at that encoder's options before it misses the encoder.
    let symptoms =
        ["Unknown encoder", "Unrecognized option 'preset'", "Unrecognized option 'tune'"];
    ensure!(
        !symptoms.iter().any(|symptom| message.contains(symptom)),
        "this ffmpeg has no libx264 encoder. Install one that has: {HOW_TO_INSTALL}; \
         on Fedora, RPM Fusion's; from conda-forge, a gpl build"
    );
    ensure!(status.success(), "ffmpeg failed ({status}):\n{message}");
    ensure!(message.is_empty(), "ffmpeg failed:\n{message}");
    Ok(())
}
