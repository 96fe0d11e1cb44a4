//! From the options of `hanoi capture` to the file.

use std::sync::Arc;

use anyhow::Result;

use super::Args;
use super::output::Output;
use super::sheet::grid;
use crate::appearance::{Appearance, Panel, Theme, View};
use crate::capture::{
    Capture, Interrupt, MOST_ANIMATION_FPS, MOST_VIDEO_FPS, PageFormat, PageLayout, Schedule,
};
use crate::cli::{UsageError, lists, terminal, usage_error};
use crate::grading::reader::ReadOptions;
use crate::input::Activity;
use crate::notation::{PegNames, counted, grouped, within};
use crate::play::Game;
use crate::playback::{Mode, Pace, Playback, Script, StepNumber, Timeline};
use crate::puzzle::MoveNumber;
use crate::view::{Contents, Question, Scene, Sheet, Sketch, worksheet_instruction};

const DEFAULT_FPS: f64 = 50.0;

/// What a capture runs on, and how it is followed and stopped.
pub struct Control<'a> {
    pub threads: usize,
    pub interrupt: Interrupt,
    /// Called for each finished frame, with the number of frames in all.
    pub progress: &'a dyn Fn(u64),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{cause}. Shrink it with --range A..B{other_ways} or fewer disks, or raise the limit with \
     --max-frames"
)]
pub struct OverLimit {
    pub cause: String,
    other_ways: &'static str,
}

/// A capture whose options have been checked.
pub struct Job<'a> {
    args: &'a Args,
    output: Output,
    extent: Extent,
    schedule: Schedule,
    appearance: Appearance,
    layout: PageLayout,
    /// How many frames or pages it has, in words.
    amount: String,
}

/// The part of a script that is captured, from its first picture to its last.
struct Extent {
    timeline: Timeline,
    moves: (MoveNumber, MoveNumber),
    steps: (StepNumber, StepNumber),
}

impl Job<'_> {
    /// Writes the file, and returns a line that says what it was.
    pub fn run(self, control: Control) -> Result<String> {
        let Job { args, output, extent, schedule, appearance, layout, amount } = self;
        let mut capture = Capture {
            timeline: extent.timeline,
            moves: extent.moves,
            schedule,
            appearance,
            size: layout.paper().map_or(args.picture.frame_size(), |paper| paper.size),
            overwrite: args.files.force,
            threads: control.threads,
            interrupt: control.interrupt,
            progress: &|| (control.progress)(schedule.frames() as u64),
        };
        let path = &args.output;
        match output {
            Output::Frames => capture.write_frames(path)?,
            Output::Pages(format) => capture.size = capture.write_pages(path, format, &layout)?,
            Output::Gif => capture.write_gif(path)?,
            Output::Apng => capture.write_apng(path)?,
            Output::Mp4 => capture.write_mp4(path)?,
        }
        Ok(args.summary(&capture, output, &amount))
    }
}

/// Whether the board of a worksheet's cell has its minimum size.
fn has_room_for_numbers(sheet: &Sheet, timeline: &Timeline, appearance: &Appearance) -> bool {
    let game = Game::new(timeline.script.puzzle());
    let playback = Playback::new(timeline.clone(), Pace::default(), 0);
    let scene = Scene::watching(&game, &playback, &timeline.script.moment(0), appearance);
    scene.fits(sheet.cell(), appearance)
}

impl Args {
    pub fn job(&self) -> Result<Job<'_>> {
        // A usage error is found before the number of disks is asked for.
        let output = self.checked_output()?;
        let (mut script, names) = self.script()?;
        let puzzle = script.puzzle();
        let activity = Activity::watching(&script);
        let mut appearance = self.picture.appearance(names, activity, puzzle)?;
        if let Script::Route(route) = &script {
            script = Script::Route(route.with_base(appearance.code.base));
        }
        let contents = Contents::watching(&appearance, &script);
        if contents.shows(Panel::Board) && appearance.hidden.contains(&Panel::Board) {
            usage_error("--hide leaves nothing to show")?;
        }

