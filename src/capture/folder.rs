//! A folder of numbered frames.
//!
//! Frames are written to a hidden folder inside it and then moved out. Until then the old frames
//! are untouched, and a failure leaves nothing behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::folder_lock::FolderLock;
use super::staged::{LOCK_NAME, TEMPORARY_PREFIX};

pub struct FrameFolder {
    path: PathBuf,
    // Dropped in this order, so that a new folder with no frames is empty by then, and is removed.
    /// Taken when the first frame is published.
    folder_lock: Option<FolderLock>,
    /// Tells `leftovers` that the staging folder is in use.
    _staging_lock: File,
    staging: TempDir,
    _made: MadeFolders,
    overwrite: bool,
    had_frames: bool,
    published: u64,
}

/// Folders that did not exist before, innermost first. Those still empty are removed on drop.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            if fs::remove_dir(folder).is_err() {
                break;
            }
        }
    }
}

struct Rename {
    from: PathBuf,
    to: PathBuf,
}

fn frame_name(index: u64) -> String {
    format!("frame-{index:06}.png")
}

/// Only the names that `frame_name` gives. `frame-1.png` is someone's own file.
fn is_frame_name(name: &str) -> bool {
    let digits = name.strip_circumfix("frame-", ".png");
    let index = digits.and_then(|digits| digits.parse().ok());
    index.is_some_and(|index| frame_name(index) == name)
}

impl FrameFolder {
    pub fn open(path: &Path, overwrite: bool) -> Result<FrameFolder> {
        FrameFolder::try_open(path, overwrite).with_context(|| failure(path))
    }

    fn try_open(path: &Path, overwrite: bool) -> Result<FrameFolder> {
        ensure!(path.is_dir() || !path.exists(), "it is a file; choose another name");
        let missing = path.ancestors().take_while(|folder| !folder.exists());
        let made = MadeFolders(missing.map(Path::to_path_buf).collect());
        let staging = fs::create_dir_all(path)
            .and_then(|()| tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(path))
            .context("choose a place that is writable")?;
        let staging_lock = File::create(staging.path().join(LOCK_NAME))?;
        let _ = staging_lock.try_lock();
        let had_frames = !replaceable_frames(path, overwrite)?.is_empty();
        Ok(FrameFolder {
            path: path.into(),
            folder_lock: None,
            _staging_lock: staging_lock,
            staging,
            _made: made,
            overwrite,
            had_frames,
            published: 0,
        })
    }

    pub fn stage(&self, index: u64, png: &[u8]) -> Result<()> {
        fs::write(self.staging.path().join(frame_name(index)), png)
            .with_context(|| failure(&self.path))
    }

    /// Whether publishing would replace anything.
    pub fn had_frames(&self) -> bool {
        self.had_frames
    }

    /// Moves the staged frames below `count` into the folder. The first call takes the old frames
    /// away: all of them, or on a failure none.
    pub fn publish(&mut self, count: u64) -> Result<()> {
        self.try_publish(count).with_context(|| failure(&self.path))
    }

    fn try_publish(&mut self, count: u64) -> Result<()> {
        let first = self.published;
        self.published = count;
        let mut renames = Vec::new();
        if first == 0 && count > 0 {
            self.folder_lock = Some(FolderLock::acquire(&self.path)?);
            renames = self.prepare_to_replace()?;
        }
        for name in (first..count).map(frame_name) {
            let from = self.staging.path().join(&name);
            let to = self.path.join(&name);
            renames.push(Rename { from, to });
        }
        self.rename_all(&renames)
    }

    /// Gives the new frames the old ones' permissions, and returns the renames that take the old
    /// ones away.
    fn prepare_to_replace(&self) -> Result<Vec<Rename>> {
        let staging = self.staging.path();
        let mut renames = Vec::new();
        // Another program may have written here since the folder was opened.
        for name in replaceable_frames(&self.path, self.overwrite)? {
            let old = self.path.join(&name);
            let new = staging.join(&name);
            if let Ok(metadata) = old.metadata()
                && new.exists()
            {
                fs::set_permissions(new, metadata.permissions())?;
            }
            renames.push(Rename { from: old, to: staging.join(format!("old-{name}")) });
        }
        Ok(renames)
    }

    /// If one fails, those before it are undone.
    fn rename_all(&mut self, renames: &[Rename]) -> Result<()> {
        for (done, Rename { from, to }) in renames.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                self.undo(&renames[..done])?;
                return Err(error).with_context(|| format!("cannot move {}", from.display()));
            }
        }
        Ok(())
    }

    /// If this fails too, the staging folder is kept, since it holds old frames.
    fn undo(&mut self, renames: &[Rename]) -> Result<()> {
        let undone = renames.iter().rev().try_for_each(|Rename { from, to }| fs::rename(to, from));
        self.staging.disable_cleanup(undone.is_err());
        undone.with_context(|| format!("old frames are in {}", self.staging.path().display()))
    }
}

/// The names of the numbered frames in a folder.
fn replaceable_frames(folder: &Path, overwrite: bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if is_frame_name(&name) {
            ensure!(overwrite, "it holds frames already; add --force to replace them");
            ensure!(!folder.join(&name).is_dir(), "{name} is a folder; move it away");
            names.push(name);
        }
    }
    Ok(names)
}

fn failure(path: &Path) -> String {
    format!("cannot write frames to {}", path.display())
}

#[test]
fn if_one_old_frame_cannot_be_removed_none_is() {
    for stuck in 0..3 {
        let place = tempfile::tempdir().unwrap();
        let old = [0, 1, 2].map(|index| place.path().join(frame_name(index)));
        for frame in &old {
            fs::write(frame, "old").unwrap();
        }
        let mut folder = FrameFolder::open(place.path(), true).unwrap();
        folder.stage(0, b"new").unwrap();
        // No file can be renamed over a full folder, whoever runs the test.
        let obstacle = folder.staging.path().join(format!("old-{}/full", frame_name(stuck)));
        fs::create_dir_all(obstacle).unwrap();
        assert!(folder.publish(1).is_err());
        drop(folder);
        assert!(old.iter().all(|frame| fs::read(frame).unwrap() == b"old"));
        assert_eq!(fs::read_dir(&place).unwrap().count(), 3);
    }
}

#[test]
fn of_two_captures_at_once_one_whole_set_stays() {
    for overwrite in [false, true].repeat(10) {
        let place = tempfile::tempdir().unwrap();
        let both_staged = std::sync::Barrier::new(2);
        let capture = |count: u64| {
            let mut folder = FrameFolder::open(place.path(), overwrite).unwrap();
            for index in 0..count {
                folder.stage(index, count.to_string().as_bytes()).unwrap();
            }
            both_staged.wait();
            folder.publish(count).is_ok()
        };
        let successes = std::thread::scope(|scope| {
            let threads = [30, 40].map(|count| scope.spawn(move || capture(count)));
            let outcomes = threads.map(|thread| thread.join().unwrap());
            outcomes.into_iter().filter(|&succeeded| succeeded).count()
        });
        assert_eq!(successes, if overwrite { 2 } else { 1 });
        let frames: Vec<_> = fs::read_dir(&place).unwrap().map(Result::unwrap).collect();
        for frame in &frames {
            assert_eq!(fs::read_to_string(frame.path()).unwrap(), frames.len().to_string());
        }
    }
}
