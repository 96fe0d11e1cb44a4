//! The menu: each choice, and which is on. It stays open while choices are made.

mod drawing;

use crate::appearance::{Appearance, Panel, View};
use crate::input::{Activity, Binding, Command, ExportKind, Key};
use crate::notation::{Code, PegNames, Setting, Words};
use crate::playback::{By, Pace};
use crate::puzzle::{Peg, Puzzle};
use crate::view::Contents;
use crate::view::panels::graph::MAX_DISKS_AS_POINTS;

/// The buttons of the last rows. Those with a key are offered only where the key is.
const BUTTONS: [Command; 6] = [
    Command::AskMove,
    Command::TakeOver,
    Command::Paste,
    Command::Restart,
    Command::NewPuzzle,
    Command::Quit,
];
/// The panels, the exports and the buttons take two rows each, at this many to a row.
const ITEMS_IN_ROW: usize = 4;

pub struct Menu {
    rows: Vec<Row>,
}

struct Row {
    title: &'static str,
    key: Option<Key>,
    items: Vec<Item>,
}

#[derive(Clone)]
struct Item {
    label: String,
    /// What it means, where the label does not say.
    help: &'static str,
    is_on: bool,
    command: Command,
}

/// What the menu shows the state of.
pub struct MenuState<'a> {
    pub activity: Activity,
    pub puzzle: Puzzle,
    pub appearance: &'a Appearance,
    pub contents: Contents,
    pub namings: &'a [PegNames],
    pub pace: Pace,
    pub is_full_screen: bool,
    pub is_exporting: bool,
}

/// The item that the arrow keys have reached.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Focus {
    row: usize,
    item: usize,
}

fn item(label: impl Into<String>, is_on: bool, command: Command) -> Item {
    Item { label: label.into(), help: "", is_on, command }
}

fn choice(value: impl Setting, is_on: bool, command: Command) -> Item {
    let Words { label, help, .. } = value.words();
    Item { label: label.into(), help, is_on, command }
}

/// Rows that share one title.
fn wrapped(title: &'static str, items: Vec<Item>) -> Vec<Row> {
    let row = |(index, items): (usize, &[Item])| {
        let title = if index == 0 { title } else { "" };
        Row { title, key: None, items: items.to_vec() }
    };
    items.chunks(ITEMS_IN_ROW).enumerate().map(row).collect()
}

/// An item for each value of a setting.
fn choices<T: Setting>(current: T, set: fn(T) -> Command) -> Vec<Item> {
    T::ALL.iter().map(|&value| choice(value, value == current, set(value))).collect()
}

impl MenuState<'_> {
    /// The row of a key's command, if that key applies now.
    fn row(&self, command: Command, items: Vec<Item>) -> Option<Row> {
        let binding = self.activity.binding(command)?;
        Some(Row { title: binding.label, key: Some(binding.key), items })
    }

    /// A row about the code, if the picture shows calls of the classic recursion.
    fn code_row(&self, title: &'static str, items: Vec<Item>) -> Option<Row> {
        let is_by_call = self.activity == Activity::Solver && self.pace.by == By::Call;
        let view = self.contents.view;
        let shows_calls = view.needs_calls() || view == View::Bug || is_by_call;
        let applies = shows_calls && Code::suits(self.puzzle.rules, self.puzzle.pegs());
        applies.then_some(Row { title, key: None, items })
    }

    /// The chosen view, even while all its panels are hidden, so that they can be shown again.
    fn view(&self) -> View {
        self.appearance.look.view.or_board(self.activity, self.puzzle)
    }

    fn panels(&self) -> Vec<Item> {
        let contents = &self.contents;
        let toggle =
            |panel: Panel| choice(panel, contents.shows(panel), Command::TogglePanel(panel));
        let applies = |&panel: &Panel| match panel {
            Panel::Legend => contents.shows(Panel::Tree) || contents.shows(Panel::Graph),
            Panel::Zoom => {
                contents.shows(Panel::Graph)
                    && self.puzzle.start.disks().get() > MAX_DISKS_AS_POINTS
            }
            // The last one stays.
            _ => contents.only_panel() != Some(panel),
        };
        self.view().panels(self.puzzle).filter(applies).map(toggle).collect()
    }

    fn style_row(&self) -> Option<Row> {
        let styles = choices(self.appearance.look.style, Command::SetStyle);
        self.row(Command::NextStyle, styles).filter(|_| self.contents.shows(Panel::Board))
    }

    fn exports(&self) -> Vec<Item> {
        if self.is_exporting {
            return vec![item("Cancel", false, Command::CancelExport)];
        }
        // No `capture` command gives a game by hand, and a question is about the solver's moves.
        let applies = |kind: &ExportKind| match self.activity {
            Activity::Solver => true,
            Activity::Replay => *kind != ExportKind::Question,
            Activity::Play => false,
        };
        let button = |kind: ExportKind| Item {
            help: kind.help(),
            ..item(kind.label(), false, Command::Export(kind))
        };
        let exports = ExportKind::ALL.into_iter().filter(applies).map(button);
        let picture = Item {
            help: "Save this picture as a PNG file",
            ..item("Picture", false, Command::Save)
        };
        [picture].into_iter().chain(exports).collect()
    }

    fn names(&self) -> Vec<Item> {
        let naming = |(index, names): (usize, &PegNames)| {
            let label = Peg::CLASSIC.map(|peg| names.of(peg)).join(", ");
            item(label, *names == self.appearance.names, Command::SetNames(index))
        };
        self.namings.iter().enumerate().map(naming).collect()
    }

    fn screens(&self) -> Vec<Item> {
        vec![
            item("Window", !self.is_full_screen, Command::SetFullScreen(false)),
            item("Full screen", self.is_full_screen, Command::SetFullScreen(true)),
        ]
    }

    fn buttons(&self) -> Vec<Item> {
        let button = |command| {
            if command == Command::NewPuzzle {
                return Some(item("New puzzle", false, command));
            }
            let Binding { label, help, .. } = *self.activity.binding(command)?;
            Some(Item { label: label.into(), help, is_on: false, command })
        };
        BUTTONS.into_iter().filter_map(button).collect()
    }
}