        let extent = self.extent(Arc::new(script), contents.view)?;
        let schedule = self.schedule(output, extent.steps);
        appearance.purpose = self.sheet.purpose(schedule);
        let layout = self.layout(output, &extent, &contents, &mut appearance)?;
        let is_pdf = output == Output::Pages(PageFormat::Pdf);
        if self.sheet.answers().is_some() || (is_pdf && self.sheet.sheet) {
            appearance.look.theme = self.picture.theme.unwrap_or(Theme::Print);
        }
        let count =
            if let PageLayout::Sheet(sheet) = &layout { sheet.pages } else { schedule.frames() };
        let amount = counted(count, if is_pdf { "page" } else { "frame" });
        self.check_limit(count, &amount, schedule.pace().mode)?;
        Ok(Job { args: self, output, extent, schedule, appearance, layout, amount })
    }

    /// A page to fill in also sets its smallest type, and is refused unless it has one answer.
    fn layout(
        &self,
        output: Output,
        extent: &Extent,
        contents: &Contents,
        appearance: &mut Appearance,
    ) -> Result<PageLayout, UsageError> {
        let paper = self.sheet.paper(self.picture.size);
        let Extent { timeline, moves: (first, last), steps } = extent;
        let mut instruction = None;
        if let Some(route) = timeline.script.route().filter(|_| self.sheet.answers().is_some()) {
            appearance.min_font_size = paper.get_min_font_size();
            if !self.sheet.sheet {
                let mut sketch = Sketch::new(paper.size, appearance, None);
                sketch.contents = contents.clone();
                Question::new(&sketch, route, *first).map_err(UsageError)?;
                return Ok(PageLayout::Question(paper));
            }
            let words = worksheet_instruction(contents, appearance, timeline, *first..*last);
            instruction = Some(words.map_err(UsageError)?);
        }
        if self.sheet.sheet {
            let page = Sheet::new(paper, appearance, instruction.as_deref());
            let positions = steps.1 - steps.0 + 1;
            let sheet = grid(&page, positions, contents.view, output)?;
            if instruction.is_some() && !has_room_for_numbers(&sheet, timeline, appearance) {
                return usage_error(
                    "the disks would need numbers of under 9 points. Use fewer disks, or fewer \
                     positions with --range",
                );
            }
            return Ok(PageLayout::Sheet(sheet));
        }
        let is_figure = contents.is_figure() && steps.0 == steps.1 && self.picture.size.is_none();
        Ok(if is_figure { PageLayout::Figure } else { PageLayout::Slides })
    }

    fn script(&self) -> Result<(Script, Option<PegNames>)> {
        let names = self.puzzle.drawable_names()?;
        if let Some(file) = &self.replay {
            let spec = self.puzzle.spec_for_list(self.disks.get())?;
            let options = ReadOptions { spec, names, patterns: self.pattern.patterns.clone() };
            let (script, names, _) = lists::load_script(file, &options)?;
            return Ok((script, Some(names)));
        }
        let route = self.puzzle.route(self.disks.get(), terminal::ask_disks)?;
        Ok((Script::Route(route), names))
    }

    fn extent(&self, script: Arc<Script>, view: View) -> Result<Extent, UsageError> {
        let last_move = view.last_move(&script);
        let (first, last) = match self.at.or(self.is_picture_of_bug().then_some(last_move)) {
            // A view of the calls stops where a list leaves the solver, as the window does.
            Some(at) => {
                let at = within(at, script.length())?.min(last_move);
                (at, at)
            }
            None => self.range.unwrap_or_default().positions(last_move)?,
        };
        let timeline = Timeline::new(script, self.by(), &[first, last]);
        let end = timeline.steps_to(last);
        match self.at_step {
            None => Ok(Extent {
                moves: (first, last),
                steps: (timeline.steps_to(first), end),
                timeline,
            }),
            Some(step) if step <= end => {
                let done = timeline.moves_in(step);
                Ok(Extent { moves: (done, done), steps: (step, step), timeline })
            }
            Some(_) => usage_error(format!("--at-step: there are only {}", counted(end, "step"))),
        }
    }

    fn schedule(&self, output: Output, steps: (StepNumber, StepNumber)) -> Schedule {
        let mode = if let Output::Pages(_) = output {
            Mode::StepOnly
        } else {
            self.mode.unwrap_or_default()
        };
        let pace = Pace { mode, by: self.by(), chosen_speed: self.pace.speed };
        let most_fps = match output {
            Output::Gif | Output::Apng => MOST_ANIMATION_FPS,
            Output::Mp4 => MOST_VIDEO_FPS,
            Output::Frames | Output::Pages(_) => f64::INFINITY,
        };
        Schedule::new(steps, pace, self.fps.unwrap_or(DEFAULT_FPS)).at_most(most_fps)
    }

    fn check_limit(&self, count: u128, amount: &str, mode: Mode) -> Result<(), OverLimit> {
        let limit = self.files.max_frames();
        if count <= limit.into() {
            return Ok(());
        }
        let other_ways = match mode {
            Mode::StepOnly => "",
            Mode::Animated => ", --mode step, a higher --speed, a lower --fps",
        };
        let cause = format!("that is {amount}, over the limit of {}", grouped(limit));
        Err(OverLimit { cause, other_ways })
    }

    fn summary(&self, capture: &Capture, output: Output, amount: &str) -> String {
        let (first, last) = capture.moves;
        let moves = counted(last - first, "move");
        let positions = counted(capture.schedule.positions(), "position");
        let at_size = format!("at {}x{}", capture.size.width(), capture.size.height());
        let what = match output {
            Output::Frames => format!("{amount} {at_size} to the folder"),
            Output::Pages(PageFormat::Pdf) if self.sheet.sheet => {
                format!("a sheet of {positions} on {amount} to")
            }
            Output::Pages(PageFormat::Pdf) => format!("{amount} to"),
            Output::Pages(_) if self.sheet.sheet => format!("a sheet of {positions} {at_size} to"),
            Output::Pages(_) => format!("1 picture {at_size} to"),
            Output::Gif => format!("a GIF of {moves} {at_size} to"),
            Output::Apng => format!("an APNG of {moves} {at_size} to"),
            Output::Mp4 => format!("a video of {moves} {at_size} to"),
        };
        let fault = match &*capture.timeline.script {
            Script::Replay(replay) if replay.fault.is_some() => {
                format!("; move {} is illegal", grouped(replay.length() + 1))
            }
            _ => String::new(),
        };
        format!("Wrote {what} {}{fault}", self.output.display())
    }
}
