//! The mouse, resolved against what was last drawn.

use crate::draw::{Point, Rect, Size};
use crate::input::Command;
use crate::play::Spot;
use crate::puzzle::MoveNumber;
use crate::view::{Hotspot, Target};

/// A press that strays by no more pixels than this is still a click.
const DRAG_THRESHOLD: i32 = 6;
/// In full screen, the bar hides after the pointer has rested for this long.
const MAX_REST_SECONDS: f64 = 2.0;

/// What the button is holding.
#[derive(Clone, Copy)]
enum Grip {
    Timeline { area: Rect, end: MoveNumber },
    Click(Point),
    Drag,
}

#[derive(Default)]
pub(super) struct Mouse {
    frame_size: Size,
    hotspots: Vec<Hotspot>,
    pointer: Option<Point>,
    /// After a click its tip goes away until the pointer moves.
    is_hovering: bool,
    grip: Option<Grip>,
    /// How long the pointer has rested.
    rest_seconds: f64,
}

impl Mouse {
    pub fn hover(&self) -> Option<Point> {
        self.pointer.filter(|_| self.is_hovering)
    }

    pub fn add_time(&mut self, seconds: f64) {
        self.rest_seconds += seconds;
    }

    /// Whether the pointer has moved lately, or lies within `bounds`.
    pub fn is_active_or_within(&self, bounds: Rect) -> bool {
        self.pointer.is_some_and(|own| self.rest_seconds < MAX_REST_SECONDS || bounds.contains(own))
    }

    pub fn set_hotspots(&mut self, frame_size: Size, hotspots: Vec<Hotspot>) {
        self.frame_size = frame_size;
        self.hotspots = hotspots;
    }

    /// The frontmost one under the pointer.
    fn hotspot(&self) -> Option<Hotspot> {
        let pointer = self.pointer?;
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(pointer)).copied()
    }

    pub fn press(&mut self) -> Option<Command> {
        let pointer = self.pointer?;
        let Hotspot { area, target } = self.hotspot()?;
        self.is_hovering = false;
        match target {
            Target::Button(command) => Some(command),
            Target::Timeline(end) => {
                self.grip = Some(Grip::Timeline { area, end });
                self.move_to(pointer)
            }
            Target::Peg(peg) => {
                self.grip = Some(Grip::Click(pointer));
                Some(Command::ChoosePeg(peg))
            }
            Target::Inert => None,
        }
    }

    pub fn move_to(&mut self, to: Point) -> Option<Command> {
        self.pointer = Some(to);
        self.is_hovering = true;
        self.rest_seconds = 0.0;
        match self.grip? {
            Grip::Timeline { area, end } => Some(Command::Seek(moves_at(to.x, area, end))),
            Grip::Click(from) if is_still_a_click(from, to) => None,
            Grip::Click(_) | Grip::Drag => {
                self.grip = Some(Grip::Drag);
                let x = fraction(to.x, self.frame_size.width);
                let y = fraction(to.y, self.frame_size.height);
                Some(Command::Drag(Spot::Free(x, y)))
            }
        }
    }

    pub fn release(&mut self) -> Option<Command> {
        let Grip::Drag = self.grip.take()? else { return None };
        let peg = match self.hotspot() {
            Some(Hotspot { target: Target::Peg(peg), .. }) => Some(peg),
            _ => None,
        };
        Some(Command::Drop(peg))
    }
}

/// The number of moves nearest to `x`, on a timeline drawn in `area` from 0 to `end`.
fn moves_at(x: i32, area: Rect, end: MoveNumber) -> MoveNumber {
    let last_pixel = (area.width - 1).max(1);
    let pixel = (x - area.x).clamp(0, last_pixel) as u128;
    let last_pixel = last_pixel as u128;
    let rounded = (u128::from(end) * pixel + last_pixel / 2) / last_pixel;
    rounded as MoveNumber
}

fn is_still_a_click(from: Point, to: Point) -> bool {
    (from.x - to.x).abs() <= DRAG_THRESHOLD && (from.y - to.y).abs() <= DRAG_THRESHOLD
}

fn fraction(at: i32, length: i32) -> f32 {
    (at as f32 / length.max(1) as f32).clamp(0.0, 1.0)
}
