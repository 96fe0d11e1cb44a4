//! Windows. A subclass sees the window's messages before minifb does.

use std::cell::RefCell;
use std::ptr;

use anyhow::{Result, ensure};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromRect,
};
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, ReleaseCapture, SetCapture, VK_LWIN, VK_RWIN,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Platform, Screen, Signal};
use crate::draw::{Point, Size};

/// The dots an inch of a desktop at 100%.
const PLAIN_DPI: f32 = 96.0;

thread_local! {
    static SIGNALS: RefCell<Vec<Signal>> = const { RefCell::new(Vec::new()) };
}

pub struct Native {
    window: HWND,
    /// While the window fills the screen: how it was before.
    windowed: Option<Windowed>,
}

struct Windowed {
    frame: RECT,
    is_maximised: bool,
}

impl Platform for Native {
    fn prepare() -> Result<Screen> {
        // SAFETY: neither call takes a pointer. The first must come before any window.
        let dpi = unsafe {
            SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
            GetDpiForSystem()
        };
        let (width, height) = sides(work_area());
        let room = Size::clamped(width as usize, height as usize);
        Ok(Screen { room, scale: dpi as f32 / PLAIN_DPI, pixels_per_unit: 1.0 })
    }

    fn attach(window: &minifb::Window) -> Result<Native> {
        let window = window.get_window_handle();
        // SAFETY: the window is this thread's, and the procedure needs no data of its own.
        let is_attached = unsafe { SetWindowSubclass(window, Some(intercept), 0, 0) };
        ensure!(is_attached != 0, "cannot listen to the mouse");
        // Windows staggers new windows, which would push the bar off a small screen.
        let work = work_area();
        let (width, height) = sides(frame_of(window));
        let (room_across, room_down) = sides(work);
        let left = work.left + (room_across - width).max(0) / 2;
        let top = work.top + (room_down - height).max(0) / 2;
        place(window, RECT { left, top, right: left + width, bottom: top + height });
        Ok(Native { window, windowed: None })
    }

    fn take_signals(&mut self) -> Vec<Signal> {
        SIGNALS.take()
    }

    fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }

    /// A window with no frame that covers its monitor is what Windows takes for full screen.
    fn toggle_full_screen(&mut self) {
        if let Some(Windowed { frame, is_maximised }) = self.windowed.take() {
            set_style(self.window, style_of(self.window) | WS_OVERLAPPEDWINDOW);
            place(self.window, frame);
            if is_maximised {
                show(self.window, SW_MAXIMIZE);
            }
            return;
        }
        let monitor = monitor_at(frame_of(self.window));
        // The task bar stays over a window that is maximised.
        let is_maximised = style_of(self.window) & WS_MAXIMIZE != 0;
        if is_maximised {
            show(self.window, SW_RESTORE);
        }
        self.windowed = Some(Windowed { frame: frame_of(self.window), is_maximised });
        set_style(self.window, style_of(self.window) & !WS_OVERLAPPEDWINDOW);
        place(self.window, monitor.rcMonitor);
    }

    fn has_own_console() -> bool {
        let mut processes = [0; 2];
        // SAFETY: the list has room for as many as it is said to.
        unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
    }
}

fn show(window: HWND, how: SHOW_WINDOW_CMD) {
    // SAFETY: the window is open.
    unsafe { ShowWindow(window, how) };
}

/// The window has gone to a monitor of another scale, and Windows suggests a frame for it.
fn follow_scale(window: HWND, suggested: RECT) {
    let monitor = monitor_at(suggested);
    if style_of(window) & WS_CAPTION == 0 {
        place(window, monitor.rcMonitor);
        return;
    }
    let (room_across, room_down) = sides(monitor.rcWork);
    let right = suggested.right.min(suggested.left + room_across);
    let bottom = suggested.bottom.min(suggested.top + room_down);
    place(window, RECT { right, bottom, ..suggested });
}

fn frame_of(window: HWND) -> RECT {
    let mut frame = RECT::default();
    // SAFETY: the window is open, and the call fills in one rectangle.
    unsafe { GetWindowRect(window, &mut frame) };
    frame
}

