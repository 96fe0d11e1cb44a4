//! Judging programs' outputs, one by one or as a class, and reporting on them.
//!
//! `files` finds them and `reader` reads them. `inference` says which puzzle a list was meant for,
//! `submission` judges one output, and `class` holds several to one puzzle. `report` has the facts,
//! which `prose` writes for people and `table` for programs. `advice` has the sentences for a
//! student. For the window, `runs` finds the last run of a paste and `transcript` keeps its lines.

mod advice;
mod class;
mod files;
mod inference;
mod prose;
pub mod reader;
mod report;
mod runs;
mod source;
mod submission;
mod table;
#[cfg(test)]
mod tests;
mod transcript;
mod verdict;

pub use advice::Advice;
pub use class::{Assignment, Open};
pub use files::{InputFile, files_under};
pub use prose::tally;
pub use report::Report;
pub use source::{Outcome, Source};
pub use submission::Submission;
pub use table::{csv, is_table, json};
pub use verdict::Verdict;
