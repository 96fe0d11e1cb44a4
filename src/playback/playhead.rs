use super::StepNumber;
use crate::puzzle::MoveNumber;

/// A point in a solution, counted in steps. For a [`Renderer`](crate::Renderer), each step is one
/// move. The count is kept apart from the phase, because a float loses numbers above 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Playhead<Count = MoveNumber> {
    /// How many steps are complete.
    pub done: Count,
    /// How far the next step has got, from 0 up to 1.
    pub phase: f64,
}

impl<Count> Playhead<Count> {
    /// The point after `done` steps, with no disk in the air.
    pub fn at(done: Count) -> Self {
        Playhead { done, phase: 0.0 }
    }
}

impl Playhead<StepNumber> {
    /// The playhead some steps nearer to a target, ahead or behind, and never beyond it.
    pub(crate) fn toward(self, target: StepNumber, distance: f64) -> Self {
        let is_forward = self.done < target;
        let change = if is_forward { distance } else { -distance };
        let total = self.phase + change;
        let whole_steps = total.floor();
        let done = (self.done as i128).saturating_add(whole_steps as i128);
        let has_arrived = if is_forward { done >= target as i128 } else { done < target as i128 };
        if has_arrived {
            Playhead::at(target)
        } else {
            Playhead { done: done as StepNumber, phase: total - whole_steps }
        }
    }
}
