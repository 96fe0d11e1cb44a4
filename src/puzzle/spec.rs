use super::{Board, DiskCount, JavaRandom, Peg, Puzzle, Rules};

/// A start or a goal as people give it, perhaps before the number of disks is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSpec {
    Tower(Peg),
    Stacks(Board),
    Random,
}

impl BoardSpec {
    pub fn disks(self) -> Option<DiskCount> {
        match self {
            BoardSpec::Stacks(board) => Some(board.disks()),
            BoardSpec::Tower(_) | BoardSpec::Random => None,
        }
    }

    /// The peg that holds every disk, if one does.
    pub fn as_tower(self) -> Option<Peg> {
        match self {
            BoardSpec::Tower(peg) => Some(peg),
            BoardSpec::Stacks(board) => board.as_tower(),
            BoardSpec::Random => None,
        }
    }

    /// Whether it can stand on a board of this many pegs.
    fn suits(self, pegs: usize) -> bool {
        match self {
            BoardSpec::Tower(peg) => peg.index() < pegs,
            BoardSpec::Stacks(board) => board.pegs().len() == pegs,
            BoardSpec::Random => true,
        }
    }

    fn board(self, disks: DiskCount, pegs: usize, random: &mut JavaRandom) -> Board {
        match self {
            BoardSpec::Tower(peg) => Board::from_fn(disks, pegs, |_| peg),
            BoardSpec::Stacks(board) => board,
            BoardSpec::Random => {
                Board::from_fn(disks, pegs, |_| Peg::at(random.below(pegs as u8).into()))
            }
        }
    }
}

/// What has been said of a puzzle. What is left open is asked for, inferred or the default.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleSpec {
    pub disks: Option<DiskCount>,
    /// The first peg, unless it is given.
    pub start: Option<BoardSpec>,
    /// The last peg, unless it is given.
    pub goal: Option<BoardSpec>,
    pub seed: u64,
    pub rules: Rules,
    pub pegs: usize,
}

impl Default for PuzzleSpec {
    fn default() -> Self {
        PuzzleSpec { disks: None, start: None, goal: None, seed: 0, rules: Rules::Classic, pegs: 3 }
    }
}

impl PuzzleSpec {
    fn boards(&self) -> impl Iterator<Item = BoardSpec> {
        self.start.into_iter().chain(self.goal)
    }

    /// The number of disks, if the start or the goal is given as stacks.
    pub fn disks_in_stacks(&self) -> Option<DiskCount> {
        self.boards().find_map(BoardSpec::disks)
    }

    pub fn is_random(&self) -> bool {
        self.boards().any(|board| board == BoardSpec::Random)
    }

    /// Its puzzle, with 1 disk if their number is open.
    pub fn get_example(&self) -> Puzzle {
        self.puzzle(self.disks.or(self.disks_in_stacks()).unwrap_or(DiskCount::nearest(1)))
    }

    /// Whether the start is the goal, whatever the number of disks.
    pub fn needs_no_move(&self) -> bool {
        let puzzle = self.get_example();
        puzzle.start == puzzle.goal
    }

    /// Whether the rules and the boards suit the number of pegs.
    pub fn is_possible(&self) -> bool {
        Peg::COUNTS.contains(&self.pegs)
            && self.rules.suit(self.pegs)
            && self.boards().all(|board| board.suits(self.pegs))
    }

    /// The puzzle of `disks` disks, which must agree with any stacks and be within the rules'
    /// limit. A random one is never solved already.
    pub fn puzzle(&self, disks: DiskCount) -> Puzzle {
        let mut random = JavaRandom::new(self.seed);
        let start_spec = self.start.unwrap_or(BoardSpec::Tower(Peg::Left));
        let goal_spec = self.goal.unwrap_or(BoardSpec::Tower(Peg::at(self.pegs - 1)));
        loop {
            let start = start_spec.board(disks, self.pegs, &mut random);
            let goal = goal_spec.board(disks, self.pegs, &mut random);
            if start != goal || !self.is_random() {
                return Puzzle { start, goal, rules: self.rules };
            }
        }
    }
}
