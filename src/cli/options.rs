//! Options that several commands share, and the reading of their values.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use unicode_normalization::UnicodeNormalization;

use super::code::CodeArgs;
use super::setting::setting;
use super::{UsageError, usage_error};
use crate::appearance::{Appearance, Look, Panel, Purpose, Style, Theme, View};
use crate::draw::{Size, can_draw};
use crate::input::Activity;
use crate::notation::{ParseError, PegNames, Setting, parse_rate, parse_whole, quoted};
use crate::playback::{By, Pace};
use crate::puzzle::{DiskCount, Puzzle};

const SMALLEST_SIDE: u128 = 16;
const LONGEST_TITLE: usize = 120;
const DEFAULT_MAX_FRAMES: u64 = 100_000;

#[derive(Args)]
pub struct DiskArgs {
    /// The number of disks, 1 to 64
    #[arg(id = "count_of_disks", value_name = "N", value_parser = parse_positional_disks)]
    count: Option<DiskCount>,
    /// The same as N, since `check` and `replay` take it by this name.
    #[arg(long, hide = true, conflicts_with = "count_of_disks")]
    disks: Option<DiskCount>,
}

impl DiskArgs {
    pub fn get(&self) -> Option<DiskCount> {
        self.count.or(self.disks)
    }
}

/// A word in the place of N is more often a mistyped command than a number.
fn parse_positional_disks(text: &str) -> Result<DiskCount, UsageError> {
    match text.parse::<DiskCount>() {
        Ok(disks) => Ok(disks),
        Err(error) if text.contains(char::is_alphabetic) => {
            usage_error(format!("{error}. It is not a command or a file either"))
        }
        Err(error) => Err(error.into()),
    }
}

#[derive(Args)]
pub struct StepArgs {
    /// What one step is. With call, each call and each return is a step too. With leap, a whole
    /// smaller tower moves in one step
    #[arg(
        long,
        default_value = "move",
        ignore_case = true,
        value_parser = setting::<By>(),
        help_heading = "Steps"
    )]
    pub by: By,
}

#[derive(Args)]
pub struct SpeedArgs {
    /// How many steps are shown in a second [default: 1.5; 5 in step mode; 0.5 by leap]
    #[arg(long, value_name = "STEPS", value_parser = parse_speed, help_heading = "Steps")]
    pub speed: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// What the picture shows [default: board]
    #[arg(long, ignore_case = true, value_parser = setting::<View>())]
    pub view: Option<View>,
    /// Leave out these panels, with commas between them. Hide all but one to get a figure
    #[arg(
        long,
        value_name = "PANELS",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = setting::<Panel>()
    )]
    hide: Vec<Panel>,
    /// Write a heading over each picture or page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The shape of the disks
    #[arg(long, default_value = "flat", ignore_case = true, value_parser = setting::<Style>())]
    style: Style,
    /// The colours [default: light; print for --blank, --key or a PDF sheet]
    #[arg(long, ignore_case = true, value_parser = setting::<Theme>())]
    pub theme: Option<Theme>,
    /// The size in pixels [default: 1280x720; 300 dpi for a question or a sheet]
    #[arg(long, value_name = "WxH", value_parser = parse_size, allow_hyphen_values = true)]
    pub size: Option<Size>,
    #[command(flatten)]
    pub code: CodeArgs,
}

impl PictureArgs {
    pub fn appearance(
        &self,
        names: Option<PegNames>,
        activity: Activity,
        puzzle: Puzzle,
    ) -> Result<Appearance, UsageError> {
        // Each field is named, so that a new option cannot be forgotten here.
        let PictureArgs { view, ref hide, style, theme, ref code, title: _, size: _ } = *self;
        let view = view.unwrap_or_default();
        if let Some(obstacle) = view.obstacle(activity, puzzle) {
            return usage_error(format!("--view {} cannot be shown here: {obstacle}", view.name()));
        }
        let look = Look { view, style, theme: theme.unwrap_or_default() };
        let code = code.code(puzzle.rules, puzzle.pegs())?;
        let names = names.unwrap_or(code.language.peg_names());
        let title = self.checked_title()?;
        Ok(Appearance {
            look,
            names,
            code,
            title,
            hidden: hide.clone(),
            purpose: Purpose::default(),
            min_font_size: 0,
        })
    }

    fn checked_title(&self) -> Result<Option<String>, UsageError> {
        // Some keyboards and clipboards give an accent apart from its letter.
        let title: String = self.title.as_deref().unwrap_or("").trim().nfc().collect();
        if title.is_empty() {
            return Ok(None);
        }
        refuse_undrawable("--title", &title)?;
        if title.chars().count() > LONGEST_TITLE {
            return usage_error(format!(
                "--title is over {LONGEST_TITLE} characters long, too long for one line"
            ));
        }
        Ok(Some(title))
    }

    pub fn frame_size(&self) -> Size {
        self.size.unwrap_or(Size::DEFAULT)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct FileArgs {
    /// Replace the file, or the frames in the folder
    #[arg(long)]
    pub force: bool,
    /// The most frames or pages to write [default: 100,000]
    #[arg(long, value_name = "COUNT", value_parser = parse_count::<1>)]
    pub max_frames: Option<u64>,
}

impl FileArgs {
    pub fn max_frames(&self) -> u64 {
        self.max_frames.unwrap_or(DEFAULT_MAX_FRAMES)
    }
}

/// Other programs take `-` for standard output, so nobody means a folder of that name.
pub fn output_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path.as_os_str() == "-" {
            return usage_error("this cannot go to standard output; name a file or a folder");
        }
        Ok(path)
    })
}

pub fn refuse_undrawable(option: &str, text: &str) -> Result<(), UsageError> {
    let Some(missing) = text.chars().find(|&character| !can_draw(character)) else {
        return Ok(());
    };
    usage_error(format!(
        "{option}: the font has no {} (U+{:04X}) for {}; it has Latin, Greek and Cyrillic letters",
        quoted(&missing.to_string()),
        u32::from(missing),
        quoted(text)
    ))
}

pub fn parse_count<const LEAST: u64>(text: &str) -> Result<u64, UsageError> {
    match u64::try_from(parse_whole(text)?) {
        Ok(count) if count >= LEAST => Ok(count),
        _ => usage_error(format!("give a whole number from {LEAST} to {}", u64::MAX)),
    }
}

fn parse_speed(text: &str) -> Result<f64, ParseError> {
    parse_rate(text, Pace::SLOWEST, Pace::FASTEST)
}

fn parse_size(text: &str) -> Result<Size, UsageError> {
    let Some((width, height)) = parse_sides(text) else {
        let text = quoted(text);
        return usage_error(format!("{text} is not a size; write width x height, as in 1280x720"));
    };
    let largest_side = u128::from(Size::MAX_SIDE);
    let allowed = SMALLEST_SIDE..=largest_side;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return usage_error(format!(
            "each side must be from {SMALLEST_SIDE} to {largest_side} pixels"
        ));
    }
    Ok(Size::clamped(width as usize, height as usize))
}

fn parse_sides(text: &str) -> Option<(u128, u128)> {
    let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
    let width = parse_whole(width).ok()?;
    let height = parse_whole(height).ok()?;
    Some((width, height))
}
