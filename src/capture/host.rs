//! The host that runs the app with no clock: the frame's number says where the playhead is.

use anyhow::Result;

use super::{Capture, Schedule};
use crate::app::{self, Event, Host, Input, Options};
use crate::draw::{DrawList, Size};

struct CaptureHost<F> {
    size: Size,
    schedule: Schedule,
    /// The frame that the app draws next. Before the first seek, what it draws is no frame.
    next_frame: Option<u64>,
    deliver: F,
}

impl<F: FnMut(DrawList) -> Result<()>> Host for CaptureHost<F> {
    fn size(&self) -> Size {
        self.size
    }

    fn present(&mut self, frame: DrawList) -> Result<Input> {
        if self.next_frame.is_some() {
            (self.deliver)(frame)?;
        }
        let next_frame = self.next_frame.map_or(0, |index| index + 1);
        self.next_frame = Some(next_frame);
        let next = match self.schedule.playhead(next_frame) {
            Some(playhead) => Event::Seek(playhead),
            None => Event::Close,
        };
        Ok(Input { seconds: 0.0, events: vec![next] })
    }
}

impl Capture<'_> {
    /// Delivers the draw list of each frame in turn.
    pub(super) fn for_each_frame(
        &self,
        size: Size,
        mut deliver: impl FnMut(DrawList) -> Result<()>,
    ) -> Result<()> {
        let (moves_made, _) = self.moves;
        let options = Options {
            timeline: Some(self.timeline.clone()),
            pace: self.schedule.pace(),
            appearance: self.appearance.clone(),
            at: moves_made,
            ..Options::default()
        };
        let deliver = |frame| {
            self.interrupt.check()?;
            deliver(frame)
        };
        let mut host = CaptureHost { size, schedule: self.schedule, next_frame: None, deliver };
        app::run(&mut host, options)
    }
}
