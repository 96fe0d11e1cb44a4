//! The page of a question: the words and the code at the top, and under them the panels.

use super::tasks::Task;
use super::{lists, recurrence};
use crate::appearance::Answers;
use crate::draw::{Rect, Size, TextStyle};
use crate::notation::{CallForm, Code};
use crate::solver::{Counter, Route};
use crate::view::layout::Layout::{Column, Leaf, Row};
use crate::view::layout::{Fit, Growth, PanelSize, arrange};
use crate::view::panels::{board, card, code, counter, graph, tree};
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

/// Under this many pixels, type cannot be read whatever its size on paper.
const MIN_FONT_PIXELS: i32 = 7;

pub struct Page {
    heading: Rect,
    lines: Vec<(Rect, Text)>,
    code: Option<Rect>,
    panels: Vec<(Task, Rect)>,
}

impl Page {
    /// `None` if the page is too small.
    pub fn new(
        sketch: &Sketch,
        route: &Route,
        tasks: &[Task],
        paragraphs: &[String],
        has_code: bool,
    ) -> Option<Page> {
        let scale = sketch.style.scale;
        // The margin is 15 mm.
        let mut bounds = sketch.area().inset(scale.body * 23 / 6, scale.body * 23 / 6);
        let heading = bounds.cut_top(measure_heading(sketch, bounds.width));
        bounds.cut_top(scale.body / 2);

        let mut text_bounds = bounds;
        let code = has_code.then(|| {
            let listing =
                Code { base: route.base, ..sketch.code }.listing(route.pseudocode(), &sketch.names);
            let size =
                card::add_border(sketch.style, code::measure_lines(sketch, &listing, scale.small));
            let column = text_bounds.cut_right(size.width);
            text_bounds.cut_right(scale.body);
            Rect { height: size.height, ..column }
        });
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            for line in Text::plain(scale.body, paragraph).wrap(text_bounds.width) {
                lines.push((text_bounds.cut_top(get_line_height(scale.body)), line));
            }
            text_bounds.cut_top(scale.body / 3);
        }
        let top = code.map_or(text_bounds.y, |code| code.bottom().max(text_bounds.y));
        bounds.cut_top(top + scale.body / 2 - bounds.y);
        let panels = arrange_tasks(sketch, route, tasks, bounds)?;
        (scale.small >= MIN_FONT_PIXELS).then_some(Page { heading, lines, code, panels })
    }

    pub fn draw(&self, sketch: &mut Sketch, scene: &Scene) {
        let Some((route, _)) = scene.solution() else { return };
        let Some(calls) = &scene.calls else { return };
        draw_heading(sketch, self.heading);
        for (row, line) in &self.lines {
            sketch.text(*row, line.clone());
        }
        if let Some(bounds) = self.code {
            code::draw_calls(sketch, bounds, &calls.idle());
        }
        for &(task, bounds) in &self.panels {
            match task {
                Task::Board => board::draw(sketch, bounds, scene),
                Task::Stack { lines } => lists::draw_stack(sketch, bounds, calls, lines),
                Task::NextMoves { lines } => lists::draw_next_moves(sketch, bounds, calls, lines),
                Task::Tree => tree::boxes::draw(sketch, bounds, route),
                Task::Heights | Task::Formula => recurrence::draw_form(sketch, bounds, route),
                Task::Digits => counter::draw(sketch, bounds, scene),
                Task::Way => graph::draw(sketch, bounds, scene),
            }
        }
    }
}

fn get_title(sketch: &Sketch) -> Text {
    Text::bold(sketch.style.scale.large, sketch.title.clone().unwrap_or_default())
}

fn get_badge_width(sketch: &Sketch) -> i32 {
    Text::bold(sketch.style.scale.large, "Answers").get_width() + sketch.style.scale.large * 2
}

/// The height of a page's heading, which is the same on its key.
pub fn measure_heading(sketch: &Sketch, width: i32) -> i32 {
    get_title(sketch).get_wrapped_height(width - get_badge_width(sketch))
}

/// The title, and on a key the word that says so.
pub fn draw_heading(sketch: &mut Sketch, mut bounds: Rect) {
    let size = sketch.style.scale.large;
    let mut badge = bounds.cut_right(get_badge_width(sketch)).cut_top(get_line_height(size));
    badge.cut_left(size / 2);
    if sketch.style.answers == Some(Answers::Filled) {
        let palette = sketch.palette;
        sketch.pill(badge, TextStyle::bold(size), palette.ink, palette.ground, "Answers");
    }
    sketch.draw_paragraph(&mut bounds, get_title(sketch));
}

fn measure_task<'a>(sketch: &Sketch, route: &Route, task: Task) -> Option<PanelSize<'a>> {
    let style = sketch.style;
    let measure_lines = |longest: String, line_count: usize| {
        let typed_width = Text::plain(style.scale.body, longest).get_width();
        let height = line_count as i32 * card::get_row_height(style);
        let get_size = |extra: i32| Size { width: typed_width + extra * style.scale.body, height };
        card::measure(style, get_size(2), get_size(8))
    };
    let pegs = route.start().pegs().map(|peg| sketch.names.of(peg));
    let name = pegs.max_by_key(|name| TextStyle::plain(style.scale.body).width(name))?;
    Some(match task {
        Task::Board => {
            // Nobody draws disks as large as a whole page would make them.
            let size = board::measure_board(style, &route.start(), 0);
            PanelSize { growth: Growth::Text, ..size }
        }
        Task::Stack { lines } => {
            let call = sketch.code.call(route.puzzle.as_call()?, CallForm::Whole, &sketch.names);
            measure_lines(call, lines)
        }
        Task::NextMoves { lines } => measure_lines(format!("Disk 00: {name}→{name}"), lines),
        Task::Tree => tree::boxes::measure(sketch, route)?,
        Task::Heights | Task::Formula => recurrence::measure_form(sketch, route),
        Task::Digits => counter::measure_table(style, Counter::of(route.puzzle)?),
        Task::Way => {
            PanelSize::new(style.scale.ems(30, 28), style.scale.ems(42, 28), Growth::Drawing)
        }
    })
}

/// The panels stand side by side, but for a wide one under them. `None` if they do not fit.
fn arrange_tasks(
    sketch: &Sketch,
    route: &Route,
    tasks: &[Task],
    bounds: Rect,
) -> Option<Vec<(Task, Rect)>> {
    // The formula stands in the box of the heights.
    let has_box = |&task: &Task| task != Task::Formula || !tasks.contains(&Task::Heights);
    let tasks = tasks.iter().copied().filter(has_box);
    let is_wide = |task: &Task| matches!(task, Task::Tree | Task::Digits);
    let row = Row(tasks.clone().filter(|task| !is_wide(task)).map(Leaf).collect());
    let layout = Column([row].into_iter().chain(tasks.clone().filter(is_wide).map(Leaf)).collect());
    let sizes = tasks
        .map(|task| Some((task, measure_task(sketch, route, task)?)))
        .collect::<Option<_>>()?;
    let mut arrangement = arrange(&[layout], &[], sizes, bounds, sketch.style.scale.body);
    // The number of lines is part of a task, and handwriting needs no more than a large board.
    for (task, bounds) in &mut arrangement.panels {
        let preferred = measure_task(sketch, route, *task)?.preferred;
        let max_height =
            if *task == Task::Board { preferred.height * 3 / 2 } else { preferred.height };
        if !matches!(task, Task::Tree | Task::Way) {
            *bounds = bounds.cut_top(max_height);
        }
    }
    (arrangement.fit != Fit::TooSmall).then_some(arrangement.panels)
}
