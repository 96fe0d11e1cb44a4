//! The parts that views are made of. Each reports its size, and draws into the bounds that it gets.

mod blocks;
pub mod board;
mod caption;
pub mod card;
mod cause;
pub mod code;
pub mod counter;
mod formula;
pub mod formulas;
pub mod graph;
mod header;
mod headline;
pub mod listing;
mod output;
mod pattern;
mod stack;
mod transcript;
pub mod tree;

use super::layout::PanelSize;
use super::{Scene, Sketch};
use crate::appearance::Panel;
use crate::draw::Rect;

type Measure = for<'a> fn(&Sketch, &'a Scene) -> Option<PanelSize<'a>>;
type Draw = fn(&mut Sketch, Rect, &Scene);

/// `None` for a panel that is a detail of another.
fn get_functions(panel: Panel) -> Option<(Measure, Draw)> {
    Some(match panel {
        Panel::Counters => (header::measure, header::draw),
        Panel::Headline => (headline::measure, headline::draw),
        Panel::Cause => (cause::measure, cause::draw),
        Panel::Caption => (caption::measure, caption::draw),
        Panel::Board => (board::measure, board::draw),
        Panel::Code => (code::measure, code::draw),
        Panel::Stack => (stack::measure, stack::draw),
        Panel::Output => (output::measure, output::draw),
        Panel::Tree => (tree::measure, tree::draw),
        Panel::Recurrence => (blocks::measure, blocks::draw),
        Panel::Formula => (formula::measure, formula::draw),
        Panel::Binary => (counter::measure, counter::draw),
        Panel::Pattern => (pattern::measure, pattern::draw),
        Panel::Graph => (graph::measure, graph::draw),
        Panel::Zoom | Panel::Legend => return None,
    })
}

/// The size of each panel that has something to show.
pub fn measure_all<'a>(sketch: &Sketch, scene: &'a Scene) -> Vec<(Panel, PanelSize<'a>)> {
    let measure_panel = |panel| {
        let (measure, _) = get_functions(panel)?;
        Some((panel, measure(sketch, scene)?))
    };
    // The header also holds the goal, which stays when the counters are hidden.
    let others = scene.contents.shown().filter(|&panel| panel != Panel::Counters);
    others.chain([Panel::Counters]).filter_map(measure_panel).collect()
}

pub fn draw(panel: Panel, sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    if let Some((_, draw)) = get_functions(panel) {
        draw(sketch, bounds, scene);
    }
}

/// Whether a panel fills any bounds at one scale, as text does not.
pub fn is_drawing(panel: Panel) -> bool {
    matches!(panel, Panel::Board | Panel::Tree | Panel::Graph)
}
