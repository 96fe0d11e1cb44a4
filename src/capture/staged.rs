//! Writing a file so that it is whole or absent.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

/// Marks files and folders that are not finished.
pub const TEMPORARY_PREFIX: &str = ".hanoi-";
/// A file in a temporary folder. A running capture holds its lock, as it does a temporary file's.
pub const LOCK_NAME: &str = "lock";
const MOST_LINKS: usize = 40;

/// Writes a file beside its place, and gives it its name only once it is complete.
pub fn write_whole(
    path: &Path,
    overwrite: bool,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    try_write_whole(path, overwrite, write)
        .with_context(|| format!("cannot write {}", path.display()))
}

fn try_write_whole(
    path: &Path,
    overwrite: bool,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder; choose another name");
    ensure!(
        overwrite || path.symlink_metadata().is_err(),
        "it exists already; add --force to replace it"
    );
    let path = follow_links(path)?;
    // `create_new` gives the usual permissions, where tempfile's own would be private.
    let staged = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(&path), |path| File::create_new(path))
        .context("choose a folder that exists and is writable")?;
    // A file system without locks only costs a needless note from `leftovers`.
    let _ = staged.as_file().try_lock();
    if let Ok(old) = path.metadata() {
        ensure!(old.is_file(), "it is not an ordinary file; choose another name");
        staged.as_file().set_permissions(old.permissions())?;
    }
    let mut out = BufWriter::with_capacity(1 << 16, staged.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    if overwrite {
        staged.persist(path).map_err(io::Error::from)?;
    } else if let Err(failure) = staged.persist_noclobber(&path) {
        persist_over_placeholder(failure.file, &path)?;
    }
    Ok(())
}

/// For a file system with neither hard links nor an exclusive rename, such as a shared folder of a
/// virtual machine. An empty file reserves `path`, which fails if it exists.
fn persist_over_placeholder(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    if let Err(failure) = staged.persist(path) {
        fs::remove_file(path)?;
        return Err(failure.error);
    }
    Ok(())
}

/// `hanoi-001` in a folder with each ending, or the first such number for which all are free.
pub fn free_paths(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let paths_for = |number: u64| -> Vec<PathBuf> {
        endings.iter().map(|ending| folder.join(format!("hanoi-{number:03}{ending}"))).collect()
    };
    let are_free = |paths: &Vec<PathBuf>| paths.iter().all(|path| path.symlink_metadata().is_err());
    (1..).map(paths_for).find(are_free).unwrap_or_default()
}

/// What runs that were killed have left in a folder of frames, or beside a file.
pub fn leftovers(output: &Path) -> Vec<PathBuf> {
    let output = follow_links(output).unwrap_or_else(|_| output.into());
    let folder = if output.is_dir() { &output } else { folder_of(&output) };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX))
        .map(|entry| entry.path())
        .filter(|path| !is_in_use(path) && path.exists())
        .collect()
}

/// Whether a running program holds the lock of a temporary file or folder.
fn is_in_use(path: &Path) -> bool {
    let lock = if path.is_dir() { path.join(LOCK_NAME) } else { path.into() };
    File::open(lock).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

/// The file that a symbolic link names, which need not exist yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    bail!("its symbolic links lead round in a circle")
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}
