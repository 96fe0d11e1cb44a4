//! What a question asks, and its words. They depend on the puzzle and the panels, not on the page.

use crate::appearance::Panel;
use crate::notation::{CallForm, Code, PegNames, counted, grouped};
use crate::puzzle::{MoveNumber, Puzzle};
use crate::solver::{Counter, Route};
use crate::view::Contents;
use crate::view::panels::formulas::has_closed_form;
use crate::view::panels::graph::{MAX_DISKS_AS_POINTS, MAX_DISKS_WITH_LABELS};

/// The lines of the stack and of the next moves, beside a tree and without one.
const LINES_BESIDE_TREE: usize = 5;
const MOST_LINES: usize = 10;

/// What a panel leaves to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Board,
    Stack { lines: usize },
    NextMoves { lines: usize },
    Tree,
    Heights,
    Formula,
    Digits,
    Way,
}

/// One position of the solver's route, as the subject of a question.
pub struct Subject<'a> {
    pub route: &'a Route,
    pub done: MoveNumber,
    pub names: &'a PegNames,
    pub code: Code,
}

impl Subject<'_> {
    /// A panel has no task if it is given, or if the page would not define its answer.
    pub fn tasks(&self, contents: &Contents) -> Vec<Task> {
        let puzzle = self.route.puzzle;
        let is_one_call = puzzle.as_call().is_some();
        let left = self.route.length() - self.done;
        let has_tree = is_one_call && contents.shows(Panel::Tree);
        let most_lines = if has_tree { LINES_BESIDE_TREE } else { MOST_LINES };
        let task = |panel| match panel {
            Panel::Board => (self.done > 0 && left > 0).then_some(Task::Board),
            // With one line to spare, the lines do not tell the depth.
            Panel::Stack => (is_one_call && left > 0).then(|| Task::Stack {
                lines: most_lines.min(usize::from(self.route.depth()) + 1),
            }),
            // The future stays hidden in a picture, but a question can ask for it.
            Panel::Output => (left > 0)
                .then_some(Task::NextMoves { lines: left.min(LINES_BESIDE_TREE as u64) as usize }),
            Panel::Tree => has_tree.then_some(Task::Tree),
            Panel::Recurrence => Some(Task::Heights),
            Panel::Formula => has_closed_form(puzzle).then_some(Task::Formula),
            Panel::Binary => Some(Task::Digits),
            Panel::Graph => {
                (puzzle.start.disks().get() <= MAX_DISKS_AS_POINTS).then_some(Task::Way)
            }
            Panel::Code | Panel::Caption | Panel::Legend | Panel::Headline | Panel::Cause => None,
            // These would give answers away.
            Panel::Counters | Panel::Pattern | Panel::Zoom => None,
        };
        contents.shown().filter_map(task).collect()
    }

    /// Whether another shortest way would give a task another answer.
    pub fn depends_on_way(&self, task: Task) -> bool {
        let Some(rival) = self.route.rival() else { return false };
        let routes = [self.route, &rival];
        match task {
            Task::Board => {
                let [own, other] = routes.map(|route| route.moment(self.done).board);
                own != other
            }
            Task::NextMoves { lines } => {
                let [own, other] = routes.map(|route| route.moves_after(self.done, lines));
                own != other
            }
            Task::Way => true,
            Task::Stack { .. } | Task::Tree | Task::Heights | Task::Formula | Task::Digits => false,
        }
    }

    /// A paragraph on the puzzle, and one on the first call if the code is given.
    pub fn introduction(&self, has_code: bool) -> Vec<String> {
        let Subject { names, code, .. } = self;
        let mut paragraphs = vec![puzzle_in_words(self.route.puzzle, names)];
        if let Some(call) = self.route.puzzle.as_call().filter(|_| has_code) {
            let call = code.call(call, CallForm::Whole, names);
            paragraphs.push(format!("The first call is {call}."));
        }
        paragraphs
    }

    pub fn sentence(&self, task: Task) -> String {
        let done = self.done;
        let after = format!("after {}", counted(done, "move"));
        let next = grouped(u128::from(done) + 1);
        match task {
            Task::Board => format!("Draw the board {after}."),
            Task::Stack { lines } if lines >= self.route.depth().into() => {
                format!("Write the call stack during move {next}, with the first call at the top.")
            }
            Task::Stack { lines } => format!(
                "Write the call stack during move {next}, with the newest call at the bottom. If \
                 it is deeper than {lines} calls, write only the {lines} newest."
            ),
            Task::NextMoves { lines: 1 } => format!("Write move {next}."),
            Task::NextMoves { lines } => {
                format!("List moves {next} to {}.", grouped(done + lines as MoveNumber))
            }
            Task::Tree => "Fill in each empty box of the call tree. Round boxes are calls, and \
                           square ones are moves."
                .into(),
            Task::Heights => "T(n) is the number of moves for a tower of n disks. Work out T for \
                each height that is listed."
                .into(),
            Task::Formula => "Find a formula for T(n), the number of moves for n disks.".into(),
            Task::Digits => {
                let is_binary = Counter::of(self.route.puzzle).is_none_or(|own| own.base == 2);
                let base = if is_binary { "binary" } else { "base 3" };
                format!("Write {} in {base} and in the reflected Gray code.", grouped(done))
            }
            Task::Way => {
                format!("{}Mark the shortest way, and the position {after}.", self.labelling())
            }
        }
    }

    fn labelling(&self) -> &'static str {
        if self.route.start().disks().get() > MAX_DISKS_WITH_LABELS {
            ""
        } else if self.names.are_single_signs() {
            "Label each position with the peg of each disk, from the largest disk to the smallest. "
        } else {
            "Label each position with the peg of each disk, from the largest disk to the smallest. \
             Number the pegs 1, 2 and 3 from the left. "
        }
    }
}

pub fn puzzle_in_words(puzzle: Puzzle, names: &PegNames) -> String {
    let disks = puzzle.start.disks().get();
    let subject = if disks == 1 { "1 disk goes".into() } else { format!("{disks} disks go") };
    let way = if puzzle.pegs() > 3 { "by the Frame-Stewart method" } else { "in the fewest moves" };
    let mut text = match puzzle.start.as_tower().zip(puzzle.goal.as_tower()) {
        Some((from, to)) => {
            format!("{subject} from {} to {} {way}.", names.peg(from), names.peg(to))
        }
        None => format!(
            "At the start, from the bottom up, {}. At the end, {}. The disks get there {way}.",
            names.contents(&puzzle.start),
            names.contents(&puzzle.goal)
        ),
    };
    text += " Disk 1 is the smallest.";
    if let Some(rule) = names.rule(puzzle.rules) {
        text += &format!(" {rule}.");
    }
    if puzzle.pegs() > 3 {
        text += " Each call sets k disks aside on its leftmost spare peg, where k is the smallest \
            number that gives the fewest moves.";
    }
    text
}
