//! What all screens share: presenting a frame, and the state that outlasts a screen.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::check::Check;
use super::mouse::Mouse;
use super::{Event, Host, Options, Screen};
use crate::appearance::{Appearance, Purpose};
use crate::grading::Source;
use crate::input::Activity;
use crate::notation::PegNames;
use crate::playback::{Pace, Playback};
use crate::puzzle::{MoveNumber, PuzzleSpec};
use crate::view::controls::{self, Bar, Focus};
use crate::view::{Prompt, Scene, Sketch};

const NOTICE_SECONDS: f64 = 3.0;
/// Long enough to read a path or an error.
const LONG_NOTICE_SECONDS: f64 = 10.0;

/// Why a screen ends.
pub(super) enum Exit {
    To(Box<Screen>),
    /// To the prompts, from which Esc returns to this screen.
    Suspend,
    Quit,
    Failed(anyhow::Error),
}

pub(super) type Flow<T = ()> = ControlFlow<Exit, T>;
/// A screen runs until it breaks.
pub(super) type Ending = Flow<!>;

pub(super) fn go_to<T>(screen: Screen) -> Flow<T> {
    Break(Exit::To(Box::new(screen)))
}

fn or_fail<T>(result: anyhow::Result<T>) -> Flow<T> {
    match result {
        Ok(value) => Continue(value),
        Err(error) => Break(Exit::Failed(error)),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    Help,
    /// It has a focus once it is worked by keys.
    Menu(Option<Focus>),
}

/// A message that shows for a moment.
struct Notice {
    text: String,
    seconds_left: f64,
}

pub(super) struct Session<'h> {
    pub host: &'h mut dyn Host,
    pub options: &'h Options,
    /// What has been said of the current puzzle.
    pub spec: PuzzleSpec,
    pub appearance: Appearance,
    /// The output that the last replay was read from.
    pub list: Option<Arc<Source>>,
    /// It is `options.at` until a run has started there.
    pub first_at: MoveNumber,
    /// Its speed goes back to that of `options.pace` for each new puzzle.
    pub pace: Pace,
    /// Events outlive their screen, so fast typing carries on into the next.
    pub events: VecDeque<Event>,
    pub mouse: Mouse,
    notice: Option<Notice>,
    pub overlay: Option<Overlay>,
    /// What L goes through: numbers, letters, and the user's or the list's own names.
    pub namings: Vec<PegNames>,
    pub wants_save: bool,
    pub check: Option<Check>,
    /// The run that was left for the prompts. Esc returns to it.
    pub suspended: Option<Screen>,
    /// How far an export has got, while one runs.
    pub export_share: Option<f32>,
}

