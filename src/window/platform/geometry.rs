//! The platforms' arithmetic. It is compiled everywhere, so that its tests run everywhere.

#[cfg(any(test, target_os = "macos"))]
use crate::draw::Point;
use crate::draw::Size;

pub struct Screen {
    /// The pixels that a window and its frame may take.
    pub room: Size,
    /// 1.5 where the desktop is set to 150%.
    pub scale: f32,
    /// The pixels in one unit of the size that minifb is asked for: 2 on a Retina screen.
    pub pixels_per_unit: f32,
}

impl Screen {
    /// The default size at the desktop's scale, shrunk to leave room for a frame and a title bar.
    pub fn default_size(&self) -> Size {
        let width = Size::DEFAULT.width as f32;
        let height = Size::DEFAULT.height as f32;
        let fitting_across = self.room.width as f32 * 0.96 / width;
        let fitting_down = self.room.height as f32 * 0.88 / height;
        let scale = self.scale.min(fitting_across).min(fitting_down);
        Size::clamped((width * scale) as usize, (height * scale) as usize)
    }

    /// What to ask minifb for, to get a picture of this many pixels.
    pub fn in_units(&self, pixels: Size) -> Size {
        let units = |length: i32| (length as f32 / self.pixels_per_unit).round() as usize;
        Size::clamped(units(pixels.width), units(pixels.height))
    }
}

/// The scale that an X11 desktop states among its resources, where 96 dots an inch are 100%.
#[cfg(any(test, all(unix, not(target_os = "macos"))))]
pub fn scale_in_resources(resources: &str) -> f32 {
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"));
    let dots = value.and_then(|value| value.trim().parse::<f32>().ok());
    dots.filter(|dots| (48.0..=960.0).contains(dots)).map_or(1.0, |dots| dots / 96.0)
}

/// An AppKit view, which counts in points from its lower left corner.
#[cfg(any(test, target_os = "macos"))]
pub struct PointGrid {
    pub width: f64,
    pub height: f64,
    pub pixels_per_point: f64,
}

#[cfg(any(test, target_os = "macos"))]
impl PointGrid {
    pub fn size_in_pixels(&self) -> (usize, usize) {
        let pixels = |points: f64| (points * self.pixels_per_point).round() as usize;
        (pixels(self.width), pixels(self.height))
    }

    /// The pixel at a point. One on the title bar lies above the picture.
    pub fn pixel_at(&self, x: f64, y: f64) -> Point {
        let pixel = |points: f64| (points * self.pixels_per_point).floor() as i32;
        Point { x: pixel(x), y: pixel(self.height - y) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(width: usize, height: usize, scale: f32) -> Screen {
        Screen { room: Size::clamped(width, height), scale, pixels_per_unit: 1.0 }
    }

    #[test]
    fn the_default_window_follows_the_scale_and_fits_the_screen() {
        assert_eq!(screen(1920, 1040, 1.0).default_size(), Size::clamped(1280, 720));
        assert_eq!(screen(3840, 2100, 2.0).default_size(), Size::clamped(2560, 1440));
        assert_eq!(screen(1280, 680, 1.0).default_size(), Size::clamped(1063, 598));
        assert_eq!(screen(1920, 1020, 1.5).default_size(), Size::clamped(1595, 897));
    }

    #[test]
    fn an_x11_desktop_states_its_scale_or_has_none() {
        assert_eq!(scale_in_resources("Xcursor.size:\t48\nXft.dpi:\t192\n"), 2.0);
        assert_eq!(["", "Xft.dpi: 0", "Xft.dpi: NaN"].map(scale_in_resources), [1.0; 3]);
    }

    #[test]
    fn a_retina_window_is_asked_for_in_points_and_drawn_in_pixels() {
        let retina = Screen { pixels_per_unit: 2.0, ..screen(2880, 1750, 2.0) };
        assert_eq!(retina.in_units(retina.default_size()), Size::clamped(1280, 720));
        let view = PointGrid { width: 1280.0, height: 720.0, pixels_per_point: 2.0 };
        assert_eq!(view.size_in_pixels(), (2560, 1440));
    }

    #[test]
    fn a_click_lands_on_the_pixel_under_it() {
        let view = PointGrid { width: 1280.0, height: 720.0, pixels_per_point: 2.0 };
        assert_eq!(view.pixel_at(0.0, 720.0), Point { x: 0, y: 0 });
        assert_eq!(view.pixel_at(130.5, 20.0), Point { x: 261, y: 1400 });
        assert_eq!(view.pixel_at(600.0, 720.25).y, -1);
    }
}
