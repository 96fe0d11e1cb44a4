//! The cards that ask or tell something: a number, "Show Animation?", the rules, and a message.

use std::ops::Range;

use super::button::{Button, ButtonState};
use crate::draw::{Rect, Shape, to_drawable};
use crate::input::{Choice, Command, Field, Key, vary};
use crate::notation::function::PegRole;
use crate::notation::{QuotedLine, Setting, capitalised};
use crate::puzzle::{Board, PuzzleSpec};
use crate::view::disks::towers;
use crate::view::panels::listing::{LineColours, ListingStyle};
use crate::view::stage::Stage;
use crate::view::style::get_line_height;
use crate::view::{Sketch, Text};

/// In body sizes.
const CARD_WIDTH: i32 = 26;
const CARD_HEIGHT: i32 = 12;
const FOOTER_HEIGHT: i32 = 3;

pub struct Prompt<'a> {
    pub title: String,
    pub field: &'a Field,
    /// What the number in the field would mean.
    pub preview: String,
    /// Whether Esc leads somewhere. If not, its button quits.
    pub can_cancel: bool,
}

/// A few paragraphs on a card, with OK or with Yes and No.
#[derive(Default)]
pub struct Message {
    pub title: &'static str,
    pub paragraphs: Vec<String>,
    /// Lines of an output, under the paragraphs.
    pub lines: Vec<QuotedLine>,
    pub asks: bool,
}

/// Draws the name of the program over a board, and returns the bounds of a card below them.
pub fn draw_title_page(sketch: &mut Sketch, board: &Board) -> Rect {
    let scale = sketch.style.scale;
    let em = scale.body;
    let mut page = sketch.area().centred(em * CARD_WIDTH, em * (CARD_HEIGHT + FOOTER_HEIGHT + 17));
    page.cut_bottom(em * FOOTER_HEIGHT);
    let card = page.cut_bottom(em * CARD_HEIGHT);
    let title = page.cut_bottom(em * 7 / 2);
    sketch.text(title, Text::bold(scale.large, "Towers Of Hanoi").centred());
    if page.height >= em * 5 {
        let stage =
            Stage::new(page.inset(em, 0), board, board.disks().get().into(), 0, sketch.look.style);
        towers(sketch, &stage, board, None, &None);
    }
    card
}

/// The two quiet buttons under the card of the first prompt.
pub fn draw_footer(sketch: &mut Sketch, card: Rect) {
    let size = sketch.style.scale.small;
    let check_label = format!("Check your own program ({})", Key::Paste.name());
    let buttons = [
        Button::new("Rules and pegs (Tab)", Command::Type(Key::Tab)),
        Button::new(check_label, Command::Paste),
    ];
    let width = buttons.iter().map(|button| button.get_width(size) + size).sum();
    let footer = Rect { y: card.bottom(), height: sketch.style.scale.body * FOOTER_HEIGHT, ..card };
    let mut row = Rect::around(footer.centre(), width, Button::get_height(size));
    for button in buttons {
        let bounds = row.cut_left(button.get_width(size) + size).inset(size / 2, 0);
        Button { state: ButtonState::Quiet, ..button }.draw(sketch, bounds, size);
    }
}

/// Draws a prompt over a faded picture.
pub fn draw_modal_prompt(sketch: &mut Sketch, prompt: &Prompt) {
    let size = sketch.style.scale.ems(CARD_WIDTH, CARD_HEIGHT);
    sketch.fade();
    sketch.hotspot(sketch.area(), Command::Type(Key::Escape));
    draw_prompt(sketch, sketch.area().centred(size.width, size.height), prompt);
}

pub fn draw_prompt(sketch: &mut Sketch, card: Rect, prompt: &Prompt) {
    let scale = sketch.style.scale;
    let em = scale.body;
    let mut content = draw_card(sketch, card, &prompt.title);
    let mut row = content.cut_top(em * 5 / 2);
    for (sign, key) in [("+", Key::Up), ("−", Key::Down)] {
        Button::new(sign, Command::Type(key)).draw(sketch, row.cut_right(row.height), scale.large);
        row.cut_right(em / 3);
    }
    draw_field(sketch, row, prompt.field);
    let cancel = if prompt.can_cancel { ("Cancel", Key::Escape) } else { ("Quit", Key::Char('q')) };
    draw_buttons(sketch, &mut content, &[cancel, ("OK", Key::Enter)]);
    content.cut_top(em / 3);
    let message = match &prompt.field.complaint {
        Some(complaint) => {
            Text::plain(scale.small, capitalised(&complaint.0)).colour(sketch.palette.bad)
        }
        None => Text::plain(scale.small, &prompt.preview).colour(sketch.palette.muted),
    };
    sketch.draw_paragraph(&mut content, message);
}

/// Until something is typed, it shows its default as selected text.
fn draw_field(sketch: &mut Sketch, bounds: Rect, field: &Field) {
    let scale = sketch.style.scale;
    let palette = sketch.palette;
    let stroke = (scale.body / 10).max(1);
    sketch.list.boxed(bounds, scale.body / 3, (stroke, palette.accent), palette.panel);
    let mut row = bounds.inset(scale.body * 2 / 3, scale.body / 2);
    let large = Text::bold(scale.large, field.get_text());
    let text = if large.get_width() < row.width {
        large
    } else {
        Text::bold(scale.body, field.get_text())
    };
    let text_bounds = row.cut_left(text.get_width());
    if field.shows_default() {
        sketch.list.rounded(text_bounds.inset(-2 * stroke, 0), stroke, palette.accent_wash);
    } else {
        sketch.list.fill(row.shifted(stroke, 0).cut_left(stroke), Shape::Block, palette.accent);
    }
    sketch.text(text_bounds, text);
}

