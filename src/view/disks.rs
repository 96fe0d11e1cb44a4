//! Pegs and disks, flat or solid.
//!
//! A solid disk hides the peg behind its near side simply by being drawn later. The part of the
//! peg above the hole is then drawn again, and hides the far side.

use std::ops::{Range, RangeInclusive};

use super::palette::{DiskColours, Tone};
use super::stage::{Slab, Stage};
use super::{Sketch, Text};
use crate::appearance::{Style, Theme};
use crate::draw::{Colour, Point, Rect, Shape, TextStyle};
use crate::notation::counted;
use crate::play::Flight;
use crate::puzzle::{Board, Disk, Peg};

/// Digits in a smaller font than this cannot be read.
const SMALLEST_NUMBER: i32 = 8;
const THINNEST_WITH_RIM: i32 = 10;

/// The disks to outline, if any, and what the outline means.
pub type Mark = Option<(RangeInclusive<Disk>, Tone)>;

pub fn towers(
    sketch: &mut Sketch,
    stage: &Stage,
    board: &Board,
    flight: Option<&Flight>,
    mark: &Mark,
) {
    base(sketch, stage);
    for peg in board.pegs() {
        let slabs = stage.resting(board, peg, flight);
        if let Some(lowest) = slabs.first() {
            draw_shadow(sketch, stage, lowest.body, sketch.palette.edge);
        }
        rod(sketch, stage, stage.peg_x(peg), stage.peg_top, stage.floor);
        pile(sketch, stage, &slabs, mark);
    }
    if let Some(flight) = flight {
        let slabs = stage.flying(board, flight, sketch.list.size);
        if stage.is_too_tall(flight) {
            draw_block(sketch, stage, &slabs);
        } else {
            pile(sketch, stage, &slabs, mark);
        }
    }
}

/// A tower that is too tall for the lane, as one block with a label.
fn draw_block(sketch: &mut Sketch, stage: &Stage, slabs: &[Slab]) {
    let palette = sketch.palette;
    let style = TextStyle::bold(sketch.style.scale.small);
    let label = counted(slabs.len() as u64, "disk");
    let Some(bounds) = slabs.iter().map(|slab| slab.body).reduce(Rect::union) else { return };
    let border = (style.size / 8).max(1);
    let block = bounds.inset(-2 * border, -stage.bulge(bounds.width) - 2 * border);
    let block = block.intersection(sketch.area());
    sketch.list.boxed(block, style.size / 3, (border, palette.accent), palette.accent_wash);
    for slab in slabs {
        silhouette(
            sketch,
            stage,
            slab.body,
            0,
            DiskColours::in_theme(slab.disk, sketch.look.theme).body,
        );
    }
    let pill = Rect::around(bounds.centre(), style.width(&label) + style.size, style.size * 3 / 2);
    sketch.pill(pill.kept_within(sketch.area()), style, palette.accent, palette.panel, &label);
}

/// The pegs with no disks, to be filled in.
pub fn bare_pegs(sketch: &mut Sketch, stage: &Stage, board: &Board) {
    base(sketch, stage);
    for peg in board.pegs() {
        rod(sketch, stage, stage.peg_x(peg), stage.peg_top, stage.floor);
    }
}

fn base(sketch: &mut Sketch, stage: &Stage) {
    let base = stage.base();
    let palette = sketch.palette;
    if sketch.look.style == Style::Flat {
        sketch.list.rounded(base, (base.height / 2).min(stage.peg_width), palette.spent);
        return;
    }
    let face = Rect { height: 2 * (stage.floor - base.y), ..base };
    let radius_x = stage.column(Peg::Left).width / 2;
    let shape = Shape::Oblong { radius_x, radius_y: face.height / 2 };
    sketch.list.fill(base, shape, palette.spent);
    sketch.list.fill(face, shape, palette.edge);
}

