//! X11. A second connection takes over the mouse button, so that minifb cannot drain its events.

use std::ffi::{CStr, c_long};
use std::mem::ManuallyDrop;
use std::ptr;

use anyhow::{Context, Result, bail, ensure};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Xlib};

use super::geometry::scale_in_resources;
use super::{Platform, Screen, Signal};
use crate::draw::{Point, Size};

/// An open connection to the X server.
struct Connection {
    xlib: Xlib,
    display: *mut xlib::Display,
}

impl Connection {
    fn open() -> Result<Connection> {
        let xlib = Xlib::open().context("libX11 is not installed")?;
        // SAFETY: minifb turns on Xlib's locks, which must precede any other call. A null name
        // means `$DISPLAY`.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() && std::env::var_os("WAYLAND_DISPLAY").is_some() {
            bail!("this Wayland desktop runs no XWayland; install xwayland, or turn it on");
        }
        ensure!(!display.is_null(), "there is no display");
        Ok(Connection { xlib, display })
    }

    fn scale(&self) -> f32 {
        // SAFETY: the display is open. It owns the string, which is null or ends in a zero.
        let resources = unsafe {
            let text = (self.xlib.XResourceManagerString)(self.display);
            if text.is_null() { c"" } else { CStr::from_ptr(text) }
        };
        scale_in_resources(&resources.to_string_lossy())
    }

    fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

pub struct Native {
    connection: Connection,
    window: xlib::Window,
    is_full_screen: bool,
}

/// minifb crashes if `XMODIFIERS` names an input method that is not running. We need none.
fn turn_off_input_method() -> Result<()> {
    const NONE: &str = "@im=none";
    if std::env::var_os("XMODIFIERS").is_none_or(|value| value == NONE) {
        return Ok(());
    }
    ensure!(
        num_threads::is_single_threaded() == Some(true),
        "another thread may be reading the environment; start the program with XMODIFIERS={NONE}"
    );
    // SAFETY: this is the only thread, so nothing reads the environment meanwhile.
    unsafe { std::env::set_var("XMODIFIERS", NONE) };
    Ok(())
}

impl Native {
    /// What the window manager says.
    fn read_is_full_screen(&self) -> bool {
        const MOST_STATES: c_long = 64;
        let Connection { xlib, display } = &self.connection;
        let property = self.connection.atom(c"_NET_WM_STATE");
        let full_screen = self.connection.atom(c"_NET_WM_STATE_FULLSCREEN");
        let mut count = 0;
        let mut states = ptr::null_mut();
        // SAFETY: the display is open. Xlib leaves `states` null, or makes it `count` atoms that
        // are ours to free.
        unsafe {
            (xlib.XGetWindowProperty)(
                *display,
                self.window,
                property,
                0,
                MOST_STATES,
                xlib::False,
                xlib::XA_ATOM,
                &mut 0,
                &mut 0,
                &mut count,
                &mut 0,
                &mut states,
            );
            if states.is_null() {
                return false;
            }
            let atoms = std::slice::from_raw_parts(states.cast::<xlib::Atom>(), count as usize);
            let is_full_screen = atoms.contains(&full_screen);
            (xlib.XFree)(states.cast());
            is_full_screen
        }
    }
}

impl Platform for Native {
    fn prepare() -> Result<Screen> {
        turn_off_input_method()?;
        // It stays open, since a server with no other client would reset under minifb.
        let connection = ManuallyDrop::new(Connection::open()?);
        // SAFETY: an open display has a default screen with a visual, and both live as long as it.
        let (screen, visual) = unsafe {
            let screen = &*(connection.xlib.XDefaultScreenOfDisplay)(connection.display);
            (screen, &*screen.root_visual)
        };
        ensure!(
            (visual.red_mask, visual.green_mask, visual.blue_mask) == (0xFF0000, 0xFF00, 0xFF),
            "the display has a depth of {} bits; set it to 24-bit colour",
            screen.root_depth
        );
        Ok(Screen {
            room: Size::clamped(screen.width as usize, screen.height as usize),
            scale: connection.scale(),
            pixels_per_unit: 1.0,
        })
    }

