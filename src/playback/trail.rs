//! The way that moves take through the positions, in as much detail as a picture can show.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Replay, Script};
use crate::puzzle::{Board, Disk, MoveNumber, Peg};
use crate::solver::{Leg, Route, Span};

/// A replay's whole trail follows only this many of the largest disks.
const OUTLINE_DISKS: u8 = 6;
/// Where a region's smallest disk is above this, a single move is too short to see beside the hop
/// of a tower, and is merged into it.
const MERGE_MOVES_ABOVE: u8 = 3;
/// Close up, a replay's trail has only this many of its last moves.
const RECENT_MOVES: MoveNumber = 200;

/// One move, or many moves of disks that are too small to show.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: Board,
    pub to: Board,
    /// How many moves are done at its end.
    pub end: MoveNumber,
}

/// The part of all positions that is wanted.
#[derive(Clone, Copy)]
pub struct Region {
    /// Only positions where the disks above `largest` stand as they do here.
    pub centre: Board,
    pub largest: Disk,
    /// The moves of smaller disks need not be told apart.
    pub smallest: Disk,
}

impl Region {
    pub fn contains(&self, board: &Board) -> bool {
        self.agrees_above(board, self.largest)
    }

    /// Whether the disks larger than `disk` stand as they do at the centre.
    fn agrees_above(&self, board: &Board, disk: Disk) -> bool {
        let masked = |board: &Board| board.with(1..=disk, Peg::Left);
        disk == board.disks().get() || masked(board) == masked(&self.centre)
    }
}

/// A call is split into its legs where it is large enough to show, and where it holds the `stop`.
fn route_hops(route: &Route, region: &Region, stop: MoveNumber, visit: &mut dyn FnMut(Hop)) {
    let mut board = route.start();
    // A stack, with the next leg on top.
    let mut waiting = route.legs().collect::<Vec<_>>();
    waiting.reverse();
    let mut from = board;
    while let Some((start, leg)) = waiting.pop() {
        match leg {
            Leg::Move(single) => {
                board.make(single);
                if region.smallest > MERGE_MOVES_ABOVE && !waiting.is_empty() {
                    continue;
                }
            }
            Leg::Call(call) => {
                let is_near = region.agrees_above(&board, call.disks.max(region.largest));
                let holds_stop = (start + 1..start + call.length()).contains(&stop);
                if is_near && (call.disks >= region.smallest || holds_stop) {
                    let first_added = waiting.len();
                    waiting.extend(Span { call, start }.legs());
                    waiting[first_added..].reverse();
                    continue;
                }
                board.carry(call.tower(), call.from, call.to);
            }
        }
        if region.contains(&from) && region.contains(&board) {
            visit(Hop { from, to: board, end: start + leg.length() });
        }
        from = board;
    }
}

impl Replay {
    /// Each hop between moves of the large disks, the first time that it is made. There are only
    /// so many, however long the list.
    fn outline(&self) -> &[Hop] {
        self.outline.get_or_init(|| self.find_outline())
    }

    fn find_outline(&self) -> Vec<Hop> {
        let largest_hidden = self.end.disks().get().saturating_sub(OUTLINE_DISKS);
        let mut hops = Vec::new();
        let mut seen = HashSet::new();
        let mut from = self.puzzle.start;
        let _ = self.run::<()>(0, |moment| {
            if let Some(next) = moment.next
                && next.disk > largest_hidden
            {
                let to = moment.board.after(next);
                let is_new = seen.insert((from, to));
                if is_new {
                    hops.push(Hop { from, to, end: moment.done + 1 });
                }
                from = to;
            }
            ControlFlow::Continue(())
        });
        hops
    }

    fn hops(&self, region: &Region, stop: MoveNumber, visit: &mut dyn FnMut(Hop)) {
        let has_all_positions = region.largest == self.end.disks().get();
        if has_all_positions {
            for &hop in self.outline().iter().take_while(|hop| hop.end <= stop) {
                visit(hop);
            }
        } else {
            self.recent_hops(region, stop, visit);
        }
    }

    fn recent_hops(&self, region: &Region, stop: MoveNumber, visit: &mut dyn FnMut(Hop)) {
        let _ = self.run(stop.saturating_sub(RECENT_MOVES), |moment| {
            if moment.done >= stop {
                return ControlFlow::Break(());
            }
            let Some(next) = moment.next else {
                return ControlFlow::Break(());
            };
            let from = moment.board;
            let to = moment.board.after(next);
            if region.contains(&from) && region.contains(&to) {
                visit(Hop { from, to, end: moment.done + 1 });
            }
            ControlFlow::Continue(())
        });
    }
}

impl Script {
    /// The hops of the first `stop` moves, and for a route of the rest as well.
    pub fn hops(&self, region: &Region, stop: MoveNumber, visit: &mut dyn FnMut(Hop)) {
        match self {
            Script::Route(route) => route_hops(route, region, stop, visit),
            Script::Replay(replay) => replay.hops(region, stop, visit),
        }
    }
}
