//! Text by fontdue: the embedded faces, measuring, and the coverage of one glyph.

use std::sync::LazyLock;

use fontdue::FontSettings;

use super::stencil::Stencil;
use super::{Point, Size};

/// Glyphs are placed to a third of a pixel. Whole pixels space small text unevenly.
const SUBPIXELS: i32 = 3;
/// The capitals and digits of each font, as a share of the type size.
const CAP_HEIGHT: f32 = 0.727;

struct Face {
    font: fontdue::Font,
    /// Measuring is most of the cost of a draw list, so it skips fontdue's hash map.
    ascii_advances: [f32; 128],
}

/// One of the embedded fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Medium,
    Bold,
    /// For code. It has ASCII only, so `split_by_font` gives other text to `Medium`.
    Mono,
}

static MEDIUM: LazyLock<Face> = LazyLock::new(|| Face::load(Font::Medium.file()));
static BOLD: LazyLock<Face> = LazyLock::new(|| Face::load(Font::Bold.file()));
static MONO: LazyLock<Face> = LazyLock::new(|| Face::load(Font::Mono.file()));

impl Font {
    pub const ALL: [Font; 3] = [Font::Medium, Font::Bold, Font::Mono];

    pub fn bold_if(is_bold: bool) -> Font {
        if is_bold { Font::Bold } else { Font::Medium }
    }

    pub fn name(self) -> &'static str {
        match self {
            Font::Medium => "Inter-Medium",
            Font::Bold => "Inter-Bold",
            Font::Mono => "JetBrainsMono-Medium",
        }
    }

    /// An OpenType file, for the formats that embed the font or its outlines.
    pub fn file(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../fonts/Inter-Medium.otf"),
            include_bytes!("../../fonts/Inter-Bold.otf"),
            include_bytes!("../../fonts/JetBrainsMono-Medium.otf"),
        ];
        FILES[self as usize]
    }
}

impl Face {
    fn load(bytes: &[u8]) -> Face {
        let settings = FontSettings { scale: 100.0, ..FontSettings::default() };
        #[expect(clippy::expect_used, reason = "the bytes are part of the program")]
        let font = fontdue::Font::from_bytes(bytes, settings).expect("the embedded font is valid");
        let advance = |code| font.metrics(char::from(code as u8), 1.0).advance_width;
        Face { ascii_advances: std::array::from_fn(advance), font }
    }

    fn advance(&self, character: char) -> f32 {
        let ascii = self.ascii_advances.get(character as usize).copied();
        ascii.unwrap_or_else(|| self.font.metrics(character, 1.0).advance_width)
    }
}

/// Whether the embedded font has a character.
pub fn can_draw(character: char) -> bool {
    !character.is_control() && MEDIUM.font.has_glyph(character)
}

/// Someone's text, with a space for each tab and a `?` for each character that the font lacks.
pub fn to_drawable(text: &str) -> String {
    text.replace('\t', " ").replace(|character| !can_draw(character), "?")
}

/// A font at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    pub size: i32,
    pub font: Font,
}

/// A character, and how many thirds of a pixel it is shifted to the right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    character: char,
    style: TextStyle,
    shift: i32,
}

impl TextStyle {
    pub fn plain(size: i32) -> TextStyle {
        TextStyle { size, font: Font::Medium }
    }

    pub fn bold(size: i32) -> TextStyle {
        TextStyle { size, font: Font::Bold }
    }

    pub fn width(self, text: &str) -> i32 {
        let face = self.face();
        let ems: f32 = text.chars().map(|character| face.advance(character)).sum();
        (ems * self.size as f32).ceil() as i32
    }

    /// Breaks a text at spaces into lines that fit a width, as far as its words do.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// The longest start of a text that fits `width` with an ellipsis. It is empty if none does.
    pub fn truncate(self, text: &str, width: i32) -> String {
        let ellipsis = if self.font == Font::Mono { "..." } else { "…" };
        let face = self.face();
        let mut ems_left = (width - self.width(ellipsis) - 1) as f32 / self.size as f32;
        let fits = |&character: &char| {
            ems_left -= face.advance(character);
            ems_left >= 0.0
        };
        let start: String = text.chars().take_while(fits).collect();
        if start.is_empty() { start } else { start + ellipsis }
    }

    /// The runs of a text, each with a font that has its characters.
    pub fn split_by_font(self, mut text: &str) -> impl Iterator<Item = (TextStyle, &str)> {
        let needs_fallback =
            move |character: char| self.font == Font::Mono && !character.is_ascii();
        std::iter::from_fn(move || {
            let is_fallback = needs_fallback(text.chars().next()?);
            let length = text.find(|character| needs_fallback(character) != is_fallback);
            let (run, rest) = text.split_at(length.unwrap_or(text.len()));
            text = rest;
            Some((if is_fallback { TextStyle::plain(self.size) } else { self }, run))
        })
    }

    pub fn cap_height(self) -> i32 {
        (self.size as f32 * CAP_HEIGHT).round() as i32
    }

    /// How far ink can reach above the baseline.
    pub(super) fn ascent(self) -> i32 {
        self.size + 1
    }

    pub(super) fn descent(self) -> i32 {
        self.size * 3 / 10 + 1
    }

    /// How far ink can reach beyond the ends of a line.
    pub(super) fn overhang(self) -> i32 {
        self.size / 16 + 2
    }

    /// Each glyph of a line, with its distance from the start in whole pixels.
    pub(super) fn layout(self, text: &str) -> impl Iterator<Item = (i32, Glyph)> {
        let face = self.face();
        let scale = (self.size * SUBPIXELS) as f32;
        text.chars().scan(0.0, move |pen: &mut f32, character| {
            let thirds = (*pen * scale + 0.5) as i32;
            *pen += face.advance(character);
            let glyph = Glyph { character, style: self, shift: thirds % SUBPIXELS };
            Some((thirds / SUBPIXELS, glyph))
        })
    }

    fn face(self) -> &'static Face {
        match self.font {
            Font::Medium => &MEDIUM,
            Font::Bold => &BOLD,
            Font::Mono => &MONO,
        }
    }
}

impl Glyph {
    /// Coverage, relative to the pen on the baseline.
    pub fn stencil(self) -> Stencil {
        let font = &self.style.face().font;
        let (metrics, thirds) = font.rasterize_subpixel(self.character, self.style.size as f32);
        // One more column takes what the shift pushes out.
        let size = Size { width: metrics.width as i32 + 1, height: metrics.height as i32 };
        let mut coverage = Vec::with_capacity(size.area());
        for row in thirds.chunks(metrics.width.max(1) * SUBPIXELS as usize) {
            let third = |at: i32| row.get(at as usize).map_or(0, |&value| i32::from(value));
            coverage.extend((0..size.width).map(|x| {
                let first = x * SUBPIXELS - self.shift;
                let sum: i32 = (first..first + SUBPIXELS).map(third).sum();
                (sum / SUBPIXELS) as u8
            }));
        }
        let corner = Point { x: metrics.xmin, y: -metrics.ymin - size.height };
        Stencil::new(corner, size, &coverage)
    }
}
