//! The two prompts: for the number of disks, and for the mode.

use std::ops::ControlFlow::Continue;

use super::check::Check;
use super::commands::Context;
use super::session::{Ending, Flow, Session, go_to};
use super::{Screen, check_puzzle};
use crate::input::{Choice, Command, Field, Key, vary};
use crate::notation::{ParseError, counted, parse_disks};
use crate::puzzle::{DiskCount, Puzzle, PuzzleSpec, Rules};
use crate::view::Prompt;
use crate::view::controls::{self, Message};

/// The number that the first prompt shows before any run.
const DEFAULT_DISK_COUNT: u8 = 5;

pub fn disks_prompt(rules: Rules) -> String {
    format!("Enter number of disks (1-{})", rules.most_disks())
}

/// The help of the first screen.
fn introduction() -> Message {
    let paragraphs = vec![
        "A tower of disks must move to the last peg. Only one disk moves at a time, and it may \
         never lie on a smaller one."
            .into(),
        "Type a number of disks and press Enter. Three is a good start. After that, ? lists the \
         keys."
            .into(),
        format!(
            "To check a program of your own, copy what it prints and press {} here.",
            Key::Paste.name()
        ),
    ];
    Message { title: "The Towers of Hanoi", paragraphs, ..Message::default() }
}

fn create_puzzle(spec: PuzzleSpec, disks: u8) -> Puzzle {
    spec.puzzle(DiskCount::nearest(disks.min(spec.rules.most_disks()).into()))
}

impl Session<'_> {
    pub(super) fn ask_disks(&mut self) -> Ending {
        let mut spec = self.spec;
        let mut disks = spec.disks.map_or(DEFAULT_DISK_COUNT, DiskCount::get);
        let mut field = Field::for_disks(disks, spec.rules);
        loop {
            let shown = parse_disks(&field.get_text(), spec.rules).ok();
            disks = shown.map_or(disks, DiskCount::get);
            self.show_disks_prompt(spec, &field, disks)?;
            while let Some(command) = self.next_command(Context::Prompt)? {
                match command {
                    Command::Type(Key::Escape) if field.shows_default() => self.leave_prompt()?,
                    Command::Type(Key::Char('?')) => {
                        self.check = Some(Check::Telling(introduction()));
                    }
                    Command::Type(Key::Tab) => {
                        spec = self.ask_variant(spec, disks)?;
                        field = Field::for_disks(disks, spec.rules);
                    }
                    Command::Type(key) => {
                        if let Some(disks) = field.press(key, |text| self.checked_disks(spec, text))
                        {
                            return go_to(self.after_disks(spec, disks));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    fn show_disks_prompt(&mut self, spec: PuzzleSpec, field: &Field, disks: u8) -> Flow<f64> {
        let puzzle = create_puzzle(spec, disks);
        let is_valid = parse_disks(&field.get_text(), spec.rules).is_ok();
        let moves = puzzle.distance_without_search().moves().filter(|_| is_valid);
        let preview =
            moves.map(|own| format!("{}: {}", counted(disks, "disk"), counted(own, "move")));
        let prompt = Prompt {
            title: disks_prompt(spec.rules),
            field,
            preview: preview.unwrap_or_default(),
            can_cancel: self.suspended.is_some(),
        };
        self.present(|sketch| {
            let card = controls::draw_title_page(sketch, &puzzle.start);
            controls::draw_prompt(sketch, card, &prompt);
            controls::draw_footer(sketch, card);
        })
    }

    /// Lets the arrow keys change the rules and the pegs, until another key closes the card.
    fn ask_variant(&mut self, mut spec: PuzzleSpec, disks: u8) -> Flow<PuzzleSpec> {
        loop {
            while let Some(command) = self.next_command(Context::Prompt)? {
                match command {
                    Command::Type(Key::Enter | Key::Escape | Key::Tab) => return Continue(spec),
                    Command::Type(key) => spec = vary(spec, key).unwrap_or(spec),
                    _ => {}
                }
            }
            self.present(|sketch| {
                let card = controls::draw_title_page(sketch, &create_puzzle(spec, disks).start);
                controls::draw_variants(sketch, card, spec);
            })?;
        }
    }

    /// Esc leaves full screen, or else returns to the run that was left.
    fn leave_prompt(&mut self) -> Flow {
        if self.leave_full_screen() {
            return Continue(());
        }
        self.suspended.take().map_or(Continue(()), go_to)
    }

    fn checked_disks(&self, spec: PuzzleSpec, text: &str) -> Result<DiskCount, ParseError> {
        let disks = parse_disks(text, spec.rules)?;
        check_puzzle(spec, disks, self.options.answer, self.first_at)?;
        Ok(disks)
    }

    pub(super) fn ask_mode(&mut self, spec: PuzzleSpec, disks: DiskCount) -> Ending {
        let mut choice = Choice::default();
        let start = spec.puzzle(disks).start;
        loop {
            self.present(|sketch| {
                let card = controls::draw_title_page(sketch, &start);
                controls::draw_choice(sketch, card, &choice);
            })?;
            while let Some(command) = self.next_command(Context::Prompt)? {
                let Command::Type(key) = command else { continue };
                if key == Key::Escape && spec.disks_in_stacks().is_some() {
                    self.leave_prompt()?;
                } else if key == Key::Escape && !self.leave_full_screen() {
                    return go_to(Screen::AskDisks);
                }
                if let Some(answer) = choice.press(key) {
                    return go_to(self.begin(spec, disks, answer));
                }
            }
        }
    }
}
