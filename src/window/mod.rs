//! The window host. It has the only clock that drives frames, and sleeps between them.

mod clipboard;
mod keyboard;
mod platform;
mod saving;

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use minifb::WindowOptions;

use self::keyboard::Keyboard;
use self::platform::{Native, Platform, Signal};
pub use self::saving::{FrameRecorder, saving_folder};
use crate::app::{Event, Exporter, Host, Input, ReadText};
use crate::capture::Interrupt;
use crate::draw::{DrawList, Painter, Point, Size};
use crate::puzzle::Puzzle;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// minifb does not repaint an uncovered window, so an unchanged frame is sent again this often.
const REFRESH: Duration = Duration::from_millis(250);
/// After a longer gap the program was held up, as Windows does while the title bar is held.
const STALL: Duration = Duration::from_millis(250);

pub struct Window {
    // Dropped in this order: Windows reads the painter's pixels for as long as the window is open.
    native: Native,
    window: minifb::Window,
    painter: Painter,
    keyboard: Keyboard,
    pointer: Option<Point>,
    presented_at: Instant,
    /// When the frame now showing was due.
    due: Instant,
    interrupt: Interrupt,
    pub recorder: Option<FrameRecorder>,
    pub exporter: Option<Box<dyn Exporter>>,
    on_random: fn(Puzzle, u64),
}

impl Window {
    /// With no size it takes the default, or as much of it as fits the screen.
    pub fn open(
        size: Option<Size>,
        interrupt: Interrupt,
        on_random: fn(Puzzle, u64),
    ) -> Result<Self> {
        let (mut window, mut native) = open_native(size).map_err(|cause| {
            anyhow!(
                "cannot open a window: {cause:#}\n\
                 Pictures need no window: try `hanoi capture 4 -o frames`"
            )
        })?;
        // minifb's own pacing drifts.
        window.set_target_fps(0);
        let keyboard = Keyboard::attach(&mut window);
        // On Windows, minifb misses a change of size until its first update.
        window.update();
        native.after_first_update();
        Ok(Window {
            keyboard,
            native,
            window,
            painter: Painter::default(),
            pointer: None,
            presented_at: Instant::now(),
            due: Instant::now(),
            interrupt,
            recorder: None,
            exporter: None,
            on_random,
        })
    }

    /// Sleeps until the next frame is due, and returns the time from the last one.
    fn wait(&mut self) -> Duration {
        let last = self.due;
        sleep((last + FRAME).saturating_duration_since(Instant::now()));
        self.window.update();
        while self.is_minimised() && !self.is_closing() {
            sleep(FRAME);
            self.window.update();
        }
        // A late frame is not made up for with a burst; the time it took still counts.
        let now = Instant::now();
        self.due = if now > last + 2 * FRAME { now } else { last + FRAME };
        let elapsed = self.due - last;
        if elapsed > STALL { FRAME } else { elapsed }
    }

    /// On Windows a minimised window has no size, and so no picture to show or record.
    fn is_minimised(&self) -> bool {
        let (width, height) = self.native.size(&self.window);
        width == 0 || height == 0
    }

    fn is_closing(&self) -> bool {
        !self.window.is_open() || self.interrupt.check().is_err()
    }

    fn take_events(&mut self) -> Vec<Event> {
        let mut events: Vec<_> = self.keyboard.take_presses().into_iter().map(Event::Key).collect();
        for signal in self.native.take_signals() {
            match signal {
                Signal::Press(at) => {
                    self.move_pointer(at, &mut events);
                    events.push(Event::Press);
                }
                Signal::Release(at) => {
                    self.move_pointer(at, &mut events);
                    events.push(Event::Release);
                }
                Signal::FocusLost => self.keyboard.release_all(),
                #[cfg(target_os = "macos")]
                Signal::Quit => events.push(Event::Close),
            }
        }
        if let Some(at) = self.native.pointer(&self.window) {
            self.move_pointer(at, &mut events);
        }
        if self.is_closing() {
            events.push(Event::Close);
        }
        events
    }

    /// Adds an event unless the pointer is there already.
    fn move_pointer(&mut self, to: Point, events: &mut Vec<Event>) {
        if self.pointer != Some(to) {
            self.pointer = Some(to);
            events.push(Event::Pointer(to));
        }
    }
}

/// Whether the program has a console to itself, as it has on Windows after a double click.
pub fn has_own_console() -> bool {
    Native::has_own_console()
}

fn open_native(size: Option<Size>) -> Result<(minifb::Window, Native)> {
    let screen = Native::prepare()?;
    let size = screen.in_units(size.unwrap_or(screen.default_size()));
    let options =
        WindowOptions { resize: true, scale_mode: Native::SCALE_MODE, ..WindowOptions::default() };
    let window = minifb::Window::new("Towers Of Hanoi", size.width(), size.height(), options)
        .map_err(|error| anyhow!("{error:?}"))?;
    let native = Native::attach(&window)?;
    Ok((window, native))
}

impl Host for Window {
    fn size(&self) -> Size {
        let (width, height) = self.native.size(&self.window);
        Size::clamped(width, height)
    }

    fn present(&mut self, frame: DrawList) -> Result<Input> {
        let size = frame.size;
        let damage = self.painter.paint(frame);
        if !damage.is_empty() || self.presented_at.elapsed() >= REFRESH {
            let pixels = self.painter.image().pixels();
            self.window
                .update_with_buffer(pixels, size.width(), size.height())
                .context("cannot draw in the window")?;
            self.presented_at = Instant::now();
        }
        let seconds = self.wait().as_secs_f64();
        Ok(Input { seconds, events: self.take_events() })
    }

    fn is_full_screen(&self) -> bool {
        self.native.is_full_screen()
    }

    fn set_full_screen(&mut self, is_full: bool) {
        if is_full != self.is_full_screen() {
            self.native.toggle_full_screen();
        }
    }

    fn save(&mut self, picture: DrawList) -> Option<String> {
        Some(match saving::save_new(picture) {
            Ok(path) => format!("Saved {}", path.display()),
            Err(error) => format!("Not saved: {error:#}"),
        })
    }

    fn clipboard(&mut self) -> ReadText {
        clipboard::create_reader()
    }

    fn exporter(&mut self) -> Option<&mut (dyn Exporter + 'static)> {
        self.exporter.as_deref_mut()
    }

    fn record(&mut self, picture: &dyn Fn() -> DrawList) -> Result<Option<String>> {
        match &mut self.recorder {
            Some(recorder) => recorder.record(picture),
            None => Ok(None),
        }
    }

    fn drew_at_random(&mut self, puzzle: Puzzle, seed: u64) {
        (self.on_random)(puzzle, seed);
    }
}
