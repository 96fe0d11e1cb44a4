//! Still pictures: single positions, or sheets of them, as PNG, SVG or PDF.

use std::path::Path;

use anyhow::Result;

use super::pdf::Document;
use super::{Capture, PngEncoder, SCREEN_PIXELS_PER_INCH, svg};
use crate::appearance::{Answers, Appearance, Panel, Purpose};
use crate::draw::{DrawList, Size};
use crate::notation::counted;
use crate::puzzle::MoveNumber;
use crate::view::{Contents, Paper, Sheet};

/// The width of a PowerPoint slide.
const SLIDE_INCHES: f32 = 40.0 / 3.0;
/// Just under PDF's limit of 14,400 units.
const MAX_PAGE_INCHES: f32 = 199.0;
const FIGURE_MARGIN: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageFormat {
    Png,
    Svg,
    /// The only one that holds more than one page.
    Pdf,
}

/// How the pictures stand on their pages.
pub enum PageLayout {
    /// Each fills a page, which is as wide as a slide in a PDF.
    Slides,
    /// One picture, cut to its drawing.
    Figure,
    Question(Paper),
    Sheet(Sheet),
}

impl PageLayout {
    pub fn paper(&self) -> Option<Paper> {
        match self {
            PageLayout::Slides | PageLayout::Figure => None,
            PageLayout::Question(paper) => Some(*paper),
            PageLayout::Sheet(sheet) => Some(sheet.paper),
        }
    }
}

impl Capture<'_> {
    /// Returns the size of a page.
    pub fn write_pages(
        &self,
        path: &Path,
        format: PageFormat,
        layout: &PageLayout,
    ) -> Result<Size> {
        let (first, last) = self.moves;
        let title = self.describe((first == last).then_some(first));
        let paper_density = layout.paper().map(|paper| paper.pixels_per_inch);
        let density = match (layout, format) {
            (PageLayout::Slides, PageFormat::Pdf) => {
                let Size { width, height } = self.size;
                (width as f32 / SLIDE_INCHES).max(height as f32 / MAX_PAGE_INCHES)
            }
            _ => paper_density.unwrap_or(SCREEN_PIXELS_PER_INCH),
        };
        let mut size = self.size;
        self.write_file(path, |file| {
            let mut document =
                (format == PageFormat::Pdf).then(|| Document::new(density)).transpose()?;
            let mut playheads = (0..).map_while(|index| self.schedule.playhead(index));
            self.for_each_page(layout, |page| {
                size = page.size;
                let done = playheads.next().map(|playhead| self.timeline.moves_in(playhead.done));
                match &mut document {
                    Some(document) => document.add_page(&page, self.describe(done)),
                    None if format == PageFormat::Svg => svg::write(&page, &title, density, file),
                    None => PngEncoder::printed_at(paper_density).write(page, file),
                }
            })?;
            document.map_or(Ok(()), |document| document.finish(&title, file))
        })?;
        Ok(size)
    }

    fn for_each_page(
        &self,
        layout: &PageLayout,
        mut deliver: impl FnMut(DrawList) -> Result<()>,
    ) -> Result<()> {
        let PageLayout::Sheet(sheet) = layout else {
            return self.for_each_frame(self.size, |page| {
                let is_figure = matches!(layout, PageLayout::Figure);
                deliver(if is_figure { page.cropped(FIGURE_MARGIN) } else { page })?;
                (self.progress)();
                Ok(())
            });
        };
        let mut cells = Vec::new();
        let mut cells_left = self.schedule.positions();
        let mut page = 0;
        self.for_each_frame(sheet.cell(), |cell| {
            cells.push(cell);
            (self.progress)();
            cells_left -= 1;
            if cells.len() < sheet.cells_per_page() && cells_left > 0 {
                return Ok(());
            }
            page += 1;
            let page_cells = std::mem::take(&mut cells);
            deliver(sheet.compose(&self.appearance, page_cells, page))
        })
    }

    /// What a page shows after `done` moves, or else the whole file. It tells nothing that the
    /// picture hides.
    fn describe(&self, done: Option<MoveNumber>) -> String {
        let Appearance { names, title, purpose, .. } = &self.appearance;
        let puzzle = self.timeline.script.puzzle();
        let lead = title.as_ref().map_or(String::new(), |title| format!("{title}: "));
        let subject = format!("{lead}Towers of Hanoi, {}", names.puzzle(puzzle));
        let kind = match purpose {
            Purpose::Window | Purpose::File => None,
            Purpose::Sheet => Some("sheet"),
            Purpose::Question(Answers::Blank) => Some("question"),
            Purpose::Worksheet { answers: Answers::Blank, .. } => Some("worksheet"),
            Purpose::Question(_) | Purpose::Worksheet { .. } => Some("key"),
        };
        if let Some(kind) = kind {
            return format!("{subject}, as a {kind}");
        }
        let contents = Contents::watching(&self.appearance, &self.timeline.script);
        let Some(done) = done.filter(|_| contents.shows(Panel::Board)) else { return subject };
        let board = self.timeline.script.moment(done).board;
        let pegs = names.contents(&board);
        let when = if !contents.shows(Panel::Counters) {
            String::new()
        } else {
            format!(", after {}", counted(done, "move"))
        };
        format!("{subject}{when}: {pegs}")
    }
}
