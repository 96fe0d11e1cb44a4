//! The options of `hanoi capture`, and those that do not go together.

use std::path::PathBuf;

use super::output::Output;
use super::sheet::SheetArgs;
use crate::appearance::View;
use crate::cli::help::{CAPTURE_EXAMPLES, CAPTURE_NOTES};
use crate::cli::lists::PatternArgs;
use crate::cli::options::{DiskArgs, FileArgs, PictureArgs, SpeedArgs, StepArgs, output_path};
use crate::cli::puzzle::PuzzleArgs;
use crate::cli::setting::setting;
use crate::cli::{UsageError, usage_error};
use crate::notation::{MoveRange, parse_move_number, parse_rate, parse_whole};
use crate::playback::{By, Mode, StepNumber};
use crate::puzzle::MoveNumber;

#[derive(clap::Parser)]
#[command(before_help = CAPTURE_EXAMPLES, after_help = CAPTURE_NOTES)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    pub(super) disks: DiskArgs,
    /// A folder for PNG frames, or a .png, .svg, .pdf, .gif, .apng or .mp4 file
    #[arg(short, long, value_name = "PATH", value_parser = output_path())]
    pub(super) output: PathBuf,
    /// Animate each move, or show only the positions [default: animated]
    #[arg(long, ignore_case = true, value_parser = setting::<Mode>(), help_heading = "Steps")]
    pub(super) mode: Option<Mode>,
    #[command(flatten)]
    pub(super) step: StepArgs,
    /// Show only moves A to B. The first move is number 1
    #[arg(long, value_name = "A..B", help_heading = "Steps")]
    pub(super) range: Option<MoveRange>,
    /// Save one picture, of the position after K moves
    #[arg(
        long,
        value_name = "K",
        value_parser = parse_move_number,
        conflicts_with_all = ["range", "sheet"],
        help_heading = "Steps"
    )]
    pub(super) at: Option<MoveNumber>,
    /// Save one picture, after S steps. With --by call, calls and returns are steps too
    #[arg(
        long,
        value_name = "S",
        value_parser = parse_whole,
        conflicts_with_all = ["at", "range", "sheet"],
        help_heading = "Steps"
    )]
    pub(super) at_step: Option<StepNumber>,
    #[command(flatten)]
    pub(super) pace: SpeedArgs,
    /// How many frames an animation has in a second [default: 50]
    #[arg(long, value_parser = |text: &str| parse_rate(text, 1.0, 1000.0), help_heading = "Steps")]
    pub(super) fps: Option<f64>,
    /// Show the moves in this file instead of the solver's. Give - for standard input
    #[arg(long, value_name = "FILE")]
    pub(super) replay: Option<PathBuf>,
    #[command(flatten)]
    pub(super) pattern: PatternArgs,
    /// Print nothing but errors
    #[arg(short, long)]
    pub(super) quiet: bool,
    #[command(flatten)]
    pub(super) picture: PictureArgs,
    #[command(flatten)]
    pub(super) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(super) sheet: SheetArgs,
    #[command(flatten)]
    pub(super) files: FileArgs,
}

impl Args {
    /// The kind of output, unless some option does not go with it.
    pub(super) fn checked_output(&self) -> Result<Output, UsageError> {
        if let Some(option) = self.sheet.answers_option() {
            if self.replay.is_some() {
                return usage_error(
                    "a question is about the solver's own moves; leave out --replay",
                );
            } else if !self.sheet.sheet && self.at.is_none() {
                return usage_error(format!(
                    "{option} needs --at K for one question, or --sheet for a worksheet"
                ));
            }
        }
        if self.replay.is_some() && self.step.by != By::Move {
            return usage_error("a list has no calls to step by; leave out --by");
        }
        Output::of(&self.output, self.still_option())
    }

    /// What one step is. A single question counts moves.
    pub(super) fn by(&self) -> By {
        let is_question = self.sheet.answers().is_some() && !self.sheet.sheet;
        if is_question { By::Move } else { self.step.by }
    }

    /// The option that asks for still pictures, if one does.
    fn still_option(&self) -> Option<&str> {
        if self.at.is_some() {
            Some("--at")
        } else if self.at_step.is_some() {
            Some("--at-step")
        } else if self.sheet.sheet {
            Some("--sheet")
        } else {
            self.is_picture_of_bug().then_some("--view bug")
        }
    }

    /// With no position given, a picture in the bug view shows the first wrong move.
    pub(super) fn is_picture_of_bug(&self) -> bool {
        let extension = self.output.extension().unwrap_or_default();
        let is_picture =
            ["png", "svg", "pdf"].iter().any(|own| extension.eq_ignore_ascii_case(own));
        let has_position = self.at_step.is_some() || self.range.is_some() || self.sheet.sheet;
        self.picture.view == Some(View::Bug) && is_picture && !has_position
    }
}
