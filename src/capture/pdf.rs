//! PDF: a page for each draw list. Shapes are drawn once and reused, and text is text.

use std::io::Write;

use anyhow::Result;
use pdf_writer::types::StructRole;
use pdf_writer::writers::{Resources, StructTreeRoot};
use pdf_writer::{Content as Stream, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathSegment};

use super::deflate::Compressor;
use super::pdf_font::PdfFont;
use crate::draw::{Colour, Content, DrawList, Font, Point, Shape, Size, TextStyle};

const POINTS_PER_INCH: f32 = 72.0;
const COMPRESSION_LEVEL: i32 = 2;

/// A page, which a screen reader takes as one figure.
struct Page {
    id: Ref,
    description: String,
}

pub struct Document {
    pdf: Pdf,
    next_ref: Ref,
    page_tree: Ref,
    resources: Ref,
    pages: Vec<Page>,
    shapes: FxHashMap<(Shape, Size), Ref>,
    /// One for each `Font`.
    fonts: Vec<PdfFont>,
    compressor: Compressor,
    pixels_per_inch: f32,
}

impl Document {
    pub fn new(pixels_per_inch: f32) -> Result<Document> {
        let mut pdf = Pdf::new();
        // The newest version that pdflatex includes without a warning.
        pdf.set_version(1, 5);
        let mut next_ref = Ref::new(1);
        Ok(Document {
            pdf,
            page_tree: next_ref.bump(),
            resources: next_ref.bump(),
            next_ref,
            pages: Vec::new(),
            shapes: FxHashMap::default(),
            fonts: Font::ALL.into_iter().map(PdfFont::new).collect::<Result<_>>()?,
            compressor: Compressor::of_streams(COMPRESSION_LEVEL),
            pixels_per_inch,
        })
    }

