//! Pages with a grid of positions.

use super::question::{draw_heading, measure_heading};
use super::style::{TypeScale, get_line_height};
use super::{Sketch, Text};
use crate::appearance::{Appearance, Theme, View};
use crate::draw::{Colour, DrawList, Point, Rect, Size, TextStyle};
use crate::notation::{Setting, Words, grouped};

const PRINT_PIXELS_PER_INCH: f32 = 300.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
}

impl Setting for PaperSize {
    const ALL: &[Self] = &[Self::A4, Self::Letter];

    fn words(self) -> Words {
        match self {
            Self::A4 => Words::new(&["a4"], "A4", "297 by 210 mm"),
            Self::Letter => Words::new(&["letter"], "Letter", "11 by 8.5 inches"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub size: Size,
    pub pixels_per_inch: f32,
}

impl Paper {
    /// A landscape page. One of another size in pixels is scaled to print on that paper.
    pub fn new(paper: PaperSize, pixels: Option<Size>) -> Paper {
        let whole = match paper {
            PaperSize::A4 => Size::clamped(3508, 2480),
            PaperSize::Letter => Size::clamped(3300, 2550),
        };
        let size = pixels.unwrap_or(whole);
        let long = size.width.max(size.height) as f32;
        let short = size.width.min(size.height) as f32;
        let scale = (long / whole.width as f32).max(short / whole.height as f32);
        Paper { size, pixels_per_inch: PRINT_PIXELS_PER_INCH * scale }
    }

    /// The size of 9-point type in pixels.
    pub fn get_min_font_size(self) -> i32 {
        (self.pixels_per_inch * 9.0 / 72.0).ceil() as i32
    }
}

/// Whether a view is so detailed that it needs larger cells.
fn is_busy(view: View) -> bool {
    view != View::Board
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub paper: Paper,
    heading_height: i32,
    /// The lines that tell what to do with a worksheet. Any other sheet has none.
    instruction: Vec<String>,
    pub pages: u128,
    columns: usize,
    rows: usize,
}

impl Sheet {
    /// One page with one cell.
    pub fn new(paper: Paper, appearance: &Appearance, instruction: Option<&str>) -> Sheet {
        let mut sheet = Sheet {
            paper,
            heading_height: 0,
            instruction: Vec::new(),
            pages: 1,
            columns: 1,
            rows: 1,
        };
        let width = paper.size.width - 7 * sheet.gap();
        if appearance.title.is_some() || instruction.is_some() {
            sheet.heading_height =
                measure_heading(&sheet.create_sketch(appearance), width) + sheet.gap();
        }
        sheet.instruction = instruction.map_or(Vec::new(), |text| sheet.style().wrap(text, width));
        sheet
    }

    /// The grid with the largest cells, unless they would be too small to read.
    pub fn on_one_page(&self, positions: u128, view: View) -> Option<Sheet> {
        // Pixels bound what a screen can show, and the share of the page what print can.
        let min_width = if is_busy(view) { 300 } else { 160 };
        let max_cells = if is_busy(view) { 16 } else { 36 };
        let positions = usize::try_from(positions).ok().filter(|&count| count <= max_cells)?;
        let grids = (1..=positions).map(|columns| Sheet {
            columns,
            rows: positions.div_ceil(columns),
            ..self.clone()
        });
        // Ranked by the widest picture that fits in a cell: a square for the graph, or else 16:10.
        let tenths = if view == View::Graph { 10 } else { 16 };
        let width = |sheet: &Sheet| sheet.cell().width.min(sheet.cell().height * tenths / 10);
        grids.rev().max_by_key(width).filter(|sheet| width(sheet) >= min_width)
    }

    /// The most positions that one page can hold.
    pub fn capacity(&self, view: View) -> u128 {
        (1..).take_while(|&positions| self.on_one_page(positions, view).is_some()).count() as u128
    }

    /// With cells large enough to write in, on as many pages as that takes.
    pub fn on_many_pages(&self, positions: u128, view: View) -> Option<Sheet> {
        let max_cells = match (is_busy(view), self.instruction.is_empty()) {
            (true, _) => 4,
            (false, true) => 16,
            (false, false) => 9,
        };
        let per_page = positions.min(max_cells).min(self.capacity(view));
        let page = self.on_one_page(per_page, view)?;
        Some(Sheet { pages: positions.div_ceil(page.cells_per_page() as u128), ..page })
    }

    pub fn cells_per_page(&self) -> usize {
        self.columns * self.rows
    }

    pub fn cell(&self) -> Size {
        self.cell_area(0).size()
    }

    /// The page has a scale of its own, as it is larger than its cells.
    fn create_sketch(&self, appearance: &Appearance) -> Sketch {
        let mut sketch = Sketch::new(self.paper.size, appearance, None);
        sketch.style.scale = self.get_scale();
        sketch
    }

    fn get_scale(&self) -> TypeScale {
        TypeScale::for_page(self.paper.get_min_font_size())
    }

    pub fn compose(&self, appearance: &Appearance, cells: Vec<DrawList>, page: u64) -> DrawList {
        let mut sketch = self.create_sketch(appearance);
        let palette = sketch.palette;
        let gap = self.gap();
        let theme = appearance.look.theme;
        sketch.list.ground = if theme == Theme::Dark { Colour::BLACK } else { Colour::WHITE };
        let mut margins = self.paper.size.rect().inset(gap * 7 / 2, gap);
        margins.cut_top(gap * 3);
        draw_heading(&mut sketch, margins.cut_top(self.heading_height));
        for line in &self.instruction {
            sketch.text(margins.cut_top(self.line_height()), Text::new(self.style(), line));
        }
        for (index, cell) in cells.into_iter().enumerate() {
            let place = self.cell_area(index);
            if theme == Theme::Print {
                let border = ((gap / 12).max(1), palette.edge);
                sketch.list.boxed(place, gap / 2, border, palette.ground);
            } else {
                sketch.list.rounded(place, gap / 2, palette.ground);
            }
            sketch.list.paste(cell, Point { x: place.x, y: place.y });
        }
        if self.pages > 1 {
            let number = format!("Page {} of {}", grouped(page), grouped(self.pages));
            let footer = margins.cut_bottom(gap * 3);
            let label =
                Text::plain(self.get_scale().small, number).right_aligned().colour(palette.muted);
            sketch.text(footer, label);
        }
        let (list, _hotspots) = sketch.finish();
        list
    }

    fn style(&self) -> TextStyle {
        TextStyle::plain(self.get_scale().body)
    }

    fn line_height(&self) -> i32 {
        get_line_height(self.style().size)
    }

    fn gap(&self) -> i32 {
        self.paper.size.width.min(self.paper.size.height) / 80
    }

    fn cell_area(&self, index: usize) -> Rect {
        let gap = self.gap();
        let columns = self.columns as i32;
        let rows = self.rows as i32;
        let mut grid = self.paper.size.rect().inset(gap * 3, gap * 3);
        grid.cut_top(if self.heading_height > 0 { self.heading_height + gap } else { 0 });
        grid.cut_top(self.line_height() * self.instruction.len() as i32);
        grid.cut_bottom(if self.pages > 1 { gap } else { 0 });
        let width = grid.width / columns;
        let height = (grid.height / rows).min(width * 9 / 10);
        let grid = grid.centred(width * columns, height * rows);
        let column = index as i32 % columns;
        let row = index as i32 / columns;
        Rect::new(grid.x + column * width, grid.y + row * height, width, height)
            .inset(gap / 2, gap / 2)
    }
}
