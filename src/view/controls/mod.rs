//! What surrounds the picture in the window. No saved picture has it.

mod bar;
mod button;
mod dialog;
mod help;
mod menu;
mod progress;
mod timeline;

pub use bar::Bar;
pub use dialog::{
    Message, Prompt, draw_choice, draw_footer, draw_message, draw_modal_prompt, draw_prompt,
    draw_title_page, draw_variants,
};
pub use help::draw_help;
pub use menu::{Focus, Menu, MenuState};
pub use progress::draw_export_progress;
