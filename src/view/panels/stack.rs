//! The call stack, as a table with a column for each parameter.
//!
//! A line joins each peg in a caller's row to the same peg in its callee's row. During a call the
//! values travel down those lines, one after another, so that no two meet.

use super::card;
use crate::draw::{Point, Rect, Size, TextStyle, get_curve_point};
use crate::notation::counted;
use crate::puzzle::Peg;
use crate::solver::{Call, StackFrame};
use crate::view::calls::{Calls, Transition};
use crate::view::layout::PanelSize;
use crate::view::motion::ease_within;
use crate::view::palette::DiskColours;
use crate::view::style::{TypeScale, get_line_height};
use crate::view::{Scene, Sketch, Text};

const MAX_PREFERRED_ROW_COUNT: usize = 4;
const LONGEST_STATUS: &str = "waits at line 00";

/// The pegs of a call, in the order of the code's parameters. Further spare pegs come last.
fn list_arguments(sketch: &Sketch, call: Call) -> Vec<Peg> {
    let named = sketch.code.spare.arrange([call.from, call.to, call.via()]);
    named.into_iter().chain(call.spares().iter().skip(1)).collect()
}

/// The sizes of the table's parts.
#[derive(Clone, Copy)]
struct Metrics {
    scale: TypeScale,
    value_width: i32,
    value_height: i32,
    /// The width of a column whose heading is in the small size.
    min_column_width: i32,
    /// With the column of n.
    column_count: i32,
}

impl Metrics {
    fn new(sketch: &Sketch, scene: &Scene) -> Metrics {
        let scale = sketch.style.scale;
        let get_name_width = |peg| TextStyle::bold(scale.body).width(sketch.names.of(peg));
        let name_width = scene.board.pegs().map(get_name_width).max().unwrap_or(0);
        let value_width = (name_width + scale.body * 3 / 4).max(scale.body * 2);
        let parameters = sketch.code.language.parameters();
        let heading_widths = parameters.map(|name| TextStyle::plain(scale.small).width(name));
        let widest = heading_widths.into_iter().fold(value_width, i32::max);
        Metrics {
            scale,
            value_width,
            value_height: scale.body * 7 / 5,
            min_column_width: widest + scale.body / 2,
            column_count: scene.board.pegs().len() as i32 + 1,
        }
    }

    fn get_status_width(self) -> i32 {
        TextStyle::plain(self.scale.small).width(LONGEST_STATUS)
    }

    fn get_heading_height(self) -> i32 {
        get_line_height(self.scale.body)
    }

    /// A row with its highlight.
    fn get_row_height(self) -> i32 {
        self.scale.body * 2
    }

    /// The least distance between two rows at which the lines between them can be followed.
    fn get_min_pitch(self) -> i32 {
        self.scale.body * 12 / 5
    }

    fn get_size(self, column_width: i32, row_count: usize, pitch: i32) -> Size {
        let rows_height = (row_count as i32 - 1) * pitch + self.get_row_height();
        let width = self.column_count * column_width + self.get_status_width();
        Size { width, height: self.get_heading_height() + rows_height }
    }
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let depth = scene.calls.as_ref()?.depth;
    let metrics = Metrics::new(sketch, scene);
    let em = metrics.scale.body;
    let min = metrics.get_size(metrics.min_column_width, depth.min(2), metrics.get_min_pitch());
    let column_width = metrics.min_column_width.max(em * 20 / metrics.column_count);
    let preferred = metrics.get_size(column_width, depth.min(MAX_PREFERRED_ROW_COUNT), em * 16 / 5);
    Some(card::measure(sketch.style, min, preferred))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some(calls) = &scene.calls else { return };
    let metrics = Metrics::new(sketch, scene);
    let mut content = card::draw(sketch, bounds, "Call stack", "");
    let heading_row = content.cut_top(metrics.get_heading_height());
    let span = content.height - metrics.get_row_height();
    if span < 0 {
        return;
    }
    let row_count = calls.depth.min((span / metrics.get_min_pitch()) as usize + 1);
    let pitch = (span / (row_count as i32 - 1).max(1)).min(metrics.scale.body * 9 / 2);
    let column_width = (content.width - metrics.get_status_width()) / metrics.column_count;
    let column_width = column_width.min(metrics.min_column_width * 2);
    let metrics = Metrics { value_width: metrics.value_width.min(column_width), ..metrics };
    // The rows scroll as the stack outgrows the table.
    let depth = calls.get_animated_depth();
    let scroll = (depth - row_count as f32).max(0.0);
    let table = Table { calls, metrics, bounds: content, column_width, pitch, scroll };
    table.draw_heading(sketch, heading_row);
    if depth == 0.0 {
        let is_over = calls.done == calls.route.length();
        let text = if is_over { "Every call has returned" } else { "No call is running" };
        let text = Text::plain(metrics.scale.small, text).colour(sketch.palette.muted);
        sketch.text(content, text.centred());
        return;
    }
    let highlight = card::get_highlight_bounds(sketch.style, table.get_row((depth - 1.0).max(0.0)));
    sketch.list.rounded(highlight, metrics.scale.body / 2, sketch.palette.accent_wash);
    table.draw_rows(sketch);
}

