//! Turns minifb's key reports into key presses. Polling for keys would lose quick taps.
//!
//! A press is reported as a key's code, then the character that it typed, if any. Characters
//! follow the keyboard's layout, so they come first. The code serves keys that type nothing, and
//! layouts without Latin letters or with the digits behind Shift.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key as Code};

use crate::draw::can_draw;
use crate::input::{Key, KeyPress};

const SHIFT: [Code; 2] = [Code::LeftShift, Code::RightShift];
const CONTROL: [Code; 2] = [Code::LeftCtrl, Code::RightCtrl];
const ALT: [Code; 2] = [Code::LeftAlt, Code::RightAlt];
const SUPER: [Code; 2] = [Code::LeftSuper, Code::RightSuper];
const CONTROL_V: char = '\x16';
/// Where Greek begins in Unicode.
const FIRST_AFTER_LATIN: char = '\u{370}';

#[derive(Clone, Copy)]
enum Report {
    Down(Code),
    Up(Code),
    Typed(char),
}

#[derive(Clone, Default)]
struct Reports(Rc<RefCell<Vec<Report>>>);

impl InputCallback for Reports {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            self.0.borrow_mut().push(Report::Typed(typed));
        }
    }

    fn set_key_state(&mut self, code: Code, is_down: bool) {
        let report = if is_down { Report::Down(code) } else { Report::Up(code) };
        self.0.borrow_mut().push(report);
    }
}

#[derive(Default)]
pub struct Keyboard {
    reports: Reports,
    held: Vec<Code>,
}

impl Keyboard {
    pub fn attach(window: &mut minifb::Window) -> Keyboard {
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.reports.clone()));
        keyboard
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn take_presses(&mut self) -> Vec<KeyPress> {
        let mut reports = self.reports.0.take().into_iter().peekable();
        let mut presses = Vec::new();
        while let Some(report) = reports.next() {
            match report {
                Report::Up(code) => self.held.retain(|&held| held != code),
                // X11 has no code for a key that the American layout lacks.
                Report::Typed(typed) => presses.extend(self.press(Code::Unknown, Some(typed))),
                Report::Down(code) => {
                    let mut typed = None;
                    if !is_modifier(code)
                        && let Some(&Report::Typed(character)) = reports.peek()
                    {
                        typed = Some(character);
                        reports.next();
                    }
                    presses.extend(self.press(code, typed));
                    if !self.held.contains(&code) {
                        self.held.push(code);
                    }
                }
            }
        }
        presses
    }

    fn press(&self, code: Code, typed: Option<char>) -> Option<KeyPress> {
        let has_shortcut_key = (self.holds(CONTROL) || self.holds(SUPER)) && !self.holds(ALT);
        let is_v = typed.map_or(code == Code::V, |typed| latin_character(code, typed) == Some('v'));
        if typed == Some(CONTROL_V) || (has_shortcut_key && is_v) {
            // macOS reports no release while Cmd is down, so a second paste would seem a repeat.
            return Some(Key::Paste.into());
        }
        // Ctrl passes, since Windows reports AltGr as Ctrl. With a letter it types a control code.
        if self.holds(SUPER) || self.holds(ALT) {
            return None;
        }
        let is_unmodified = !self.holds(SHIFT) && !self.holds(CONTROL);
        let digit = us_label(code).filter(|label| label.is_ascii_digit() && is_unmodified);
        let key = match named_key(code, typed) {
            Some(key) => key,
            None => Key::Char(latin_character(code, typed?).or(digit)?),
        };
        Some(KeyPress { key, digit, is_repeat: self.held.contains(&code) })
    }

    fn holds(&self, modifier: [Code; 2]) -> bool {
        modifier.iter().any(|code| self.held.contains(code))
    }
}

fn is_modifier(code: Code) -> bool {
    [SHIFT, CONTROL, ALT, SUPER].as_flattened().contains(&code)
}

/// The digit or letter that an American keyboard has on a key. minifb's codes begin with these.
fn us_label(code: Code) -> Option<char> {
    char::from_digit(code as u32, 36)
}

/// What a key typed or, on a layout with other letters, its American label.
fn latin_character(code: Code, typed: char) -> Option<char> {
    let is_other_letter = typed.is_alphabetic() && typed >= FIRST_AFTER_LATIN;
    // Greek has its question mark where Q is.
    let is_greek_q = code == Code::Q && typed == ';';
    let character = if is_other_letter || is_greek_q {
        us_label(code).or_else(|| find_us_label(typed))?
    } else {
        typed.to_ascii_lowercase()
    };
    can_draw(character).then_some(character)
}

