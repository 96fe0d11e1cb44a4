//! The bar under the picture. It is for the window only, and in no saved picture.

use itertools::Itertools;

use super::button::{Button, ButtonState, Face};
use super::timeline::draw_timeline;
use crate::appearance::View;
use crate::draw::{Icon, Rect, Shape, Size};
use crate::input::{Activity, Command};
use crate::notation::{Setting, counted, grouped, human_duration};
use crate::playback::{By, Playback};
use crate::view::style::TypeScale;
use crate::view::{Scene, Sketch, Target, Text};

/// A narrow bar leaves out the groups of the last rank first. The help still offers all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Essential,
    Puzzle,
    Speed,
    CallSteps,
    Ends,
    Tabs,
    TimeLeft,
}

enum Control {
    Button(Button),
    /// A value, with its least width.
    Label(String, i32),
    /// The space between two groups.
    Space,
    /// It takes the spare width.
    Spring,
}

impl Control {
    fn get_width(&self, font_size: i32) -> i32 {
        match self {
            Control::Button(button) => button.get_width(font_size) + font_size / 4,
            Control::Label(text, min_width) => {
                (Text::plain(font_size, text).get_width() + font_size / 2).max(*min_width)
            }
            Control::Space => font_size / 2,
            Control::Spring => 0,
        }
    }
}

/// What the bar shows the state of.
pub struct Bar<'a> {
    pub activity: Activity,
    pub playback: Option<&'a Playback>,
    pub scene: &'a Scene<'a>,
    /// The commands that change the puzzle, and can be given now.
    pub puzzle_commands: Vec<Command>,
}

