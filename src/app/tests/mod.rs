//! The whole app, driven through a scripted host.

mod code;
mod lecture;
mod paste;
mod play;
mod prompt;
mod teaching;
mod variants;
mod watch;

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Event, Host, Input, Options, ReadText, run};
use crate::draw::{DrawList, Point, Rect, Size};
use crate::input::{Answer, Key, KeyPress};
use crate::oracle::disks;
use crate::playback::Mode;
use crate::puzzle::{Board, DiskCount, Peg, PuzzleSpec};

/// A key that means nothing. After it the host waits for the picture to change.
const AWAIT: Event = Event::Key(KeyPress { key: Key::FullScreen, digit: None, is_repeat: true });
const FRAME: f64 = 1.0 / 60.0;

/// What the host does when it is given a frame.
type Cue = Box<dyn FnOnce(&DrawList, &mut Size) -> Input>;

/// A host that follows cues, one a frame. When they run out the window is closed.
#[derive(Default)]
struct Scripted {
    size: Size,
    cues: VecDeque<Cue>,
    frames: Vec<DrawList>,
    saved: Vec<DrawList>,
    is_full_screen: bool,
    /// What each paste gets in turn.
    copies: VecDeque<ReadText>,
    /// Whether a cue waits until the frame differs from this one.
    waits_from: Option<DrawList>,
}

impl Host for Scripted {
    fn size(&self) -> Size {
        self.size
    }

    fn present(&mut self, frame: DrawList) -> anyhow::Result<Input> {
        if self.waits_from.as_ref() == Some(&frame) {
            std::thread::yield_now();
            return Ok(Input::default());
        }
        let close = Input { seconds: 0.0, events: vec![Event::Close] };
        let input = self.cues.pop_front().map_or(close, |cue| cue(&frame, &mut self.size));
        self.waits_from = input.events.contains(&AWAIT).then(|| frame.clone());
        self.frames.push(frame);
        Ok(input)
    }

    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    fn set_full_screen(&mut self, is_full: bool) {
        self.is_full_screen = is_full;
    }

    fn clipboard(&mut self) -> ReadText {
        self.copies.pop_front().unwrap()
    }

    fn save(&mut self, picture: DrawList) -> Option<String> {
        self.saved.push(picture);
        Some("Saved it".into())
    }
}

fn scripted() -> Scripted {
    Scripted { size: Size::clamped(1280, 720), ..Scripted::default() }
}

fn watching(count: u8, mode: Mode) -> Options {
    Options {
        spec: PuzzleSpec { disks: Some(disks(count)), ..PuzzleSpec::default() },
        answer: Some(Answer::Watch(mode)),
        ..Options::default()
    }
}

impl Options {
    /// Another puzzle of as many disks.
    fn with_spec(self, spec: PuzzleSpec) -> Options {
        Options { spec: PuzzleSpec { disks: self.spec.disks, ..spec }, ..self }
    }
}

fn playing(count: u8) -> Options {
    Options { answer: Some(Answer::Play), ..watching(count, Mode::Animated) }
}

fn paused(count: u8) -> Options {
    Options { paused: true, ..watching(count, Mode::Animated) }
}

fn key(character: char) -> Event {
    let key = match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Escape,
        '\x08' => Key::Backspace,
        '<' => Key::Left,
        '>' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '^' => Key::Home,
        '$' => Key::End,
        other => Key::Char(other),
    };
    Event::Key(KeyPress::from(key))
}

impl Scripted {
    fn cue(mut self, cue: impl FnOnce(&DrawList, &mut Size) -> Input + 'static) -> Self {
        self.cues.push_back(Box::new(cue));
        self
    }

    fn events(self, seconds: f64, events: Vec<Event>) -> Self {
        self.cue(move |_, _| Input { seconds, events })
    }

    /// All within one frame. `<`, `>`, `^` and `$` stand for Left, Right, Home and End.
    fn keys(self, typed: &str) -> Self {
        self.events(0.0, typed.chars().map(key).collect())
    }

    fn wait(mut self, seconds: f64) -> Self {
        let frames = (seconds / FRAME).round() as usize;
        for _ in 0..frames {
            self = self.events(FRAME, vec![]);
        }
        self
    }

    fn resize(self, width: usize, height: usize) -> Self {
        self.cue(move |_, size| {
            *size = Size::clamped(width, height);
            Input::default()
        })
    }

    /// Moves the pointer to where a text is drawn, then sends the events.
    fn point_at(self, text: &'static str, then: &'static [Event]) -> Self {
        self.cue(move |frame, _| {
            let pointer = Event::Pointer(frame.place(text).centre());
            Input { seconds: 0.0, events: [&[pointer], then].concat() }
        })
    }

    fn click(self, text: &'static str) -> Self {
        self.point_at(text, &[Event::Press, Event::Release])
    }

    fn check(self, check: impl FnOnce(&DrawList) + 'static) -> Self {
        self.cue(|frame, _| {
            check(frame);
            Input::default()
        })
    }

