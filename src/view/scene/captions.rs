//! The captions of a solution or a replay.

use super::Caption;
use super::step::{ShownStep, Time};
use crate::appearance::{Appearance, Panel, Purpose};
use crate::notation::{PegNames, counted, grouped, last_groups};
use crate::playback::{By, Playback, StepKind};
use crate::puzzle::{Move, Puzzle};
use crate::solver::Call;
use crate::view::Contents;
use crate::view::palette::Tone;
use crate::view::view_info::Tense;

/// `longest` is the move with the longest sentence.
pub fn get_longest_caption(
    playback: &Playback,
    longest: Move,
    tense: Tense,
    appearance: &Appearance,
) -> Caption {
    let script = playback.script();
    let puzzle = script.puzzle();
    let names = &appearance.names;
    let call = puzzle.call(longest.disk, longest.from, longest.to);
    let number = last_groups(script.length(), 2);
    let move_text = format!("Moved {}", names.disk_move(longest));
    let (badge, text) = match (playback.pace.by, tense) {
        (By::Call, _) if appearance.purpose.is_small() => {
            (Some("Step 00".into()), describe_call(call, names))
        }
        (By::Call, _) => (None, describe_call(call, names)),
        (By::Leap, _) => {
            let badge = appearance.purpose.is_small().then(|| "Step 0".into());
            (badge, format!("Moved {}", names.tower_move(call)))
        }
        (By::Move, Tense::Java) if appearance.purpose.is_small() => {
            (None, format!("{number}. {move_text}"))
        }
        (By::Move, Tense::Java) => (None, move_text),
        (By::Move, Tense::Next) => (Some(format!("Next: No. {number}")), move_text),
        (By::Move, Tense::Past) => (Some(format!("No. {number}")), move_text),
    };
    Caption { badge: badge.map(|word| (word, Tone::Accent)), text, is_hidden: false }
}

fn describe_call(call: Call, names: &PegNames) -> String {
    if call.disks == 0 {
        return "This call has no disks to move".into();
    }
    let disks = counted(call.disks, "disk");
    format!("This call must move {disks} from {} to {}", names.peg(call.from), names.peg(call.to))
}

pub fn caption(
    shown: &ShownStep,
    tense: Tense,
    contents: &Contents,
    appearance: &Appearance,
) -> Caption {
    let ShownStep { step, time } = shown;
    let Appearance { names, purpose, .. } = appearance;
    let shows_counters = contents.shows(Panel::Counters);
    let verb = if *time == Time::Past { "Moved" } else { "Move" };
    match step.kind {
        StepKind::Call(span) => Caption::new(None, describe_call(span.call, names)),
        StepKind::Return(span) => {
            let disks = counted(span.call.disks, "disk");
            Caption::new(None, format!("The call for {disks} is done, so it returns"))
        }
        StepKind::Leap(span) => {
            Caption::new(None, format!("{verb} {}", names.tower_move(span.call)))
        }
        StepKind::Move(single) if tense == Tense::Java => {
            let mut text = format!("Move {}", names.disk_move(single));
            if *purpose == Purpose::Sheet && shows_counters {
                text = format!("{}. {text}", grouped(step.moves_before + 1));
            }
            Caption::new(None, text)
        }
        StepKind::Move(single) => {
            let number = || last_groups(step.moves_before + 1, 2);
            let badge = match time {
                Time::Next if shows_counters => Some(format!("Next: No. {}", number())),
                Time::Next => Some("Next".into()),
                _ if shows_counters => Some(format!("No. {}", number())),
                _ => None,
            };
            let text = format!("{verb} {}", names.disk_move(single));
            Caption { badge: badge.map(|word| (word, Tone::Accent)), text, is_hidden: false }
        }
    }
}

/// The caption before the first move.
pub fn opening(puzzle: Puzzle, names: &PegNames) -> String {
    let disks = puzzle.start.disks().get();
    match puzzle.start.as_tower() {
        Some(peg) => format!("Start: {} on {}", counted(disks, "disk"), names.peg(peg)),
        None if disks <= 16 => format!("Start: {}", puzzle.start),
        None => format!("Start: {}", counted(disks, "disk")),
    }
}