impl Menu {
    pub fn new(state: MenuState) -> Menu {
        let Appearance { look, code, .. } = *state.appearance;
        let mut rows = Vec::new();
        rows.extend(state.code_row("Language", choices(code.language, Command::SetLanguage)));
        rows.extend(state.code_row("Base case", choices(code.base, Command::SetBase)));
        rows.extend(state.code_row("Spare peg", choices(code.spare, Command::SetSpare)));
        rows.extend(wrapped("Show", state.panels()));
        rows.extend(state.row(Command::NextBy, choices(state.pace.by, Command::SetBy)));
        rows.extend(state.row(Command::NextMode, choices(state.pace.mode, Command::SetMode)));
        rows.extend(state.row(Command::NextNames, state.names()));
        rows.extend(state.style_row());
        rows.extend(state.row(Command::NextTheme, choices(look.theme, Command::SetTheme)));
        rows.extend(state.row(Command::ToggleFullScreen, state.screens()));
        rows.extend(wrapped("Export", state.exports()));
        rows.extend(wrapped("Actions", state.buttons()));
        Menu { rows }
    }

    /// Counts the focus's row from the other end. Stored from the bottom, it stays on its row as
    /// rows come and go at the top.
    fn flip(&self, focus: Focus) -> Focus {
        Focus { row: (self.rows.len() - 1).saturating_sub(focus.row), ..focus }
    }

    /// The focus on the first item of the top row.
    pub fn get_first_focus(&self) -> Focus {
        self.flip(Focus::default())
    }

    /// The focus after an arrow key. It wraps at the ends.
    pub fn moved(&self, focus: Focus, key: Key) -> Focus {
        let focus = self.clamped(self.flip(focus));
        let Focus { row, item } = focus;
        let rows = self.rows.len();
        let items = self.rows[row].items.len();
        let moved = match key {
            Key::Up => Focus { row: (row + rows - 1) % rows, item },
            Key::Down => Focus { row: (row + 1) % rows, item },
            Key::Left => Focus { row, item: (item + items - 1) % items },
            Key::Right => Focus { row, item: (item + 1) % items },
            _ => focus,
        };
        self.flip(self.clamped(moved))
    }

    /// A choice may have changed the rows since the focus was set.
    fn clamped(&self, focus: Focus) -> Focus {
        let row = focus.row.min(self.rows.len() - 1);
        Focus { row, item: focus.item.min(self.rows[row].items.len() - 1) }
    }

    pub fn command_at(&self, focus: Focus) -> Command {
        let Focus { row, item } = self.clamped(self.flip(focus));
        self.rows[row].items[item].command
    }
}