pub fn draw_message(sketch: &mut Sketch, message: &Message) {
    let scale = sketch.style.scale;
    let em = scale.body;
    let frame = sketch.area();
    let width = (em * CARD_WIDTH * 7 / 5).min(frame.width);
    let create_texts =
        |size| message.paragraphs.iter().map(move |text| Text::plain(size, to_drawable(text)));
    let get_height = |size| {
        let heights =
            create_texts(size).map(|text| text.get_wrapped_height(width - em * 5 / 2) + em / 2);
        heights.sum::<i32>() + em * 13 / 2 + message.lines.len() as i32 * get_line_height(em)
    };
    let size = if get_height(em) <= frame.height { em } else { scale.small };
    sketch.fade();
    sketch.hotspot(frame, Command::Type(Key::Escape));
    let mut content = draw_card(sketch, frame.centred(width, get_height(size)), message.title);
    if message.asks {
        draw_buttons(sketch, &mut content, &[("No", Key::Char('n')), ("Yes", Key::Char('y'))]);
    } else {
        draw_buttons(sketch, &mut content, &[("OK", Key::Enter)]);
    }
    for text in create_texts(size) {
        sketch.draw_paragraph(&mut content, text);
        content.cut_top(em / 2);
    }
    draw_quoted_lines(sketch, content, &message.lines);
}

/// Each source is blue, and each target green.
fn draw_quoted_lines(sketch: &mut Sketch, mut bounds: Rect, lines: &[QuotedLine]) {
    let palette = sketch.palette;
    let last_number = lines.last().map_or(0, |line| line.number);
    let style = ListingStyle::for_output(sketch, &last_number.to_string());
    for QuotedLine { number, text, pegs } in lines {
        let get_offset = |index| to_drawable(&text[..index]).len();
        let create_mark = |(range, role): &(Range<usize>, PegRole)| {
            let colour = if *role == PegRole::Source { palette.accent } else { palette.good };
            (get_offset(range.start)..get_offset(range.end), colour.mix(palette.panel, 165))
        };
        let marks = pegs.iter().map(create_mark).collect();
        let row = bounds.cut_top(get_line_height(style.text_style.size));
        let colours = LineColours { marks, ..LineColours::default() };
        style.draw_line(sketch, row, &number.to_string(), &to_drawable(text), colours);
    }
}

/// The rules and the number of pegs, each between the two keys that change it.
pub fn draw_variants(sketch: &mut Sketch, card: Rect, spec: PuzzleSpec) {
    let em = sketch.style.scale.body;
    let mut content = draw_card(sketch, card, "Rules and pegs");
    draw_buttons(sketch, &mut content, &[("OK", Key::Enter)]);
    let rules = format!("{} rules", spec.rules.words().label);
    let pegs = format!("{} pegs", spec.pegs);
    for (value, [lower, raise]) in [(rules, [Key::Left, Key::Right]), (pegs, [Key::Down, Key::Up])]
    {
        let mut row = content.cut_top(em * 5 / 2).centred(em * 16, em * 2);
        for (key, bounds) in [(lower, row.cut_left(em * 2)), (raise, row.cut_right(em * 2))] {
            let button = Button::new(key.name(), Command::Type(key));
            button
                .with_state_if(vary(spec, key).is_none(), ButtonState::Disabled)
                .draw(sketch, bounds, em);
        }
        sketch.text(row, Text::plain(em, value).centred());
    }
}

pub fn draw_choice(sketch: &mut Sketch, card: Rect, choice: &Choice) {
    let em = sketch.style.scale.body;
    let mut content = draw_card(sketch, card, "Show Animation?");
    let height = content.height / Choice::OPTIONS.len() as i32;
    for (index, (_, key, word, meaning)) in Choice::OPTIONS.into_iter().enumerate() {
        let mut row = content.cut_top(height).inset(0, em / 4);
        let button = Button::new(word, Command::Type(key));
        let button = button.with_state_if(index == choice.selected, ButtonState::Selected);
        button.draw(sketch, row.cut_left(em * 8), em);
        row.cut_left(em);
        sketch.text(row, Text::plain(em, meaning).colour(sketch.palette.muted));
    }
}

/// Draws a card with a title, and returns the bounds of its content.
fn draw_card(sketch: &mut Sketch, card: Rect, title: &str) -> Rect {
    let em = sketch.style.scale.body;
    sketch.overlay(card, em * 2 / 3);
    let mut content = card.inset(em * 5 / 4, em);
    sketch.text(content.cut_top(get_line_height(em)), Text::bold(em, title));
    content.cut_top(em * 2 / 3);
    content
}

/// Takes a row from the bottom of `content`. Each button types its key.
fn draw_buttons(sketch: &mut Sketch, content: &mut Rect, buttons: &[(&str, Key)]) {
    let em = sketch.style.scale.body;
    let mut row = content.cut_bottom(em * 2);
    for &(label, key) in buttons.iter().rev() {
        let button = Button::new(label, Command::Type(key));
        button.with_state_if(key == Key::Enter, ButtonState::Selected).draw(
            sketch,
            row.cut_right(em * 6),
            em,
        );
        row.cut_right(em / 3);
    }
}
