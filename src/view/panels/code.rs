//! The algorithm, with the line that is running.

use super::card;
use super::listing::{LineColours, ListingStyle};
use crate::draw::{Font, Rect, Size, TextStyle};
use crate::notation::{Language, LineKind, ListingLine, Setting};
use crate::solver::{Branch, CodeLine};
use crate::view::calls::Calls;
use crate::view::layout::PanelSize;
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch};

fn get_listing_style(sketch: &Sketch, lines: &[ListingLine], size: i32) -> ListingStyle {
    let font = if sketch.code.language == Language::Pseudo { Font::Medium } else { Font::Mono };
    ListingStyle::new(sketch, TextStyle { size, font }, &"0".repeat(lines.len().to_string().len()))
}

/// Pseudocode is stored without its indentation.
fn format_line(sketch: &Sketch, line: &ListingLine) -> String {
    let depth = match line.kind {
        _ if sketch.code.language != Language::Pseudo => 0,
        LineKind::Heading | LineKind::End => 0,
        LineKind::Numbered { branch, .. } if branch.condition.is_some() => 2,
        _ => 1,
    };
    "    ".repeat(depth) + &line.text
}

/// The size of some lines at a font size.
pub fn measure_lines(sketch: &Sketch, lines: &[ListingLine], font_size: i32) -> Size {
    let style = get_listing_style(sketch, lines, font_size);
    let widths = lines.iter().map(|line| style.get_text_width(&format_line(sketch, line)));
    // Each run of one colour rounds its width up.
    let width = style.gutter_width + widths.max().unwrap_or(0) + font_size / 4;
    Size { width, height: lines.len() as i32 * get_line_height(font_size) }
}

fn is_shared_or_in(line: &ListingLine, branch: &Branch) -> bool {
    line.branch().is_none_or(|own| own == branch)
}

/// At its minimum it shows only the branch that is running.
pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let calls = scene.calls.as_ref()?;
    let scale = sketch.style.scale;
    let lines = &calls.listing;
    let count_lines = |branch| lines.iter().filter(|line| is_shared_or_in(line, branch)).count();
    let min_line_count = calls.route.pseudocode().branches.iter().map(count_lines).max()?;
    let min_height = min_line_count as i32 * get_line_height(scale.small);
    let min = Size { height: min_height, ..measure_lines(sketch, lines, scale.small) };
    Some(card::measure(sketch.style, min, measure_lines(sketch, lines, scale.body)))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    if let Some(calls) = &scene.calls {
        draw_calls(sketch, bounds, calls);
    }
}

pub fn draw_calls(sketch: &mut Sketch, bounds: Rect, calls: &Calls) {
    let language = sketch.code.language;
    let heading = if language == Language::Pseudo { "Algorithm" } else { language.words().label };
    let content = card::draw(sketch, bounds, heading, &format_arguments(calls));
    let lines = &calls.listing;
    let scale = sketch.style.scale;
    let fits = |size| {
        let needed = measure_lines(sketch, lines, size);
        needed.width <= content.width && needed.height <= content.height
    };
    let font_size = scale.find_size(|size| size <= scale.body && fits(size)).unwrap_or(scale.small);
    let needed = measure_lines(sketch, lines, font_size);
    let branch = get_current_branch(calls);
    let is_shown = |line| needed.height <= content.height || is_shared_or_in(line, branch);
    let shown: Vec<_> = lines.iter().enumerate().filter(|(_, line)| is_shown(line)).collect();

    let line_height = get_line_height(font_size);
    let row_height = (content.height / shown.len() as i32).clamp(line_height, line_height * 5 / 4);
    let is_wide = content.width > needed.width * 3 / 2 || !sketch.style.has_border;
    let width = if is_wide { needed.width } else { content.width };
    let mut block = content.centred(width, row_height * shown.len() as i32);
    let style = get_listing_style(sketch, lines, font_size);
    let running = calls.get_running_line();
    for (index, line) in shown.into_iter().take((block.height / row_height) as usize) {
        let colours = (running == Some(index)).then(|| get_running_colours(sketch));
        let label = (index + 1).to_string();
        let text = format_line(sketch, line);
        style.draw_line(
            sketch,
            block.cut_top(row_height),
            &label,
            &text,
            colours.unwrap_or_default(),
        );
    }
}

fn get_running_colours(sketch: &Sketch) -> LineColours {
    let (background, foreground) = sketch.get_highlight();
    let foreground = Some(foreground);
    LineColours {
        background: Some(background),
        label: foreground,
        text: foreground,
        marks: Vec::new(),
    }
}

/// That of the innermost call which takes one, or else of the next call.
fn get_current_branch(calls: &Calls) -> &'static Branch {
    let spans = calls.stack.iter().rev().map(|frame| frame.span).chain(calls.outermost());
    let taken = spans.take(2).find_map(|span| span.call.branch());
    taken.unwrap_or(&calls.route.pseudocode().branches[0])
}

/// `n = 5`, and the split where Frame-Stewart makes one.
fn format_arguments(calls: &Calls) -> String {
    let Some(call) = calls.innermost() else { return String::new() };
    let rest = call.body().into_iter().find(|(line, _)| *line == CodeLine::MoveRest);
    match rest.and_then(|(_, leg)| leg.span(0)) {
        Some(rest) => format!("n = {}, k = {}", call.disks, call.disks - rest.call.disks),
        None => format!("n = {}", call.disks),
    }
}
