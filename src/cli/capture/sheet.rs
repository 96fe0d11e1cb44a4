//! The options of sheets and exam questions.

use super::output::Output;
use crate::appearance::{Answers, Purpose, View};
use crate::capture::{PageFormat, Schedule};
use crate::cli::setting::setting;
use crate::cli::{UsageError, usage_error};
use crate::draw::Size;
use crate::notation::counted;
use crate::view::{Paper, PaperSize, Sheet};

#[derive(clap::Args)]
#[command(next_help_heading = "Questions and sheets")]
pub struct SheetArgs {
    /// Make an exam question with --at, or a worksheet with --sheet. A question asks for each
    /// panel that you do not hide. --hide caption leaves out the instructions
    #[arg(long)]
    blank: bool,
    /// Make the same page as --blank, with the answers filled in
    #[arg(long, conflicts_with = "blank")]
    key: bool,
    /// Put the positions side by side in a grid
    #[arg(long)]
    pub sheet: bool,
    /// The paper of a question or a sheet [default: a4]
    #[arg(long, ignore_case = true, value_parser = setting::<PaperSize>())]
    paper: Option<PaperSize>,
}

impl SheetArgs {
    pub fn answers(&self) -> Option<Answers> {
        if self.blank { Some(Answers::Blank) } else { self.key.then_some(Answers::Filled) }
    }

    /// The option that asks for a page to fill in, if one does.
    pub fn answers_option(&self) -> Option<&'static str> {
        self.answers().map(|answers| if answers == Answers::Blank { "--blank" } else { "--key" })
    }

    pub fn purpose(&self, schedule: Schedule) -> Purpose {
        let [first, last] = schedule.ends();
        match self.answers() {
            Some(answers) if self.sheet => Purpose::Worksheet { first, last, answers },
            Some(answers) => Purpose::Question(answers),
            None if self.sheet => Purpose::Sheet,
            None => Purpose::File,
        }
    }

    pub fn paper(&self, pixels: Option<Size>) -> Paper {
        Paper::new(self.paper.unwrap_or_default(), pixels)
    }
}

/// The sheet for this many positions.
pub fn grid(
    page: &Sheet,
    positions: u128,
    view: View,
    output: Output,
) -> Result<Sheet, UsageError> {
    let sheet = if output == Output::Pages(PageFormat::Pdf) {
        page.on_many_pages(positions, view)
    } else {
        page.on_one_page(positions, view)
    };
    if let Some(sheet) = sheet {
        return Ok(sheet);
    }
    let positions = counted(positions, "position");
    match page.capacity(view) {
        0 | 1 => usage_error(format!(
            "this sheet is too small for {positions} to be legible; give a larger --size and a \
             short --range"
        )),
        most => usage_error(format!(
            "{positions} are too many to be legible; one page holds {most}. Name a .pdf for more \
             pages, or choose some with --range, as in --range 1..{}",
            most - 1
        )),
    }
}
