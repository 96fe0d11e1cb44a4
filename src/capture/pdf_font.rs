//! A font in a PDF: the glyphs that are used, their widths, and the characters that they stand for.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, RawFace, Tag};

use super::deflate::Compressor;
use crate::draw::Font;

const GLYPH_IDS: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF asks for the width of a stem, and uses it only to imitate a font that is missing.
const STEM_WIDTH: f32 = 110.0;

pub struct PdfFont {
    font: Font,
    /// It has 1,000 units to the em, as PDF's metrics do.
    face: Face<'static>,
    subset: GlyphRemapper,
    /// Each character that is used, with its glyph's number in the subset.
    used: BTreeMap<char, u16>,
}

impl PdfFont {
    pub fn new(font: Font) -> Result<PdfFont> {
        let face = Face::parse(font.file(), 0)?;
        Ok(PdfFont { font, face, subset: GlyphRemapper::new(), used: BTreeMap::new() })
    }

    /// What pages call it.
    pub fn name(&self) -> Name<'static> {
        Name(self.font.name().as_bytes())
    }

    pub fn is_used(&self) -> bool {
        !self.used.is_empty()
    }

    /// The bytes that show a text in this font.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(2 * text.len());
        for character in text.chars() {
            let add = || self.subset.remap(glyph_of(&self.face, character).0);
            let number = self.used.entry(character).or_insert_with(add);
            bytes.extend(number.to_be_bytes());
        }
        bytes
    }

    /// Writes the font, with object numbers from `next` on, and returns its reference.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref, compressor: &mut Compressor) -> Result<Ref> {
        let font = next.bump();
        let glyphs = next.bump();
        let descriptor = next.bump();
        let file = next.bump();
        let to_unicode = next.bump();
        let outlines = self.outlines()?;
        let full_name = format!("{}+{}", subset_tag(&outlines), self.font.name());
        let name = Name(full_name.as_bytes());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        self.write_widths(pdf, glyphs, name, descriptor);
        self.write_characters(pdf, to_unicode);
        self.write_descriptor(pdf, descriptor, name, file);
        let compressed = compressor.compress(&outlines)?;
        pdf.stream(file, &compressed)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        Ok(font)
    }

    /// The subset's CFF table alone, since a whole OpenType file needs PDF 1.6.
    fn outlines(&self) -> Result<Vec<u8>> {
        let subset = subsetter::subset(self.font.file(), 0, &self.subset)?;
        let table = RawFace::parse(&subset, 0)?.table(Tag::from_bytes(b"CFF "));
        Ok(table.context("the font has no CFF outlines")?.to_vec())
    }

    fn write_widths(&self, pdf: &mut Pdf, id: Ref, name: Name, descriptor: Ref) {
        let mut glyphs = pdf.cid_font(id);
        glyphs.subtype(CidFontType::Type0).base_font(name);
        glyphs.system_info(GLYPH_IDS).font_descriptor(descriptor);
        let mut widths = glyphs.widths();
        for (&character, &number) in &self.used {
            let advance = self.face.glyph_hor_advance(glyph_of(&self.face, character));
            widths.consecutive(number, [advance.unwrap_or(0).into()]);
        }
    }

    fn write_characters(&self, pdf: &mut Pdf, id: Ref) {
        let mut characters = UnicodeCmap::new(Name(b"Characters"), GLYPH_IDS);
        for (&character, &number) in &self.used {
            characters.pair(number, character);
        }
        pdf.cmap(id, &characters.finish());
    }

    fn write_descriptor(&self, pdf: &mut Pdf, id: Ref, name: Name, file: Ref) {
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = self.face.global_bounding_box();
        pdf.font_descriptor(id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(x_min.into(), y_min.into(), x_max.into(), y_max.into()))
            .italic_angle(0.0)
            .ascent(self.face.ascender().into())
            .descent(self.face.descender().into())
            .cap_height(self.face.capital_height().unwrap_or(0).into())
            .stem_v(STEM_WIDTH)
            .font_file3(file);
    }
}

fn glyph_of(face: &Face, character: char) -> GlyphId {
    face.glyph_index(character).unwrap_or_default()
}

/// Six capitals that tell this subset from others, where several PDFs go into one document.
fn subset_tag(outlines: &[u8]) -> String {
    let checksum = zlib_rs::crc32::crc32(0, outlines);
    (0..6).map(|place| char::from(b'A' + (checksum / 26u32.pow(place) % 26) as u8)).collect()
}

#[test]
fn the_fonts_have_a_thousand_units_to_the_em() {
    for font in Font::ALL {
        assert_eq!(Face::parse(font.file(), 0).unwrap().units_per_em(), 1000);
    }
}
