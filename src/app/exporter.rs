//! What a host needs to write an export.

use std::sync::Arc;

use crate::appearance::Appearance;
use crate::draw::Size;
use crate::grading::Source;
use crate::input::ExportKind;
use crate::playback::{Pace, Playback, Script};
use crate::puzzle::MoveNumber;

/// What is on the screen, and what to make of it.
pub struct Export {
    pub kind: ExportKind,
    pub script: Arc<Script>,
    pub moves_done: MoveNumber,
    /// The output that a replay was read from.
    pub list: Option<Arc<Source>>,
    pub pace: Pace,
    pub appearance: Appearance,
    pub size: Size,
}

impl Export {
    pub fn new(
        kind: ExportKind,
        playback: &Playback,
        appearance: &Appearance,
        size: Size,
    ) -> Export {
        Export {
            kind,
            script: Arc::clone(&playback.timeline.script),
            moves_done: playback.done(),
            list: None,
            pace: playback.pace,
            appearance: appearance.clone(),
            size,
        }
    }
}

pub enum ExportStatus {
    Idle,
    /// The share of the work that is done.
    Running(f32),
    /// What to tell the user. It is given once.
    Ended(String),
}

/// Writes one export at a time, without blocking.
pub trait Exporter {
    fn start(&mut self, export: Export);

    /// Stops the export, which then leaves no file.
    fn cancel(&mut self);

    fn status(&mut self) -> ExportStatus;
}
