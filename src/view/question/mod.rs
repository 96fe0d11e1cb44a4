//! An exam question: its tasks, and their places on the page.
//!
//! Both are worked out before anything is drawn, and the page holds nothing else. So a question
//! and its key agree, no task is lost for want of room, and no other panel gives an answer away.

mod lists;
mod page;
mod recurrence;
mod tasks;

use std::ops::Range;

use self::page::Page;
pub use self::page::{draw_heading, measure_heading};
use self::tasks::{Subject, Task, puzzle_in_words};
use super::{Contents, Scene, Sketch};
use crate::appearance::{Appearance, Panel, View};
use crate::playback::{By, Timeline};
use crate::puzzle::MoveNumber;
use crate::solver::Route;

const MANY_WAYS: &str = "on more than 3 pegs a question must go from tower to tower, as other \
    boards have many shortest ways";
const TWO_WAYS: &str = "this puzzle has two shortest ways, and the answer depends on which one is \
    taken. Choose another start or goal";

pub struct Question {
    page: Page,
}

impl Question {
    /// The question about the position after `done` moves, or why it cannot be set.
    pub fn new(sketch: &Sketch, route: &Route, done: MoveNumber) -> Result<Question, String> {
        let contents = &sketch.contents;
        let has_more_pegs = route.puzzle.pegs() > 3;
        if has_more_pegs && route.puzzle.as_call().is_none() {
            return Err(MANY_WAYS.into());
        }
        let subject = Subject { route, done, names: &sketch.names, code: sketch.code };
        let tasks = subject.tasks(contents);
        if tasks.is_empty() {
            return Err("that leaves nothing to fill in. A board needs a move between the first \
                position and the last, and a stack or a tree needs a puzzle from tower to tower. A \
                formula needs 3 pegs, and a graph at most 5 disks"
                .into());
        }
        if tasks.iter().any(|&task| subject.depends_on_way(task)) {
            return Err(TWO_WAYS.into());
        }

        let is_about_calls = |task: &Task| matches!(task, Task::Stack { .. } | Task::Tree);
        let has_code = has_more_pegs || tasks.iter().any(is_about_calls);
        let mut paragraphs = Vec::new();
        if contents.shows(Panel::Caption) {
            paragraphs.extend(subject.introduction(has_code));
            for (letter, &task) in ('a'..).zip(&tasks) {
                let label = if tasks.len() > 1 { format!("({letter}) ") } else { String::new() };
                paragraphs.push(label + &subject.sentence(task));
            }
        }
        let page = Page::new(sketch, route, &tasks, &paragraphs, has_code).ok_or(
            "the page is too small for this question. Hide a panel, use fewer disks or shorter \
             names, or leave out --size",
        )?;
        Ok(Question { page })
    }

    pub(super) fn draw(&self, sketch: &mut Sketch, scene: &Scene) {
        self.page.draw(sketch, scene);
    }
}

/// The words over a worksheet of some moves, or why it cannot be set.
pub fn worksheet_instruction(
    contents: &Contents,
    appearance: &Appearance,
    timeline: &Timeline,
    moves: Range<MoveNumber>,
) -> Result<String, String> {
    let puzzle = timeline.script.puzzle();
    if contents.view != View::Board || timeline.by() == By::Call {
        return Err(
            "a worksheet is for boards alone. For a question about calls or another view, \
            put --at K in place of --sheet"
                .into(),
        );
    }
    if puzzle.pegs() > 3 && puzzle.as_call().is_none() {
        return Err(MANY_WAYS.into());
    }
    if let Some(route) = timeline.script.route()
        && let Some(rival) = route.rival()
    {
        // Two ways part once and meet once, and that is where the largest disk moves.
        let differs = |done| route.moment(done).board != rival.moment(done).board;
        let starts = route.legs().chain(rival.legs()).flat_map(|(start, _)| [start, start + 1]);
        if starts.filter(|done| moves.contains(done)).chain([moves.start, moves.end]).any(differs) {
            return Err(TWO_WAYS.into());
        }
    }
    let task = match timeline.by() {
        By::Leap => {
            "Each step moves one disk or a whole smaller tower, as a line of the recursion does. \
             Draw the board after each step, and write the step under it."
        }
        By::Move | By::Call => "Draw the board after each move, and write the move under it.",
    };
    Ok(format!("{} {task}", puzzle_in_words(puzzle, &appearance.names)))
}
