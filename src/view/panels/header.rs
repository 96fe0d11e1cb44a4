//! The counters, and the goal unless it is a single tower.

use super::card;
use crate::appearance::Panel;
use crate::draw::{Rect, Size, TextStyle};
use crate::notation::grouped;
use crate::puzzle::Board;
use crate::view::disks::towers;
use crate::view::layout::{Growth, PanelSize};
use crate::view::stage::Stage;
use crate::view::style::{TypeScale, get_line_height};
use crate::view::{Scene, Sketch, Text};

/// The widths of the counters' two columns at one font size.
struct Columns {
    font_size: i32,
    label_width: i32,
    /// That of the longest number to come, so that nothing jitters.
    value_width: i32,
}

impl Columns {
    fn new(scene: &Scene, font_size: i32) -> Columns {
        let largest_count = grouped(scene.largest_count);
        let values = scene.counters.iter().map(|(_, value)| value).chain([&largest_count]);
        let value_widths = values.map(|value| TextStyle::bold(font_size).width(value));
        let labels = scene.counters.iter().map(|(label, _)| label);
        let label_widths = labels.map(|label| TextStyle::plain(font_size).width(label));
        Columns {
            font_size,
            label_width: label_widths.max().unwrap_or(0) + font_size * 3 / 4,
            value_width: value_widths.max().unwrap_or(0),
        }
    }

    fn get_width(&self) -> i32 {
        self.label_width + self.value_width
    }

    fn find_fitting(scene: &Scene, scale: TypeScale, width: i32) -> Option<Columns> {
        let mut all = [scale.body, scale.small].into_iter().map(|size| Columns::new(scene, size));
        all.find(|columns| columns.get_width() <= width)
    }
}

fn get_margin(scale: TypeScale) -> i32 {
    scale.body * 2 / 5
}

/// A worksheet states its goal in words.
fn get_goal_size(sketch: &Sketch, scene: &Scene) -> Option<Size> {
    let is_bare_figure = !sketch.shows(Panel::Board) && scene.contents.is_figure();
    let is_shown = !is_bare_figure && !sketch.style.is_exercise();
    let pegs = scene.board.pegs().len() as i32;
    let size = if sketch.style.is_cell { (pegs * 3, 4) } else { (pegs * 3 + 3, 7) };
    (is_shown && scene.puzzle.goal.as_tower().is_none())
        .then(|| sketch.style.scale.ems(size.0, size.1))
}

/// Where the columns do not fit, each number stands under its label.
pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let scale = sketch.style.scale;
    let goal = get_goal_size(sketch, scene);
    if scene.counters.is_empty() && goal.is_none() {
        return None;
    }
    let goal = goal.unwrap_or_default();
    let reserved_width = goal.width + 2 * get_margin(scale);
    let small = Columns::new(scene, scale.small);
    let min = Size { width: reserved_width + small.label_width.max(small.value_width), height: 0 };
    let preferred =
        Size { width: reserved_width + Columns::new(scene, scale.body).get_width(), ..min };
    let get_height = move |width| {
        let counter_height = match Columns::find_fitting(scene, scale, width - reserved_width) {
            Some(columns) => get_line_height(columns.font_size),
            None => 2 * get_line_height(scale.small),
        };
        goal.height.max(counter_height * scene.counters.len() as i32)
    };
    Some(PanelSize::new(min, preferred, Growth::Fixed).with_text(get_height))
}

pub fn draw(sketch: &mut Sketch, mut bounds: Rect, scene: &Scene) {
    let scale = sketch.style.scale;
    if let Some(size) = get_goal_size(sketch, scene) {
        let goal_bounds = bounds.cut_right(size.width).cut_top(size.height);
        draw_goal(sketch, goal_bounds, &scene.puzzle.goal);
    }
    let mut bounds = bounds.inset(get_margin(scale), 0);
    let columns = Columns::find_fitting(scene, scale, bounds.width);
    let font_size = columns.as_ref().map_or(scale.small, |columns| columns.font_size);
    for (label, value) in &scene.counters {
        let label = Text::plain(font_size, *label).colour(sketch.palette.muted);
        let value = Text::bold(font_size, value);
        let mut row = bounds.cut_top(get_line_height(font_size));
        if let Some(columns) = &columns {
            sketch.text(row.cut_left(columns.label_width), label);
            sketch.text(row.cut_left(columns.value_width), value.right_aligned());
        } else {
            sketch.text(row, label);
            sketch.text(bounds.cut_top(row.height), value);
        }
    }
}

fn draw_goal(sketch: &mut Sketch, bounds: Rect, goal: &Board) {
    let style = sketch.style;
    let mut content = card::draw(sketch, bounds, "Goal", "");
    if !style.has_border {
        let heading = Text::bold(style.scale.small, "Goal").centred().colour(sketch.palette.muted);
        sketch.text(content.cut_top(get_line_height(style.scale.small)), heading);
    }
    let tallest_stack = goal.pegs().map(|peg| goal.stack(peg).count()).max().unwrap_or(1);
    let stage = Stage::new(content, goal, tallest_stack, 0, sketch.look.style);
    towers(sketch, &stage, goal, None, &None);
}
