//! Timing commands in a scratch folder.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

pub struct Shell(tempfile::TempDir);

impl Shell {
    pub fn new() -> Shell {
        Shell(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `hanoi` in the line is the program under test.
    pub fn command(&self, line: &str) -> Command {
        let script = line.replace("hanoi", &format!("'{}'", env!("CARGO_BIN_EXE_hanoi")));
        let mut command = Command::new("sh");
        command.args(["-c", &format!("exec {script}")]).current_dir(&self.0).env("LC_ALL", "C");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn works(&self, line: &str) -> bool {
        self.command(line).status().is_ok_and(|status| status.success())
    }

    #[track_caller]
    pub fn run(&self, line: &str) {
        assert!(self.works(line), "{line}");
    }

    /// The median wall time in seconds. The folder `out` is emptied before each run.
    pub fn seconds(&self, line: &str, runs: usize) -> f64 {
        median(runs, || {
            self.clear();
            let start = Instant::now();
            self.run(line);
            start.elapsed().as_secs_f64()
        })
    }

    pub fn clear(&self) {
        let _ = fs::remove_dir_all(self.path("out"));
        fs::create_dir(self.path("out")).unwrap();
    }

    pub fn bytes_written(&self) -> f64 {
        let entries = fs::read_dir(self.path("out")).unwrap();
        entries.map(|entry| entry.unwrap().metadata().unwrap().len() as f64).sum()
    }
}

pub fn median(runs: usize, measure: impl FnMut() -> f64) -> f64 {
    let mut values: Vec<f64> = std::iter::repeat_with(measure).take(runs).collect();
    values.sort_by(f64::total_cmp);
    values[runs / 2]
}