    pub fn add_page(&mut self, picture: &DrawList, description: String) -> Result<()> {
        let width = picture.size.width as f32;
        let height = picture.size.height as f32;
        let scale = POINTS_PER_INCH / self.pixels_per_inch;
        let mut stream = Stream::new();
        stream.begin_marked_content_with_properties(Name(b"Figure")).properties().identify(0);
        // From here on the unit is a pixel, and y runs down.
        stream.transform([scale, 0.0, 0.0, -scale, 0.0, height * scale]);
        set_fill(&mut stream, picture.ground);
        stream.rect(0.0, 0.0, width, height).fill_nonzero();
        self.draw_items(&mut stream, picture)?;
        stream.end_marked_content();

        let page = self.next_ref.bump();
        let contents = self.next_ref.bump();
        let bytes = self.compressor.compress(&stream.finish())?;
        self.pdf.stream(contents, &bytes).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, width * scale, height * scale);
        self.pdf
            .page(page)
            .parent(self.page_tree)
            .media_box(paper)
            .contents(contents)
            .struct_parents(self.pages.len() as i32)
            .pair(Name(b"Resources"), self.resources);
        self.pages.push(Page { id: page, description });
        Ok(())
    }

    pub fn finish(mut self, title: &str, out: &mut impl Write) -> Result<()> {
        self.write_resources()?;
        let structure = self.write_structure();
        let page_ids = self.pages.iter().map(|page| page.id);
        self.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(page_ids);
        let mut catalog = self.pdf.catalog(self.next_ref.bump());
        catalog.pages(self.page_tree).lang(TextStr("en"));
        catalog.pair(Name(b"StructTreeRoot"), structure);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        catalog.finish();
        self.pdf.document_info(self.next_ref.bump()).title(TextStr(title));
        out.write_all(&self.pdf.finish())?;
        Ok(())
    }

    /// The tags: a document with a figure for each page. Returns their root.
    fn write_structure(&mut self) -> Ref {
        let root_id = self.next_ref.bump();
        let document_id = self.next_ref.bump();
        let mut figure_ids = Vec::new();
        for page in &self.pages {
            let id = self.next_ref.bump();
            let mut figure = self.pdf.struct_element(id);
            figure.kind(StructRole::Figure).parent(document_id).page(page.id);
            figure.alt(TextStr(&page.description));
            figure.children().marked_content_id(0);
            figure_ids.push(id);
        }
        let mut document = self.pdf.struct_element(document_id);
        document.kind(StructRole::Document).parent(root_id);
        document.insert(Name(b"K")).array().items(&figure_ids);
        document.finish();

        let mut root = self.pdf.indirect(root_id).start::<StructTreeRoot>();
        root.child(document_id);
        let mut parent_tree = root.insert(Name(b"ParentTree")).dict();
        let mut entries = parent_tree.insert(Name(b"Nums")).array();
        for (page_index, figure_id) in (0..).zip(figure_ids) {
            entries.item::<i32>(page_index);
            entries.push().array().item(figure_id);
        }
        root_id
    }

    /// The fill colour must be the ground's.
    fn draw_items(&mut self, stream: &mut Stream, picture: &DrawList) -> Result<()> {
        let mut fill = picture.ground;
        for item in &picture.items {
            if item.colour != fill {
                fill = item.colour;
                set_fill(stream, fill);
            }
            match &item.content {
                Content::Shape(shape) => {
                    self.draw_shape(stream, *shape, item.origin(), item.bounds.size())?;
                }
                Content::Text(style, text) => self.draw_text(stream, text, *style, item.origin()),
            }
        }
        Ok(())
    }

    fn draw_shape(
        &mut self,
        stream: &mut Stream,
        shape: Shape,
        at: Point,
        size: Size,
    ) -> Result<()> {
        let x = at.x as f32;
        let y = at.y as f32;
        if shape == Shape::Block {
            stream.rect(x, y, size.width as f32, size.height as f32).fill_nonzero();
            return Ok(());
        }
        let name = form_name(self.form_of(shape, size)?);
        stream.save_state();
        stream.transform([1.0, 0.0, 0.0, 1.0, x, y]);
        stream.x_object(Name(name.as_bytes()));
        stream.restore_state();
        Ok(())
    }

    fn draw_text(&mut self, stream: &mut Stream, text: &str, style: TextStyle, at: Point) {
        let font = &mut self.fonts[style.font as usize];
        let glyphs = font.encode(text);
        stream.begin_text();
        stream.set_font(font.name(), style.size as f32);
        stream.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x as f32, at.y as f32]);
        stream.show(Str(&glyphs));
        stream.end_text();
    }

    /// A form that fills a shape in whatever colour is set.
    fn form_of(&mut self, shape: Shape, size: Size) -> Result<Ref> {
        if let Some(&known) = self.shapes.get(&(shape, size)) {
            return Ok(known);
        }
        let width = size.width as f32;
        let height = size.height as f32;
        let mut stream = Stream::new();
        if let Some(path) = shape.path(width, height) {
            trace(&mut stream, &path);
        }
        stream.fill_nonzero();
        let form = self.next_ref.bump();
        let bytes = self.compressor.compress(&stream.finish())?;
        self.pdf
            .form_xobject(form, &bytes)
            .bbox(Rect::new(0.0, 0.0, width, height))
            .filter(Filter::FlateDecode);
        self.shapes.insert((shape, size), form);
        Ok(form)
    }

    /// The fonts and the forms, which all pages share.
    fn write_resources(&mut self) -> Result<()> {
        let mut fonts = Vec::new();
        for font in &self.fonts {
            if font.is_used() {
                let id = font.embed(&mut self.pdf, &mut self.next_ref, &mut self.compressor)?;
                fonts.push((font.name(), id));
            }
        }
        let mut forms: Vec<Ref> = self.shapes.values().copied().collect();
        forms.sort();
        let mut resources = self.pdf.indirect(self.resources).start::<Resources>();
        resources.fonts().pairs(fonts);
        let mut x_objects = resources.x_objects();
        for form in forms {
            x_objects.pair(Name(form_name(form).as_bytes()), form);
        }
        Ok(())
    }
}

fn form_name(form: Ref) -> String {
    format!("S{}", form.get())
}

fn set_fill(stream: &mut Stream, colour: Colour) {
    // Thousandths keep every 8-bit value apart, and are short.
    let in_thousandths = |channel: u8| (f32::from(channel) / 0.255).round() / 1000.0;
    let [red, green, blue] = colour.rgb().map(in_thousandths);
    stream.set_fill_rgb(red, green, blue);
}

fn trace(stream: &mut Stream, path: &Path) {
    let mut pen = tiny_skia::Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                stream.move_to(to.x, to.y);
                pen = to;
            }
            PathSegment::LineTo(to) => {
                stream.line_to(to.x, to.y);
                pen = to;
            }
            // PDF has only cubic curves.
            PathSegment::QuadTo(control, to) => {
                let a = cubic_control(pen, control);
                let b = cubic_control(to, control);
                stream.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
                pen = to;
            }
            PathSegment::CubicTo(a, b, to) => {
                stream.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
                pen = to;
            }
            PathSegment::Close => {
                stream.close_path();
            }
        }
    }
}

/// The control point at one end of the cubic curve that equals a quadratic one.
fn cubic_control(end: tiny_skia::Point, control: tiny_skia::Point) -> tiny_skia::Point {
    let x = (end.x + 2.0 * control.x) / 3.0;
    let y = (end.y + 2.0 * control.y) / 3.0;
    tiny_skia::Point { x, y }
}