    fn attach(window: &minifb::Window) -> Result<Native> {
        let handle = window.display_handle().map(|handle| handle.as_raw());
        let Ok(RawDisplayHandle::Xlib(handle)) = handle else { bail!("it is not an X11 window") };
        let minifb_display = handle.display.context("it has no display")?.as_ptr().cast();
        let connection = Connection::open()?;
        let window = window.get_window_handle() as xlib::Window;
        let Connection { xlib, display } = &connection;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask;
        let buttons = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
        let minifb_events = keys | xlib::StructureNotifyMask | xlib::FocusChangeMask;
        let our_events = buttons | xlib::FocusChangeMask | xlib::PropertyChangeMask;
        let mut class = xlib::XClassHint {
            res_name: c"hanoi".as_ptr().cast_mut(),
            res_class: c"Hanoi".as_ptr().cast_mut(),
        };
        // SAFETY: both displays are open and the window exists. Xlib only reads the class. Only one
        // connection may listen for a press, so minifb's lets go first.
        unsafe {
            (xlib.XSetClassHint)(*display, window, &mut class);
            (xlib.XSelectInput)(minifb_display, window, minifb_events);
            (xlib.XSync)(minifb_display, xlib::False);
            (xlib.XSelectInput)(*display, window, our_events);
            (xlib.XSync)(*display, xlib::False);
        }
        Ok(Native { connection, window, is_full_screen: false })
    }

    fn has_clipboard_owner() -> bool {
        Connection::open().is_ok_and(|connection| {
            let selection = connection.atom(c"CLIPBOARD");
            // SAFETY: the display is open.
            unsafe { (connection.xlib.XGetSelectionOwner)(connection.display, selection) != 0 }
        })
    }

    fn take_signals(&mut self) -> Vec<Signal> {
        let Connection { xlib, display } = &self.connection;
        let mut signals = Vec::new();
        // SAFETY: the display is open.
        while unsafe { (xlib.XPending)(*display) } > 0 {
            let mut event = xlib::XEvent { pad: [0; 24] };
            // SAFETY: the display is open, and an event is waiting.
            unsafe { (xlib.XNextEvent)(*display, &mut event) };
            if event.get_type() == xlib::PropertyNotify
                && xlib::XPropertyEvent::from(event).atom == self.connection.atom(c"_NET_WM_STATE")
            {
                self.is_full_screen = self.read_is_full_screen();
            }
            let xlib::XButtonEvent { x, y, button, .. } = event.into();
            let at = Point { x, y };
            match event.get_type() {
                xlib::ButtonPress if button == xlib::Button1 => signals.push(Signal::Press(at)),
                xlib::ButtonRelease if button == xlib::Button1 => signals.push(Signal::Release(at)),
                xlib::FocusOut => signals.push(Signal::FocusLost),
                _ => {}
            }
        }
        signals
    }

    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Asks the window manager, as the Extended Window Manager Hints specify.
    fn toggle_full_screen(&mut self) {
        const FROM_APPLICATION: c_long = 1;
        // The next key may come before the window manager's answer.
        self.is_full_screen = !self.is_full_screen;
        let remove_or_add = c_long::from(self.is_full_screen);
        let state = self.connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        let Connection { xlib, display } = &self.connection;
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: *display,
            window: self.window,
            message_type: self.connection.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [remove_or_add, state, 0, FROM_APPLICATION, 0].into(),
        });
        let manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and the event is complete.
        unsafe {
            let root = (xlib.XDefaultRootWindow)(*display);
            (xlib.XSendEvent)(*display, root, xlib::False, manager, &mut event);
            (xlib.XFlush)(*display);
        }
    }
}