impl<'h> Session<'h> {
    pub fn new(host: &'h mut dyn Host, options: &'h Options) -> Session<'h> {
        let mut namings = vec![PegNames::default(), PegNames::letters()];
        let own = &options.appearance.names;
        if !namings.contains(own) {
            namings.push(own.clone());
        }
        Session {
            host,
            namings,
            spec: options.spec,
            appearance: options.appearance.clone(),
            list: options.list.clone(),
            first_at: options.at,
            pace: options.pace,
            options,
            events: VecDeque::new(),
            mouse: Mouse::default(),
            notice: None,
            overlay: None,
            wants_save: false,
            check: None,
            suspended: None,
            export_share: None,
        }
    }

    pub fn notify(&mut self, text: String) {
        self.notify_for(NOTICE_SECONDS, text);
    }

    pub fn notify_at_length(&mut self, text: String) {
        self.notify_for(LONG_NOTICE_SECONDS, text);
    }

    /// A notice covers a part of the picture, so it goes as soon as the user carries on.
    pub fn drop_notice(&mut self) {
        self.notice = None;
    }

    fn notify_for(&mut self, seconds: f64, text: String) {
        self.notice = Some(Notice { text, seconds_left: seconds });
    }

    /// Draws and presents one frame, and returns the seconds that it showed for.
    pub fn present(&mut self, draw: impl FnOnce(&mut Sketch)) -> Flow<f64> {
        let size = self.host.size();
        let mut sketch = Sketch::new(size, &self.appearance, self.mouse.hover());
        draw(&mut sketch);
        self.follow_export();
        if let Some(check) = self.check.as_ref().filter(|check| check.is_open()) {
            check.draw(&mut sketch);
        } else if let Some(share) = self.export_share {
            controls::draw_export_progress(&mut sketch, share);
        } else if let Some(notice) = &self.notice
            && self.overlay.is_none()
        {
            sketch.notice(&notice.text);
        }
        let (frame, hotspots) = sketch.finish();
        self.mouse.set_hotspots(size, hotspots);
        let input = or_fail(self.host.present(frame))?;
        self.events.extend(input.events);
        self.age_notice(input.seconds);
        self.mouse.add_time(input.seconds);
        if let Some(check) = &mut self.check {
            check.add_time(input.seconds);
        }
        Continue(input.seconds)
    }

    fn age_notice(&mut self, seconds: f64) {
        let Some(notice) = &mut self.notice else { return };
        notice.seconds_left -= seconds;
        if notice.seconds_left <= 0.0 {
            self.notice = None;
        }
    }

    /// One frame of a scene, with the controls round it if it is for the window.
    pub fn show(
        &mut self,
        scene: &Scene,
        playback: Option<&Playback>,
        prompt: Option<Prompt>,
    ) -> Flow<f64> {
        if self.appearance.purpose != Purpose::Window {
            return self.present(|sketch| scene.draw(sketch, sketch.area()));
        }
        self.record_and_save(scene)?;
        let activity =
            playback.map_or(Activity::Play, |playback| Activity::watching(playback.script()));
        let overlay = self.overlay;
        let menu = overlay.map(|_| self.menu(activity, scene.script_puzzle()));
        let puzzle_commands =
            self.list_puzzle_commands(playback.map(Playback::script), scene.puzzle);
        let bar = Bar { activity, playback, scene, puzzle_commands };
        let frame = self.host.size();
        let mut above_bar = frame.rect();
        let bar_bounds = above_bar.cut_bottom(bar.get_height(frame));
        // In full screen the bar lies over the picture, so that nothing jumps as it comes and goes.
        let is_full_screen = self.host.is_full_screen();
        let shows_bar =
            !is_full_screen || overlay.is_some() || self.mouse.is_active_or_within(bar_bounds);
        self.present(|sketch| {
            scene.draw(sketch, if is_full_screen { frame.rect() } else { above_bar });
            if shows_bar {
                bar.draw(sketch, bar_bounds);
            }
            if let Some(prompt) = prompt {
                controls::draw_modal_prompt(sketch, &prompt);
            } else if overlay == Some(Overlay::Help) {
                controls::draw_help(sketch, activity, scene);
            } else if let Some(Overlay::Menu(focus)) = overlay
                && let Some(menu) = menu
            {
                menu.draw(sketch, above_bar, focus);
            }
        })
    }

    /// A saved picture has the window's size and no controls, just as a capture would.
    fn record_and_save(&mut self, scene: &Scene) -> Flow {
        let size = self.host.size();
        let picture = || scene.picture(size, &self.appearance);
        let record_notice = or_fail(self.host.record(&picture))?;
        let mut save_notice = None;
        if self.wants_save {
            self.wants_save = false;
            save_notice = self.host.save(picture());
        }
        if let Some(text) = save_notice.or(record_notice) {
            self.notify(text);
        }
        Continue(())
    }

    /// Esc leaves full screen before it does anything else. Returns whether it did.
    pub fn leave_full_screen(&mut self) -> bool {
        let was_full_screen = self.host.is_full_screen();
        self.host.set_full_screen(false);
        was_full_screen
    }
}
