//! Exports from the menu. They run beside the frames, which show how far they are.

use super::session::Session;
use super::{Export, ExportStatus, Exporter};
use crate::input::ExportKind;
use crate::playback::Playback;

impl Session<'_> {
    pub(super) fn export(&mut self, kind: ExportKind, playback: &Playback) {
        let mut export = Export::new(kind, playback, &self.appearance, self.host.size());
        // The window may have gone on from its list to a puzzle.
        export.list = self.list.clone().filter(|_| playback.script().route().is_none());
        if let Some(exporter) = self.host.exporter() {
            exporter.start(export);
        }
    }

    pub(super) fn cancel_export(&mut self) {
        if let Some(exporter) = self.host.exporter() {
            exporter.cancel();
        }
    }

    pub(super) fn follow_export(&mut self) {
        self.export_share = None;
        match self.host.exporter().map(Exporter::status) {
            Some(ExportStatus::Running(share)) => self.export_share = Some(share),
            Some(ExportStatus::Ended(outcome)) => self.notify_at_length(outcome),
            Some(ExportStatus::Idle) | None => {}
        }
    }
}
