//! Pictures saved from the window: one on request, or every one of a run.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::capture::{FrameFolder, Interrupt, PngEncoder, free_paths, write_whole};
use crate::draw::DrawList;
use crate::notation::counted;

/// Where the window saves: in the current folder if files can be kept there, or else at home.
pub fn saving_folder() -> PathBuf {
    let current = std::env::current_dir().ok().filter(|folder| can_keep_files(folder));
    current.or_else(std::env::home_dir).unwrap_or_default()
}

fn can_keep_files(folder: &Path) -> bool {
    !is_view_of_archive(folder) && tempfile::tempfile_in(folder).is_ok()
}

/// Explorer, 7-Zip and WinRAR run a program from a temporary copy of its archive, and delete that.
fn is_view_of_archive(folder: &Path) -> bool {
    let mut names = folder.iter().map(|name| name.to_string_lossy().to_lowercase());
    let is_copy =
        |name: String| name.contains(".zip") || name.starts_with("7zo") || name.starts_with("rar$");
    names.any(|name| name == "temp" || name == "tmp") && names.any(is_copy)
}

/// Saves a picture under the first free name, and returns its path.
pub fn save_new(picture: DrawList) -> Result<PathBuf> {
    let path = free_paths(&saving_folder(), &[".png"]).remove(0);
    write_whole(&path, false, |file| PngEncoder::default().write(picture, file))?;
    Ok(path)
}

/// Saves each new picture of the window as a numbered frame.
pub struct FrameRecorder {
    folder: FrameFolder,
    encoder: PngEncoder,
    max_frames: u64,
    pub frames: u64,
    pub reached_limit: bool,
}

impl FrameRecorder {
    pub fn new(folder: FrameFolder, max_frames: u64) -> FrameRecorder {
        FrameRecorder {
            folder,
            encoder: PngEncoder::default(),
            max_frames,
            frames: 0,
            reached_limit: false,
        }
    }

    /// Saves the picture if it is new. Returns a notice, once, when the limit stops the recording.
    pub(super) fn record(&mut self, picture: &dyn Fn() -> DrawList) -> Result<Option<String>> {
        if self.reached_limit {
            return Ok(None);
        }
        let has_changed = self.encoder.update(picture());
        if !has_changed {
            return Ok(None);
        }
        if self.frames == self.max_frames {
            self.reached_limit = true;
            let limit = counted(self.frames, "frame");
            return Ok(Some(format!("Recording stopped at the limit of {limit}")));
        }
        self.folder.stage(self.frames, &self.encoder.file()?)?;
        self.frames += 1;
        // Old frames stay until `finish`. With none, each frame can appear at once.
        if !self.folder.had_frames() {
            self.folder.publish(self.frames)?;
        }
        Ok(None)
    }

    /// Replaces the old frames with the new ones, unless the run was interrupted.
    pub fn finish(&mut self, interrupt: &Interrupt) -> Result<()> {
        if self.folder.had_frames() {
            interrupt.check()?;
        }
        self.folder.publish(self.frames)
    }
}

#[test]
fn a_view_of_an_archive_is_told_from_an_unpacked_one() {
    for (folder, is_view) in [
        ("C:/Users/a/AppData/Local/Temp/Temp1_hanoi.zip/hanoi", true),
        ("C:/Users/a/AppData/Local/Temp/5f0c_hanoi.zip.5f0/hanoi", true),
        ("C:/Users/a/AppData/Local/Temp/7zO4C1", true),
        ("C:/Users/a/Downloads/hanoi.zip/hanoi", false),
        ("C:/Temp/hanoi", false),
    ] {
        assert_eq!(is_view_of_archive(Path::new(folder)), is_view, "{folder}");
    }
}
