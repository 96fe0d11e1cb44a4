//! macOS. The size, the pointer and the clicks all come from the view that is drawn in.
//!
//! What this rests on, in `src` of minifb 0.29:
//!
//! | Lines | What they do |
//! |---|---|
//! | `os/macos/mod.rs` 289-301, `MacMiniFB.m` 251-256, 293 | `window_handle` is the Metal view, which fills the content area and grows with it |
//! | `OSXWindow.m` 178-241 | `contentView` is a title bar taller than that, so it is not used |
//! | `MacMiniFB.m` 483-487 | minifb's pointer subtracts a title bar even in full screen, so it is not used |
//! | `OSXWindowFrameView.m` 436-456 | minifb's size changes only after a drag, so it is not used |
//! | `MacMiniFB.m` 187 | A new window's size is in points |
//! | `OSXWindowFrameView.m` 72-76, 200-250 | `Stretch` lays a buffer of any size over the whole view |
//! | `MacMiniFB.m` 155-158, 381-383 | Cmd+Q sends `terminate:`, and the application has no delegate |
//! | `MacMiniFB.m` 175-189 | The window never asks for `FullScreenPrimary`, without which macOS 26 may ignore full screen |
//! | `os/macos/mod.rs` 447-454 | Its callbacks are null until its first update has ended, so no input may reach it before |
//! | `MacMiniFB.m` 453-459 | Each event goes through `sendEvent:`, where a local monitor sees it |

use std::cell::RefCell;
use std::ptr::NonNull;

use anyhow::{Context, Result, bail};
use block2::RcBlock;
use minifb::ScaleMode;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventMask,
    NSEventType, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::NSPoint;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::geometry::PointGrid;
use super::{Platform, Screen, Signal};
use crate::draw::{Point, Size};

thread_local! {
    static SIGNALS: RefCell<Vec<Signal>> = const { RefCell::new(Vec::new()) };
}

define_class!(
    /// Turns Cmd+Q and the Dock's Quit into a signal, so that the program ends as it does for Q.
    // SAFETY: `NSObject` asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct QuitDelegate;

    // SAFETY: `NSObject` implements it.
    unsafe impl NSObjectProtocol for QuitDelegate {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl NSApplicationDelegate for QuitDelegate {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            SIGNALS.with_borrow_mut(|signals| signals.push(Signal::Quit));
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

pub struct Native {
    canvas: Canvas,
    monitor: Retained<AnyObject>,
    /// Drops all input until minifb can take it.
    gate: Option<Retained<AnyObject>>,
    /// The application does not keep its delegate alive.
    _delegate: Retained<QuitDelegate>,
}

/// The view that is drawn in, and its window.
#[derive(Clone)]
struct Canvas {
    view: Retained<NSView>,
    window: Retained<NSWindow>,
}

impl Canvas {
    fn grid(&self) -> PointGrid {
        let size = self.view.bounds().size;
        let pixels_per_point = self.window.backingScaleFactor();
        PointGrid { width: size.width, height: size.height, pixels_per_point }
    }

    fn pixel_at(&self, in_window: NSPoint) -> Point {
        let in_view = self.view.convertPoint_fromView(in_window, None);
        self.grid().pixel_at(in_view.x, in_view.y)
    }

    fn on_button(&self, event: &NSEvent) {
        if event.windowNumber() != self.window.windowNumber() {
            return;
        }
        let at = self.pixel_at(event.locationInWindow());
        let is_press = event.r#type() == NSEventType::LeftMouseDown;
        let signal = if is_press { Signal::Press(at) } else { Signal::Release(at) };
        SIGNALS.with_borrow_mut(|signals| signals.push(signal));
    }
}

/// Adds a monitor that lets no key, click or scroll through.
fn drop_all_input() -> Result<Retained<AnyObject>> {
    // The events that activate the application and show the window must pass.
    let mask = NSEventMask::Any
        - NSEventMask::AppKitDefined
        - NSEventMask::SystemDefined
        - NSEventMask::ApplicationDefined;
    let handler = RcBlock::new(|_: NonNull<NSEvent>| std::ptr::null_mut());
    // SAFETY: a handler may return null, which ends the event there.
    let gate = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &handler) };
    gate.context("cannot listen to the keyboard")
}

impl Platform for Native {
    const SCALE_MODE: ScaleMode = ScaleMode::Stretch;

    fn prepare() -> Result<Screen> {
        let thread = MainThreadMarker::new().context("this is not the main thread")?;
        let screen = NSScreen::mainScreen(thread).context("there is no display")?;
        let room = screen.visibleFrame().size;
        let pixels_per_point = screen.backingScaleFactor();
        let grid = PointGrid { width: room.width, height: room.height, pixels_per_point };
        let (width, height) = grid.size_in_pixels();
        let scale = pixels_per_point as f32;
        Ok(Screen { room: Size::clamped(width, height), scale, pixels_per_unit: scale })
    }

    fn attach(window: &minifb::Window) -> Result<Native> {
        let thread = MainThreadMarker::new().context("this is not the main thread")?;
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let Ok(RawWindowHandle::AppKit(handle)) = handle else { bail!("it has no view") };
        // SAFETY: the handle is minifb's view, which is alive while its window is open.
        let view = unsafe { Retained::retain(handle.ns_view.as_ptr().cast::<NSView>()) };
        let view = view.context("it has no view")?;
        let window = view.window().context("its view is in no window")?;
        let behaviour = window.collectionBehavior() | NSWindowCollectionBehavior::FullScreenPrimary;
        window.setCollectionBehavior(behaviour);
        let canvas = Canvas { view, window };

        let watched = canvas.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive while the handler runs.
            watched.on_button(unsafe { event.as_ref() });
            event.as_ptr()
        });
        let mask = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp;
        // SAFETY: the handler returns the event that it was given.
        let monitor =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &handler) };
        let monitor = monitor.context("cannot listen to the mouse")?;

        // SAFETY: this is `NSObject`'s `init`, and the class has no fields to set.
        let delegate: Retained<QuitDelegate> =
            unsafe { msg_send![QuitDelegate::alloc(thread), init] };
        let application = NSApplication::sharedApplication(thread);
        application.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        Ok(Native { canvas, monitor, gate: Some(drop_all_input()?), _delegate: delegate })
    }

    fn after_first_update(&mut self) {
        if let Some(gate) = self.gate.take() {
            // SAFETY: this is the monitor that `drop_all_input` added, and it is removed once.
            unsafe { NSEvent::removeMonitor(&gate) };
        }
    }

    fn size(&self, _: &minifb::Window) -> (usize, usize) {
        self.canvas.grid().size_in_pixels()
    }

    fn pointer(&self, _: &minifb::Window) -> Option<Point> {
        Some(self.canvas.pixel_at(self.canvas.window.mouseLocationOutsideOfEventStream()))
    }

    fn take_signals(&mut self) -> Vec<Signal> {
        let mut signals = SIGNALS.take();
        if !self.canvas.window.isKeyWindow() {
            signals.push(Signal::FocusLost);
        }
        signals
    }

    fn is_full_screen(&self) -> bool {
        self.canvas.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    fn toggle_full_screen(&mut self) {
        self.canvas.window.toggleFullScreen(None);
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that `attach` added, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}
