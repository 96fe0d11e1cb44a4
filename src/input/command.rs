use super::{ExportKind, Key};
use crate::appearance::{Panel, Style, Theme, View};
use crate::notation::{Language, Spare};
use crate::play::Spot;
use crate::playback::{By, Mode, Playhead, StepNumber};
use crate::puzzle::{MoveNumber, Peg};
use crate::solver::{Base, Span};

/// Something that the user asks for, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    // While watching.
    TogglePause,
    Forward,
    Back,
    StepOver,
    StepOut,
    ToStart,
    ToEnd,
    AskMove,
    Seek(MoveNumber),
    SeekCall(Span),
    SeekPlayhead(Playhead<StepNumber>),
    Faster,
    Slower,
    Export(ExportKind),
    /// Play by hand from this board.
    TakeOver,

    // While playing.
    ChoosePeg(Peg),
    Drag(Spot),
    /// The dragged disk is let go, over a peg or elsewhere.
    Drop(Option<Peg>),
    Undo,
    Redo,
    Hint,
    /// Let the solver go on from this board.
    HandOver,

    // The puzzle. A run starts again.
    AddDisk,
    RemoveDisk,
    PreviousGoal,
    NextGoal,

    // Settings. A key goes to the next value, and the menu to any.
    NextView,
    SetView(View),
    NextBy,
    SetBy(By),
    NextMode,
    SetMode(Mode),
    NextNames,
    /// By their place among the namings on offer.
    SetNames(usize),
    SetLanguage(Language),
    SetBase(Base),
    SetSpare(Spare),
    NextStyle,
    SetStyle(Style),
    NextTheme,
    SetTheme(Theme),
    TogglePanel(Panel),
    ToggleFullScreen,
    SetFullScreen(bool),

    // Always.
    ToggleMenu,
    ToggleHelp,
    CloseOverlay,
    Save,
    /// Check the program's output that is on the clipboard.
    Paste,
    CancelExport,
    Restart,
    /// Go back by one level: put a held disk back, leave full screen, or leave the puzzle.
    Escape,
    NewPuzzle,
    Quit,

    /// A key for the prompt that is open.
    Type(Key),
}

impl Command {
    /// Whether holding its key gives it again and again.
    pub fn repeats(self) -> bool {
        use Command::{Back, Faster, Forward, Redo, Slower, StepOut, StepOver, Type, Undo};
        matches!(
            self,
            Forward
                | Back
                | StepOver
                | StepOut
                | Faster
                | Slower
                | Undo
                | Redo
                | Type(Key::Char('0'..='9') | Key::Backspace | Key::Up | Key::Down)
        )
    }
}
