//! The sentence under the board, and its footnotes.

use crate::appearance::View;
use crate::draw::{Rect, Size, TextStyle};
use crate::view::layout::{Growth, PanelSize};
use crate::view::palette::Tone;
use crate::view::scene::{Caption, Scene};
use crate::view::style::{TypeScale, get_line_height};
use crate::view::{Sketch, Text};

/// The font size and the height that all the captions of a run share, so that nothing jumps.
#[derive(Clone, Copy)]
struct Reservation {
    font_size: i32,
    height: i32,
}

impl Reservation {
    /// It fits the scene's longest usual caption, on one line if the largest size allows that.
    fn new(scene: &Scene, scale: TypeScale, width: i32) -> Reservation {
        let longest = &scene.longest_caption;
        let is_one_line = get_line_width(longest, scale.large) <= width;
        let font_size = if is_one_line { scale.large } else { scale.body };
        let height = get_height(longest, font_size, width).max(get_line_height(scale.large));
        Reservation { font_size, height }
    }

    /// A longer caption takes the body size, and as many lines as it needs.
    fn extend(self, caption: &Caption, scale: TypeScale, width: i32) -> Reservation {
        if get_height(caption, self.font_size, width) <= self.height {
            return self;
        }
        let height = get_height(caption, scale.body, width).max(self.height);
        Reservation { font_size: scale.body, height }
    }
}

/// The badge with the space after it.
fn get_badge_width(caption: &Caption, font_size: i32) -> i32 {
    let badge = caption.badge.as_ref();
    badge.map_or(0, |(word, _)| TextStyle::bold(font_size).width(word) + font_size * 3 / 2)
}

fn get_line_width(caption: &Caption, font_size: i32) -> i32 {
    get_badge_width(caption, font_size) + TextStyle::plain(font_size).width(&caption.text)
}

fn get_height(caption: &Caption, font_size: i32, width: i32) -> i32 {
    let text_width = width - get_badge_width(caption, font_size);
    Text::plain(font_size, &caption.text).get_wrapped_height(text_width)
}

fn reserve(scene: &Scene, scale: TypeScale, width: i32) -> Reservation {
    Reservation::new(scene, scale, width).extend(&scene.caption, scale, width)
}

/// On a worksheet and in the bug view, the largest size is for the heading.
fn get_scale(sketch: &Sketch) -> TypeScale {
    let scale = sketch.style.scale;
    if sketch.contents.view == View::Bug {
        return TypeScale { large: scale.small, body: scale.small, ..scale };
    }
    if sketch.style.is_cell { TypeScale { large: scale.body, ..scale } } else { scale }
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let scale = get_scale(sketch);
    let get_total_height = move |width| {
        let footnotes = scene.footnotes.iter().map(|note| get_height(note, scale.body, width));
        reserve(scene, scale, width).height + footnotes.sum::<i32>()
    };
    let min = scale.ems(12, 0);
    let preferred = Size { width: get_line_width(&scene.longest_caption, scale.body), height: 0 };
    Some(PanelSize::new(min, preferred, Growth::Fixed).with_text(get_total_height))
}

pub fn draw(sketch: &mut Sketch, mut bounds: Rect, scene: &Scene) {
    let scale = get_scale(sketch);
    let Reservation { font_size, height } = reserve(scene, scale, bounds.width);
    draw_caption(sketch, bounds.cut_top(height), font_size, &scene.caption);
    for footnote in &scene.footnotes {
        let height = get_height(footnote, scale.body, bounds.width);
        draw_caption(sketch, bounds.cut_top(height), scale.body, footnote);
    }
}

/// It is centred as a block, whose lines are left-aligned.
fn draw_caption(sketch: &mut Sketch, bounds: Rect, font_size: i32, caption: &Caption) {
    if caption.is_hidden {
        return;
    }
    let badge_width = get_badge_width(caption, font_size);
    let text = Text::plain(font_size, &caption.text);
    let lines = text.wrap(bounds.width - badge_width);
    let text_width = lines.iter().map(Text::get_width).max().unwrap_or(0);
    let line_height = get_line_height(font_size);
    let mut block = bounds.centred(badge_width + text_width, line_height * lines.len() as i32);
    let mut badge = block.cut_left(badge_width).cut_top(line_height);
    badge.cut_right(font_size / 2);
    if let Some((word, tone)) = &caption.badge {
        let palette = sketch.palette;
        let (fill, foreground) = if *tone == Tone::Accent {
            sketch.get_highlight()
        } else {
            (palette.tone(*tone), palette.ground)
        };
        sketch.pill(badge, TextStyle::bold(font_size), fill, foreground, word);
    }
    for line in lines {
        sketch.text(block.cut_top(line_height), line);
    }
}
