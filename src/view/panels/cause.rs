//! The likely cause of a wrong list: some sentences, and the code with its change.

use super::card;
use super::listing::{LineColours, ListingStyle};
use crate::draw::{Colour, Font, Rect, Size, TextStyle, to_drawable};
use crate::notation::{Change, DiffLine};
use crate::view::layout::PanelSize;
use crate::view::palette::Tone;
use crate::view::scene::Cause;
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

fn get_cause<'a>(scene: &'a Scene) -> Option<&'a Cause> {
    let cause = &scene.bug_report.as_ref()?.cause;
    (!cause.paragraphs.is_empty()).then_some(cause)
}

fn get_listing_style(sketch: &Sketch, size: i32) -> ListingStyle {
    ListingStyle::new(sketch, TextStyle { size, font: Font::Mono }, "10")
}

fn measure_listing(sketch: &Sketch, cause: &Cause, font_size: i32) -> Size {
    let style = get_listing_style(sketch, font_size);
    let widths = cause.listing.iter().map(|line| style.get_text_width(&line.text));
    let width = style.gutter_width + widths.max().unwrap_or(0) + font_size / 4;
    Size { width, height: cause.listing.len() as i32 * get_line_height(font_size) }
}

fn measure_text_height(cause: &Cause, font_size: i32, note_size: i32, width: i32) -> i32 {
    let get_height = |size, text: &str| {
        Text::plain(size, to_drawable(text)).get_wrapped_height(width) + size / 2
    };
    let paragraphs = cause.paragraphs.iter().map(|(text, _)| get_height(font_size, text));
    let notes = cause.notes.iter().map(|note| get_height(note_size, note));
    paragraphs.chain(notes).sum()
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let cause = get_cause(scene)?;
    let style = sketch.style;
    let scale = style.scale;
    let measure_at = |font_size| {
        let listing = measure_listing(sketch, cause, font_size);
        Size { width: listing.width.max(font_size * 24), ..listing }
    };
    let get_text_height = move |width| {
        measure_text_height(cause, scale.body, scale.small, card::get_content_width(style, width))
    };
    let size = card::measure(style, measure_at(scale.small), measure_at(scale.body));
    Some(size.with_text(get_text_height))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some(cause) = get_cause(scene) else { return };
    let scale = sketch.style.scale;
    let palette = sketch.palette;
    let mut content = card::draw(sketch, bounds, cause.heading, "");
    let fits = |text_size, code_size| {
        let listing = measure_listing(sketch, cause, code_size);
        let text_height = measure_text_height(cause, text_size, scale.small, content.width);
        listing.width <= content.width && text_height + listing.height <= content.height
    };
    let text_size = if fits(scale.body, scale.small) { scale.body } else { scale.small };
    let code_size = if fits(scale.body, scale.body) { scale.body } else { scale.small };
    for (text, tone) in &cause.paragraphs {
        let colour = if *tone == Tone::Bad { palette.bad } else { palette.ink };
        sketch
            .draw_paragraph(&mut content, Text::plain(text_size, to_drawable(text)).colour(colour));
        content.cut_top(text_size / 2);
    }
    draw_listing(sketch, &mut content, cause, code_size);
    for &note in &cause.notes {
        content.cut_top(scale.small / 2);
        sketch.draw_paragraph(&mut content, Text::plain(scale.small, note).colour(palette.muted));
    }
}

/// Takes its rows from the top of `content`. The lines of the right program are numbered.
fn draw_listing(sketch: &mut Sketch, content: &mut Rect, cause: &Cause, font_size: i32) {
    let style = get_listing_style(sketch, font_size);
    let palette = sketch.palette;
    let row_height = get_line_height(font_size);
    let get_colours = |line: &DiffLine, colour: Colour| LineColours {
        marks: vec![(line.changed_range.clone(), colour.mix(palette.panel, 165))],
        ..LineColours::tinted(colour, palette)
    };
    let mut number = 0;
    let row_count = (content.height / row_height) as usize;
    for (index, line) in cause.listing.iter().enumerate().take(row_count) {
        number += usize::from(line.change != Some(Change::Removed));
        let (label, colours) = match line.change {
            Some(Change::Removed) => ("−".into(), get_colours(line, palette.bad)),
            Some(Change::Added) => ("+".into(), get_colours(line, palette.good)),
            None if cause.suspect_index == Some(index) => {
                (number.to_string(), LineColours::tinted(palette.accent, palette))
            }
            None => (number.to_string(), LineColours::default()),
        };
        style.draw_line(sketch, content.cut_top(row_height), &label, &line.text, colours);
    }
}
