//! From the host's events to commands, and the commands that mean the same on every screen.

use std::ops::ControlFlow::{Break, Continue};

use super::Event;
use super::check::Check;
use super::session::{Exit, Flow, Overlay, Session};
use crate::appearance::View;
use crate::input::{Activity, Command, Key, KeyPress};
use crate::notation::{Setting, value_after};
use crate::puzzle::Puzzle;
use crate::view::Contents;
use crate::view::controls::{Menu, MenuState};

/// What is on the screen, which decides what a key means.
#[derive(Clone, Copy)]
pub(super) enum Context {
    /// Keys are typed into a prompt.
    Prompt,
    Puzzle {
        activity: Activity,
        puzzle: Puzzle,
    },
}

impl Session<'_> {
    /// The next command for the screen itself. Those that all screens share are carried out here.
    pub(super) fn next_command(&mut self, context: Context) -> Flow<Option<Command>> {
        self.follow_check()?;
        // What follows a request to save waits until the picture is saved.
        while !self.wants_save
            && let Some(event) = self.events.pop_front()
        {
            let is_checking = self.check.as_ref().is_some_and(Check::is_open);
            let context = if is_checking { Context::Prompt } else { context };
            let command = match event {
                Event::Key(press) => self.command_of_key(press, context),
                Event::Pointer(to) => self.mouse.move_to(to),
                Event::Press => self.mouse.press(),
                Event::Release => self.mouse.release(),
                Event::Seek(playhead) => Some(Command::SeekPlayhead(playhead)),
                Event::Close => Some(Command::Quit),
            };
            let Some(command) = command else { continue };
            if let Command::Type(key) = command
                && is_checking
            {
                self.check = self.check.take().and_then(|check| check.after(key));
                continue;
            }
            self.drop_notice();
            let is_shared = self.carry_out_shared(command, context)?;
            if !is_shared {
                return Continue(Some(command));
            }
        }
        Continue(None)
    }

    fn command_of_key(&mut self, press: KeyPress, context: Context) -> Option<Command> {
        let command = match context {
            Context::Prompt if press.key == Key::Paste => Command::Paste,
            // Only the keys for these two commands keep their meaning in a prompt.
            Context::Prompt => match Activity::Play.command(press.key) {
                Some(command @ (Command::Quit | Command::ToggleFullScreen)) => command,
                _ => Command::Type(press.digit_or_key()),
            },
            Context::Puzzle { activity, puzzle } => {
                self.command_in_puzzle(press, activity, puzzle)?
            }
        };
        if press.is_repeat && !command.repeats() {
            return None;
        }
        Some(command)
    }

    fn command_in_puzzle(
        &mut self,
        press: KeyPress,
        activity: Activity,
        puzzle: Puzzle,
    ) -> Option<Command> {
        // In play, a letter that a peg shows means that peg, rather than its usual command.
        if let (Activity::Play, Key::Char(typed)) = (activity, press.key)
            && let Some(peg) = self.appearance.names.find(&typed.to_string(), puzzle.pegs())
        {
            return Some(Command::ChoosePeg(peg));
        }
        match (self.overlay, press.key) {
            (Some(_), Key::Escape) => Some(Command::CloseOverlay),
            (Some(Overlay::Menu(focus)), Key::Up | Key::Down | Key::Left | Key::Right) => {
                let menu = self.menu(activity, puzzle);
                let moved =
                    focus.map_or(menu.get_first_focus(), |focus| menu.moved(focus, press.key));
                self.overlay = Some(Overlay::Menu(Some(moved)));
                None
            }
            (Some(Overlay::Menu(Some(focus))), Key::Enter | Key::Char(' ')) => {
                Some(self.menu(activity, puzzle).command_at(focus))
            }
            _ => activity.command(press.key).or(activity.command(press.digit_or_key())),
        }
    }

    /// Returns whether it was a command that all screens share.
    fn carry_out_shared(&mut self, command: Command, context: Context) -> Flow<bool> {
        let is_setting = self.change_setting(command, context);
        if is_setting {
            // The menu stays open, to show the change.
            if self.overlay == Some(Overlay::Help) {
                self.overlay = None;
            }
            return Continue(true);
        }
        // Any other command closes what is open.
        let was_open = self.overlay.take();
        match command {
            Command::CloseOverlay => {}
            Command::ToggleHelp if was_open == Some(Overlay::Help) => {}
            Command::ToggleMenu if matches!(was_open, Some(Overlay::Menu(_))) => {}
            Command::ToggleHelp => self.overlay = Some(Overlay::Help),
            Command::ToggleMenu => self.overlay = Some(Overlay::Menu(None)),
            Command::Paste => self.paste(),
            Command::Save => self.wants_save = true,
            Command::CancelExport => self.cancel_export(),
            Command::Quit => return Break(Exit::Quit),
            _ => return Continue(false),
        }
        Continue(true)
    }

    /// Returns whether the command was about a setting.
    fn change_setting(&mut self, command: Command, context: Context) -> bool {
        let appearance = &mut self.appearance;
        let look = &mut appearance.look;
        match command {
            Command::NextView => {
                if let Context::Puzzle { activity, puzzle } = context {
                    let shown = look.view.or_board(activity, puzzle);
                    look.view = value_after(View::available(activity, puzzle), shown);
                }
            }
            Command::SetView(view) => look.view = view,
            Command::NextBy => {
                self.pace.by = self.pace.by.following();
                self.notify(self.pace.by.words().help.into());
            }
            Command::SetBy(by) => self.pace.by = by,
            Command::NextMode => self.pace.mode = self.pace.mode.following(),
            Command::SetMode(mode) => self.pace.mode = mode,
            Command::NextNames => {
                appearance.names = value_after(self.namings.iter(), &appearance.names).clone();
            }
            Command::SetNames(index) => appearance.names = self.namings[index].clone(),
            Command::SetLanguage(language) => {
                if appearance.names == appearance.code.language.peg_names() {
                    appearance.names = language.peg_names();
                }
                appearance.code.language = language;
            }
            Command::SetBase(base) => appearance.code.base = base,
            Command::SetSpare(spare) => appearance.code.spare = spare,
            Command::NextStyle => look.style = look.style.following(),
            Command::SetStyle(style) => look.style = style,
            Command::NextTheme => look.theme = look.theme.following(),
            Command::SetTheme(theme) => look.theme = theme,
            Command::TogglePanel(panel) => appearance.toggle(panel),
            Command::ToggleFullScreen => self.host.set_full_screen(!self.host.is_full_screen()),
            Command::SetFullScreen(is_full) => self.host.set_full_screen(is_full),
            _ => return false,
        }
        true
    }

    pub(super) fn menu(&self, activity: Activity, puzzle: Puzzle) -> Menu {
        Menu::new(MenuState {
            activity,
            puzzle,
            appearance: &self.appearance,
            contents: Contents::of(&self.appearance, activity, puzzle),
            namings: &self.namings,
            pace: self.pace,
            is_full_screen: self.host.is_full_screen(),
            is_exporting: self.export_share.is_some(),
        })
    }
}
