//! Choosing the reading that a sample's moves or words speak for.

use std::cmp::Reverse;

use super::evidence::{self, Evidence, evidence};
use super::readings::Reading;
use super::sample::Sample;
use crate::grading::reader::{ReadOptions, proof};

pub struct Choice<'a> {
    pub reading: &'a Reading<'a>,
    pub evidence: Option<Evidence>,
    pub is_proof: bool,
}

/// Readings, longest first, with what is needed to judge them.
pub struct Candidates<'a> {
    pub sample: &'a Sample<'a>,
    pub readings: &'a [Reading<'a>],
    pub options: &'a ReadOptions,
}

impl<'a> Candidates<'a> {
    pub fn choose(&self) -> Option<Choice<'a>> {
        self.by_proof()
            .or_else(|| self.by_short_proof())
            .or_else(|| self.by_evidence())
            .or_else(|| self.to_confirm())
    }

    pub fn proofs(&self) -> impl Iterator<Item = &'a Reading<'a>> {
        self.readings.iter().filter(|reading| {
            let proved = proof::proved_moves(&reading.moves);
            let is_whole = proved == reading.len() || (self.sample.is_cut && proved > 0);
            is_whole && !skips_a_peg(self.sample, reading)
        })
    }

    fn unproved(&self, reading: &'a Reading<'a>) -> Choice<'a> {
        Choice { reading, evidence: evidence(self.sample, reading, self.options), is_proof: false }
    }

    /// The longest proof, unless it is only a part of a wrong list. The lines of the larger disks
    /// are a solution whatever a base case prints, and a list on one line may have a stray item.
    fn by_proof(&self) -> Option<Choice<'a>> {
        let sample = self.sample;
        let proof = self.proofs().min_by_key(|own| Reverse(proof::proved_moves(&own.moves)))?;
        let is_one_line = sample.line_at(proof.pairs[0].first).contains(&proof.pairs[1].first);
        let is_wrong_list = |own: &&Reading| {
            let has_stray = is_one_line && !sample.is_cut && own.len() == proof.len() + 1;
            own.extends(proof) && (has_stray || evidence::is_known_bug(sample, own))
        };
        let takes_turns = |own: &&Reading| own.len() == 2 * proof.len() + 1 && own.extends(proof);
        let with_base_case = self.readings.iter().filter(takes_turns).map(|own| self.unproved(own));
        let with_base_case = with_base_case.filter(|choice| choice.evidence.is_some());
        if let Some(choice) = with_base_case.min_by_key(|choice| Reverse(choice.evidence)) {
            return Some(choice);
        }
        if let Some(reading) = self.readings.iter().find(is_wrong_list) {
            return Some(Choice { reading, evidence: None, is_proof: false });
        }
        let evidence = self.unproved(proof).evidence.max(Some(Evidence::Values));
        Some(Choice { reading: proof, evidence, is_proof: true })
    }

    /// One move or three prove little, but they will do where the user has asked for no more.
    fn by_short_proof(&self) -> Option<Choice<'a>> {
        let disks = self.options.spec.disks.filter(|disks| disks.get() < 3)?;
        let longest = self.readings.first()?.len();
        let short = self.readings.iter().filter(|reading| {
            reading.len() == (1 << disks.get()) - 1 && proof::is_solved(&reading.moves)
        });
        let likely = short
            .map(|reading| self.unproved(reading))
            .filter(|own| own.evidence.is_some() || own.reading.len() == longest.max(3));
        let choice = likely.min_by_key(|choice| Reverse(choice.evidence))?;
        Some(Choice { is_proof: !self.sample.is_cut, ..choice })
    }

    /// The longest reading that has evidence.
    fn by_evidence(&self) -> Option<Choice<'a>> {
        // A line or two can look like anything, so they count for nothing beside a whole list.
        let fewest = if self.readings.iter().any(is_whole_list) { 3 } else { 1 };
        let equally_long = self.readings.chunk_by(|one, other| one.len() == other.len());
        equally_long.take_while(|group| group[0].len() >= fewest).find_map(|group| {
            let choices = group.iter().map(|reading| self.unproved(reading));
            let evident = choices.filter(|choice| choice.evidence.is_some());
            // In `from source A to target C`, the pegs are the shorter names.
            evident.min_by_key(|choice| (Reverse(choice.evidence), choice.reading.names[0].len()))
        })
    }

    /// The longest reading, unless the moves name only a disk and its target.
    fn to_confirm(&self) -> Option<Choice<'a>> {
        if self.readings.iter().any(|own| evidence::begins_with_disks(self.sample, own)) {
            return None;
        }
        let longest = self.readings.chunk_by(|one, other| one.len() == other.len()).next()?;
        longest.iter().find(|reading| is_whole_list(reading)).map(|own| self.unproved(own))
    }
}

fn is_whole_list(reading: &Reading) -> bool {
    reading.len() > 2 && reading.names.len() > 2
}

/// `from 1 to 2 via 3` is no move from 1 to 3, however well that would go.
fn skips_a_peg(sample: &Sample, reading: &Reading) -> bool {
    reading.pairs.iter().all(|pair| {
        let pegs = [pair.first, pair.second].map(|at| sample.tokens[at].text);
        let mut between = sample.tokens[pair.between()].iter().map(|token| token.text);
        between.any(|text| reading.names.contains(&text) && !pegs.contains(&text))
    })
}
