//! The font sizes of a frame, and how its panels are drawn. Both are resolved once.

use crate::appearance::{Answers, Appearance, Purpose, View};
use crate::draw::Size;

const MIN_BODY_SIZE: i32 = 10;

/// The only font sizes of a frame, but for the numbers on disks. At 1280x720 they are 16, 20 and 26
/// pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypeScale {
    pub small: i32,
    pub body: i32,
    pub large: i32,
}

impl TypeScale {
    pub fn from_body(body: i32) -> TypeScale {
        let body = body.max(MIN_BODY_SIZE);
        TypeScale { small: (body * 4 + 2) / 5, body, large: (body * 13 + 5) / 10 }
    }

    /// The sizes shrink more slowly than the frame does, to stay legible.
    pub fn for_frame(size: Size) -> TypeScale {
        let height = size.height.min(size.width * 9 / 16);
        TypeScale::from_body(4 + (height * 16 + 360) / 720)
    }

    /// 9, 11 and 15 points, where 9 points are `min_font_size` pixels. A line of the largest is
    /// high enough for handwriting.
    pub fn for_page(min_font_size: i32) -> TypeScale {
        let body = (min_font_size * 11 + 8) / 9;
        TypeScale { small: min_font_size, body, large: min_font_size * 5 / 3 }
    }

    /// A cell of a sheet is printed small, so its text is larger than that of a frame.
    pub fn for_cell(size: Size, view: View) -> TypeScale {
        let width_in_ems = if view == View::Board { 28 } else { 44 };
        TypeScale::from_body(size.width.min(size.height * 2) / width_in_ems)
    }

    /// The space between two panels, and round all of them.
    pub fn get_gap(self) -> i32 {
        self.body * 3 / 5
    }

    /// The largest size for which `fits` holds.
    pub fn find_size(self, fits: impl Fn(i32) -> bool) -> Option<i32> {
        [self.large, self.body, self.small].into_iter().find(|&size| fits(size))
    }

    /// A size whose sides are given in body sizes.
    pub fn ems(self, width: i32, height: i32) -> Size {
        Size { width: width * self.body, height: height * self.body }
    }
}

/// The distance between two lines of text.
pub fn get_line_height(font_size: i32) -> i32 {
    (font_size * 27 + 10) / 20
}

/// All that a panel needs to know about the picture that it is part of.
#[derive(Clone, Copy)]
pub struct PanelStyle {
    pub scale: TypeScale,
    /// Whether a panel has a border and a heading. One that is alone has neither.
    pub has_border: bool,
    /// On a page to fill in, whether that is blank or the key.
    pub answers: Option<Answers>,
    /// Whether the picture is one cell of a sheet.
    pub is_cell: bool,
    /// Whether highlights are a pale tint, as solid ones would flash at a high speed.
    pub is_pale: bool,
    /// On a page to fill in, the least size of the numbers on disks. Elsewhere it is 0.
    pub min_font_size: i32,
}

impl PanelStyle {
    /// The style of a frame with several panels.
    pub fn new(size: Size, appearance: &Appearance) -> PanelStyle {
        let Appearance { purpose, min_font_size, .. } = *appearance;
        let scale = match purpose {
            Purpose::Window | Purpose::File => TypeScale::for_frame(size),
            Purpose::Sheet => TypeScale::for_cell(size, appearance.look.view),
            Purpose::Question(_) | Purpose::Worksheet { .. } => TypeScale::for_page(min_font_size),
        };
        let answers = purpose.answers();
        PanelStyle {
            scale,
            has_border: true,
            answers,
            is_cell: purpose.is_small(),
            is_pale: false,
            min_font_size,
        }
    }

    /// Whether it is a question, a worksheet or the key of one.
    pub fn is_exercise(self) -> bool {
        self.answers.is_some()
    }

    pub fn is_blank(self) -> bool {
        self.answers == Some(Answers::Blank)
    }
}