struct Table<'a> {
    calls: &'a Calls<'a>,
    metrics: Metrics,
    bounds: Rect,
    column_width: i32,
    /// The distance between two rows.
    pitch: i32,
    /// How many rows lie above the top.
    scroll: f32,
}

impl Table<'_> {
    fn get_row(&self, index: f32) -> Rect {
        let y = self.bounds.y + ((index - self.scroll) * self.pitch as f32).round() as i32;
        Rect { y, height: self.metrics.get_row_height(), ..self.bounds }
    }

    /// Column 0 is that of n.
    fn get_centre(&self, row: Rect, column: usize) -> Point {
        let x = row.x + self.column_width * column as i32 + self.column_width / 2;
        Point { x, y: row.centre().y }
    }

    fn draw_heading(&self, sketch: &mut Sketch, mut row: Rect) {
        let scale = self.metrics.scale;
        let muted = sketch.palette.muted;
        let parameters = sketch.code.spare.arrange(sketch.code.language.parameters());
        let names = ["n"].into_iter().chain(parameters).chain(std::iter::repeat("spare"));
        let names: Vec<_> = names.take(self.metrics.column_count as usize).collect();
        let fits =
            |name| TextStyle::plain(scale.body).width(name) + scale.small <= self.column_width;
        let size = if names.iter().copied().all(fits) { scale.body } else { scale.small };
        for name in names {
            sketch.text(
                row.cut_left(self.column_width),
                Text::plain(size, name).centred().colour(muted),
            );
        }
        let hidden_count = self.scroll.ceil() as u64;
        if hidden_count > 0 {
            let note = Text::plain(scale.small, counted(hidden_count, "more call"));
            sketch.text(row, note.right_aligned().colour(muted));
        }
    }

    /// From the innermost call outwards, so that a value comes out from under its caller's.
    fn draw_rows(&self, sketch: &mut Sketch) {
        let transition = self.calls.transition;
        let returning = transition.and_then(Transition::get_returning_frame);
        let frames: Vec<_> = self.calls.stack.iter().copied().chain(returning).collect();
        for index in (self.scroll.floor() as usize..frames.len()).rev() {
            let first_item = sketch.list.items.len();
            let is_last = index + 1 == frames.len();
            let caller = index.checked_sub(1).filter(|&own| own as f32 >= self.scroll.floor());
            let caller = caller.map(|own| frames[own].span.call);
            let progress =
                transition.filter(|_| is_last).map_or(1.0, Transition::get_call_progress);
            self.draw_row(sketch, index, &frames[index], caller, progress);
            // A row fades as its call returns, or as it scrolls out at the top.
            let presence = transition.filter(|_| is_last && returning.is_some());
            let presence = presence.map_or(1.0, |own| 1.0 - ease_within(own.phase, 0.0..0.6));
            let opacity = presence.min(1.0 - (self.scroll - index as f32) * 8.0);
            sketch.fade_since(first_item, opacity);
        }
    }

    /// `progress` is how far the values have come from the caller's row.
    fn draw_row(
        &self,
        sketch: &mut Sketch,
        index: usize,
        frame: &StackFrame,
        caller: Option<Call>,
        progress: f32,
    ) {
        let palette = sketch.palette;
        let Metrics { scale, value_width, value_height, .. } = self.metrics;
        let row = self.get_row(index as f32);
        let is_innermost = index + 1 >= self.calls.stack.len();
        sketch.add_call_hotspot(row, frame.span);
        let arguments = list_arguments(sketch, frame.span.call);
        let caller_arguments = caller.map(|call| list_arguments(sketch, call)).unwrap_or_default();
        let mut centres = Vec::new();
        for (order, peg) in arguments.iter().enumerate() {
            let end = self.get_centre(row, order + 1);
            let column = caller_arguments.iter().position(|own| own == peg);
            let start =
                column.map(|own| self.get_centre(self.get_row(index as f32 - 1.0), own + 1));
            if let Some(start) = start.filter(|start| start.y >= self.bounds.y) {
                let thickness = (scale.body / if is_innermost { 8 } else { 13 }).max(1);
                let colour = if is_innermost { palette.accent } else { palette.get_connector() };
                let top = Point { y: start.y + value_height / 2, ..start };
                sketch.list.curve(
                    top,
                    Point { y: end.y - value_height / 2, ..end },
                    thickness,
                    colour,
                );
            }
            let turn = 0.6 * order as f32 / (arguments.len() - 1) as f32;
            let fraction = ease_within(progress, turn..turn + 0.4);
            let centre = start.map_or(end, |start| get_curve_point(start, end, fraction));
            centres.push((fraction > 0.0).then_some(centre));
        }
        for (&peg, centre) in arguments.iter().zip(centres) {
            let Some(centre) = centre else { continue };
            draw_value(sketch, Rect::around(centre, value_width, value_height), peg, is_innermost);
        }
        // These appear once the highlight has reached the row.
        if progress >= 0.3 {
            let count_bounds = Rect::around(self.get_centre(row, 0), scale.body * 2, value_height);
            draw_disk_count(sketch, count_bounds, frame.span.call);
            self.draw_status(sketch, row, frame, is_innermost);
        }
    }

    fn draw_status(
        &self,
        sketch: &mut Sketch,
        mut row: Rect,
        frame: &StackFrame,
        is_innermost: bool,
    ) {
        let (status, colour) = match self.calls.find_line(frame) {
            _ if !self.calls.stack.contains(frame) => ("returns".into(), sketch.palette.accent),
            Some(index) if !is_innermost => {
                (format!("waits at line {}", index + 1), sketch.palette.muted)
            }
            _ => ("runs".into(), sketch.palette.accent),
        };
        row.cut_left(self.column_width * self.metrics.column_count);
        sketch.text(
            row,
            Text::plain(self.metrics.scale.small, status).right_aligned().colour(colour),
        );
    }
}

fn draw_value(sketch: &mut Sketch, bounds: Rect, peg: Peg, is_active: bool) {
    let palette = sketch.palette;
    let (active_fill, active_foreground) = sketch.get_highlight();
    let (edge, fill, foreground) = if is_active {
        (palette.accent, active_fill, active_foreground)
    } else {
        (palette.get_connector(), palette.panel, palette.ink)
    };
    sketch.list.boxed(bounds, bounds.height / 2, (1, edge), fill);
    let name = Text::bold(sketch.style.scale.body, sketch.names.of(peg));
    sketch.text(bounds, name.centred().colour(foreground));
}

/// n has the colour of the largest disk that the call moves.
fn draw_disk_count(sketch: &mut Sketch, bounds: Rect, call: Call) {
    let mut foreground = sketch.palette.ink;
    if call.disks > 0 {
        let colours = DiskColours::in_theme(call.largest(), sketch.look.theme);
        let edge = colours.rim(sketch.look.theme).unwrap_or(colours.body);
        sketch.list.boxed(bounds, bounds.height / 6, (1, edge), colours.body);
        foreground = colours.number;
    }
    let count = Text::bold(sketch.style.scale.body, call.disks.to_string());
    sketch.text(bounds, count.centred().colour(foreground));
}
