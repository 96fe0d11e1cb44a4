//! Painting and encoding on every core.
//!
//! The solver stays on the calling thread and only makes draw lists. Each batch of them goes to the
//! first free worker, and results come back in order. A worker's result must depend on its task
//! alone, so that the output is the same for any number of threads.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::{Context, Result};

use super::Capture;
use crate::draw::DrawList;

/// A worker must catch up with the picture at the start of each batch, so long ones are cheaper.
/// Towards the end they get shorter, so that all workers finish together.
const LONGEST_BATCH: u128 = 64;
const SHORTEST_BATCH: u128 = 8;
/// Batches under way for each worker. This bounds the memory.
const BATCHES_AHEAD: usize = 2;
/// Each worker has framebuffers of its own. Huge frames get fewer workers.
const PIXELS_FOR_ALL_WORKERS: usize = 1 << 27;

pub struct Task {
    pub index: u64,
    pub frame: DrawList,
    /// The frame before, where it went to another batch.
    pub previous: Option<DrawList>,
}

struct Batch<T> {
    tasks: Vec<Task>,
    results: Sender<Result<Vec<T>>>,
}

impl Capture<'_> {
    /// Gives each frame to a worker, and each result to `collect`, in the order of the frames.
    pub(super) fn in_parallel<T: Send, W: FnMut(Task) -> Result<T>>(
        &self,
        new_worker: impl Fn() -> W + Sync,
        collect: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let threads = self.threads.min(PIXELS_FOR_ALL_WORKERS / self.size.area()).max(1);
        let (queue, batches) = channel::<Batch<T>>();
        let batches = Mutex::new(batches);
        let next_batch = || batches.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    let mut work = new_worker();
                    while let Some(batch) = next_batch() {
                        let results = batch.tasks.into_iter().map(&mut work).collect();
                        // After an error, nobody waits for them.
                        let _ = batch.results.send(results);
                    }
                });
            }
            self.distribute(queue, threads, collect)
        })
    }

    /// The queue is dropped on any way out, which tells the workers to end.
    fn distribute<T>(
        &self,
        queue: Sender<Batch<T>>,
        threads: usize,
        mut collect: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let mut receive = |results: Receiver<Result<Vec<T>>>| {
            for result in results.recv().context("a worker stopped")?? {
                collect(result)?;
                (self.progress)();
            }
            Ok(())
        };
        let mut tasks = Vec::new();
        let mut previous = None;
        let mut index = 0;
        let mut under_way = VecDeque::new();
        self.for_each_frame(self.size, |frame| {
            tasks.push(Task { index, frame, previous: previous.take() });
            index += 1;
            let frames_left = self.schedule.frames() - u128::from(index);
            if tasks.len() >= batch_length(frames_left, threads) || frames_left == 0 {
                previous = tasks.last().map(|task| task.frame.clone());
                let (sender, receiver) = channel();
                let batch = Batch { tasks: std::mem::take(&mut tasks), results: sender };
                queue.send(batch).ok().context("the workers stopped")?;
                under_way.push_back(receiver);
            }
            let excess = under_way.len().saturating_sub(threads * BATCHES_AHEAD);
            under_way.drain(..excess).try_for_each(&mut receive)
        })?;
        under_way.into_iter().try_for_each(receive)
    }
}

fn batch_length(frames_left: u128, threads: usize) -> usize {
    let half_share = frames_left / (2 * threads as u128);
    half_share.clamp(SHORTEST_BATCH, LONGEST_BATCH) as usize
}
