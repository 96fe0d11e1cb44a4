//! The slider that shows the position within a run.

use crate::draw::{Point, Rect, Shape};
use crate::playback::{Playback, Script};
use crate::puzzle::MoveNumber;
use crate::view::{Sketch, Target};

pub fn draw_timeline(sketch: &mut Sketch, row: Rect, playback: &Playback) {
    let palette = sketch.palette;
    let size = sketch.style.scale.small;
    let end = playback.last_move();
    sketch.hotspot(row, Target::Timeline(end));
    let track = row.centred(row.width, size / 4);
    // A float would lose move numbers above 2^53.
    let get_point = |done: MoveNumber| {
        let width = (u128::from(done.min(end)) * track.width as u128).checked_div(end.into());
        Point { x: track.x + width.map_or(track.width, |width| width as i32), y: track.centre().y }
    };
    let knob = get_point(playback.done());
    sketch.list.fill(track, Shape::Block, palette.edge);
    sketch.list.fill(Rect { width: knob.x - track.x, ..track }, Shape::Block, palette.accent);
    if let Script::Replay(replay) = playback.script()
        && let Some(mistake) = replay.mistake()
    {
        let mark = Rect::around(get_point(mistake.number - 1), size / 3, size * 9 / 8);
        sketch.list.rounded(mark, size / 6, palette.bad);
    }
    sketch.list.fill(
        Rect::around(knob, size * 7 / 8, size * 7 / 8),
        Shape::Ellipse,
        palette.accent,
    );
}
