//! The capture host, which needs no display, and the encoders.
//!
//! A format is a `write_` method of [`Capture`]. It gets its file from `write_file`, and its frames
//! from one of these, each of which is built on the one before:
//!
//! | Method | Gives | Used by |
//! |---|---|---|
//! | `for_each_frame` | Each draw list in turn | MP4, and the stills in `pages` |
//! | `in_parallel` | The same, on worker threads | PNG frames |
//! | `animate` | The pixels that changed, and how long they show | GIF, APNG |

mod animation;
mod apng;
mod change;
mod deflate;
mod ffmpeg;
mod folder;
mod folder_lock;
mod gif;
mod gif_palette;
mod host;
mod interrupt;
mod mp4;
mod pages;
mod pdf;
mod pdf_font;
mod png;
mod schedule;
mod staged;
mod svg;
#[cfg(test)]
mod tests;
mod used_colours;
mod workers;

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Result;

pub use self::animation::MOST_ANIMATION_FPS;
pub use self::folder::FrameFolder;
pub use self::interrupt::{Interrupt, Interrupted};
pub use self::mp4::MOST_VIDEO_FPS;
pub use self::pages::{PageFormat, PageLayout};
pub use self::png::PngEncoder;
pub use self::schedule::Schedule;
pub use self::staged::{free_paths, leftovers, write_whole};
use self::workers::Task;
use crate::appearance::Appearance;
use crate::draw::Size;
use crate::playback::Timeline;
use crate::puzzle::MoveNumber;

/// What CSS takes a pixel for.
const SCREEN_PIXELS_PER_INCH: f32 = 96.0;

/// What to capture. Each of its `write_` functions leaves its output whole, or not at all.
#[derive(Clone)]
pub struct Capture<'a> {
    pub timeline: Timeline,
    /// How many moves are made in the first picture, and in the last.
    pub moves: (MoveNumber, MoveNumber),
    pub schedule: Schedule,
    pub appearance: Appearance,
    pub size: Size,
    pub overwrite: bool,
    pub threads: usize,
    pub interrupt: Interrupt,
    /// Called once for each finished frame.
    pub progress: &'a dyn Fn(),
}

impl Capture<'_> {
    pub fn write_frames(&self, path: &Path) -> Result<()> {
        let mut folder = FrameFolder::open(path, self.overwrite)?;
        let new_worker = || {
            let folder = &folder;
            let mut encoder = PngEncoder::default();
            move |task: Task| {
                encoder.update(task.frame);
                folder.stage(task.index, &encoder.file()?)
            }
        };
        self.in_parallel(new_worker, |()| Ok(()))?;
        self.interrupt.check()?;
        folder.publish(self.schedule.frames() as u64)
    }

    fn write_file(
        &self,
        path: &Path,
        write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
    ) -> Result<()> {
        write_whole(path, self.overwrite, |file| {
            write(file)?;
            self.interrupt.check()?;
            Ok(())
        })
    }
}
