//! Loading a list of moves, to judge it or to show it.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{terminal, usage_error};
use crate::app::shown_names;
use crate::grading::reader::{Pattern, Problem, ReadOptions, Unreadable};
use crate::grading::{InputFile, Source, Submission};
use crate::notation::{PegNames, shortened};
use crate::playback::Script;
use crate::solver::SearchCache;

#[derive(clap::Args)]
pub struct PatternArgs {
    /// How a move is written, such as "Move disk {disk} from {from} to {to}". Give it twice for
    /// two print statements. `hanoi check --help` has the details
    #[arg(long = "pattern", value_name = "TEXT", allow_hyphen_values = true)]
    pub patterns: Vec<Pattern>,
}

pub fn open(file: &InputFile, options: &ReadOptions) -> Result<Submission, Unreadable> {
    note_typing(file);
    file.read(options)
}

fn note_typing(file: &InputFile) {
    if file.is_standard_input() && io::stdin().is_terminal() {
        terminal::note(
            &"Type one move on each line, such as A -> C. End with Ctrl-D, or Ctrl-Z on Windows.",
        );
    }
}

/// The solution that `check` would report on, and the names to show: the user's, or else the list's
/// own where the font has them.
pub fn load_script(path: &Path, options: &ReadOptions) -> Result<(Script, PegNames, Source)> {
    let name = shortened(&path.to_string_lossy(), 80);
    ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
    let file = InputFile::named(path);
    note_typing(&file);
    let loaded = file.read_and_keep(options).and_then(|(submission, source)| {
        let judged = submission.play(options.spec, &SearchCache::default())?;
        let replay = judged.into_replay(&submission.output, options.spec);
        Ok((replay, submission.output.format.pegs.names, source))
    });
    let (replay, own_names, source) = match loaded {
        Ok(loaded) => loaded,
        Err(Unreadable { problem: Problem::Io(error), .. }) => bail!("cannot read {name}: {error}"),
        Err(unreadable) => {
            let cause = unreadable.lines().join("\n  ");
            usage_error(format!("cannot read {name}: {cause}"))?
        }
    };
    let names = shown_names(&own_names, options, &replay);
    Ok((Script::Replay(Box::new(replay)), names, source))
}
