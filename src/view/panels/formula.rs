//! The recurrence for the number of moves, and its closed form.

use super::card;
use super::formulas::{
    MEANING_OF_TERMS, Statement, conclusions, costs_of_splits, get_heading, list_definitions,
};
use crate::draw::{Point, Rect, Size, TextStyle};
use crate::puzzle::MoveNumber;
use crate::solver::Route;
use crate::view::layout::PanelSize;
use crate::view::palette::Palette;
use crate::view::style::{TypeScale, get_line_height};
use crate::view::{Scene, Sketch, Text};

/// Each term of the classic recurrence, with the two lines that stand under it.
const TERM_NOTES: [(&str, [&str; 2]); 3] = [
    ("T(n) = ", ["n − 1 disks", "move aside"]),
    ("T(n) = T(n − 1) + ", ["Disk n", "moves"]),
    ("T(n) = T(n − 1) + 1 + ", ["n − 1 disks", "move on top"]),
];

/// The definitions and the conclusions, as two blocks of text.
struct Blocks {
    definitions: Vec<Text>,
    conclusions: Vec<Text>,
}

impl Blocks {
    fn new(
        route: &Route,
        done: MoveNumber,
        [formula_size, remark_size]: [i32; 2],
        palette: &Palette,
    ) -> Blocks {
        let to_texts = |statements: Vec<Statement>, colour| {
            let to_text = |statement| match statement {
                Statement::Formula(text) => Text::bold(formula_size, text).colour(colour),
                Statement::Remark(text) => Text::plain(remark_size, text).colour(palette.muted),
            };
            statements.into_iter().map(to_text).map(Text::centred).collect()
        };
        let mut definitions = list_definitions(route);
        if route.puzzle.pegs() > 3 {
            definitions.extend(costs_of_splits(route.puzzle, route.tallest_moved(done)));
        }
        Blocks {
            definitions: to_texts(definitions, palette.ink),
            conclusions: to_texts(conclusions(route), palette.accent),
        }
    }

    fn iter(&self) -> impl Iterator<Item = &Text> {
        self.definitions.iter().chain(&self.conclusions)
    }

    fn get_width(&self) -> i32 {
        self.iter().map(Text::get_width).max().unwrap_or(0)
    }

    fn get_height(&self, width: i32) -> i32 {
        self.iter().map(|text| text.get_wrapped_height(width)).sum()
    }
}

/// The sizes of the formulas and of the remarks, from the largest pair to the smallest.
fn list_font_sizes(scale: TypeScale) -> [[i32; 2]; 4] {
    let TypeScale { small, body, large } = scale;
    [[large, body], [large, small], [body, small], [small, small]]
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let (route, _) = scene.solution()?;
    let style = sketch.style;
    let [largest, .., smallest] = list_font_sizes(style.scale)
        .map(|sizes| Blocks::new(route, route.length(), sizes, sketch.palette));
    let min = Size { width: smallest.get_width() * 2 / 3, height: 0 };
    let width = largest.get_width().min(style.scale.body * 30);
    let height = largest.get_height(width) + 6 * style.scale.body - smallest.get_height(width);
    let get_height = move |width| smallest.get_height(card::get_content_width(style, width));
    Some(card::measure(style, min, Size { width, height }).with_text(get_height))
}

/// The closed form appears when the run has ended.
pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some((route, done)) = scene.solution() else { return };
    let scale = sketch.style.scale;
    let mut content = card::draw(sketch, bounds, get_heading(route.puzzle), "");
    let build_blocks = |sizes| Blocks::new(route, done, sizes, sketch.palette);
    let [larger @ .., smallest] = list_font_sizes(scale);
    let fits = |&sizes: &[i32; 2]| {
        let blocks = Blocks::new(route, route.length(), sizes, sketch.palette);
        blocks.get_width() <= content.width && blocks.get_height(content.width) <= content.height
    };
    let sizes = larger.into_iter().find(fits).unwrap_or(smallest);
    let blocks = build_blocks(sizes);
    let spacing = (content.height - blocks.get_height(content.width)).max(0) / 3;
    let has_room_for_notes = sizes[0] == scale.large && spacing >= scale.small;
    content.cut_top(spacing);
    for text in blocks.definitions {
        if text.string == MEANING_OF_TERMS && has_room_for_notes {
            draw_term_notes(sketch, content);
            content.cut_top(get_line_height(sizes[1]));
        } else {
            sketch.draw_paragraph(&mut content, text);
        }
    }
    content.cut_top(spacing * 3 / 2);
    for text in blocks.conclusions.into_iter().filter(|_| done == route.length()) {
        sketch.draw_paragraph(&mut content, text);
    }
}

/// Draws a note under each term of the classic recurrence, which is centred above `bounds`.
fn draw_term_notes(sketch: &mut Sketch, bounds: Rect) {
    let scale = sketch.style.scale;
    let formula_style = TextStyle::bold(scale.large);
    let call_width = formula_style.width("T(n − 1)");
    let [.., (last_prefix, _)] = TERM_NOTES;
    let left = bounds.centre().x - (formula_style.width(last_prefix) + call_width) / 2;
    let line_height = get_line_height(scale.small);
    for (index, (prefix, lines)) in TERM_NOTES.into_iter().enumerate() {
        let term_width = if index == 1 { formula_style.width("1") } else { call_width };
        // The outer notes keep their distance from the middle one.
        let shift = (index as i32 - 1) * scale.small / 2;
        let x = left + formula_style.width(prefix) + term_width / 2 + shift;
        for (row, line) in (0..).zip(lines) {
            let text = Text::plain(scale.small, line).colour(sketch.palette.muted);
            let centre = Point { x, y: bounds.y + line_height * row + line_height / 2 };
            sketch.text(Rect::around(centre, text.get_width(), line_height), text);
        }
    }
}