fn place(window: HWND, frame: RECT) {
    let (width, height) = sides(frame);
    let flags = SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: the window is open.
    unsafe { SetWindowPos(window, ptr::null_mut(), frame.left, frame.top, width, height, flags) };
}

fn style_of(window: HWND) -> WINDOW_STYLE {
    // SAFETY: the window is open.
    unsafe { GetWindowLongW(window, GWL_STYLE) as WINDOW_STYLE }
}

fn set_style(window: HWND, style: WINDOW_STYLE) {
    // SAFETY: the window is open.
    unsafe { SetWindowLongW(window, GWL_STYLE, style as i32) };
}

/// The monitor that holds most of a frame.
fn monitor_at(frame: RECT) -> MONITORINFO {
    let mut monitor =
        MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: `monitor` states its own size.
    unsafe { GetMonitorInfoW(MonitorFromRect(&frame, MONITOR_DEFAULTTONEAREST), &mut monitor) };
    monitor
}

/// The main screen, less its task bar.
fn work_area() -> RECT {
    let mut area = RECT::default();
    // SAFETY: this request fills in one rectangle.
    unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
    area
}

fn sides(rect: RECT) -> (i32, i32) {
    (rect.right - rect.left, rect.bottom - rect.top)
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let signal = |signal| SIGNALS.with_borrow_mut(|signals| signals.push(signal));
    let at = Point { x: (long as i16).into(), y: ((long >> 16) as i16).into() };
    // SAFETY: Windows calls this with an open window and a message for it, passed on unchanged.
    unsafe {
        match message {
            // With the capture, the release comes here even from outside the window.
            WM_LBUTTONDOWN => {
                SetCapture(window);
                signal(Signal::Press(at));
            }
            WM_LBUTTONUP => {
                ReleaseCapture();
                signal(Signal::Release(at));
            }
            // This message carries the address of a rectangle.
            WM_DPICHANGED => {
                follow_scale(window, *(long as *const RECT));
                return 0;
            }
            WM_KILLFOCUS => signal(Signal::FocusLost),
            // Keys with Alt or the Windows key are the system's.
            // minifb would type Alt+S, and swallow Alt+F4.
            WM_SYSKEYDOWN | WM_SYSCHAR => return DefWindowProcW(window, message, word, long),
            WM_CHAR if [VK_LWIN, VK_RWIN].iter().any(|&key| GetKeyState(key.into()) < 0) => {
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, word, long)
    }
}

#[test]
#[ignore = "needs a display"]
fn on_a_monitor_of_another_scale_the_window_takes_the_suggested_size_if_it_fits() {
    let window = minifb::Window::new("Test", 600, 400, minifb::WindowOptions::default()).unwrap();
    let native = Native::attach(&window).unwrap();
    let sides_after = |right, bottom| {
        let suggested = RECT { left: 20, top: 40, right, bottom };
        let address = (&raw const suggested) as LPARAM;
        // SAFETY: the window is open, and the rectangle outlives the call.
        unsafe { SendMessageW(native.window, WM_DPICHANGED, 96 << 16 | 96, address) };
        sides(frame_of(native.window))
    };
    assert_eq!(sides_after(320, 240), (300, 200));
    assert_eq!(sides_after(9000, 9000), sides(work_area()));
}

#[test]
#[ignore = "needs a display"]
fn a_maximised_window_fills_the_whole_screen_and_is_maximised_again_afterwards() {
    let options = minifb::WindowOptions { resize: true, ..minifb::WindowOptions::default() };
    let window = minifb::Window::new("Test", 400, 300, options).unwrap();
    let mut native = Native::attach(&window).unwrap();
    let handle = native.window;
    let is_maximised = || style_of(handle) & WS_MAXIMIZE != 0;
    show(handle, SW_MAXIMIZE);
    native.toggle_full_screen();
    assert!(!is_maximised());
    assert_eq!(sides(frame_of(handle)), sides(monitor_at(frame_of(handle)).rcMonitor));
    native.toggle_full_screen();
    assert!(is_maximised());
}
