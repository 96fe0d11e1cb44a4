//! The timing of a capture's frames.

use crate::playback::{Mode, Pace, Playhead, StepNumber};

/// How much longer an animation stays on its first position, and on its last.
const OPENING_SECONDS: f64 = 1.0;
const CLOSING_SECONDS: f64 = 1.5;

/// Which point each frame of a capture shows, and when.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    first: StepNumber,
    last: StepNumber,
    pace: Pace,
    frame_rate: f64,
}

impl Schedule {
    /// From one step of a timeline to another.
    pub fn new((first, last): (StepNumber, StepNumber), pace: Pace, fps: f64) -> Schedule {
        // Step-only mode has one frame a position, whatever the `fps`.
        let frame_rate = if pace.mode == Mode::StepOnly { pace.speed() } else { fps };
        Schedule { first, last, pace, frame_rate }
    }

    pub(super) fn frames_per_second(&self) -> f64 {
        self.frame_rate
    }

    /// The same run in the same time, with fewer frames if need be.
    pub fn at_most(self, fps: f64) -> Schedule {
        Schedule { frame_rate: self.frame_rate.min(fps), ..self }
    }

    /// The same run in about this many frames.
    pub(super) fn sampled(self, frames: u64) -> Schedule {
        /// A whole number of frames could catch every move at the same phase.
        const OFF_BEAT: f64 = 0.37;
        self.at_most((frames as f64 + OFF_BEAT) / self.seconds())
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The first step and the last.
    pub fn ends(&self) -> [StepNumber; 2] {
        [self.first, self.last]
    }

    pub fn positions(&self) -> u128 {
        self.last - self.first + 1
    }

    /// Rounds down, so that the last frame never follows the one before it too soon.
    pub fn frames(&self) -> u128 {
        if self.frame_rate == self.pace.speed() || self.first == self.last {
            return self.positions();
        }
        let intervals = snap_to_whole(self.seconds() * self.frame_rate) as u128;
        intervals.max(1) + 1
    }

    /// `None` past the last frame.
    pub fn playhead(&self, frame: u64) -> Option<Playhead<StepNumber>> {
        let frames_after = self.frames().checked_sub(u128::from(frame) + 1)?;
        if frames_after == 0 {
            return Some(Playhead::at(self.last));
        }
        let steps_per_frame = self.pace.speed() / self.frame_rate;
        let steps = snap_to_whole(frame as f64 * steps_per_frame);
        Some(Playhead::at(self.first).toward(self.last, steps))
    }

    /// When a frame of an animation appears, in seconds.
    pub(super) fn time_with_holds(&self, frame: u64) -> f64 {
        if frame == 0 { 0.0 } else { OPENING_SECONDS + self.time(frame) }
    }

    pub(super) fn seconds_with_holds(&self) -> f64 {
        OPENING_SECONDS + self.seconds() + CLOSING_SECONDS
    }

    pub(super) fn time(&self, frame: u64) -> f64 {
        if u128::from(frame) + 1 < self.frames() {
            frame as f64 / self.frame_rate
        } else {
            self.seconds()
        }
    }

    fn seconds(&self) -> f64 {
        (self.last - self.first) as f64 / self.pace.speed()
    }
}

/// 2.9999999999999996 is 3. Without this a frame could just miss a position.
fn snap_to_whole(value: f64) -> f64 {
    if (value - value.round()).abs() < 1e-9 { value.round() } else { value }
}
