//! APNG. A patch is transparent wherever nothing changed.
//!
//! Patches arrive already compressed and their number is known only at the end, neither of which
//! the png crate's own animation writer allows. So it writes just the chunks.

use std::io::{Seek, SeekFrom};
use std::path::Path;

use anyhow::Result;
use png::{AnimationControl, BlendOp, ColorType, DisposeOp, chunk};

use super::Capture;
use super::change::{Change, Run};
use super::deflate::Compressor;
use crate::draw::Rect;

const TICKS_PER_SECOND: u16 = 1000;
/// The lowest level that keeps the patches of large disks smaller than ffmpeg's.
const LEVEL: i32 = 7;
/// The animation's chunk follows the signature and the header.
const CONTROL_OFFSET: u64 = 33;

impl Capture<'_> {
    pub fn write_apng(&self, path: &Path) -> Result<()> {
        self.write_file(path, |file| {
            let encoder = super::png::create_encoder(&mut *file, self.size, ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            // A placeholder, until the number of frames is known.
            writer.write_chunk(chunk::acTL, &[0; 8])?;
            let mut frames = 0;
            let mut sequence = 0u32;
            let mut numbered = |body: &[u8]| {
                let data = [&sequence.to_be_bytes(), body].concat();
                sequence += 1;
                data
            };
            let new_encoder = || {
                let mut compressor = Compressor::of_streams(LEVEL);
                let mut rows = Vec::new();
                move |change: &Change| compressor.compress(rgba_rows(change, &mut rows))
            };
            self.animate(TICKS_PER_SECOND, new_encoder, |patch, delay| {
                let control = frame_control(patch.area, delay, frames);
                writer.write_chunk(chunk::fcTL, &numbered(&control))?;
                if frames == 0 {
                    writer.write_chunk(chunk::IDAT, &patch.data)?;
                } else {
                    writer.write_chunk(chunk::fdAT, &numbered(&patch.data))?;
                }
                frames += 1;
                Ok(())
            })?;
            writer.finish()?;
            file.seek(SeekFrom::Start(CONTROL_OFFSET))?;
            AnimationControl { num_frames: frames, num_plays: 0 }.encode(file)?;
            Ok(())
        })
    }
}

fn frame_control(area: Rect, delay: u16, frame: u32) -> Vec<u8> {
    let place = [area.width, area.height, area.x, area.y].map(i32::to_be_bytes);
    let time = [delay, TICKS_PER_SECOND].map(u16::to_be_bytes);
    let blend = if frame == 0 { BlendOp::Source } else { BlendOp::Over };
    [place.as_flattened(), time.as_flattened(), &[DisposeOp::None as u8, blend as u8]].concat()
}

/// Unfiltered rows: each is a zero byte, then its pixels.
fn rgba_rows<'a>(change: &Change, rows: &'a mut Vec<u8>) -> &'a [u8] {
    let size = change.area().size();
    let stride = 1 + 4 * size.width();
    rows.clear();
    rows.resize(stride * size.height(), 0);
    change.for_each_run(|Run { x, y, length, colour }| {
        let [red, green, blue] = colour.rgb();
        let start = y * stride + 1 + 4 * x;
        let (pixels, _) = rows[start..][..4 * length].as_chunks_mut();
        pixels.fill([red, green, blue, 255]);
    });
    rows
}
