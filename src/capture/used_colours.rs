//! The colours that a GIF's palette must serve.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::draw::{Colour, DrawList, Point, Rect};

/// Two colours that meet, and so blend along an anti-aliased edge.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    pub over: Colour,
    pub under: Colour,
}

/// The colours of some draw lists, in the order in which they first appear.
#[derive(Default)]
pub struct UsedColours {
    /// Colours that fill shapes and letters, the ground first.
    pub solids: Vec<Colour>,
    pub edges: Vec<Edge>,
    seen_solids: FxHashSet<Colour>,
    /// The corner and the colour of each item so far.
    seen_places: FxHashSet<(i32, i32, Colour)>,
    place_counts: FxHashMap<Edge, u32>,
}

impl UsedColours {
    pub fn add(&mut self, frame: &DrawList) {
        self.add_solid(frame.ground);
        for (index, item) in frame.items.iter().enumerate() {
            let is_new_place = self.seen_places.insert((item.bounds.x, item.bounds.y, item.colour));
            self.add_solid(item.colour);
            if !item.is_anti_aliased() {
                continue;
            }
            for probe in probes(item.bounds) {
                let beneath =
                    frame.items[..index].iter().rfind(|other| other.bounds.contains(probe));
                let under = beneath.map_or(frame.ground, |other| other.colour);
                if under != item.colour {
                    self.add_edge(Edge { over: item.colour, under }, is_new_place);
                }
            }
        }
    }

    /// In how many places an edge was seen.
    pub fn places_of(&self, edge: Edge) -> u32 {
        self.place_counts[&edge]
    }

    fn add_solid(&mut self, colour: Colour) {
        if self.seen_solids.insert(colour) {
            self.solids.push(colour);
        }
    }

    fn add_edge(&mut self, edge: Edge, is_new_place: bool) {
        if !self.place_counts.contains_key(&edge) {
            self.edges.push(edge);
        }
        let count = self.place_counts.entry(edge).or_default();
        if is_new_place {
            *count += 1;
        }
    }
}

/// Where to look for the colours beneath an item.
fn probes(bounds: Rect) -> [Point; 3] {
    let centre = bounds.centre();
    let corner = Point { x: bounds.x, y: bounds.y };
    let below = Point { x: centre.x, y: bounds.bottom() };
    [centre, corner, below]
}