    fn expect(self, text: &'static str) -> Self {
        self.check(move |frame| assert!(frame.says(text), "{text} in {:?}", frame.words()))
    }

    fn expect_count(self, label: &'static str, count: u128) -> Self {
        self.check(move |frame| assert_eq!(frame.count(label), Some(count), "{label}"))
    }

    fn expect_move(self, number: u128) -> Self {
        self.expect_count("Current Move Number", number)
    }

    /// Runs the app, which must take every cue.
    fn run(mut self, options: Options) -> Self {
        run(&mut self, options).unwrap();
        assert!(self.cues.is_empty(), "the app ended early");
        self
    }

    /// Random keys, clicks, drags, resizes and time steps.
    fn random_input(mut self, random: &mut fastrand::Rng, keys: &str, frames: usize) -> Self {
        let keys: Vec<char> = keys.chars().collect();
        for _ in 0..frames {
            if random.u8(..25) == 0 {
                self = self.resize(random.usize(..1400), random.usize(..900));
            }
            let seconds = random.choice([0.0, FRAME, FRAME, 0.1, 0.7, 30.0]).unwrap();
            let events = (0..random.usize(..=3)).map(|_| match random.u8(..10) {
                0 => Event::Press,
                1 => Event::Release,
                2 => Event::Pointer(Point { x: random.i32(-50..1400), y: random.i32(-50..560) }),
                _ => key(*random.choice(&keys).unwrap()),
            });
            self = self.events(seconds, events.collect());
        }
        self
    }
}

/// Reading a frame as a person would.
impl DrawList {
    fn words(&self) -> Vec<&str> {
        self.texts().map(|(text, _)| text).collect()
    }

    fn says(&self, part: &str) -> bool {
        // A sentence may be wrapped over several lines.
        self.words().join(" ").contains(part)
    }

    /// Where a text is. Of equal texts the frontmost counts: a peg's number, not a disk's.
    fn place(&self, wanted: &str) -> Rect {
        let found = self.texts().filter(|(text, _)| *text == wanted).last();
        let (_, area) = found.unwrap_or_else(|| panic!("no {wanted} in {:?}", self.words()));
        area
    }

    /// Each row of the stack's table from the top, as its texts from the left.
    fn list_stack_rows(&self) -> Vec<String> {
        let left = self.place("Call stack").x;
        let format_row = |(_, status): (&str, Rect)| {
            let is_in_row =
                |area: &Rect| area.x >= left && area.centre().y.abs_diff(status.centre().y) <= 2;
            let row = self.texts().filter(|(_, area)| is_in_row(area));
            row.sorted_by_key(|(_, area)| area.x).map(|(text, _)| text).join(" ")
        };
        let statuses =
            self.texts().filter(|(text, _)| *text == "runs" || text.starts_with("waits at"));
        statuses.sorted_by_key(|(_, area)| area.y).map(format_row).collect()
    }

    /// The number that follows a label.
    fn count(&self, label: &str) -> Option<u128> {
        let (number, _) = self.texts().skip_while(|(text, _)| *text != label).nth(1)?;
        number.replace(',', "").parse().ok()
    }

    /// The board view's disks, from where their numbers are. `None` if one is between pegs, and a
    /// panic if one lies on a smaller.
    fn board(&self, count: u8) -> Option<Board> {
        self.board_of(count, 3)
    }

    fn board_of(&self, count: u8, peg_count: usize) -> Option<Board> {
        let areas = self.disk_number_areas(count, peg_count);
        let pegs: Vec<Peg> =
            areas.iter().map(|&area| self.peg_under(area, peg_count)).collect::<Option<_>>()?;
        for larger in 0..pegs.len() {
            for smaller in 0..larger {
                assert!(pegs[larger] != pegs[smaller] || areas[larger].y > areas[smaller].y);
            }
        }
        Some(Board::from_fn(DiskCount::new(count)?, peg_count, |disk| pegs[usize::from(disk - 1)]))
    }

    /// Where each disk's number is, from the smallest disk up.
    fn disk_number_areas(&self, count: u8, peg_count: usize) -> Vec<Rect> {
        let mut numbers: Vec<_> = self
            .texts()
            .filter_map(|(text, area)| Some((text.parse::<u8>().ok()?, area)))
            .collect();
        // The disks' numbers come after the counters and before those of the pegs.
        let end = numbers.len() - peg_count;
        let disk_numbers = &mut numbers[end - usize::from(count)..end];
        disk_numbers.sort_by_key(|&(disk, _)| disk);
        disk_numbers.iter().map(|&(_, area)| area).collect()
    }

    fn peg_under(&self, area: Rect, peg_count: usize) -> Option<Peg> {
        Peg::first(peg_count).find(|peg| {
            let peg_x = self.size.width * i32::from(peg.number()) / (peg_count as i32 + 1);
            area.centre().x.abs_diff(peg_x) <= 1
        })
    }
}
