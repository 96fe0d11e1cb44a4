//! The Towers of Hanoi: a recursive solver, and a renderer for any point of its run.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let route = hanoi::Puzzle::classic("64".parse()?).route();
//! assert_eq!(route.length(), u64::MAX);
//!
//! // Enter the recursion half way, and stop at the first move.
//! let first = route.solve(u64::MAX / 2, |moment| ControlFlow::Break(moment.next));
//! let first = first.break_value().flatten().map(|next| next.to_string());
//! assert_eq!(first.as_deref(), Some("Move Disk 64 from Peg 1 to Peg 3"));
//! # Ok::<(), hanoi::ParseError>(())
//! ```
//!
//! [`Route::solve`] runs the solver, and [`Renderer`] draws.
//!
//! The plain picture, its colours and its wording follow a Java workshop program, which comments
//! call the Java version.
//!
//! # How a frame travels
//!
//! The plain path runs through five files, in this order.
//!
//! | Part | File |
//! |---|---|
//! | The prompts for the disks and the mode | `app/prompt.rs` |
//! | The recursive solver | `solver/recursion.rs` |
//! | The blocking visualizer | `app/watch.rs` |
//! | The painter | `draw/painter.rs` |
//! | The PNG encoder | `capture/png.rs` |
//!
//! ```text
//! solver -> visualizer -> scene -> draw list -> host -> painter -> pixels
//!    ^          |                                 |
//!    +- break --+<------ time and events ---------+
//! ```
//!
//! 1. The solver recurses, and calls the visualizer before each move.
//! 2. The visualizer blocks. It makes frames for as long as the playhead stays before the end of
//!    that move.
//! 3. For each frame it works out a scene, with its contents. The board is the solver's. The stack
//!    is that of the step on show, which may be a call, a return or a move just made. The solver
//!    does not stop there, so the timeline finds that stack by one descent through the calls.
//! 4. The view's layout gives each panel its bounds, and the panels fill a draw list of plain data,
//!    with the places that can be clicked. This is a pure function, and starts no search: a game or
//!    a replay brings its distances.
//! 5. The host takes the list. The window paints it and sleeps; a capture paints and encodes it, or
//!    writes it as vectors. The painter repaints only where the list differs from the last.
//! 6. The host returns time and events. Events become commands, and both move the playhead. If it
//!    reaches the next move, the visualizer returns. If it goes anywhere else, the visualizer
//!    breaks, the recursion unwinds, and it is entered again there, in a few calls for each disk.
//!
//! So pause, reverse, seek and any speed need no second solver and no stored moves.
//!
//! # The words
//!
//! On its own, each has this sense in the code, the help, the window and the README. A stack frame,
//! a draw list, an answer key and a shell command are other things, and are named in full.
//!
//! | Word | Meaning | Type |
//! |---|---|---|
//! | board | Where every disk is. The board after some moves is also called a position | `Board` |
//! | puzzle | A start, a goal and the rules. A spec is what has been said of one so far | `Puzzle`, `PuzzleSpec` |
//! | move | One disk going from one peg to another | `Move` |
//! | call | One call of the recursive function. A leg is a call or a move | `Call`, `Leg` |
//! | line | A line of that function, or of a text | `CodeLine` |
//! | route | The solver's way through a puzzle | `Route` |
//! | list | Moves as a program printed them, legal or not | `MoveList` |
//! | replay | A list, played on a puzzle as far as it is legal | `Replay` |
//! | section | The part of a program's output that holds one list | `Section` |
//! | separator | The text between two moves of an output. It must be alike throughout a section | `Separators` |
//! | run | What one start of a program printed. A paste may hold several | `LastRun` |
//! | transcript | The lines of an output that the bug view shows, and any crash | `Transcript` |
//! | pattern | How a move is written, as in `{from} -> {to}` | `Pattern` |
//! | reading | A guess at which values of an output are the pegs of its moves | `Reading` |
//! | fault | An illegal move of a list | `Fault` |
//! | mistake | The first move of a list that leaves all shortest ways. Users know it as the first wrong move | `Mistake` |
//! | bug | The change to the recursion that explains a whole list. Users know it as the likely cause | `Bug` |
//! | part | The place of a bug: the top call, the base case or a line | `BugPart` |
//! | script | What is watched: a route or a replay | `Script` |
//! | step | What one press of Right shows: a move, a call, a return or a leap. A timeline is all of them | `Step`, `Timeline` |
//! | playhead | How many steps are done, and how far the next has got | `Playhead` |
//! | command | What a key or a click asks for | `Command` |
//! | view, panel | A view is a layout of panels, and each panel can be hidden | `View`, `Panel` |
//! | layout | The rows and columns in which a view has its panels | `Layout` |
//! | type scale | The three font sizes of a picture | `TypeScale` |
//! | contents | The view and the panels that a picture really shows | `Contents` |
//! | scene | What a picture says, before it is laid out | `Scene` |
//! | sketch | A draw list in the making, with the places that can be clicked | `Sketch` |
//! | card | The box round a panel, or round a prompt, the menu or the help | `panels::card`, `Sketch::overlay` |
//! | prompt | What the window asks the user, such as the number of disks | `Prompt` |
//! | frame | One picture of the window or of an animation, as a draw list or as pixels | `DrawList`, `Image` |
//! | code | How the classic function is written: its language, base case and order of arguments | `Code` |
//! | question | An exam question: a page of tasks to fill in. Its answer key is the same page, filled in | `Question`, `Answers` |
//! | sheet | A page with a grid of positions. A worksheet is a sheet to fill in | `Sheet` |
//! | export | A capture that the window's menu starts | `Export` |
//! | verdict | What `check` says of a list | `Verdict` |
//!
//! # The modules
//!
//! Imports run down this table, never up.
//!
//! | Module | Its job |
//! |---|---|
//! | `cli`, `renderer` | The ways in: the command line, which also runs the window's exports, and the library's pictures |
//! | `window` | The host with a window and a clock. Only it names minifb, and only its `platform` is `unsafe` |
//! | `capture` | The host with neither, and files: PNG, GIF, APNG, MP4, PDF and SVG |
//! | `app` | The `Host` trait, the prompts, watching, playing and pasting, and the blocking visualizer |
//! | `view` | State to draw list: a scene, the views and their panels, questions, sheets and the window's controls |
//! | `draw` | The draw list and its painter, on tiny-skia and fontdue |
//! | `input` | Keys, commands, the table between them, and the dialogs' state |
//! | `appearance` | The choices of view, style, theme and panels, and what a picture is for |
//! | `grading` | Programs' outputs to lists, and verdicts on them, one by one or as a class |
//! | `play` | A game by hand, with undo and hints |
//! | `playback` | Scripts, replays, timelines, and moving the playhead |
//! | `notation` | Numbers, names and boards, to and from text; calls, code and shell commands as text |
//! | `solver` | The recursive functions, routes, and the search on more pegs |
//! | `puzzle` | Pegs, boards, rules and puzzles |
//!
//! # Where to add
//!
//! | A new | Goes in |
//! |---|---|
//! | view | `View` and its words in `appearance/look.rs`; its layout in `view/views.rs`; what it needs in `view/view_info.rs`; its panels in `view/contents.rs` |
//! | panel | `Panel` and its words in `appearance/panel.rs`; its arms in `view/contents.rs`; a file in `view/panels` with `measure` and `draw`, named in its `mod.rs`; its place in `view/views.rs`; its arm in `view/question/tasks.rs`. If a question asks for it, also `view/question/page.rs` |
//! | bug | `Bug` in `playback/replay/bug.rs`; its sentence in `advice.rs` and its diff in `mend.rs` beside it; a student's version in their `tests.rs` |
//! | refusal | `Problem` in `grading/reader/problem.rs`; its sentence for the student in `grading/advice.rs`; any option for the teacher in `grading/prose.rs` |
//! | key | `Command` in `input/command.rs`; a row in `input/bindings.rs`; an arm in `app/watch.rs`, `app/play.rs` or, for all screens, `app/commands.rs`. A key that types nothing also needs `window/keyboard.rs` |
//! | capture format | A `write_` function in a file of `capture`, or for a still a `PageFormat`; `Output` and its arms in `cli/capture`; its line in `cli/help.rs` |
//! | language | `Language` in `notation/code.rs`; its syntax in `notation/program.rs`; its keywords in `view/panels/listing.rs`; its program in `grading/tests/listings.rs` |
//! | option of a picture | `Appearance` in `appearance/mod.rs`; `PictureArgs` in `cli/options.rs`; `view/sketch.rs`, so that panels see it; `cli/export/command.rs`, so that exports pass it on |
//! | rule | `Rules` in `puzzle/rules.rs`; its words in `notation`; `Algorithm` in `solver/algorithm.rs` and its arms in `solver/body.rs`; its function and pseudocode in `solver/variants.rs`; a table in `solver/tally.rs`; its arrows and formula in `view/panels`; `oracle::variants`, which tests it |

mod app;
mod appearance;
mod capture;
mod cli;
mod draw;
mod grading;
mod input;
mod notation;
#[cfg(test)]
mod oracle;
mod play;
mod playback;
mod puzzle;
mod renderer;
mod solver;
mod view;
mod window;

pub use appearance::{Look, Style, Theme, View};
pub use cli::main;
pub use draw::{Image, Size};
pub use notation::ParseError;
pub use playback::Playhead;
pub use puzzle::{Board, Disk, DiskCount, Move, MoveNumber, Peg, Puzzle, Rules};
pub use renderer::Renderer;
pub use solver::{Call, CodeLine, Moment, Route, Span, StackFrame};
