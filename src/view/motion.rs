//! Easing for the parts of a step that move. Each is a pure function of the step's phase.

use std::ops::Range;

/// 0 before `range`, 1 after it, and a smooth rise within it.
pub fn ease_within(phase: f32, range: Range<f32>) -> f32 {
    let linear = ((phase - range.start) / (range.end - range.start)).clamp(0.0, 1.0);
    linear * linear * (3.0 - 2.0 * linear)
}
