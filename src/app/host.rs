use super::Exporter;
use crate::draw::{DrawList, Point, Size};
use crate::grading::reader::{Problem, Unreadable};
use crate::input::KeyPress;
use crate::playback::{Playhead, StepNumber};
use crate::puzzle::Puzzle;

/// Something that happened to the host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key went down, or repeated.
    Key(KeyPress),
    /// The pointer moved.
    Pointer(Point),
    /// The mouse button went down.
    Press,
    /// The mouse button came up.
    Release,
    /// Show exactly this point next. A capture has no clock, and moves on this way.
    Seek(Playhead<StepNumber>),
    /// The program is to end.
    Close,
}

/// What happened while a frame was showing.
#[derive(Debug, Default)]
pub struct Input {
    /// How long it showed.
    pub seconds: f64,
    /// The events, in order.
    pub events: Vec<Event>,
}

/// Gets a text to check. It runs on a thread of its own, as it may have to wait.
pub type ReadText = Box<dyn FnOnce() -> Result<Vec<u8>, Unreadable> + Send>;

/// Where frames go and input comes from: the window, a capture, or a test.
pub trait Host {
    /// The size of the next frame.
    fn size(&self) -> Size;

    /// Shows a frame, and blocks until the next one is due.
    fn present(&mut self, frame: DrawList) -> anyhow::Result<Input>;

    fn is_full_screen(&self) -> bool {
        false
    }

    fn set_full_screen(&mut self, _is_full: bool) {}

    /// Saves a picture on request, and returns what to tell the user.
    fn save(&mut self, _picture: DrawList) -> Option<String> {
        None
    }

    /// The way to get the clipboard's text.
    fn clipboard(&mut self) -> ReadText {
        Box::new(|| Err(Problem::EmptyClipboard.into()))
    }

    fn exporter(&mut self) -> Option<&mut (dyn Exporter + 'static)> {
        None
    }

    /// Is offered the picture of each frame of a run, and may return something to tell the user.
    fn record(&mut self, _picture: &dyn Fn() -> DrawList) -> anyhow::Result<Option<String>> {
        Ok(None)
    }

    /// Learns of a random puzzle, so that it can be written down.
    fn drew_at_random(&mut self, _puzzle: Puzzle, _seed: u64) {}
}
