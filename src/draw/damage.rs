//! Finding the parts of a frame that differ between two draw lists.
//!
//! Items that both lists have, in the same order, paint the same pixels. So only the bounds of the
//! other items need repainting. The match is greedy: a poor one costs time, never correctness.

use super::{DrawList, Rect};

/// How far ahead a match is sought. It keeps the comparison linear.
const LOOKAHEAD: usize = 24;

/// Rectangles within the frame that don't overlap and cover every changed pixel.
pub fn between(old: &DrawList, new: &DrawList) -> Vec<Rect> {
    let frame = new.size.rect();
    if old.size != new.size || old.ground != new.ground {
        return vec![frame];
    }
    let mut damage = Vec::new();
    let mut add = |bounds: Rect| merge(&mut damage, bounds.intersection(frame));
    let from_end = old.items.iter().rev().zip(new.items.iter().rev());
    let common_suffix = from_end.take_while(|(old, new)| old == new).count();
    let mut unmatched = &old.items[..old.items.len() - common_suffix];
    for item in &new.items[..new.items.len() - common_suffix] {
        match unmatched.iter().take(LOOKAHEAD).position(|old| old == item) {
            Some(skipped) => {
                for removed in &unmatched[..skipped] {
                    add(removed.bounds);
                }
                unmatched = &unmatched[skipped + 1..];
            }
            None => add(item.bounds),
        }
    }
    for removed in unmatched {
        add(removed.bounds);
    }
    damage
}

/// Adds a rectangle, joined with all those that it overlaps.
fn merge(damage: &mut Vec<Rect>, mut added: Rect) {
    while let Some(index) = damage.iter().position(|rect| rect.overlaps(added)) {
        let overlapped = damage.swap_remove(index);
        added = added.union(overlapped);
    }
    if !added.is_empty() {
        damage.push(added);
    }
}
