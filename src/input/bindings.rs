//! The key table. It maps keys to commands, and gives the help and the buttons their words.

use super::Command::*;
use super::Key::Char;
use super::{Command, Key};
use crate::playback::Script;
use crate::puzzle::Peg;

/// What is going on decides which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Solver,
    Replay,
    Play,
}

pub struct Binding {
    pub command: Command,
    pub key: Key,
    /// The word on its button.
    pub label: &'static str,
    pub help: &'static str,
    during: &'static [Activity],
}

/// The keys of the pegs: the digits, and what a French keyboard types there without Shift.
const NUMBER_ROWS: [&str; 2] = ["12345678", "&é\"'(-è_"];

const SOLVER: &[Activity] = &[Activity::Solver];
const WATCHING: &[Activity] = &[Activity::Solver, Activity::Replay];
const REPLAY: &[Activity] = &[Activity::Replay];
const PLAY: &[Activity] = &[Activity::Play];
const ALWAYS: &[Activity] = &[Activity::Solver, Activity::Replay, Activity::Play];

const fn bind(
    key: Key,
    command: Command,
    during: &'static [Activity],
    label: &'static str,
    help: &'static str,
) -> Binding {
    Binding { command, key, label, help, during }
}

/// Each row is a key, its command, when it applies, its button's label and its line of help.
const BINDINGS: &[Binding] = &[
    bind(Char(' '), TogglePause, WATCHING, "Pause", "Pause or resume"),
    bind(Key::Right, Forward, WATCHING, "Forward", "Go one step forward"),
    bind(Key::Left, Back, WATCHING, "Back", "Go one step back"),
    bind(Char('n'), StepOver, SOLVER, "Over", "Step over the next call"),
    bind(Char('o'), StepOut, SOLVER, "Out", "Step out of this call"),
    bind(Key::Home, ToStart, WATCHING, "Start", "Go to the start"),
    bind(Key::End, ToEnd, WATCHING, "End", "Go to the end"),
    bind(Char('g'), AskMove, WATCHING, "Go to", "Go to a move number"),
    bind(Char('+'), Faster, WATCHING, "+", "Go faster"),
    bind(Char('-'), Slower, WATCHING, "−", "Go slower"),
    bind(Char('p'), TakeOver, WATCHING, "Play by hand", "Play by hand from here"),
    bind(Key::Paste, Paste, WATCHING, "Check output", "Check the copied output"),
    bind(Char('1'), ChoosePeg(Peg::Left), PLAY, "Peg", "Take from or put on that peg"),
    bind(Char('u'), Undo, PLAY, "Undo", "Undo a move"),
    bind(Char('y'), Redo, PLAY, "Redo", "Redo a move"),
    bind(Char('h'), Hint, PLAY, "Hint", "Get a hint, then its reason"),
    bind(Key::Enter, HandOver, PLAY, "Solve from here", "Let the solver go on"),
    bind(Key::Up, AddDisk, ALWAYS, "+", "Add a disk"),
    bind(Key::Down, RemoveDisk, ALWAYS, "−", "Take a disk away"),
    bind(Char('c'), NextGoal, REPLAY, "+", "Check against another goal"),
    bind(Char('r'), Restart, ALWAYS, "Restart", "Start over"),
    bind(Char('m'), ToggleMenu, ALWAYS, "Menu", "Open or close the menu"),
    bind(Char('v'), NextView, ALWAYS, "View", "Show the next view"),
    bind(Char('b'), NextBy, SOLVER, "Step by", "Step by move, call or leap"),
    bind(Char('a'), NextMode, WATCHING, "Motion", "Animate or step"),
    bind(Char('l'), NextNames, ALWAYS, "Peg names", "Change the peg names"),
    bind(Char('d'), NextStyle, ALWAYS, "Style", "Draw flat or in 3-D"),
    bind(Char('t'), NextTheme, ALWAYS, "Theme", "Change the colours"),
    bind(Char('f'), ToggleFullScreen, ALWAYS, "Screen", "Fill the screen"),
    bind(Char('s'), Save, ALWAYS, "Save", "Save the picture as a PNG"),
    bind(Char('?'), ToggleHelp, ALWAYS, "Help", "Open or close the help"),
    bind(Key::Escape, Escape, WATCHING, "New", "Choose a new puzzle"),
    bind(Key::Escape, Escape, PLAY, "New", "Put the disk back, or leave"),
    bind(Char('q'), Quit, ALWAYS, "Quit", "Quit"),
];

impl Activity {
    pub fn watching(script: &Script) -> Activity {
        if script.route().is_some() { Activity::Solver } else { Activity::Replay }
    }

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.during.contains(&self))
    }

    pub fn binding(self, command: Command) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.command == command)
    }

    pub fn command(self, key: Key) -> Option<Command> {
        if let (Activity::Play, Key::Char(typed)) = (self, key)
            && let Some(index) =
                NUMBER_ROWS.iter().find_map(|row| row.chars().position(|own| own == typed))
        {
            return Some(Command::ChoosePeg(Peg::at(index)));
        }
        let key = match key {
            // The same physical keys, with or without Shift.
            Key::Char('=') => Key::Char('+'),
            Key::Char('_') => Key::Char('-'),
            Key::Char('/') => Key::Char('?'),
            // These still work where M or F names a peg.
            Key::Tab => Key::Char('m'),
            Key::FullScreen => Key::Char('f'),
            other => other,
        };
        self.bindings().find(|binding| binding.key == key).map(|binding| binding.command)
    }
}

#[test]
fn no_key_means_two_things_at_once() {
    for &activity in ALWAYS {
        for binding in activity.bindings() {
            assert_eq!(activity.command(binding.key), Some(binding.command));
        }
    }
}

#[test]
fn the_french_number_row_takes_pegs_only_in_a_game() {
    assert_eq!(Activity::Play.command(Char('é')), Some(ChoosePeg(Peg::Middle)));
    assert_eq!(Activity::Solver.command(Char('-')), Some(Slower));
}