/// The contact shadow of a solid disk, on a surface of the colour `surface`.
fn draw_shadow(sketch: &mut Sketch, stage: &Stage, body: Rect, surface: Colour) {
    if stage.has_shading() {
        let reach = (stage.peg_width / 3).max(2);
        let underside = Rect { y: body.bottom(), height: 0, ..body };
        let shadow = underside.inset(-reach, -stage.bulge(body.width) - reach / 2);
        sketch.list.fill(shadow, Shape::Ellipse, surface.mix(Colour::BLACK, 55));
    }
}

/// The light comes from the left, so bands of the side get darker towards the right.
fn shade_side(sketch: &mut Sketch, body: Rect, bulge: i32, colour: Colour) {
    const BANDS: [(u8, u8, Colour, u8); 5] = [
        (0, 5, Colour::BLACK, 22),
        (13, 27, Colour::WHITE, 26),
        (66, 81, Colour::BLACK, 16),
        (80, 92, Colour::BLACK, 36),
        (91, 100, Colour::BLACK, 60),
    ];
    let side = Rect { height: body.height + bulge, ..body };
    for (start_percent, end_percent, tint, opacity) in BANDS {
        let shape = Shape::CylinderBand { bulge, start_percent, end_percent };
        sketch.list.fill(side, shape, colour.mix(tint, opacity));
    }
}

fn pile(sketch: &mut Sketch, stage: &Stage, slabs: &[Slab], mark: &Mark) {
    let is_marked =
        |slab: &&Slab| mark.as_ref().is_some_and(|(disks, _)| disks.contains(&slab.disk));
    // A solid disk's outline lies on the face of the disk below; a flat one's is behind it.
    let beneath = match sketch.look.style {
        Style::Flat => 0,
        Style::Solid => slabs.iter().take_while(|slab| !is_marked(slab)).count(),
    };
    let (under, over) = slabs.split_at(beneath);
    let draw_disks = |sketch: &mut Sketch, indices: Range<usize>| {
        for index in indices {
            if let Some(below) = slabs[..index].last() {
                let surface = DiskColours::in_theme(below.disk, sketch.look.theme).face;
                draw_shadow(sketch, stage, slabs[index].body, surface);
            }
            disk(sketch, stage, &slabs[index]);
        }
    };
    draw_disks(sketch, 0..beneath);
    if let Some((_, tone)) = mark {
        // The outline stops short of the number on the disk below.
        let lowest = under.last().map_or(i32::MAX, |below| below.body.y);
        outline(sketch, stage, over.iter().filter(is_marked), lowest, *tone);
    }
    draw_disks(sketch, beneath..slabs.len());
    if sketch.look.style == Style::Solid
        && let Some(top) = slabs.last()
    {
        hole(sketch, stage, top);
    }
}

/// Draws the disks' silhouettes in colour, then smaller in the ground's, which leaves a ring.
fn outline<'a>(
    sketch: &mut Sketch,
    stage: &Stage,
    slabs: impl Iterator<Item = &'a Slab> + Clone,
    lowest: i32,
    tone: Tone,
) {
    let palette = sketch.palette;
    let gap = (stage.area.width / 240).max(1);
    let mut layer = |reach: i32, colour: Colour| {
        for Slab { body, .. } in slabs.clone() {
            let bottom = body.bottom().min(lowest - reach);
            let clipped = Rect::from_edges(body.x, body.y, body.right(), bottom);
            silhouette(sketch, stage, clipped, reach, colour);
        }
    };
    layer(gap * 2 + 1, palette.tone(tone));
    layer(gap, palette.ground);
}

/// The shape of a disk, grown by `reach` all round.
fn silhouette(sketch: &mut Sketch, stage: &Stage, body: Rect, reach: i32, colour: Colour) {
    let bulge = stage.bulge(body.width);
    let grown = body.inset(-reach, -reach);
    match sketch.look.style {
        Style::Flat => {
            let grown = grown.intersection(Rect { height: stage.floor, y: 0, ..grown });
            sketch.list.rounded(grown, body.height / 5 + reach, colour);
        }
        Style::Solid => {
            let cylinder = Shape::Cylinder { bulge: bulge + reach };
            sketch.list.fill(grown.inset(0, -bulge), cylinder, colour);
        }
    }
}

