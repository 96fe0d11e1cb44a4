//! What a picture says, worked out from the state before anything is laid out.

mod blanks;
mod bug;
mod captions;
mod ending;
mod mistake;
mod playing;
mod step;
mod watching;

pub(super) use self::bug::{BugReport, Cause};
use super::Contents;
use super::calls::Calls;
use super::disks::Mark;
use super::palette::Tone;
use crate::appearance::Purpose;
use crate::notation::{PegNames, counted, grouped};
use crate::play::{Flight, Game};
use crate::playback::Script;
use crate::puzzle::{Board, Move, MoveNumber, Peg, Puzzle};
use crate::solver::{Distance, Route};

pub struct Scene<'a> {
    pub contents: Contents,
    pub(super) board: Board,
    pub puzzle: Puzzle,
    pub(super) flight: Option<Flight>,
    /// Each a label and its value.
    pub(super) counters: Vec<(&'static str, String)>,
    /// The largest number that the counters should make room for.
    pub(super) largest_count: u128,
    pub(super) caption: Caption,
    /// The longest caption that is usual in this run, which the others make room for.
    pub(super) longest_caption: Caption,
    /// Further lines, under the caption.
    pub(super) footnotes: Vec<Caption>,
    /// The words under the pegs. If there is a list, even an empty one, they have a row.
    pub(super) roles: Option<Vec<Role>>,
    /// Whether those words need room to pass each other.
    pub(super) has_sliding_roles: bool,
    /// Whether the steps go by faster than by default.
    pub(super) is_fast: bool,
    pub(super) marked: Mark,
    /// Moves that are pointed out, from the lowest up.
    pub(super) arrows: Vec<Arrow>,
    /// Whether the board keeps room for two arrows with labels.
    pub(super) has_labelled_arrows: bool,
    /// The height of the tower that the board keeps room for over its pegs.
    pub(super) lane_disk_count: usize,
    /// In play, whether each peg can take the held disk.
    pub(super) targets: Option<Vec<bool>>,
    pub(super) calls: Option<Calls<'a>>,
    pub(super) bug_report: Option<BugReport<'a>>,
    /// What was played before any script.
    pub(super) game: &'a Game,
    /// The script being watched, and how many of its moves are complete.
    pub(super) watched: Option<(&'a Script, MoveNumber)>,
    purpose: Purpose,
    /// Whether the step that it describes moves a whole tower.
    pub(super) is_leap: bool,
    /// False where the board is left to fill in.
    pub(super) has_disks: bool,
    /// Whether it is a printed figure of the start, which marks no call and no position.
    pub(super) is_idle: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub from: Peg,
    pub to: Peg,
    pub tone: Tone,
    pub label: &'static str,
}

#[derive(Clone, Copy)]
pub(super) struct Role {
    pub word: &'static str,
    pub peg: Peg,
    /// Where it was before the call or the return that is under way.
    pub previous_peg: Peg,
}

#[derive(Default)]
pub(super) struct Caption {
    pub badge: Option<(String, Tone)>,
    pub text: String,
    /// A hidden one keeps its room, so that the board does not jump when it is shown.
    pub is_hidden: bool,
}

impl Caption {
    fn new(badge: Option<(&'static str, Tone)>, text: impl ToString) -> Caption {
        let badge = badge.map(|(word, tone)| (word.into(), tone));
        Caption { badge, text: text.to_string(), is_hidden: false }
    }
}

const SEARCHING: &str = "Searching for the shortest way…";
const SOLVED: Option<(&str, Tone)> = Some(("Solved", Tone::Good));
const ILLEGAL: Option<(&str, Tone)> = Some(("Illegal", Tone::Bad));

impl<'a> Scene<'a> {
    fn of_board(board: Board, game: &'a Game) -> Scene<'a> {
        Scene {
            contents: Contents::default(),
            board,
            puzzle: game.puzzle(),
            game,
            watched: None,
            flight: None,
            counters: Vec::new(),
            largest_count: 0,
            caption: Caption::default(),
            longest_caption: Caption::default(),
            footnotes: Vec::new(),
            roles: None,
            has_sliding_roles: false,
            is_fast: false,
            marked: None,
            arrows: Vec::new(),
            has_labelled_arrows: false,
            lane_disk_count: 1,
            targets: None,
            calls: None,
            bug_report: None,
            purpose: Purpose::default(),
            is_leap: false,
            has_disks: true,
            is_idle: false,
        }
    }

    /// A board that waits for the search.
    pub fn searching(game: &'a Game) -> Scene<'a> {
        Scene { caption: Caption::new(None, SEARCHING), ..Scene::of_board(game.board(), game) }
    }

    /// The puzzle that the script solves, which after a game by hand starts where that left off.
    pub fn script_puzzle(&self) -> Puzzle {
        self.watched.map_or(self.puzzle, |(script, _)| script.puzzle())
    }

    /// The solver's route if that is what is watched, and how many of its moves are complete.
    pub(super) fn solution(&self) -> Option<(&'a Route, MoveNumber)> {
        let (script, done) = self.watched?;
        Some((script.route()?, done))
    }

    /// The move whose sentence is the longest of the puzzle.
    pub(super) fn get_longest_move(&self, names: &PegNames) -> Move {
        let pegs = self.board.pegs();
        let peg = pegs.max_by_key(|&peg| names.of(peg).chars().count()).unwrap_or_default();
        Move { disk: self.board.disks().get(), from: peg, to: peg }
    }

    /// The number of the move that is in the air, or else of the last one made.
    pub(super) fn move_number(&self) -> MoveNumber {
        let is_moving = self.flight.is_some() && !self.is_leap;
        self.watched.map_or(0, |(_, done)| done + u64::from(is_moving))
    }

    /// Outlines the top disk of `from`, and adds an arrow to `to`.
    fn point_out(&mut self, from: Peg, to: Peg, tone: Tone) {
        self.marked = self.board.top(from).map(|disk| (disk..=disk, tone));
        self.arrows = vec![Arrow { from, to, tone, label: "" }];
    }
}

fn solved(moves: u128, distance: Distance) -> Caption {
    let used = counted(moves, "move");
    let measure =
        if distance.fewest().is_some() { "the fewest possible" } else { "the best known" };
    let text = match distance.moves() {
        Some(least) if u128::from(least) == moves => format!("{used}, {measure}"),
        Some(least) => format!("{used}; {measure} is {}", grouped(least)),
        None => used,
    };
    Caption::new(SOLVED, text)
}
