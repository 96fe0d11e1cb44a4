//! A lock file, so that one program at a time puts frames into a folder.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use same_file::Handle;

use super::staged::TEMPORARY_PREFIX;

/// A capture holds the lock only while it renames its frames. A recording holds it to its end.
const TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct FolderLock {
    path: PathBuf,
    _file: Handle,
}

impl FolderLock {
    pub fn acquire(folder: &Path) -> Result<FolderLock> {
        let path = folder.join(format!("{TEMPORARY_PREFIX}lock"));
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            // A file system without locks gives another error, and must still get its frames.
            let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            let file = Handle::from_file(file)?;
            // The last holder may have removed the file since it was opened here.
            if !is_taken && Handle::from_path(&path).is_ok_and(|named| named == file) {
                return Ok(FolderLock { path, _file: file });
            }
            sleep(POLL_INTERVAL);
        }
        bail!("another hanoi is writing frames there; choose another folder")
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
