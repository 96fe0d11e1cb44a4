//! GIF. A patch may be transparent wherever nothing changed.

use std::path::Path;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::Capture;
use super::animation::Patch;
use super::change::{Change, Run};
use super::gif_palette::{GifPalette, TRANSPARENT};
use super::used_colours::UsedColours;
use crate::draw::Colour;

const TICKS_PER_SECOND: u16 = 100;
/// Browsers stretch any shorter delay to ten ticks.
const SHORTEST_DELAY: u16 = 2;

/// The palette is made from this many frames, spread over the run.
const SAMPLES: u64 = 24;

impl Capture<'_> {
    pub fn write_gif(&self, path: &Path) -> Result<()> {
        let palette = GifPalette::new(&self.sample_colours()?);
        let new_encoder = || {
            let mut encoder = PatchEncoder::new(&palette);
            move |change: &Change| Ok(encoder.encode(change))
        };
        self.write_file(path, |file| {
            let width = self.size.width() as u16;
            let height = self.size.height() as u16;
            let mut encoder = Encoder::new(file, width, height, &palette.bytes())?;
            encoder.set_repeat(Repeat::Infinite)?;
            self.animate(TICKS_PER_SECOND, new_encoder, |patch, delay| {
                encoder.write_lzw_pre_encoded_frame(&gif_frame(patch, delay))?;
                Ok(())
            })?;
            encoder.into_inner()?;
            Ok(())
        })
    }

    fn sample_colours(&self) -> Result<UsedColours> {
        let mut colours = UsedColours::default();
        let schedule = self.schedule.sampled(SAMPLES);
        let sampler = Capture { schedule, ..self.clone() };
        sampler.for_each_frame(self.size, |frame| {
            colours.add(&frame);
            Ok(())
        })?;
        Ok(colours)
    }
}

fn gif_frame(patch: Patch, delay: u16) -> Frame<'static> {
    Frame {
        left: patch.area.x as u16,
        top: patch.area.y as u16,
        width: patch.area.width as u16,
        height: patch.area.height as u16,
        delay: delay.max(SHORTEST_DELAY),
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        buffer: patch.data.into(),
        ..Frame::default()
    }
}

/// Turns changes into LZW data. Each worker has one.
struct PatchEncoder<'a> {
    palette: &'a GifPalette,
    index_cache: FxHashMap<Colour, u8>,
}

impl<'a> PatchEncoder<'a> {
    fn new(palette: &'a GifPalette) -> PatchEncoder<'a> {
        PatchEncoder { palette, index_cache: FxHashMap::default() }
    }

    fn encode(&mut self, change: &Change) -> Vec<u8> {
        let mut frame = Frame { buffer: self.indices(change).into(), ..Frame::default() };
        frame.make_lzw_pre_encoded();
        frame.buffer.into()
    }

    /// A patch's pixels. Transparency makes one run of an unchanged stretch of many colours, but it
    /// would only break up a stretch of one or two, so those keep their colours.
    fn indices(&mut self, change: &Change) -> Vec<u8> {
        let size = change.area().size();
        let start_of = |run: &Run| run.y * size.width() + run.x;
        let mut runs = Vec::new();
        change.for_each_run(|run| runs.push(run));
        runs.sort_unstable_by_key(start_of);
        let mut indices = vec![TRANSPARENT; size.area()];
        let mut end = 0;
        for run in runs {
            let start = start_of(&run);
            let mut unchanged = change.colour_runs(end..start);
            let first_two = [unchanged.next(), unchanged.next()];
            if unchanged.next().is_none() {
                for (length, colour) in first_two.into_iter().flatten() {
                    indices[end..][..length].fill(self.index_of(colour));
                    end += length;
                }
            }
            indices[start..][..run.length].fill(self.index_of(run.colour));
            end = start + run.length;
        }
        indices
    }

    fn index_of(&mut self, colour: Colour) -> u8 {
        *self.index_cache.entry(colour).or_insert_with(|| self.palette.nearest(colour))
    }
}
