//! Every simple way in which a sample might hold moves. Nothing here ranks them.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::header::Label;
use super::sample::{Sample, Shape};
use crate::grading::reader::ReadOptions;
use crate::grading::reader::pegs::are_named_alike;
use crate::grading::reader::token::Token;
use crate::grading::reader::words::{BACK_ARROWS, TO};
use crate::playback::Attempt;
use crate::puzzle::Peg;

/// How much may stand between the two pegs of a move.
const MOST_WORDS_BETWEEN: usize = 7;
const MOST_TOKENS_BETWEEN: usize = 30;
/// A reading is held to at most this many tokens on each side of its pegs.
const MOST_REACH: usize = 8;
/// Pairs with more names than this are prose.
const MOST_NAMES: usize = 30;
/// Rows of numbers can be read in thousands of ways. The shortest of those are left out.
const MOST_READINGS: usize = 400;

/// The places of the two values that would be a move's pegs, in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    pub first: usize,
    pub second: usize,
}

impl Pair {
    pub fn between(self) -> std::ops::Range<usize> {
        self.first + 1..self.second
    }

    /// The source comes first unless the words say otherwise. A better verdict is never the reason.
    pub fn is_reversed(self, sample: &Sample) -> bool {
        if let Some(label) = sample.label(self.first) {
            return label == Label::To;
        }
        let says = |words| sample.tokens[self.between()].iter().any(|token| token.is_one_of(words));
        (says(BACK_ARROWS) || says("from")) && !says(TO)
    }
}

/// Pairs that would be the moves.
pub struct Reading<'a> {
    pub pairs: Vec<Pair>,
    /// In the order of their first use.
    pub names: Vec<&'a str>,
    /// Their pegs stand in the order of `names`.
    pub moves: Vec<Attempt>,
}

impl<'a> Reading<'a> {
    /// The reading of those pairs that use the commonest names, if that is most of them.
    fn of(sample: &Sample<'a>, all: &[Pair], options: &ReadOptions) -> Option<Reading<'a>> {
        let names_of = |pair: &Pair| [pair.first, pair.second].map(|at| sample.tokens[at].text);
        let mut uses: Vec<(&str, usize)> = Vec::new();
        for name in all.iter().flat_map(names_of) {
            match uses.iter().position(|(own, _)| *own == name) {
                Some(index) => uses[index].1 += 1,
                None if uses.len() > MOST_NAMES => return None,
                None => uses.push((name, 1)),
            }
        }
        uses.sort_by_key(|&(_, count)| Reverse(count));
        uses.truncate(options.spec.pegs);
        let is_name = |name: &&str| uses.iter().any(|(own, _)| own == name);
        let mut pairs = all.iter().filter(|pair| names_of(pair).iter().all(is_name)).collect_vec();
        if pairs.len() * 2 <= all.len() {
            return None;
        }
        // In `A C A B`, a peg belongs to one move only.
        pairs.dedup_by(|next, last| next.first <= last.second);

        let pairs = pairs.into_iter().copied().collect_vec();
        let names = pairs.iter().flat_map(names_of).unique_with_hasher(FxBuildHasher).collect_vec();
        let peg = |name| Peg::at(names.iter().position(|&own| own == name).unwrap_or(0));
        let attempt = |pair: &Pair| {
            let [first, second] = names_of(pair).map(peg);
            let attempt = Attempt { from: first, to: second, named_disk: None };
            if pair.is_reversed(sample) { attempt.reversed() } else { attempt }
        };
        let has_peg_names = are_alike(&names, options) || are_shared(&pairs, names_of);
        let moves = has_peg_names.then(|| pairs.iter().map(attempt).collect())?;
        Some(Reading { pairs, names, moves })
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether it has all the moves of another, and more.
    pub fn extends(&self, other: &Reading) -> bool {
        self.len() > other.len()
            && other.pairs.iter().all(|pair| self.pairs.binary_search(pair).is_ok())
    }
}

pub fn are_alike(names: &[&str], options: &ReadOptions) -> bool {
    names.iter().all(|name| are_named_alike(name, names[0]))
        || names.iter().all(|name| options.is_given_name(name))
}

/// Whether three names are used, and one of them in both places, as a peg is that a disk visits.
fn are_shared<'a>(pairs: &[Pair], names_of: impl Fn(&Pair) -> [&'a str; 2]) -> bool {
    let [firsts, seconds] = [0, 1]
        .map(|place| pairs.iter().map(|pair| names_of(pair)[place]).collect::<FxHashSet<_>>());
    firsts.len() > 1 && seconds.len() > 1 && !firsts.is_disjoint(&seconds)
}

