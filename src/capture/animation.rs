//! What GIF and APNG share: storing only what changed, merging equal frames, and keeping time.

use anyhow::Result;

use super::Capture;
use super::change::{Change, Differ};
use super::workers::Task;
use crate::draw::Rect;

/// Browsers slow a faster GIF or APNG down to 10 frames a second.
pub const MOST_ANIMATION_FPS: f64 = 50.0;
/// Equal frames are merged up to this long, well within what a format's 16-bit delay can hold.
const LONGEST_MERGE_SECONDS: f64 = 30.0;

/// Part of a frame, encoded, to be laid over the frames before.
pub struct Patch {
    pub area: Rect,
    pub data: Vec<u8>,
    /// When it appears, in seconds.
    start: f64,
    is_change: bool,
}

impl Patch {
    /// Whether showing this patch for longer can stand in for the next.
    fn can_absorb(&self, next: &Patch) -> bool {
        !next.is_change && next.start - self.start < LONGEST_MERGE_SECONDS
    }
}

impl Capture<'_> {
    /// Hands `write` each patch with its delay in ticks. It is the times that are rounded, not the
    /// delays, so the errors don't add up.
    pub(super) fn animate<E: FnMut(&Change) -> Result<Vec<u8>>>(
        &self,
        ticks_per_second: u16,
        new_encoder: impl Fn() -> E + Sync,
        mut write: impl FnMut(Patch, u16) -> Result<()>,
    ) -> Result<()> {
        let schedule = self.schedule;
        let new_worker = || {
            let mut differ = Differ::default();
            let mut encode = new_encoder();
            move |task: Task| {
                if let Some(previous) = task.previous {
                    differ.advance(previous);
                }
                let change = differ.advance(task.frame);
                Ok(Patch {
                    area: change.area(),
                    data: encode(&change)?,
                    start: schedule.time_with_holds(task.index),
                    is_change: change.bounds.is_some(),
                })
            }
        };
        let tick = |seconds: f64| (seconds * f64::from(ticks_per_second) + 1e-6).round() as u64;
        let mut write_until = |patch: Patch, end: f64| {
            let delay = tick(end) - tick(patch.start);
            write(patch, delay.try_into()?)
        };
        // A patch is held back until the next one tells its delay.
        let mut pending: Option<Patch> = None;
        self.in_parallel(new_worker, |next| {
            if pending.as_ref().is_some_and(|patch| patch.can_absorb(&next)) {
                return Ok(());
            }
            if let Some(patch) = pending.take() {
                write_until(patch, next.start)?;
            }
            pending = Some(next);
            Ok(())
        })?;
        if let Some(last) = pending {
            write_until(last, schedule.seconds_with_holds())?;
        }
        Ok(())
    }
}
