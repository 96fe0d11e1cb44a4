//! What a picture shows. It is decided here, once, before anything is laid out.

use crate::appearance::{Appearance, Panel, View};
use crate::input::Activity;
use crate::notation::Setting;
use crate::playback::Script;
use crate::puzzle::Puzzle;
use crate::solver::Counter;

#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// The chosen view, or the board where that cannot be shown or has nothing left to show.
    pub view: View,
    shown: Vec<Panel>,
}

impl Default for Contents {
    fn default() -> Contents {
        Contents { view: View::Board, shown: vec![Panel::Counters, Panel::Caption, Panel::Board] }
    }
}

impl Contents {
    pub fn watching(appearance: &Appearance, script: &Script) -> Contents {
        let lacks_calls = || matches!(script, Script::Replay(replay) if replay.solver().is_none());
        let contents = Contents::of(appearance, Activity::watching(script), script.puzzle());
        if contents.view.needs_calls() && lacks_calls() { contents.on_board() } else { contents }
    }

    pub fn of(appearance: &Appearance, activity: Activity, puzzle: Puzzle) -> Contents {
        let view = appearance.look.view.or_board(activity, puzzle);
        let shown =
            view.panels(puzzle).filter(|panel| !appearance.hidden.contains(panel)).collect();
        let chosen = Contents { view, shown };
        if chosen.main_panels().next().is_some() { chosen } else { chosen.on_board() }
    }

    fn on_board(&self) -> Contents {
        let mut board = Contents::default();
        board.shown.retain(|&panel| panel == Panel::Board || self.shows(panel));
        board
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.shown.contains(&panel)
    }

    pub fn shown(&self) -> impl Iterator<Item = Panel> {
        self.shown.iter().copied()
    }

    /// The panels on show that take room of their own. The others are details of these.
    pub fn main_panels(&self) -> impl Iterator<Item = Panel> {
        self.shown().filter(|panel| match panel {
            Panel::Counters | Panel::Headline | Panel::Caption | Panel::Zoom | Panel::Legend => {
                false
            }
            Panel::Board
            | Panel::Code
            | Panel::Stack
            | Panel::Cause
            | Panel::Output
            | Panel::Tree
            | Panel::Recurrence
            | Panel::Formula
            | Panel::Binary
            | Panel::Pattern
            | Panel::Graph => true,
        })
    }

    /// The main panel, if there is just one. It is bare: it has no box and no heading.
    pub fn only_panel(&self) -> Option<Panel> {
        let mut panels = self.main_panels();
        panels.next().filter(|_| panels.next().is_none())
    }

    /// Whether it is a figure for someone's notes: one panel, with no counters and no caption.
    pub fn is_figure(&self) -> bool {
        let has_text =
            [Panel::Counters, Panel::Headline, Panel::Caption].map(|own| self.shows(own));
        self.only_panel().is_some() && !has_text.contains(&true)
    }
}

impl View {
    /// The panels that it has for a puzzle.
    pub(crate) fn panels(self, puzzle: Puzzle) -> impl Iterator<Item = Panel> {
        Panel::ALL.iter().copied().filter(move |panel| match panel {
            Panel::Counters => self != View::Bug,
            Panel::Caption => true,
            Panel::Headline | Panel::Cause => self == View::Bug,
            Panel::Board => self != View::Tree,
            Panel::Code | Panel::Stack => self == View::Recursion,
            Panel::Output => matches!(self, View::Recursion | View::Bug),
            Panel::Tree => self.needs_calls(),
            Panel::Recurrence | Panel::Formula => self == View::Count,
            Panel::Binary => self == View::Binary,
            Panel::Pattern => {
                let cycle = || Counter::of(puzzle).and_then(Counter::cycle_of_disk_one);
                self == View::Binary && cycle().is_some()
            }
            Panel::Graph | Panel::Zoom => self == View::Graph,
            Panel::Legend => self.needs_calls() || self == View::Graph,
        })
    }
}
