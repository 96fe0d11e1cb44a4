//! What minifb lacks, with a file for each platform. These files hold the program's only `unsafe`.

#![allow(unsafe_code)]

mod geometry;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

use minifb::{MouseMode, ScaleMode};

pub use self::geometry::Screen;
pub use self::native::Native;
use crate::draw::Point;

pub trait Platform: Sized {
    /// How minifb is to lay a frame of [`Platform::size`] in the window, pixel for pixel.
    const SCALE_MODE: ScaleMode = ScaleMode::UpperLeft;

    /// Readies the process for a window, and refuses a display that minifb cannot draw on.
    fn prepare() -> anyhow::Result<Screen>;

    fn attach(window: &minifb::Window) -> anyhow::Result<Self>;

    fn after_first_update(&mut self) {}

    fn has_own_console() -> bool {
        false
    }

    /// Whether a program offers content, where an empty result does not show that none does.
    fn has_clipboard_owner() -> bool {
        false
    }

    /// The width and the height of the picture in pixels. Either may be zero.
    fn size(&self, window: &minifb::Window) -> (usize, usize) {
        window.get_size()
    }

    /// Where the pointer is, in the picture's pixels.
    fn pointer(&self, window: &minifb::Window) -> Option<Point> {
        let (x, y) = window.get_mouse_pos(MouseMode::Pass)?;
        Some(Point { x: x as i32, y: y as i32 })
    }

    /// What has happened since the last call, in order. minifb keeps only whether the button is
    /// down, so it would miss a quick click.
    fn take_signals(&mut self) -> Vec<Signal>;

    /// The desktop can change this too.
    fn is_full_screen(&self) -> bool;

    fn toggle_full_screen(&mut self);
}

#[derive(Clone, Copy)]
pub enum Signal {
    /// The main mouse button went down in this window.
    Press(Point),
    /// It came up again, wherever the pointer is.
    Release(Point),
    /// Keys that are down now will come up unseen.
    FocusLost,
    /// The desktop asks the program to end.
    #[cfg(target_os = "macos")]
    Quit,
}
