//! A program's output that is kept, so that it can be judged again or exported.

use std::io::{self, Read};

use super::Submission;
use super::reader::{self, Problem, ReadOptions, Unreadable};
use super::runs::{ends_with_solution, find_last_run, is_explained};
use crate::notation::PegNames;
use crate::playback::Replay;
use crate::solver::SearchCache;

/// This is millions of moves, far more than an export can hold.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// `None` if it was too long to keep.
    pub bytes: Option<Vec<u8>>,
    /// Those that it is read with.
    pub options: ReadOptions,
    /// The number of runs in the paste, of which `bytes` are the last.
    pub run_count: usize,
}

pub struct Outcome {
    pub source: Source,
    /// The list, with its own names for the pegs.
    pub result: Result<(Replay, PegNames), Unreadable>,
}

impl Source {
    /// Among several runs, the last counts only if it is a solution, a known bug or a crash.
    pub fn judge_last_run(bytes: Vec<u8>, options: ReadOptions) -> Outcome {
        let mut source = Source { bytes: Some(bytes), options, run_count: 1 };
        if let Some(text) = source.bytes.as_deref().and_then(reader::decode_short_text) {
            let last_run = find_last_run(&text, &source.options);
            source.bytes = Some(last_run.text.into());
            source.run_count = last_run.run_count;
        }
        let mut outcome = source.judge();
        let is_unexplained = match &outcome.result {
            Ok((replay, _)) => !is_explained(replay) && replay.transcript.crash.is_none(),
            Err(refusal) => refusal.problem == Problem::UnknownDiskCount,
        };
        let Source { bytes, options, run_count } = &outcome.source;
        if is_unexplained && *run_count > 1 {
            outcome.result = Err(Problem::UnexplainedRun.into());
        } else if is_unexplained
            && ends_with_solution(bytes.as_deref().unwrap_or_default(), options)
        {
            outcome.result = Err(Problem::SeveralRuns.into());
        }
        outcome
    }

    pub fn judge(self) -> Outcome {
        let spec = self.options.spec;
        let bytes = self.bytes.as_deref().unwrap_or_default();
        let result = Submission::read(bytes, &self.options).and_then(|submission| {
            let judged = submission.judge(spec, &SearchCache::default())?;
            let mut replay = judged.into_replay(&submission.output, spec);
            replay.transcript.run_count = self.run_count;
            Ok((replay, submission.output.format.pegs.names))
        });
        Outcome { source: self, result }
    }
}

/// Passes an input on, and keeps a copy of it.
pub struct Keeping<'a, R> {
    pub input: R,
    pub copy: &'a mut Option<Vec<u8>>,
}

impl<R: Read> Read for Keeping<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        match self.copy {
            Some(copy) if copy.len() + length <= MOST_BYTES => copy.extend(&buffer[..length]),
            _ => *self.copy = None,
        }
        Ok(length)
    }
}
