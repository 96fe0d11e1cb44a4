//! Moving the playhead through time: play, pause, step and seek. It counts steps of any kind.

use std::ops::RangeInclusive;

use super::{Mode, Pace, Playhead, StepNumber};
use crate::solver::Span;

/// An animated run shows its first position for this many seconds before the first disk rises.
const LEAD_IN: f64 = 0.5;
/// A tower takes this many times as long to fly as a disk does.
const TOWER_SLOWNESS: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
enum Motion {
    Paused,
    Playing {
        /// The seconds left to wait before the playhead moves.
        lead_in: f64,
    },
    /// Going to a target and pausing there. The whole distance takes the time of one step, so
    /// quick taps never fall behind.
    Stepping {
        target: StepNumber,
        distance: f64,
    },
    /// Stepping over a call. The playhead waits while its tower flies.
    Carrying {
        span: Span,
        target: StepNumber,
        phase: f64,
        is_paused: bool,
    },
    /// Paused just after stepping over this call.
    Landed(Span),
}

#[derive(Clone, Copy, Debug)]
pub struct Transport {
    playhead: Playhead<StepNumber>,
    first: StepNumber,
    last: StepNumber,
    motion: Motion,
}

impl Transport {
    pub fn paused(range: RangeInclusive<StepNumber>, at: StepNumber) -> Transport {
        let (first, last) = range.into_inner();
        Transport {
            playhead: Playhead::at(at.clamp(first, last)),
            first,
            last,
            motion: Motion::Paused,
        }
    }

    /// Moves the end. Whatever lies beyond it comes back to it.
    pub fn end_at(&mut self, last: StepNumber) {
        self.last = last;
        if self.destination() > last || self.playhead > Playhead::at(last) {
            self.seek(Playhead::at(last));
        }
    }

    pub fn last(&self) -> StepNumber {
        self.last
    }

    pub fn start(&mut self) {
        self.motion = Motion::Playing { lead_in: LEAD_IN };
    }

    pub fn playhead(&self) -> Playhead<StepNumber> {
        self.playhead
    }

    pub fn steps_left(&self) -> StepNumber {
        self.last - self.playhead.done
    }

    pub fn is_playing(&self) -> bool {
        match self.motion {
            Motion::Playing { .. } => self.playhead.done < self.last,
            Motion::Carrying { is_paused, .. } => !is_paused,
            _ => false,
        }
    }

    /// The call being stepped over, and how far its tower has flown.
    pub fn carried(&self) -> Option<(Span, f64)> {
        if let Motion::Carrying { span, phase, .. } = self.motion {
            Some((span, phase))
        } else {
            None
        }
    }

    pub fn landed(&self) -> Option<Span> {
        if let Motion::Landed(span) = self.motion { Some(span) } else { None }
    }

    /// Lets time pass. What is left over from one step goes into the next, so lateness never
    /// adds up.
    pub fn advance(&mut self, seconds: f64, pace: Pace) {
        let animated = pace.mode == Mode::Animated;
        // Without animation, a step that was asked for is made at once.
        let steps = if animated { seconds * pace.stepping_speed() } else { f64::MAX };
        match &mut self.motion {
            Motion::Paused | Motion::Landed(_) | Motion::Carrying { is_paused: true, .. } => {}
            Motion::Playing { lead_in } => {
                let mut seconds_moving = seconds;
                if animated {
                    let waited = seconds.min(*lead_in);
                    *lead_in -= waited;
                    seconds_moving -= waited;
                } else {
                    *lead_in = 0.0;
                }
                self.playhead = self.playhead.toward(self.last, seconds_moving * pace.speed());
            }
            &mut Motion::Stepping { target, distance } => {
                // The product may overflow to infinity.
                let covered = (steps * distance).min(f64::MAX);
                self.playhead = self.playhead.toward(target, covered);
                if self.playhead == Playhead::at(target) {
                    self.motion = Motion::Paused;
                }
            }
            Motion::Carrying { span, target, phase, .. } => {
                *phase += steps / TOWER_SLOWNESS;
                if *phase >= 1.0 {
                    self.playhead = Playhead::at(*target);
                    self.motion = Motion::Landed(*span);
                }
            }
        }
    }

    pub fn toggle_pause(&mut self) {
        match &mut self.motion {
            Motion::Playing { .. } => self.motion = Motion::Paused,
            Motion::Carrying { is_paused, .. } => *is_paused = !*is_paused,
            _ => self.motion = Motion::Playing { lead_in: 0.0 },
        }
    }

    /// Steps that were asked for still finish.
    pub fn stop_playing(&mut self) {
        if let Motion::Playing { .. } = self.motion {
            self.motion = Motion::Paused;
        }
    }

    /// Goes somewhere at once, and pauses.
    pub fn seek(&mut self, playhead: Playhead<StepNumber>) {
        let is_inside = (self.first..self.last).contains(&playhead.done);
        self.playhead = if is_inside {
            playhead
        } else {
            Playhead::at(playhead.done.clamp(self.first, self.last))
        };
        self.motion = Motion::Paused;
    }

    /// Where one step back leads: it takes back the step under way, or else the last one made.
    pub fn one_back(&self, mode: Mode) -> StepNumber {
        let has_no_target = matches!(self.motion, Motion::Paused | Motion::Playing { .. });
        let is_under_way = has_no_target && mode == Mode::Animated && self.playhead.phase > 0.0;
        if is_under_way { self.destination() } else { self.destination().saturating_sub(1) }
    }

    /// Steps over a call, which ends at `target`.
    pub fn carry(&mut self, span: Span, target: StepNumber) {
        self.playhead = Playhead::at(self.destination());
        self.motion = Motion::Carrying { span, target, phase: 0.0, is_paused: false };
    }

    /// Where the playhead will rest once the steps asked for so far are made.
    pub fn destination(&self) -> StepNumber {
        match self.motion {
            Motion::Stepping { target, .. } | Motion::Carrying { target, .. } => target,
            _ => self.playhead.done,
        }
    }

    /// Moves to `target` in the time of one step. A tower in flight lands first.
    pub fn step_to(&mut self, target: StepNumber) {
        if self.carried().is_some() {
            self.playhead = Playhead::at(self.destination());
        }
        let target = target.clamp(self.first, self.last);
        let distance = target.abs_diff(self.playhead.done).max(1) as f64;
        self.motion = Motion::Stepping { target, distance };
    }
}
