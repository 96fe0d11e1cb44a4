//! Finding the files to check, and refusing those that cannot be a program's output.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Submission;
use super::reader::{INPUT_LIMIT, Problem, ReadOptions, Unreadable};
use super::source::{Keeping, Source};

const SOURCES: &str = "py ipynb java class jar c h cc cpp cxx hpp cs js mjs ts rs go rb php pl \
    hs ml kt scala swift lua r m lisp lsp scm rkt clj erl ex exs pas f90 asm s sh ps1 bat dart \
    jl vb";
const ARCHIVES: &str = "zip tar gz tgz bz2 xz 7z rar zst";
const DOCUMENTS: &str = "pdf doc docx odt rtf pages xlsx pptx";
const JUNK: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub struct InputFile {
    /// `-` is standard input.
    pub path: PathBuf,
    /// What is wrong with it, as seen from its folder.
    problem: Option<Problem>,
}

impl InputFile {
    pub fn named(path: &Path) -> InputFile {
        InputFile { path: path.into(), problem: None }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether a second read gives the same bytes, as it does not for a pipe.
    pub fn can_be_reread(&self) -> bool {
        !self.is_standard_input() && self.path.is_file()
    }

    pub fn read(&self, options: &ReadOptions) -> Result<Submission, Unreadable> {
        Submission::read(self.open()?, options)
    }

    /// The same, with what was read.
    pub fn read_and_keep(&self, options: &ReadOptions) -> Result<(Submission, Source), Unreadable> {
        let mut bytes = Some(Vec::new());
        let input = Keeping { input: self.open()?, copy: &mut bytes };
        let submission = Submission::read(input, options)?;
        Ok((submission, Source { bytes, options: options.clone(), run_count: 1 }))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unreadable> {
        let mut bytes = Vec::new();
        // One byte more lets the reader see that the file is over its limit.
        self.open()?.take(INPUT_LIMIT + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn open(&self) -> Result<Box<dyn Read>, Unreadable> {
        if self.is_standard_input() {
            return Ok(Box::new(io::stdin().lock()));
        }
        if let Some(problem) = &self.problem {
            return Err(problem.clone().into());
        }
        let file = File::open(&self.path)?;
        match problem_by_extension(&self.path) {
            Some(problem) => Err(problem.into()),
            None => Ok(Box::new(file)),
        }
    }
}

fn problem_by_extension(path: &Path) -> Option<Problem> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    let kinds =
        [(SOURCES, Problem::Source), (ARCHIVES, Problem::Archive), (DOCUMENTS, Problem::Document)];
    let mut kinds = kinds.into_iter();
    kinds.find(|(all, _)| all.split(' ').any(|own| own == extension)).map(|(_, problem)| problem)
}

/// The files under a folder, in order, and each folder that holds none. Hidden files are left out.
pub fn files_under(root: &Path) -> Vec<InputFile> {
    if root == Path::new("-") {
        return vec![InputFile::named(root)];
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || JUNK.contains(&&*name))
    };
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files: Vec<InputFile> = Vec::new();
    for entry in walk.filter_entry(is_wanted) {
        let next = match entry {
            Ok(entry) => InputFile { problem: problem_of(&entry), path: entry.into_path() },
            Err(error) => {
                let path = error.path().unwrap_or(root).into();
                let problem = error
                    .io_error()
                    .map_or(Problem::LinkLoop, |error| Problem::Io(error.to_string()));
                InputFile { path, problem: Some(problem) }
            }
        };
        // A folder stands for itself only until something in it turns up.
        files.pop_if(|folder| next.path.starts_with(&folder.path));
        files.push(next);
    }
    files
}

/// A pipe that is named on the command line is read, but one in a folder would never end.
fn problem_of(entry: &DirEntry) -> Option<Problem> {
    if entry.file_type().is_dir() {
        Some(Problem::EmptyFolder)
    } else if entry.depth() > 0 && !entry.file_type().is_file() {
        Some(Problem::NotAFile)
    } else {
        None
    }
}
