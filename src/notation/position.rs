//! Boards as text: a stack for each peg, bottom to top, as in `5,4/3/2,1`.

use std::fmt;
use std::str::FromStr;

use super::{ParseError, PegNames, counted, quoted};
use crate::puzzle::{Board, BoardSpec, Disk, DiskCount, Peg};

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut stacks = Vec::new();
        for peg in self.pegs() {
            let disks: Vec<_> = self.stack(peg).map(|disk| disk.to_string()).collect();
            stacks.push(disks.join(","));
        }
        out.write_str(&stacks.join("/"))
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        read_board(text).map_err(ParseError)
    }
}

/// The peg of each disk that has one, by the disk's number.
type Places = [Option<Peg>; DiskCount::MAX as usize + 1];

fn read_board(text: &str) -> Result<Board, String> {
    let stacks: Vec<&str> = text.split('/').collect();
    if !Peg::COUNTS.contains(&stacks.len()) {
        let pegs = counted(stacks.len() as u64, "peg");
        return Err(format!("that is {pegs}, not 3 to 8; write a stack for each, as in 3//2,1"));
    }
    let mut places: Places = [None; _];
    for (peg, stack) in Peg::first(stacks.len()).zip(&stacks) {
        read_stack(stack, peg, &mut places)?;
    }
    let Some(largest) = places.iter().rposition(Option::is_some) else {
        return Err("there are no disks; write three stacks, as in 3//2,1".into());
    };
    if let Some(missing) = (1..largest).find(|&disk| places[disk].is_none()) {
        return Err(format!("Disk {missing} is missing; place each of 1 to {largest}"));
    }
    let peg_of = |disk: Disk| places[usize::from(disk)].unwrap_or(Peg::Left);
    Ok(Board::from_fn(DiskCount::nearest(largest as i64), stacks.len(), peg_of))
}

fn read_stack(text: &str, peg: Peg, places: &mut Places) -> Result<(), String> {
    let mut below = Disk::MAX;
    for word in text.split([',', ' ', '\t']).filter(|word| !word.trim().is_empty()) {
        let Ok(disk) = word.parse().map(DiskCount::get) else {
            return Err(format!("{} on {peg} is not a disk from 1 to 64", quoted(word)));
        };
        if places[usize::from(disk)].is_some() {
            return Err(format!("Disk {disk} is there twice"));
        }
        if disk > below {
            let cause = format!("Disk {disk} lies on the smaller Disk {below} on {peg}");
            return Err(format!("{cause}; stacks go from bottom to top"));
        }
        places[usize::from(disk)] = Some(peg);
        below = disk;
    }
    Ok(())
}

/// A peg by its own name, its number, its letter or its place; stacks; or `random`.
pub fn parse_position(text: &str, names: &PegNames, pegs: usize) -> Result<BoardSpec, ParseError> {
    let lower_case = text.trim().to_lowercase();
    let word = lower_case.trim_start_matches("peg").trim();
    let by_place = match word {
        "left" => Some(Peg::Left),
        "middle" if pegs % 2 == 1 => Some(Peg::at(pegs / 2)),
        "right" => Some(Peg::at(pegs - 1)),
        _ => None,
    };
    let namings = [names.clone(), PegNames::default(), PegNames::letters()];
    let by_name =
        namings.iter().find_map(|names| names.find(&lower_case, pegs).or(names.find(word, pegs)));
    match by_name.or(by_place) {
        Some(peg) => Ok(BoardSpec::Tower(peg)),
        None if word == "random" => Ok(BoardSpec::Random),
        None if text.contains(['/', ',']) => text.parse().map(BoardSpec::Stacks),
        None => {
            let last = Peg::at(pegs - 1);
            Err(ParseError(format!(
                "there is no peg {}; give {} to {}, stacks such as 3//2,1, or random",
                quoted(text),
                names.of(Peg::Left),
                names.of(last)
            )))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::random_board;

    #[test]
    fn a_board_reads_back_as_it_was_written() {
        let mut random = fastrand::Rng::with_seed(5);
        for count in 1..=64 {
            let board = random_board(&mut random, count);
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        assert_eq!(" 5, 4 / 3 / 2 1 ".parse::<Board>().unwrap().to_string(), "5,4/3/2,1");
    }

    #[test]
    fn a_wrong_position_names_its_disk_or_peg() {
        for (text, cause) in [
            ("3//1", "Disk 2 is missing"),
            ("2,1/2/", "Disk 2 is there twice"),
            ("/1,2/", "Disk 2 lies on the smaller Disk 1 on Peg 2"),
            ("2/1", "that is 2 pegs"),
            ("3,2,1", "that is 1 peg"),
            ("1////////", "that is 9 pegs"),
            ("65//", "\"65\" on Peg 1"),
            ("//", "there are no disks"),
            ("D", "there is no peg \"D\""),
        ] {
            let error = parse_position(text, &PegNames::default(), 3).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{text}: {error}");
        }
    }
}
