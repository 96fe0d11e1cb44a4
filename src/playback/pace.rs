use super::{By, StepNumber};
use crate::notation::{Setting, Words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Animated,
    StepOnly,
}

impl Setting for Mode {
    const ALL: &[Self] = &[Self::Animated, Self::StepOnly];

    fn words(self) -> Words {
        match self {
            Self::Animated => Words::new(
                &["animated", "animate", "animation"],
                "Animated",
                "Each disk flies up, across and down",
            ),
            Self::StepOnly => Words::new(
                &["step", "step-only", "steps"],
                "Step-only",
                "Only the positions are shown, one after another",
            ),
        }
    }
}

/// The speeds that + and − go through, in steps a second. The last does 64 disks in 4 seconds.
const SPEEDS: [f64; 21] = [
    0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e9,
    1e12, 1e15, 1e18, 5e18,
];

/// The highest of the default speeds.
const STEP_ONLY_SPEED: f64 = 5.0;

/// What a step is, and how the steps go by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub mode: Mode,
    pub by: By,
    /// Until someone chooses a speed, each mode has its own.
    pub chosen_speed: Option<f64>,
}

impl Pace {
    pub const SLOWEST: f64 = SPEEDS[0];
    pub const FASTEST: f64 = 1e20;

    /// In steps a second.
    pub fn speed(self) -> f64 {
        self.chosen_speed.unwrap_or(self.get_default_speed())
    }

    pub fn is_above_default(self) -> bool {
        self.speed() > STEP_ONLY_SPEED
    }

    fn get_default_speed(self) -> f64 {
        match (self.mode, self.by) {
            (_, By::Leap) => 0.5,
            (Mode::Animated, _) => 1.5,
            (Mode::StepOnly, _) => STEP_ONLY_SPEED,
        }
    }

    /// The speed of a step made on request, kept neither too slow nor too fast to follow.
    pub fn stepping_speed(self) -> f64 {
        let slowest = if self.by == By::Leap { 0.5 } else { 1.0 };
        self.speed().clamp(slowest, 4.0)
    }

    /// It stops at the speed at which a run of `step_count` steps takes a second.
    pub fn faster(&mut self, step_count: StepNumber) {
        let next = SPEEDS.into_iter().find(|&speed| speed > self.speed());
        if let Some(speed) =
            next.map(|own| own.min(step_count as f64)).filter(|&own| own > self.speed())
        {
            self.chosen_speed = Some(speed);
        }
    }

    pub fn slower(&mut self) {
        if let Some(speed) = SPEEDS.into_iter().rfind(|&speed| speed < self.speed()) {
            self.chosen_speed = Some(speed);
        }
    }
}
