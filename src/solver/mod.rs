//! Solving a puzzle. Start at `recursion`, which has the textbook function and what runs it.
//!
//! | Files | Their job |
//! |---|---|
//! | `recursion`, `variants` | The recursive functions, each beside its pseudocode |
//! | `algorithm`, `body`, `pseudocode` | Which function solves a puzzle, and how it is shown |
//! | `call`, `active_call`, `tally` | One call, what its function is given, and its size |
//! | `route`, `moment` | A whole solution, and the solver's state at one point of it |
//! | `solving`, `planning`, `search`, `distances`, `distance` | Finding the route between any two boards |
//! | `counter` | The move number as a binary counter |

mod active_call;
mod algorithm;
mod body;
mod call;
mod counter;
mod distance;
mod distances;
mod moment;
mod planning;
mod pseudocode;
mod recursion;
mod route;
mod search;
mod solving;
mod tally;
#[cfg(test)]
mod tests;
mod variants;

pub use algorithm::Base;
pub(crate) use call::first_where;
pub use call::{Call, Leg, Span};
pub use counter::Counter;
pub use distance::Distance;
pub use distances::{BackgroundSearch, Distances, SearchCache};
pub use moment::{CodeLine, Moment, StackFrame};
pub use pseudocode::{Branch, Pseudocode};
pub use recursion::HANOI;
pub use route::Route;
pub use search::most_disks_to_search;
pub use variants::{Split, splits};