/// The pairs of each link, and of each narrower group of those.
pub fn groups(sample: &Sample) -> FxHashSet<Vec<Pair>> {
    let mut groups = FxHashSet::from_iter(links(sample));
    for side in [Side::Before, Side::After] {
        for pairs in groups.clone() {
            narrow(sample, &pairs, side, 1, &mut groups);
        }
    }
    groups
}

/// The readings that some groups give, longest first.
pub fn readings<'a>(
    sample: &Sample<'a>,
    groups: &FxHashSet<Vec<Pair>>,
    options: &ReadOptions,
) -> Vec<Reading<'a>> {
    let reading = |pairs: &Vec<Pair>| Reading::of(sample, pairs, options);
    let mut readings = groups.iter().filter_map(reading).collect_vec();
    sort(&mut readings);
    let long = readings.iter().filter(|reading| reading.len() >= 3).collect_vec();
    let in_turns = long.iter().cartesian_product(&long);
    let in_turns = in_turns.filter_map(|(base, other)| taking_turns(sample, base, other));
    let merged = in_turns.filter_map(|pairs| reading(&pairs)).collect_vec();
    readings.extend(merged);
    sort(&mut readings);
    readings
}

fn sort(readings: &mut Vec<Reading>) {
    readings.sort_by(|one, other| other.len().cmp(&one.len()).then(one.pairs.cmp(&other.pairs)));
    readings.dedup_by(|one, other| one.pairs == other.pairs);
    readings.truncate(MOST_READINGS);
}

/// Two words or two numbers on one line, grouped by what stands between them.
fn links(sample: &Sample) -> Vec<Vec<Pair>> {
    let may_be_peg = |&place: &usize| {
        let is_in_peg_column = matches!(sample.label(place), Some(Label::From | Label::To));
        (sample.header.is_none() || is_in_peg_column) && !sample.is_prefix(place)
    };
    let is_value = |&place: &usize| !sample.tokens[place].is_sign();
    let mut links: FxHashMap<_, Vec<Pair>> = FxHashMap::default();
    for first in (0..sample.tokens.len()).filter(is_value).filter(may_be_peg) {
        let kind = sample.tokens[first].kind;
        let rest =
            (first + 1..).take(MOST_TOKENS_BETWEEN).take_while(|&at| !sample.is_line_end(at));
        for second in rest.filter(is_value).take(MOST_WORDS_BETWEEN + 1).filter(may_be_peg) {
            let pair = Pair { first, second };
            if sample.tokens[second].kind == kind {
                links.entry((kind, &sample.shapes[pair.between()])).or_default().push(pair);
            }
        }
    }
    links.into_values().collect()
}

#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
}

/// Adds the groups into which pairs fall, when they are held to more and more of what stands on
/// one side of them.
fn narrow(
    sample: &Sample,
    pairs: &[Pair],
    side: Side,
    reach: usize,
    groups: &mut FxHashSet<Vec<Pair>>,
) {
    if pairs.len() < 2 || reach > MOST_REACH {
        return;
    }
    let shape = |pair: &Pair| match side {
        Side::Before => sample.shapes[pair.first - reach],
        Side::After => sample.shapes[pair.second + reach],
    };
    let mut sorted = pairs.to_vec();
    sorted.sort_by_key(shape);
    for group in sorted.chunk_by(|one, other| shape(one) == shape(other)) {
        if shape(&group[0]) != Shape::LineEnd {
            narrow(sample, group, side, reach + 1, groups);
        }
        if group.len() < pairs.len() {
            groups.insert(group.to_vec());
        }
    }
}

/// A base case with a print statement of its own takes turns with the other statement.
fn taking_turns(sample: &Sample, base: &Reading, other: &Reading) -> Option<Vec<Pair>> {
    if base.len() != other.len() + 1 && !(sample.is_cut && base.len() == other.len()) {
        return None;
    }
    let both = || base.pairs.iter().interleave(&other.pairs).copied();
    let is_on_later_line =
        |(last, next): (Pair, Pair)| (last.second..next.first).any(|at| sample.is_line_end(at));
    // `fra A til B` and `til A fra C` name their pegs in opposite orders, in words that we lack.
    let leads_with_link_of = |one: &Reading, two: &Reading| {
        let link = &sample.tokens[two.pairs[1].between()];
        let own_link = &sample.tokens[one.pairs[1].between()];
        let mut lead = sample.words_before(one.pairs[1].first).take(2);
        lead.any(|word| {
            let has_word = |tokens: &[Token]| tokens.iter().any(|own| own.text == word.text);
            word.is_word() && has_word(link) && !has_word(own_link)
        })
    };
    let is_said = |one: &Reading| one.pairs[0].is_reversed(sample);
    let is_crossed = || {
        leads_with_link_of(base, other)
            && leads_with_link_of(other, base)
            && is_said(base) == is_said(other)
    };
    (both().tuple_windows().all(is_on_later_line) && !is_crossed()).then(|| both().collect())
}