/// With only a Russian or Greek layout, X11 gives a key no code, so its letter tells its position.
fn find_us_label(typed: char) -> Option<char> {
    const US_ROWS: &str = "qwertyuiopasdfghjklzxcvbnm";
    const OTHER_ROWS: [&str; 2] = ["йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];
    let letter = typed.to_lowercase().next()?;
    let index = OTHER_ROWS.iter().find_map(|row| row.chars().position(|own| own == letter))?;
    US_ROWS.chars().nth(index)
}

fn named_key(code: Code, typed: Option<char>) -> Option<Key> {
    Some(match code {
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Escape => Key::Escape,
        Code::Backspace => Key::Backspace,
        Code::Tab => Key::Tab,
        Code::F5 | Code::F11 => Key::FullScreen,
        // With Num Lock, the keypad types.
        _ if typed.is_some_and(|typed| typed.is_ascii_digit()) => return None,
        // A presenter's clicker sends Page Up and Page Down.
        Code::Left | Code::PageUp | Code::NumPad4 | Code::NumPad9 => Key::Left,
        Code::Right | Code::PageDown | Code::NumPad6 | Code::NumPad3 => Key::Right,
        Code::Up | Code::NumPad8 => Key::Up,
        Code::Down | Code::NumPad2 => Key::Down,
        Code::Home | Code::NumPad7 => Key::Home,
        Code::End | Code::NumPad1 => Key::End,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Report::{Down, Typed, Up};
    use super::*;

    fn presses(reports: &[Report]) -> Vec<KeyPress> {
        let mut keyboard = Keyboard::default();
        keyboard.reports.0.replace(reports.to_vec());
        keyboard.take_presses()
    }

    fn keys(reports: &[Report]) -> Vec<Key> {
        presses(reports).iter().map(|press| press.key).collect()
    }

    #[test]
    fn a_held_key_repeats_and_a_second_tap_does_not() {
        let down = Down(Code::S);
        let typed = Typed('s');
        let up = Up(Code::S);
        let all = presses(&[down, typed, down, typed, up, down, typed]);
        let repeats: Vec<_> = all.iter().map(|press| press.is_repeat).collect();
        assert_eq!(repeats, [false, true, false]);
    }

    #[test]
    fn shortcuts_of_the_desktop_type_nothing_but_altgr_does() {
        for modifier in [Code::LeftAlt, Code::RightSuper] {
            let down = Down(Code::S);
            let typed = Typed('s');
            let reports = [Down(modifier), down, typed, Up(modifier), down, typed];
            assert_eq!(keys(&reports), [Key::Char('s')]);
        }
        assert_eq!(keys(&[Down(Code::LeftCtrl), Down(Code::S), Typed('\x13')]), []);
        let altgr = [Down(Code::LeftCtrl), Down(Code::W), Typed('?')];
        assert_eq!(keys(&altgr), [Key::Char('?')]);
    }

    #[test]
    fn control_or_command_with_v_pastes() {
        assert_eq!(keys(&[Down(Code::LeftCtrl), Down(Code::V), Typed('\x16')]), [Key::Paste]);
        assert_eq!(keys(&[Down(Code::LeftSuper), Down(Code::V), Typed('v')]), [Key::Paste]);
        assert_eq!(keys(&[Down(Code::LeftCtrl), Down(Code::V), Typed('@')]), [Key::Char('@')]);
        // A Dvorak layout has its V where the American one has its full stop, and K in place of V.
        assert_eq!(keys(&[Down(Code::LeftSuper), Down(Code::Period), Typed('v')]), [Key::Paste]);
        assert_eq!(keys(&[Down(Code::LeftSuper), Down(Code::V), Typed('k')]), []);
    }

    #[test]
    fn other_layouts_reach_the_digits_and_the_letters() {
        let french = presses(&[Down(Code::Key2), Typed('é'), Down(Code::Key6), Typed('-')]);
        let digits: Vec<_> = french.iter().map(|press| press.digit).collect();
        assert_eq!(digits, [Some('2'), Some('6')]);
        assert_eq!(french[1].key, Key::Char('-'));
        for (code, typed, meant) in
            [(Code::V, 'м', 'v'), (Code::S, 'Σ', 's'), (Code::Q, ';', 'q'), (Code::Q, 'A', 'a')]
        {
            assert_eq!(keys(&[Down(code), Typed(typed)]), [Key::Char(meant)]);
        }
        let without_codes = [Typed('м'), Typed('Σ'), Typed('ж'), Typed('\r')];
        assert_eq!(keys(&without_codes), [Key::Char('v'), Key::Char('s')]);
        assert_eq!(keys(&[Down(Code::LeftCtrl), Typed('ω')]), [Key::Paste]);
    }

    #[test]
    fn arrows_are_never_typed_and_the_keypad_follows_num_lock() {
        assert_eq!(keys(&[Down(Code::Left), Typed('\u{f702}'), Typed('\u{f704}')]), [Key::Left]);
        let six = Down(Code::NumPad6);
        assert_eq!(keys(&[six, six, Typed('6')]), [Key::Right, Key::Char('6')]);
    }
}
