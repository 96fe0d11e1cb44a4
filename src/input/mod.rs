//! Keys, the commands that keys and clicks give, and the state of the dialogs. Nothing here draws.

mod bindings;
mod command;
mod dialog;
mod export;
mod key;

pub use bindings::{Activity, Binding};
pub use command::Command;
pub use dialog::{Answer, Choice, Field, vary};
pub use export::ExportKind;
pub use key::{Key, KeyPress};