fn disk(sketch: &mut Sketch, stage: &Stage, &Slab { disk, body }: &Slab) {
    let colours = DiskColours::in_theme(disk, sketch.look.theme);
    let bulge = stage.bulge(body.width);
    let mut rim_width = 0;
    if body.height >= THINNEST_WITH_RIM
        && let Some(rim) = colours.rim(sketch.look.theme)
    {
        silhouette(sketch, stage, body, 0, rim);
        rim_width = if sketch.look.theme == Theme::Print { (body.height / 24).max(1) } else { 1 };
    }
    silhouette(sketch, stage, body, -rim_width, colours.body);
    if stage.has_shading() {
        shade_side(sketch, body.inset(rim_width, 0).shifted(0, -rim_width), bulge, colours.body);
    }
    if sketch.look.style == Style::Solid {
        let face = Rect { height: 0, ..body }.inset(0, -bulge);
        sketch.list.fill(face.inset(rim_width, rim_width), Shape::Ellipse, colours.face);
    }
    let thickness = body.height.min(stage.pitch as i32);
    // On a thin disk the digits take all but a pixel above and below.
    let tight = if thickness == 7 { SMALLEST_NUMBER } else { (thickness - 2) * 4 / 3 };
    let min_size = sketch.style.min_font_size;
    let size = (thickness * 3 / 5).max(tight.min(14)).min(body.width * 2 / 3).max(min_size);
    if size >= SMALLEST_NUMBER {
        let side = body.shifted(0, bulge).inset(-size, 0);
        sketch.text(side, Text::bold(size, disk.to_string()).centred().colour(colours.number));
    }
}

fn hole(sketch: &mut Sketch, stage: &Stage, top: &Slab) {
    let centre = Point { x: top.body.centre().x, y: top.body.y };
    let width = (stage.peg_width * 2).min(top.body.width * 3 / 8 * 2);
    let hole = Rect::around(centre, width, stage.bulge(width).max(1) * 2);
    let colour = DiskColours::in_theme(top.disk, sketch.look.theme).hole();
    sketch.list.fill(hole, Shape::Ellipse, colour);
    let is_on_a_peg = stage.has_peg_at(centre.x);
    if is_on_a_peg && centre.y > stage.peg_top {
        // No more of it than the disk covered, so that a flight repaints little.
        let covered = centre.y - stage.bulge(top.body.width) - stage.peg_width * 2;
        let bottom = hole.bottom() - stage.bulge(stage.peg_width);
        rod(sketch, stage, centre.x, covered.max(stage.peg_top), bottom);
    }
}

/// The part of a peg between two heights.
fn rod(sketch: &mut Sketch, stage: &Stage, x: i32, top: i32, bottom: i32) {
    let half = stage.peg_width / 2;
    let bulge = stage.bulge(stage.peg_width);
    let body = Rect::from_edges(x - half, top, x + half, bottom);
    let end = Rect { height: 0, ..body };
    let colour = sketch.palette.peg;
    match sketch.look.style {
        Style::Flat => {
            let tip = end.inset(0, -half).shifted(0, half);
            let shaft = Rect::from_edges(body.x, top + half, body.right(), bottom);
            sketch.list.fill(tip, Shape::Ellipse, colour);
            sketch.list.fill(shaft, Shape::Block, colour);
        }
        Style::Solid => {
            sketch.list.fill(body.inset(0, -bulge), Shape::Cylinder { bulge }, colour);
            if top == stage.peg_top {
                sketch.list.fill(end.inset(0, -bulge), Shape::Ellipse, sketch.palette.peg_cap());
            }
        }
    }
}
