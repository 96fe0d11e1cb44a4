//! From a scene to a draw list: the style is resolved, the panels are arranged, and each is drawn.

use super::layout::{Arrangement, Fit, Layout, arrange};
use super::style::TypeScale;
use super::views::get_view_layout;
use super::{Question, Scene, Sketch, Text, panels};
use crate::appearance::{Appearance, Panel, View};
use crate::draw::{DrawList, Rect, Size};

/// A figure of text alone tries these percentages of the frame's scale in turn.
const FIGURE_PERCENTS: [i32; 6] = [280, 230, 190, 160, 135, 115];

/// A sheet has one title for all its cells.
fn get_title(sketch: &Sketch) -> Option<Text> {
    let scale = sketch.style.scale;
    let title = sketch.title.as_ref().filter(|_| !sketch.style.is_cell)?;
    Some(Text::bold(scale.large, title).indented(scale.body * 2 / 5))
}

impl Scene<'_> {
    /// The scene with no controls round it, as it is saved.
    pub fn picture(&self, size: Size, appearance: &Appearance) -> DrawList {
        let mut sketch = Sketch::new(size, appearance, None);
        self.draw(&mut sketch, size.rect());
        let (list, _hotspots) = sketch.finish();
        list
    }

    pub fn draw(&self, sketch: &mut Sketch, bounds: Rect) {
        sketch.contents = self.contents.clone();
        if sketch.style.is_exercise() && !sketch.style.is_cell {
            self.draw_question(sketch);
            return;
        }
        let frame_style = sketch.style;
        sketch.style.is_pale = self.is_fast;
        let mut bounds = bounds.inset(frame_style.scale.get_gap(), frame_style.scale.get_gap());
        let mut panels = self.arrange_panels(sketch, bounds).panels;
        if let Some(title) = get_title(sketch) {
            sketch.draw_paragraph(&mut bounds, title);
        }
        // The board marks the call that the pointer is on in another panel.
        panels.sort_by_key(|&(panel, _)| panel == Panel::Board);
        for (panel, bounds) in panels {
            panels::draw(panel, sketch, bounds, self);
        }
        sketch.style = frame_style;
    }

    /// One that cannot be set has been refused before this.
    fn draw_question(&self, sketch: &mut Sketch) {
        if let Some((route, done)) = self.solution()
            && let Ok(question) = Question::new(sketch, route, done)
        {
            question.draw(sketch, self);
        }
    }

    /// Also sets the style in which the panels are drawn.
    fn arrange_panels(&self, sketch: &mut Sketch, bounds: Rect) -> Arrangement<Panel> {
        let frame_scale = sketch.style.scale;
        let mut view = get_view_layout(self.contents.view);
        sketch.style.has_border = self.contents.only_panel().is_none();
        // In a cell the graph takes all the room, and draws the board in a corner.
        if sketch.style.is_cell && self.contents.view == View::Graph && sketch.shows(Panel::Graph) {
            view.layouts =
                vec![Layout::Column([Panel::Graph, Panel::Caption].map(Layout::Leaf).into())];
            sketch.style.has_border = false;
        }
        let arrange_with = |sketch: &mut Sketch, scale: TypeScale| {
            sketch.style.scale = scale;
            let mut bounds = bounds;
            if let Some(title) = get_title(sketch) {
                bounds.cut_top(title.get_wrapped_height(bounds.width) + scale.get_gap() / 2);
            }
            let sizes = panels::measure_all(sketch, self);
            let panel_count = sizes.len();
            let mut arrangement =
                arrange(&view.layouts, view.drop_order, sizes, bounds, scale.get_gap());
            if arrangement.panels.len() < panel_count {
                arrangement.fit = arrangement.fit.max(Fit::Minimum);
            }
            arrangement
        };
        let has_drawing = self.contents.main_panels().any(panels::is_drawing);
        for percent in FIGURE_PERCENTS.into_iter().filter(|_| !has_drawing) {
            let arrangement =
                arrange_with(sketch, TypeScale::from_body(frame_scale.body * percent / 100));
            if arrangement.fit == Fit::Preferred {
                return arrangement;
            }
        }
        arrange_with(sketch, frame_scale)
    }

    /// Whether a picture of `size` has room for each of its panels.
    pub fn fits(&self, size: Size, appearance: &Appearance) -> bool {
        let mut sketch = Sketch::new(size, appearance, None);
        sketch.contents = self.contents.clone();
        let gap = sketch.style.scale.get_gap();
        self.arrange_panels(&mut sketch, size.rect().inset(gap, gap)).fit != Fit::TooSmall
    }
}
