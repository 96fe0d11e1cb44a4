//! The scene of play by hand.

use super::{Caption, ILLEGAL, Role, SEARCHING, Scene, solved};
use crate::appearance::{Appearance, Panel};
use crate::input::Activity;
use crate::notation::{PegNames, grouped, search_limit};
use crate::play::{Game, Hand, Remark};
use crate::puzzle::{Disk, Move, Peg, Puzzle};
use crate::solver::Distance;
use crate::view::Contents;
use crate::view::palette::Tone;

const MAX_REASON_COUNT: usize = 10;

impl<'a> Scene<'a> {
    pub fn playing(hand: &'a Hand, appearance: &Appearance) -> Scene<'a> {
        let game = &hand.game;
        let board = game.board();
        let puzzle = game.puzzle();
        let mut scene = Scene {
            contents: Contents::of(appearance, Activity::Play, puzzle),
            flight: hand.flight,
            counters: vec![("Moves Made", grouped(game.moves_made()))],
            roles: puzzle
                .goal
                .as_tower()
                .map(|peg| vec![Role { word: "goal", peg, previous_peg: peg }]),
            targets: Some(board.pegs().map(|peg| can_drop_on(hand, peg)).collect()),
            caption: caption(hand, &appearance.names),
            longest_caption: Caption::new(None, format_instruction(puzzle, &appearance.names)),
            ..Scene::of_board(board, game)
        };
        if scene.contents.shows(Panel::Counters) {
            scene.counters.push(moves_left_counter(game));
            scene.largest_count = puzzle.distance_without_search().moves().unwrap_or(0).into();
        }
        if let Some(hint) = hint_to_point_out(hand) {
            scene.point_out(hint.from, hint.to, Tone::Accent);
        }
        scene
    }
}

fn held_disk(hand: &Hand) -> Option<Disk> {
    hand.game.board().top(hand.held?)
}

fn can_drop_on(hand: &Hand, to: Peg) -> bool {
    hand.held.is_some_and(|from| hand.game.legal_move(from, to).is_ok())
}

fn moves_left_counter(game: &Game) -> (&'static str, String) {
    if game.needs_search() {
        return ("Fewest Moves Left", "…".into());
    }
    match game.moves_left() {
        Distance::Fewest(left) => ("Fewest Moves Left", grouped(left)),
        Distance::BestKnown(left) => ("Best Known Moves Left", grouped(left)),
        Distance::Unknown => ("Fewest Moves Left", "unknown".into()),
    }
}

fn hint_to_point_out(hand: &Hand) -> Option<Move> {
    match hand.remark? {
        Remark::Hint(hint) if held_disk(hand).is_none() => Some(hint),
        Remark::Reason(hint) => Some(hint),
        _ => None,
    }
}

/// The arms are in order of priority.
fn caption(hand: &Hand, names: &PegNames) -> Caption {
    let game = &hand.game;
    let puzzle = game.puzzle();
    match (hand.remark, held_disk(hand)) {
        (Some(Remark::Refused(reason)), _) => Caption::new(ILLEGAL, names.explain(reason)),
        (Some(Remark::Hint(hint)), _) => {
            let text = format!("Move {}. Ask again to see why", names.disk_move(hint));
            Caption::new(Some(("Hint", Tone::Accent)), text)
        }
        (Some(Remark::Reason(_)), _) => {
            Caption::new(Some(("Why", Tone::Accent)), reason(&hand.chain, names))
        }
        (_, Some(_)) if !game.board().pegs().any(|peg| can_drop_on(hand, peg)) => {
            Caption::new(None, "No other peg can take this disk, so put it back")
        }
        (_, Some(disk)) => Caption::new(None, format!("Choose a lit peg for Disk {disk}")),
        _ if game.is_solved() && !game.needs_search() => solved(game.moves_made(), game.distance()),
        (Some(Remark::Searching), _) => Caption::new(None, SEARCHING),
        (Some(Remark::BeyondSearch), _) => {
            Caption::new(None, format!("No hint from here: {}", search_limit(puzzle.pegs())))
        }
        (Some(Remark::Made(made)), _) => {
            Caption::new(None, format!("Moved {}", names.disk_move(made)))
        }
        (Some(Remark::AboutToLeave), _) => Caption::new(None, "Do that again to leave this game"),
        (Some(Remark::Undone(undone)), _) => {
            Caption::new(Some(("Undone", Tone::Plain)), format!("Move {}", names.disk_move(undone)))
        }
        (Some(Remark::NothingTo(verb)), _) => {
            Caption::new(None, format!("There is nothing to {verb}"))
        }
        (None, None) => Caption::new(None, format_instruction(puzzle, names)),
    }
}

fn format_instruction(puzzle: Puzzle, names: &PegNames) -> String {
    let rule = names.rule(puzzle.rules).unwrap_or("No disk may go on a smaller one".into());
    format!("Drag a disk or type two pegs. {rule}")
}

/// Why the hint is the best move. A chain of over `MAX_REASON_COUNT` reasons loses its middle.
fn reason(chain: &[Move], names: &PegNames) -> String {
    let Some((hint, before)) = chain.split_last() else { return String::new() };
    let link = |link: &Move| format!("Disk {} must reach {}", link.disk, names.peg(link.to));
    if before.is_empty() {
        let need = link(hint);
        return format!("{need}. It is the largest disk out of place, and nothing is in its way");
    }
    let mut links: Vec<String> = before.iter().map(link).collect();
    if links.len() > MAX_REASON_COUNT {
        links.splice(MAX_REASON_COUNT - 2..links.len() - 1, ["…".into()]);
    }
    let links = links.join(", so ");
    format!("{links}, so Disk {} must get out of its way, to {}", hint.disk, names.peg(hint.to))
}
