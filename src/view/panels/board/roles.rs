//! The labels under the pegs, which say what each peg is to the current call.
//!
//! When the call changes, each label slides to its new peg. One that goes right passes under the
//! others, and one that goes left passes over them.

use crate::draw::{Point, Rect, TextStyle};
use crate::puzzle::Peg;
use crate::view::motion::ease_within;
use crate::view::stage::Stage;
use crate::view::style::TypeScale;
use crate::view::{Scene, Sketch};

fn get_lane_height(scale: TypeScale) -> i32 {
    scale.small * 13 / 8
}

pub fn measure_height(sketch: &Sketch, scene: &Scene) -> i32 {
    let lane_count = i32::from(scene.roles.is_some()) + i32::from(scene.has_sliding_roles);
    lane_count * get_lane_height(sketch.style.scale)
}

/// Each label with its bounds, in or near the top of `row`.
pub fn place_labels(
    sketch: &Sketch,
    stage: &Stage,
    row: Rect,
    scene: &Scene,
) -> Vec<(&'static str, Rect)> {
    let scale = sketch.style.scale;
    let lane_height = get_lane_height(scale);
    let width = (scale.small * 5).min(stage.column(Peg::Left).width - 2);
    let phase =
        scene.calls.as_ref().and_then(|calls| calls.transition).map_or(1.0, |own| own.phase);
    let lift = ease_within(phase, 0.0..0.15) - ease_within(phase, 0.8..0.95);
    let roles = scene.roles.iter().flatten().filter(|_| row.height >= lane_height);
    let labels = roles.map(|role| {
        let start = Point { x: stage.peg_x(role.previous_peg), y: row.y + lane_height / 2 };
        let end = Point { x: stage.peg_x(role.peg), ..start };
        let offset = lift * ((end.x - start.x).signum() * lane_height) as f32;
        let centre = start.toward(end, ease_within(phase, 0.12..0.83));
        (role.word, Rect::around(centre, width, scale.small * 3 / 2).shifted(0, offset as i32))
    });
    labels.collect()
}

pub fn draw_labels(sketch: &mut Sketch, labels: &[(&str, Rect)]) {
    let palette = sketch.palette;
    let style = TextStyle::bold(sketch.style.scale.small);
    for &(word, bounds) in labels {
        sketch.pill(bounds, style, palette.accent_wash, palette.accent, word);
    }
}
