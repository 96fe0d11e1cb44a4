//! Drawing as data: a draw list, and the painter that turns it into pixels.

mod colour;
mod damage;
mod font;
mod geometry;
mod icon;
mod list;
mod painter;
mod shape;
mod stencil;

pub use colour::Colour;
pub use font::{Font, TextStyle, can_draw, to_drawable};
pub use geometry::{Point, Rect, Size};
pub use icon::Icon;
pub use list::{Content, DrawList};
pub use painter::{Image, Painter};
pub use shape::{Shape, get_curve_point};
