//! Which puzzles can be solved, and by which means: one call, a plan or a search.

use super::algorithm::Algorithm;
use super::{Call, Distance, Distances, Leg, Route, SearchCache};
use super::{planning, search};
use crate::puzzle::{Board, DiskCount, Peg, PegSet, Puzzle, Rules};

impl Puzzle {
    /// The whole tower, from the first of 3 to 8 pegs to the last.
    ///
    /// ```
    /// let reve = hanoi::Puzzle::on_pegs("10".parse()?, 4);
    /// assert_eq!(reve.map(|puzzle| puzzle.route().length()), Some(49));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    pub fn on_pegs(disks: DiskCount, pegs: usize) -> Option<Puzzle> {
        if !Peg::COUNTS.contains(&pegs) {
            return None;
        }
        let goal = Board::tower(disks, Peg::at(pegs - 1));
        Puzzle::new(goal.gathered_on(Peg::Left), goal)
    }

    /// `None` if the boards differ in their disks or their pegs. Also on more than three pegs, if
    /// they are not towers and have over 2^24 positions.
    pub fn new(start: Board, goal: Board) -> Option<Puzzle> {
        if start.disks() != goal.disks() || start.pegs().len() != goal.pegs().len() {
            return None;
        }
        let puzzle = Puzzle { start, goal, rules: Rules::Classic };
        puzzle.has_solution().then_some(puzzle)
    }

    /// A shortest solution. From tower to tower on five pegs or more, it is the best known.
    ///
    /// ```
    /// use hanoi::Puzzle;
    ///
    /// // Disk 3 moves twice. Moving it once would take 7 moves.
    /// let puzzle = Puzzle::new("3//2,1".parse()?, "2,1//3".parse()?);
    /// assert_eq!(puzzle.map(|puzzle| puzzle.route().length()), Some(5));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[expect(clippy::expect_used, reason = "the public constructors make no other puzzle")]
    pub fn route(self) -> Route {
        self.solution().expect("the puzzle has a solution")
    }

    /// Waits for a search if it needs one. `None` beyond the limit of the search.
    pub(crate) fn solution(self) -> Option<Route> {
        let route = Distances::default().route(self);
        if route.is_none() && self.needs_search() {
            return SearchCache::default().distances_to(self.goal).route(self);
        }
        route
    }

    pub(crate) fn has_solution(self) -> bool {
        search::can_search(self.goal) || self.legs_without_search().is_some()
    }

    pub(crate) fn distance_without_search(self) -> Distance {
        let Some(legs) = self.legs_without_search() else { return Distance::Unknown };
        let moves = legs.iter().map(|leg| leg.length()).sum();
        if self.pegs() <= 4 || moves == 0 {
            Distance::Fewest(moves)
        } else {
            Distance::BestKnown(moves)
        }
    }

    /// Whether only a search can tell the fewest moves.
    pub(crate) fn needs_search(self) -> bool {
        self.is_searchable() && self.distance_without_search().fewest().is_none()
    }

    /// Whether it has more than three pegs, and is within the limit of the search.
    pub(crate) fn is_searchable(self) -> bool {
        self.pegs() > 3 && search::can_search(self.goal)
    }

    pub(crate) fn algorithm(self) -> Algorithm {
        Algorithm::of(self.rules, self.pegs())
    }

    /// The call that moves disks 1 to `disks` between two pegs.
    pub(crate) fn call(self, disks: u8, from: Peg, to: Peg) -> Call {
        Call {
            disks,
            from,
            to,
            smallest: 1,
            pegs: PegSet::first(self.pegs()),
            algorithm: self.algorithm(),
        }
    }

    /// The one call that solves the puzzle, if the disks to move stand as a tower at both ends.
    pub(crate) fn as_call(self) -> Option<Call> {
        let disks = self.largest_misplaced()?;
        let from = self.start.peg_of_tower(disks)?;
        let to = self.goal.peg_of_tower(disks)?;
        Some(self.call(disks, from, to))
    }

    /// `None` on more than three pegs, if one call does not solve the puzzle.
    pub(super) fn legs_without_search(self) -> Option<Vec<Leg>> {
        let Some(disk) = self.largest_misplaced() else { return Some(Vec::new()) };
        if let Some(call) = self.as_call() {
            return Some(vec![Leg::Call(call)]);
        }
        if self.pegs() == 3 {
            return Some(planning::shortest(self, disk));
        }
        None
    }
}
