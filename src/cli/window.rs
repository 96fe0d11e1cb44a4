//! `hanoi`, `hanoi play` and `hanoi replay`: the commands that open the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::export::CaptureExporter;
use super::lists::PatternArgs;
use super::options::{DiskArgs, FileArgs, PictureArgs, SpeedArgs, StepArgs, output_path};
use super::puzzle::{PuzzleArgs, note_random};
use super::setting::setting;
use super::{lists, terminal};
use crate::app::{self, Host, Options};
use crate::appearance::Appearance;
use crate::capture::{FrameFolder, Interrupt};
use crate::grading::reader::ReadOptions;
use crate::input::{Activity, Answer};
use crate::notation::{PegNames, counted, parse_move_number, within};
use crate::playback::{By, Mode, Pace, Script, Timeline};
use crate::puzzle::{DiskCount, MoveNumber, PuzzleSpec};
use crate::window::{FrameRecorder, Window, saving_folder};

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    disks: DiskArgs,
    #[command(flatten)]
    step: StepArgs,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct PlayArgs {
    #[command(flatten)]
    disks: DiskArgs,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ReplayArgs {
    /// A file that holds a program's output. Give - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The number of disks [default: as `check` works it out]
    #[arg(long, value_name = "N")]
    disks: Option<DiskCount>,
    #[command(flatten)]
    pattern: PatternArgs,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Args)]
struct TimeArgs {
    /// Animate each move, or show only the positions
    #[arg(long, ignore_case = true, value_parser = setting::<Mode>(), help_heading = "Steps")]
    mode: Option<Mode>,
    #[command(flatten)]
    pace: SpeedArgs,
    /// Start at the position after K moves
    #[arg(long, value_name = "K", value_parser = parse_move_number, help_heading = "Steps")]
    at: Option<MoveNumber>,
    /// Start paused, and wait for Space or an arrow key
    #[arg(long, help_heading = "Steps")]
    paused: bool,
}

#[derive(Args)]
struct WindowArgs {
    #[command(flatten)]
    picture: PictureArgs,
    /// Fill the screen, as F does
    #[arg(long, help_heading = "Picture")]
    fullscreen: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Save each new picture of the run as a PNG frame in this folder
    #[arg(long, value_name = "DIR", value_parser = output_path(), help_heading = "Files")]
    record: Option<PathBuf>,
    #[command(flatten)]
    files: FileArgs,
}

impl TimeArgs {
    fn options(&self, by: By) -> Options {
        Options {
            answer: self.mode.map(Answer::Watch),
            pace: Pace { mode: self.mode.unwrap_or_default(), by, chosen_speed: self.pace.speed },
            at: self.at.unwrap_or(0),
            paused: self.paused,
            ..Options::default()
        }
    }
}

pub fn watch(args: WatchArgs) -> Result<()> {
    let (spec, appearance) = args.window.spec_and_appearance(&args.disks, Activity::Solver)?;
    let options = Options { spec, appearance, ..args.time.options(args.step.by) };
    if let Some(disks) = spec.disks {
        options.check_disks(disks)?;
    }
    args.window.run(options)
}

pub fn play(args: PlayArgs) -> Result<()> {
    let (spec, appearance) = args.window.spec_and_appearance(&args.disks, Activity::Play)?;
    let options = Options { spec, appearance, answer: Some(Answer::Play), ..Options::default() };
    args.window.run(options)
}

pub fn replay(args: ReplayArgs) -> Result<()> {
    let reading = args.read_options()?;
    let (script, names, source) = lists::load_script(&args.file, &reading)?;
    within(args.time.at.unwrap_or(0), script.length())?;
    let mut options = args.options(reading, Some(names))?;
    if let Script::Replay(replay) = &script {
        let view = args.window.picture.view.unwrap_or_else(|| app::choose_view(replay));
        options.appearance.look.view = view;
        let start = app::get_start(view, replay);
        options.at = args.time.at.unwrap_or(start.at);
        options.paused |= start.is_paused;
    }
    options.list = Some(Arc::new(source));
    options.timeline = Some(Timeline::new(Arc::new(script), By::Move, &[]));
    args.window.run(options)
}

/// `hanoi FILE`. There may be no terminal, so the window asks what it must and tells any refusal.
pub fn open(args: ReplayArgs) -> Result<()> {
    if args.window.picture.view.is_some() || args.time.at.is_some() {
        return replay(args);
    }
    let options = args.options(args.read_options()?, None)?;
    args.window.run(Options { file: Some(args.file.clone()), ..options })
}

impl ReplayArgs {
    fn read_options(&self) -> Result<ReadOptions> {
        let puzzle = &self.window.puzzle;
        Ok(ReadOptions {
            spec: puzzle.spec_for_list(self.disks)?,
            names: puzzle.drawable_names()?,
            patterns: self.pattern.patterns.clone(),
        })
    }

    fn options(&self, reading: ReadOptions, names: Option<PegNames>) -> Result<Options> {
        let spec = reading.spec;
        let appearance =
            self.window.picture.appearance(names, Activity::Replay, spec.get_example())?;
        Ok(Options { spec, appearance, reading: Some(reading), ..self.time.options(By::Move) })
    }
}

impl WindowArgs {
    fn spec_and_appearance(
        &self,
        disks: &DiskArgs,
        activity: Activity,
    ) -> Result<(PuzzleSpec, Appearance)> {
        let spec = self.puzzle.spec(disks.get())?;
        let names = self.puzzle.drawable_names()?;
        let appearance = self.picture.appearance(names, activity, spec.get_example())?;
        Ok((spec, appearance))
    }

    fn run(&self, options: Options) -> Result<()> {
        if let Some(path) = &self.record {
            terminal::note_leftovers(path);
        }
        let interrupt = Interrupt::on_signals()?;
        let folder = match &self.record {
            Some(path) => Some(FrameFolder::open(path, self.files.force)?),
            None => None,
        };

        let mut window = Window::open(self.picture.size, interrupt.clone(), note_random)?;
        if self.fullscreen {
            window.set_full_screen(true);
        }
        window.recorder = folder.map(|folder| FrameRecorder::new(folder, self.files.max_frames()));
        window.exporter = Some(Box::new(CaptureExporter::new(saving_folder, terminal::print)));
        app::run(&mut window, options)?;
        if let (Some(path), Some(recorder)) = (&self.record, &mut window.recorder) {
            recorder.finish(&interrupt)?;
            note_recorded(recorder, path);
        }
        Ok(())
    }
}

fn note_recorded(recorder: &FrameRecorder, path: &Path) {
    let frames = counted(recorder.frames, "frame");
    let limit = if recorder.reached_limit {
        ", and stopped at that limit; --max-frames raises it"
    } else {
        ""
    };
    terminal::note(&format_args!("Recorded {frames} in {}{limit}", path.display()));
}
