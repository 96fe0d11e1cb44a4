//! The choices that decide how a state is drawn. The `view` module acts on them.

/// Declares an enum with the list of its variants, so that none can be left out of that.
macro_rules! with_variants {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$note:meta])* $variant:ident,)* }) => {
        $(#[$about])*
        pub enum $name { $($(#[$note])* $variant,)* }

        impl $name {
            const VARIANTS: &[$name] = &[$($name::$variant),*];
        }
    };
}

mod look;
mod panel;

pub use self::look::{Look, Style, Theme, View};
pub use self::panel::Panel;
use crate::notation::{Code, PegNames};
use crate::playback::StepNumber;

/// Everything that decides how a state is drawn.
#[derive(Clone, Debug, Default)]
pub struct Appearance {
    pub look: Look,
    pub names: PegNames,
    pub code: Code,
    pub hidden: Vec<Panel>,
    pub title: Option<String>,
    pub purpose: Purpose,
    /// On a page to fill in, the size of 9-point type in pixels. Elsewhere it is 0.
    pub min_font_size: i32,
}

impl Appearance {
    pub fn toggle(&mut self, panel: Panel) {
        if self.hidden.contains(&panel) {
            self.hidden.retain(|&hidden| hidden != panel);
        } else {
            self.hidden.push(panel);
        }
    }
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// The window, which puts its controls round it.
    #[default]
    Window,
    /// A frame, a slide or a single picture in a file.
    File,
    /// One position as an exam question, in which each panel is to be filled in.
    Question(Answers),
    /// One cell of a sheet.
    Sheet,
    /// One cell of a sheet to fill in, which runs from one step to another.
    Worksheet { first: StepNumber, last: StepNumber, answers: Answers },
}

/// Whether a page to fill in is for the students, or is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    Blank,
    Filled,
}

impl Purpose {
    /// A cell is printed small, so it says less, in larger type.
    pub fn is_small(self) -> bool {
        matches!(self, Purpose::Sheet | Purpose::Worksheet { .. })
    }

    pub fn is_question(self) -> bool {
        matches!(self, Purpose::Question(_))
    }

    /// `None` unless it is a page to fill in.
    pub fn answers(self) -> Option<Answers> {
        match self {
            Purpose::Question(answers) | Purpose::Worksheet { answers, .. } => Some(answers),
            Purpose::Window | Purpose::File | Purpose::Sheet => None,
        }
    }
}