impl Bar<'_> {
    pub fn get_height(&self, frame: Size) -> i32 {
        let size = TypeScale::for_frame(frame).small;
        size * 5 / 2 + if self.playback.is_some() { size * 5 / 4 } else { 0 }
    }

    pub fn draw(&self, sketch: &mut Sketch, mut bounds: Rect) {
        let size = sketch.style.scale.small;
        sketch.hotspot(bounds, Target::Inert);
        sketch.list.fill(bounds, Shape::Block, sketch.palette.panel);
        sketch.list.fill(Rect { height: 1, ..bounds }, Shape::Block, sketch.palette.edge);
        let mut row = bounds.cut_bottom(size * 5 / 2).inset(size * 5 / 8, size * 3 / 8);
        if let Some(playback) = self.playback {
            draw_timeline(sketch, bounds.inset(size, 0).shifted(0, size / 8), playback);
        }
        let get_width = |controls: &[Control]| -> i32 {
            controls.iter().map(|control| control.get_width(size)).sum()
        };
        let ranks =
            [Rank::TimeLeft, Rank::Tabs, Rank::Ends, Rank::CallSteps, Rank::Speed, Rank::Puzzle];
        let mut candidates = ranks.into_iter().map(|rank| self.list_controls(sketch, rank));
        let fitting = candidates.find(|controls| get_width(controls) <= row.width);
        let controls = fitting.unwrap_or_else(|| self.list_controls(sketch, Rank::Essential));
        let spare_width = row.width - get_width(&controls);
        for control in controls {
            let is_spring = matches!(control, Control::Spring);
            let bounds =
                row.cut_left(if is_spring { spare_width } else { control.get_width(size) });
            match control {
                Control::Button(button) => {
                    self.draw_button(sketch, bounds.inset(size / 8, 0), &button);
                }
                Control::Label(text, _) => {
                    sketch.text(
                        bounds,
                        Text::plain(size, text).centred().colour(sketch.palette.muted),
                    );
                }
                Control::Space | Control::Spring => {}
            }
        }
    }

    fn draw_button(&self, sketch: &mut Sketch, bounds: Rect, button: &Button) {
        if !button.draw(sketch, bounds, sketch.style.scale.small) {
            return;
        }
        if let Some(binding) = self.activity.binding(button.command) {
            sketch.tip(bounds, format!("{} ({})", binding.help, binding.key.name()));
        } else if let Command::SetView(view) = button.command {
            sketch.tip(bounds, view.words().help.into());
        }
    }

    /// A button for a command that has a key now.
    fn create_button(&self, command: Command, icon: Option<Icon>) -> Option<Control> {
        let label = Face::Label(self.activity.binding(command)?.label.into());
        Some(Control::Button(Button {
            face: icon.map_or(label, Face::Icon),
            ..Button::new("", command)
        }))
    }

    /// The controls of all ranks up to `max_rank`.
    fn list_controls(&self, sketch: &Sketch, max_rank: Rank) -> Vec<Control> {
        let is_playing = self.playback.is_some_and(|playback| playback.transport.is_playing());
        let pause_icon = if is_playing { Icon::Pause } else { Icon::PointRight };
        let is_by_call = self.playback.is_some_and(|playback| playback.pace.by == By::Call);
        let view = self.scene.contents.view;
        let shows_calls = view.needs_calls() || is_by_call;
        let has_call_steps = shows_calls && max_rank >= Rank::CallSteps;
        let buttons = [
            (max_rank >= Rank::Ends, Command::ToStart, Some(Icon::Start)),
            (true, Command::Back, Some(Icon::Back)),
            (true, Command::TogglePause, Some(pause_icon)),
            (true, Command::Forward, Some(Icon::Forward)),
            (max_rank >= Rank::Ends, Command::ToEnd, Some(Icon::End)),
            (has_call_steps, Command::StepOver, None),
            (has_call_steps, Command::StepOut, None),
            (true, Command::Undo, None),
            (true, Command::Redo, None),
            (true, Command::Hint, None),
            (max_rank >= Rank::Puzzle, Command::HandOver, None),
        ];
        let shown = buttons.into_iter().filter(|&(is_shown, ..)| is_shown);
        let mut controls: Vec<_> =
            shown.filter_map(|(_, command, icon)| self.create_button(command, icon)).collect();
        let size = sketch.style.scale.small;
        if let Some(playback) =
            self.playback.filter(|_| max_rank >= Rank::Speed && view != View::Bug)
        {
            let label = Control::Label(format_speed(playback), size * 27 / 4);
            controls.extend(create_stepper([Command::Slower, Command::Faster], label, |_| true));
        }
        if max_rank >= Rank::Puzzle {
            controls.extend(self.list_puzzle_controls(sketch));
        }
        if let Some(playback) = self.playback.filter(|_| is_playing && max_rank >= Rank::TimeLeft) {
            let seconds = playback.transport.steps_left() as f64 / playback.pace.speed();
            controls.push(Control::Space);
            controls.push(Control::Label(format!("{} left", human_duration(seconds)), 0));
        }
        controls.push(Control::Spring);
        controls.extend(self.list_view_controls(max_rank));
        controls.push(Control::Space);
        controls.extend(self.create_button(Command::ToggleMenu, None));
        controls.extend(self.create_button(Command::ToggleHelp, None));
        controls
    }

    fn list_puzzle_controls(&self, sketch: &Sketch) -> Vec<Control> {
        let size = sketch.style.scale.small;
        let is_enabled = |command| self.puzzle_commands.contains(&command);
        let disks = counted(self.scene.puzzle.start.disks().get(), "disk");
        let goal = self.scene.puzzle.goal.as_tower().map_or("", |peg| sketch.names.of(peg));
        let steppers = [
            ([Command::RemoveDisk, Command::AddDisk], disks),
            ([Command::PreviousGoal, Command::NextGoal], format!("goal {goal}")),
        ];
        let offered =
            steppers.into_iter().filter(|(commands, _)| commands.iter().copied().any(is_enabled));
        let to_controls = |(commands, text)| {
            create_stepper(commands, Control::Label(text, size * 9 / 2), is_enabled)
        };
        offered.flat_map(to_controls).collect()
    }

    /// A tab for each view, or one button that goes through them.
    fn list_view_controls(&self, max_rank: Rank) -> Vec<Control> {
        let current = self.scene.contents.view;
        let create_tab = |view: View| {
            let tab = Button::new(view.words().label, Command::SetView(view));
            Control::Button(tab.with_state_if(view == current, ButtonState::Selected))
        };
        if max_rank >= Rank::Tabs {
            let views = View::available(self.activity, self.scene.script_puzzle());
            return views.sorted_by_key(|&view| view != View::Bug).map(create_tab).collect();
        }
        vec![Control::Button(Button::new("Next view", Command::NextView))]
    }
}

/// A value between the buttons that lower and raise it.
fn create_stepper(
    [lower, raise]: [Command; 2],
    label: Control,
    is_enabled: impl Fn(Command) -> bool,
) -> [Control; 4] {
    let create_button = |sign, command| {
        let button = Button::new(sign, command);
        Control::Button(button.with_state_if(!is_enabled(command), ButtonState::Disabled))
    };
    [Control::Space, create_button("−", lower), label, create_button("+", raise)]
}

fn format_speed(playback: &Playback) -> String {
    let unit = if playback.pace.by == By::Move { "move" } else { "step" };
    let speed = playback.pace.speed();
    match speed {
        1.0 => format!("1 {unit}/s"),
        ..1e3 => format!("{} {unit}s/s", (speed * 100.0).round() / 100.0),
        ..1e6 => format!("{}/s", grouped(speed as u64)),
        _ => {
            let names = ["million", "billion", "trillion", "quadrillion", "quintillion"];
            let groups = (speed as u128).ilog(1000).min(6);
            format!("{:.0} {}/s", speed / 1e3f64.powi(groups as i32), names[groups as usize - 2])
        }
    }
}
