//! SVG. Letters are outlines, so that no viewer needs the font. The text itself is there too, for
//! a search of the file. It is not displayed, as LaTeX's `\includesvg` would print any other text.

use std::collections::BTreeMap;
use std::fmt::{self, Write as _};
use std::io::Write;

use anyhow::Result;
use tiny_skia::{Path, PathBuilder, PathSegment};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use zlib_rs::adler32::adler32;
use zlib_rs::crc32::crc32;

use super::SCREEN_PIXELS_PER_INCH;
use crate::draw::{Colour, Content, DrawList, Font, Point, Size};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

/// The picture is `pixels_per_inch` pixels to an inch on paper.
pub fn write(
    picture: &DrawList,
    title: &str,
    pixels_per_inch: f32,
    out: &mut impl Write,
) -> Result<()> {
    let body = Body::of(picture)?;
    let Size { width, height } = picture.size;
    let in_css_pixels = |pixels: i32| pixels as f32 * SCREEN_PIXELS_PER_INCH / pixels_per_inch;
    let across = in_css_pixels(width);
    let down = in_css_pixels(height);
    let ground = hex(picture.ground);
    writeln!(out, r#"<svg {NAMESPACES} role="img""#)?;
    writeln!(out, r#" width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#)?;
    writeln!(out, "<title>{}</title>", escaped(title))?;
    writeln!(out, "<defs>")?;
    for (data, id) in &body.outlines {
        writeln!(out, r#"<path id="{id}" d="{data}"/>"#)?;
    }
    writeln!(out, "</defs>")?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{ground}"/>"#)?;
    writeln!(out, "{}</svg>", body.elements)?;
    Ok(())
}

/// A picture's items, and the outlines that they refer to.
#[derive(Default)]
struct Body {
    elements: String,
    /// The id of each distinct outline, by its path data.
    outlines: BTreeMap<String, String>,
}

impl Body {
    fn of(picture: &DrawList) -> Result<Body> {
        let faces: Vec<Face> =
            Font::ALL.iter().map(|font| Face::parse(font.file(), 0)).collect::<Result<_, _>>()?;
        let mut body = Body::default();
        for item in &picture.items {
            match &item.content {
                Content::Shape(shape) => {
                    let size = item.bounds.size();
                    if let Some(path) = shape.path(size.width as f32, size.height as f32) {
                        body.add_shape(&path, item.origin(), item.colour)?;
                    }
                }
                Content::Text(style, text) => {
                    let face = &faces[style.font as usize];
                    body.add_text(text, face, style.size, item.origin(), item.colour)?;
                }
            }
        }
        Ok(body)
    }

    fn add_shape(&mut self, path: &Path, at: Point, colour: Colour) -> fmt::Result {
        let Point { x, y } = at;
        let id = self.define(path);
        let fill = hex(colour);
        writeln!(self.elements, r##"<use xlink:href="#{id}" x="{x}" y="{y}" fill="{fill}"/>"##)
    }

    fn add_text(
        &mut self,
        text: &str,
        face: &Face,
        size: i32,
        at: Point,
        colour: Colour,
    ) -> fmt::Result {
        let Point { x, y } = at;
        write!(self.elements, r#"<text x="{x}" y="{y}" font-size="{size}" display="none">"#)?;
        write!(self.elements, "{}</text>", escaped(text))?;

        let scale = size as f32 / f32::from(face.units_per_em());
        let fill = hex(colour);
        write!(self.elements, r#"<g transform="matrix({scale} 0 0 -{scale} {x} {y})""#)?;
        write!(self.elements, r#" fill="{fill}">"#)?;
        let mut pen = 0;
        for character in text.chars() {
            let glyph = face.glyph_index(character).unwrap_or_default();
            if let Some(path) = glyph_path(face, glyph) {
                let id = self.define(&path);
                write!(self.elements, r##"<use xlink:href="#{id}" x="{pen}"/>"##)?;
            }
            pen += u32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        writeln!(self.elements, "</g>")
    }

    /// Returns the outline's id. SVGs inline in one page share their ids, so an id is the checksums
    /// of its outline: where two are equal, either will do.
    fn define(&mut self, path: &Path) -> String {
        let data = path_data(path);
        let id = format!("p{:08x}{:08x}", crc32(0, data.as_bytes()), adler32(1, data.as_bytes()));
        self.outlines.insert(data, id.clone());
        id
    }
}

fn hex(colour: Colour) -> String {
    format!("#{:06x}", colour.0)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn path_data(path: &Path) -> String {
    let spell = |letter: &str, points: &[tiny_skia::Point]| {
        let numbers = points
            .iter()
            .flat_map(|point| [point.x, point.y])
            .map(|value| ((value * 100.0).round() / 100.0).to_string());
        letter.to_owned() + &numbers.collect::<Vec<_>>().join(" ")
    };
    let segments = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => spell("M", &[to]),
        PathSegment::LineTo(to) => spell("L", &[to]),
        PathSegment::QuadTo(control, to) => spell("Q", &[control, to]),
        PathSegment::CubicTo(a, b, to) => spell("C", &[a, b, to]),
        PathSegment::Close => spell("Z", &[]),
    });
    segments.collect()
}

/// `None` for a glyph with no outline, such as a space.
fn glyph_path(face: &Face, glyph: GlyphId) -> Option<Path> {
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(glyph, &mut outline);
    outline.0.finish()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
