//! Running the binary, and decoding what it writes.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub const GROUND: [u8; 3] = [238, 238, 238];
/// Disks 1 to 3, as the Java version prints them.
pub const DISKS: [[u8; 3]; 3] = [[15, 163, 112], [73, 12, 65], [224, 20, 165]];

/// A scratch folder that the binary runs in, with no display.
pub struct Sandbox(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The words of `args` are split at spaces; `~` stands for a space inside one.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.args(args.split_whitespace().map(|word| word.replace('~', " ")));
        command.current_dir(&self.0).env_remove("DISPLAY").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn pipe(&self, args: &str, input: &str) -> Outcome {
        let mut child = self.command(args).spawn().unwrap();
        // The program may well end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn run(&self, args: &str) -> Outcome {
        self.pipe(args, "")
    }

    #[track_caller]
    pub fn ok(&self, args: &str) -> Outcome {
        let outcome = self.run(args);
        assert_eq!(outcome.status, 0, "hanoi {args}: {}", outcome.err);
        outcome
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Everything in a folder, hidden files too, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn picture(&self, name: &str) -> Picture {
        Picture::open(&self.path(name))
    }

    pub fn frames(&self, folder: &str) -> Vec<Picture> {
        self.names(folder).iter().map(|name| self.picture(&format!("{folder}/{name}"))).collect()
    }
}

pub fn send_signal(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
}

/// Waits for something that another process does. The limit is only there to end a hang.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1500 {
        if let Some(found) = attempt() {
            return found;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("never saw {what}");
}

#[track_caller]
pub fn wait_until(what: &str, mut is_true: impl FnMut() -> bool) {
    eventually(what, || is_true().then_some(()));
}

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn open(path: &Path) -> Picture {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        reader.finish().unwrap();
        let pixels =
            bytes.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Picture { width: frame.width as usize, pixels: pixels.collect() }
    }

    /// Filled with a colour that no frame has, so that a pixel that is never drawn shows.
    fn blank(width: usize, height: usize) -> Picture {
        Picture { width, pixels: vec![[1, 2, 3]; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height())
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// The peg, from 1 to 3, that a colour is centred on.
    pub fn peg_of(&self, colour: [u8; 3]) -> Option<usize> {
        let places = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel == colour);
        let columns: Vec<usize> = places.map(|(index, _)| index % self.width).collect();
        let centre = columns.iter().min()?.midpoint(*columns.iter().max()?);
        (1..=3).find(|peg| centre.abs_diff(self.width * peg / 4) <= 1)
    }

    /// The pegs of disks 1 to 3.
    pub fn pegs(&self) -> [Option<usize>; 3] {
        DISKS.map(|colour| self.peg_of(colour))
    }

    /// Copies the opaque pixels of a patch that is `width` wide.
    fn overlay(&mut self, rgba: &[u8], left: usize, top: usize, width: usize) {
        let (patch, _) = rgba.as_chunks();
        for (index, &[red, green, blue, alpha]) in patch.iter().enumerate() {
            assert!(alpha == 0 || alpha == 255);
            if alpha == 255 {
                let x = left + index % width;
                let y = top + index / width;
                self.pixels[y * self.width + x] = [red, green, blue];
            }
        }
    }
}

/// A frame of an animation, as it shows.
#[derive(PartialEq, Eq)]
pub struct Frame {
    pub picture: Picture,
    pub delay_ms: u32,
}

/// Decodes a GIF or an APNG, and checks that it loops.
pub fn animation(path: &Path) -> Vec<Frame> {
    let file = BufReader::new(File::open(path).unwrap());
    if path.extension().unwrap() == "gif" { decode_gif(file) } else { decode_apng(file) }
}

fn decode_gif(file: BufReader<File>) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).unwrap();
    let mut canvas = Picture::blank(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.dispose == gif::DisposalMethod::Keep);
        canvas.overlay(&frame.buffer, frame.left.into(), frame.top.into(), frame.width.into());
        frames.push(Frame { picture: canvas.clone(), delay_ms: u32::from(frame.delay) * 10 });
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

fn decode_apng(file: BufReader<File>) -> Vec<Frame> {
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let control = reader.info().animation_control.unwrap();
    let mut canvas = Picture::blank(reader.info().width as usize, reader.info().height as usize);
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let mut frames = Vec::new();
    for _ in 0..control.num_frames {
        let length = reader.next_frame(&mut bytes).unwrap().buffer_size();
        let frame = reader.info().frame_control.unwrap();
        assert!(frames.is_empty() || frame.blend_op == png::BlendOp::Over);
        let left = frame.x_offset as usize;
        let top = frame.y_offset as usize;
        canvas.overlay(&bytes[..length], left, top, frame.width as usize);
        let delay_ms = u32::from(frame.delay_num) * 1000 / u32::from(frame.delay_den);
        frames.push(Frame { picture: canvas.clone(), delay_ms });
    }
    assert_eq!(control.num_plays, 0);
    frames
}
