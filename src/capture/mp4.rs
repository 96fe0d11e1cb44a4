//! MP4, by the `ffmpeg` on the PATH. It gets frames in the very format that it encodes, which is
//! more than twice as quick as RGB, and only what has changed is converted.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Capture, ffmpeg};
use crate::draw::{Colour, Image, Painter, Rect, Size};

/// PowerPoint and browsers are sure to keep up with this.
pub const MOST_VIDEO_FPS: f64 = 60.0;
/// Below this rate frames are repeated, since players seek badly among long ones.
const LEAST_FPS: f64 = 10.0;
/// From version 7.1 on, ffmpeg converts the colours unless its input is tagged as its output is.
const PIXEL_FORMAT: &str = "-pix_fmt yuv420p -color_range tv -colorspace bt709 \
                            -color_primaries bt709 -color_trc iec61966-2-1";
const ENCODING: &str = "-c:v libx264 -preset veryfast -tune animation -movflags +faststart -f mp4";

// What red, green and blue add to each plane by BT.709, in 65,536ths.
const LUMA_WEIGHTS: [i32; 3] = [11966, 40254, 4064];
const BLUE_WEIGHTS: [i32; 3] = [-6596, -22188, 28784];
const RED_WEIGHTS: [i32; 3] = [28784, -26145, -2639];

impl Capture<'_> {
    pub fn write_mp4(&self, path: &Path) -> Result<()> {
        self.write_file(path, |file| {
            // ffmpeg sees only names of our own, so none can be taken for an option.
            let scratch = tempfile::tempdir().context("cannot use the temporary folder")?;
            let video = std::path::absolute(scratch.path().join("video.mp4"))?;
            let rate = self.schedule.frames_per_second();
            let fps = rate * (LEAST_FPS / rate).ceil();
            let mut planes = Planes::new(self.size);

            let size = format!("{}x{}", planes.width, planes.height);
            let input = format!("-f rawvideo -s {size} -framerate {fps} {PIXEL_FORMAT} -i -");
            let options = format!("-v error {input} {PIXEL_FORMAT} {ENCODING}");
            let mut command = Command::new("ffmpeg");
            command.args(options.split(' ')).arg(&video);
            ffmpeg::run(command, &self.interrupt, |pipe| self.feed(pipe, &mut planes, fps))?;

            let mut video = File::open(video).context("ffmpeg wrote no video")?;
            let length = io::copy(&mut video, file)?;
            ensure!(length > 0, "ffmpeg wrote an empty video; is the temporary folder full?");
            Ok(())
        })
    }

    fn feed(&self, mut pipe: impl Write, planes: &mut Planes, fps: f64) -> Result<()> {
        let mut painter = Painter::default();
        let mut index = 0;
        let mut sent = 0;
        self.for_each_frame(self.size, |frame| {
            for area in painter.paint(frame) {
                planes.convert(painter.image(), area);
            }
            index += 1;
            let is_last = u128::from(index) == self.schedule.frames();
            let until = if is_last {
                self.schedule.seconds_with_holds()
            } else {
                self.schedule.time_with_holds(index)
            };
            while sent < (until * fps).round() as u64 {
                pipe.write_all(&planes.bytes)?;
                sent += 1;
            }
            (self.progress)();
            Ok(())
        })
    }
}

/// A frame as Y, Cb and Cr by BT.709. Its sides are even; an odd picture repeats its last pixels.
struct Planes {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Planes {
    fn new(size: Size) -> Planes {
        let width = size.width().next_multiple_of(2);
        let height = size.height().next_multiple_of(2);
        Planes { width, height, bytes: vec![0; width * height * 3 / 2] }
    }

    fn convert(&mut self, image: &Image, area: Rect) {
        let (luma, chroma) = self.bytes.split_at_mut(self.width * self.height);
        let (blue, red) = chroma.split_at_mut(self.width * self.height / 4);
        let size = image.size();
        // Each block of two by two pixels shares one Cb and one Cr.
        let rows = area.y as usize / 2..(area.bottom() as usize).div_ceil(2);
        let columns = area.x as usize / 2..(area.right() as usize).div_ceil(2);
        for row in rows {
            for column in columns.clone() {
                let mut sum = [0; 3];
                for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let x = 2 * column + dx;
                    let y = 2 * row + dy;
                    let source = y.min(size.height() - 1) * size.width() + x.min(size.width() - 1);
                    let rgb = Colour(image.pixels()[source]).rgb().map(i32::from);
                    luma[y * self.width + x] = luma_of(rgb);
                    sum = std::array::from_fn(|channel| sum[channel] + rgb[channel]);
                }
                let block = row * self.width / 2 + column;
                blue[block] = chroma_of(sum, BLUE_WEIGHTS);
                red[block] = chroma_of(sum, RED_WEIGHTS);
            }
        }
    }
}

fn luma_of(rgb: [i32; 3]) -> u8 {
    let rounded = (weigh(rgb, LUMA_WEIGHTS) + (1 << 15)) >> 16;
    (16 + rounded) as u8
}

/// `sum` is of four pixels, so it is shifted by two bits more than luma.
fn chroma_of(sum: [i32; 3], weights: [i32; 3]) -> u8 {
    let rounded = (weigh(sum, weights) + (1 << 17)) >> 18;
    (128 + rounded) as u8
}

fn weigh(rgb: [i32; 3], weights: [i32; 3]) -> i32 {
    rgb[0] * weights[0] + rgb[1] * weights[1] + rgb[2] * weights[2]
}
