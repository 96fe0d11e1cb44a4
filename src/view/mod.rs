//! State to draw list. Every function here is pure: the same state gives the same list.
//!
//! A `scene` says what is to be shown. `picture` resolves its `style`, has `layout` arrange the
//! `panels` of one of the `views`, and draws them. The window adds its `controls`. All draw on a
//! `sketch`.

mod calls;
mod contents;
pub mod controls;
mod disks;
mod layout;
mod motion;
mod palette;
mod panels;
mod picture;
mod question;
mod scene;
mod sheet;
mod sketch;
mod stage;
mod style;
#[cfg(test)]
pub mod tests;
mod text;
mod view_info;
mod views;

pub use contents::Contents;
pub use controls::Prompt;
pub use question::{Question, worksheet_instruction};
pub use scene::Scene;
pub use sheet::{Paper, PaperSize, Sheet};
pub use sketch::{Hotspot, Sketch, Target};
pub use text::Text;
