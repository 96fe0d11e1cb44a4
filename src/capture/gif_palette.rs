//! One palette for a whole GIF, made from the colours of its draw lists.
//!
//! Solid colours go in exactly. The room that is left goes to blends along the edges, each time
//! to the blend that the palette so far serves worst.

use std::cmp::Reverse;

use super::used_colours::{Edge, UsedColours};
use crate::draw::Colour;

pub const TRANSPARENT: u8 = 0;
/// One of the 256 entries is transparent.
const MOST_COLOURS: usize = 255;
const BLENDS_PER_EDGE: u8 = 7;
/// A blend this close to an entry looks smooth. More entries would only make the file larger.
const CLOSE_ENOUGH: u32 = 24 * 24;
/// An edge that was seen in more places than this is taken to move.
const MOST_PLACES_AT_REST: u32 = 2;

pub struct GifPalette {
    /// Entry `i + 1`, as entry 0 is transparent.
    colours: Vec<Colour>,
}

/// A colour along an edge, which may get an entry.
struct Blend {
    colour: Colour,
    /// The distance to the nearest entry so far.
    error: u32,
}

/// The square of the distance in RGB.
fn distance(a: Colour, b: Colour) -> u32 {
    a.rgb().into_iter().zip(b.rgb()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn blends_along(edges: &[Edge]) -> Vec<Blend> {
    let spacing = 255 / (BLENDS_PER_EDGE + 1);
    let mut blends = Vec::new();
    for edge in edges {
        for number in 1..=BLENDS_PER_EDGE {
            let colour = edge.over.mix(edge.under, number * spacing);
            blends.push(Blend { colour, error: u32::MAX });
        }
    }
    blends
}

/// `None` once all are close enough to an entry.
fn worst_served(blends: &[Blend]) -> Option<Colour> {
    let too_far = blends.iter().filter(|blend| blend.error > CLOSE_ENOUGH);
    too_far.max_by_key(|blend| blend.error).map(|blend| blend.colour)
}

fn choose_colours(used: &UsedColours) -> Vec<Colour> {
    let mut blends = blends_along(&used.edges);
    let mut solids = used.solids.iter().copied();
    let mut colours = Vec::new();
    while colours.len() < MOST_COLOURS {
        let Some(next) = solids.next().or_else(|| worst_served(&blends)) else { break };
        if !colours.contains(&next) {
            colours.push(next);
        }
        for blend in &mut blends {
            blend.error = blend.error.min(distance(blend.colour, next));
        }
    }
    colours
}

impl GifPalette {
    pub fn new(used: &UsedColours) -> GifPalette {
        let unsorted = GifPalette { colours: choose_colours(used) };
        // A patch of low indices takes fewer bits, so the colours that move most come first.
        let activity = unsorted.activity(used);
        let mut entries: Vec<_> = unsorted.colours.into_iter().zip(&activity[1..]).collect();
        entries.sort_by_key(|&(_, &count)| Reverse(count));
        GifPalette { colours: entries.into_iter().map(|(colour, _)| colour).collect() }
    }

    /// For each entry, the most places in which an edge that needs it was seen.
    fn activity(&self, used: &UsedColours) -> Vec<u32> {
        let mut activity = vec![0; self.colours.len() + 1];
        for &edge in &used.edges {
            let places = used.places_of(edge);
            // Of an edge at rest, only the two ends count.
            let spacing = if places > MOST_PLACES_AT_REST { 5 } else { 255 };
            for amount in (0..=u8::MAX).step_by(spacing) {
                let index = usize::from(self.nearest(edge.over.mix(edge.under, amount)));
                activity[index] = activity[index].max(places);
            }
        }
        activity
    }

    pub fn nearest(&self, colour: Colour) -> u8 {
        let entries = (1..=u8::MAX).zip(&self.colours);
        entries.min_by_key(|&(_, &entry)| distance(colour, entry)).map_or(1, |(index, _)| index)
    }

    /// The colour table. The transparent entry repeats the first colour.
    pub fn bytes(&self) -> Vec<u8> {
        let entries = self.colours.first().into_iter().chain(&self.colours);
        entries.flat_map(|colour| colour.rgb()).collect()
    }
}
