//! Numbers, positions and moves, to and from text.

mod changes;
mod code;
mod duration;
pub mod function;
mod listing;
mod names;
mod number;
mod phrases;
mod position;
mod program;
mod quoting;
mod setting;
mod shell;

pub use changes::{Change, DiffLine, diff_listings};
pub use code::{CallForm, Code, Language, Spare};
pub use duration::human_duration;
pub use listing::{LineKind, ListingLine};
pub use names::{LONGEST_NAME, PegNames, Pegs};
pub use number::{
    MoveRange, counted, grouped, last_groups, parse_disks, parse_move_number, parse_rate,
    parse_whole, within,
};
pub use phrases::{beyond_search, capitalised, search_limit, within_rules};
pub use position::parse_position;
pub use quoting::{QuotedLine, csv_text, is_unsafe, quoted, shortened};
pub use setting::{Setting, Words, value_after};
pub use shell::join_for_shell;

/// Text that is not the value it should be. The message says what is wrong, and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);
