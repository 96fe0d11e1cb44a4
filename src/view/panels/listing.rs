//! Numbered lines of code or of output, with quiet colours for keywords and strings.

use std::ops::Range;

use itertools::Itertools;

use super::card::get_highlight_bounds;
use crate::draw::{Colour, Font, Rect, TextStyle};
use crate::view::palette::Palette;
use crate::view::{Sketch, Text};

const KEYWORDS: [&str; 9] =
    ["char", "def", "function", "if", "int", "return", "static", "String", "void"];

/// How the lines of one listing are set.
#[derive(Clone, Copy)]
pub struct ListingStyle {
    pub text_style: TextStyle,
    /// The width of the line numbers, with the space after them.
    pub gutter_width: i32,
    pub has_syntax: bool,
}

/// The colours of one line.
#[derive(Clone, Default)]
pub struct LineColours {
    pub background: Option<Colour>,
    pub label: Option<Colour>,
    /// It replaces the colours of the syntax.
    pub text: Option<Colour>,
    /// Bytes of the text, each range with a background of its own.
    pub marks: Vec<(Range<usize>, Colour)>,
}

impl LineColours {
    pub fn tinted(colour: Colour, palette: &Palette) -> LineColours {
        let background = Some(colour.mix(palette.panel, 220));
        LineColours { background, label: Some(colour), ..LineColours::default() }
    }
}

impl ListingStyle {
    /// `longest_label` is the widest text of the gutter.
    pub fn new(sketch: &Sketch, text_style: TextStyle, longest_label: &str) -> ListingStyle {
        let label_width = TextStyle::bold(sketch.style.scale.small).width(longest_label);
        let gutter_width = label_width + text_style.size * 2 / 3;
        ListingStyle { text_style, gutter_width, has_syntax: text_style.font == Font::Mono }
    }

    pub fn for_output(sketch: &Sketch, longest_label: &str) -> ListingStyle {
        let text_style = TextStyle { size: sketch.style.scale.body, font: Font::Mono };
        ListingStyle { has_syntax: false, ..ListingStyle::new(sketch, text_style, longest_label) }
    }

    /// The width of a text, without the gutter.
    pub fn get_text_width(self, text: &str) -> i32 {
        let runs = self.text_style.split_by_font(text);
        runs.map(|(style, run)| style.width(run)).sum()
    }

    pub fn draw_line(
        self,
        sketch: &mut Sketch,
        mut row: Rect,
        label: &str,
        text: &str,
        colours: LineColours,
    ) {
        let palette = sketch.palette;
        if let Some(background) = colours.background {
            let bounds = get_highlight_bounds(sketch.style, row);
            sketch.list.rounded(bounds, self.text_style.size / 3, background);
        }
        let mut gutter = row.cut_left(self.gutter_width);
        gutter.cut_right(self.text_style.size * 2 / 3);
        let font = Font::bold_if(colours.label.is_some());
        let label = Text::new(TextStyle { size: sketch.style.scale.small, font }, label);
        sketch.text(gutter, label.right_aligned().colour(colours.label.unwrap_or(palette.muted)));

        for (range, colour) in colours.marks.into_iter().filter(|(range, _)| !range.is_empty()) {
            let mut rest = row;
            rest.cut_left(self.get_text_width(&text[..range.start]));
            let mark = rest.cut_left(self.get_text_width(&text[range]));
            let margin = self.text_style.size / 8;
            sketch.list.rounded(mark.inset(-margin, margin / 2), margin * 2, colour);
        }
        let indented = text;
        let text = indented.trim_start();
        row.cut_left(self.text_style.width(&indented[..indented.len() - text.len()]));
        let spans = match colours.text {
            None if self.has_syntax => split_by_colour(text, palette),
            colour => vec![(colour.unwrap_or(palette.ink), text)],
        };
        for (colour, span) in spans {
            for (style, run) in self.text_style.split_by_font(span) {
                sketch.text(row.cut_left(style.width(run)), Text::new(style, run).colour(colour));
            }
        }
    }
}

fn split_by_colour<'a>(line: &'a str, palette: &Palette) -> Vec<(Colour, &'a str)> {
    let mut start = 0;
    let tokens = std::iter::from_fn(|| {
        let range = start..start + get_token_length(&line[start..])?;
        start = range.end;
        let colour = match &line[range.clone()] {
            token if token.starts_with('"') => palette.good,
            token if KEYWORDS.contains(&token) => palette.accent,
            _ => palette.ink,
        };
        Some((colour, range))
    });
    let spans = tokens.coalesce(|(colour, range), (next_colour, next)| {
        if colour == next_colour {
            Ok((colour, range.start..next.end))
        } else {
            Err(((colour, range), (next_colour, next)))
        }
    });
    spans.map(|(colour, range)| (colour, &line[range])).collect()
}

/// The bytes of the first string, word or other character.
fn get_token_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    Some(match first {
        '"' => text[1..].find('"').map_or(text.len(), |end| end + 2),
        _ => text.bytes().take_while(u8::is_ascii_alphabetic).count().max(first.len_utf8()),
    })
}
