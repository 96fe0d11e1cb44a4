//! The layout under seeded random appearances: code, hidden panels, titles and long names.

use std::sync::Arc;

use itertools::Itertools;

use super::*;
use crate::appearance::{Answers, Panel, Purpose};
use crate::draw::Content;
use crate::notation::{Code, PegNames};
use crate::playback::{Attempt, Replay, Step, StepKind};
use crate::solver::SearchCache;
use crate::view::palette::DiskColours;
use crate::view::style::TypeScale;
use crate::view::{Contents, Paper, PaperSize, Question};

fn pick<T: Setting>(random: &mut fastrand::Rng) -> T {
    *random.choice(T::ALL).unwrap()
}

pub fn random_appearance(random: &mut fastrand::Rng, puzzle: Puzzle) -> Appearance {
    let view = pick::<View>(random).or_board(Activity::Solver, puzzle);
    let mut appearance = Appearance {
        look: Look { view, style: pick(random), theme: pick(random) },
        hidden: Panel::ALL.iter().copied().filter(|_| random.u8(..4) == 0).collect(),
        title: random.bool().then(|| "It's a title".into()),
        ..Appearance::default()
    };
    let long = PegNames::new(["Source", "Auxiliary", "Destination"]);
    let namings = [
        PegNames::default(),
        PegNames::letters(),
        PegNames::new((1..=8).rev()),
        PegNames::new(["А", "Б", "Ж"]),
        PegNames::new(["αρχή", "μέση", "τέλος"]),
        PegNames::new(["Départ", "Relais", "Arrivée"]),
        long,
    ];
    appearance.names = random.choice(namings).unwrap();
    if Code::suits(puzzle.rules, puzzle.pegs()) {
        appearance.code = Code { language: pick(random), base: pick(random), spare: pick(random) };
    }
    appearance
}

fn any_puzzle(random: &mut fastrand::Rng) -> Puzzle {
    let count = random.u8(2..=7);
    let puzzles = [classic(count).puzzle, random_puzzle(random, count)];
    let variant = random.choice(variants(count)).unwrap();
    random.choice([puzzles[0], puzzles[0], puzzles[1], variant]).unwrap()
}

fn picture(
    script: Script,
    by: By,
    (done, phase): (u64, f64),
    appearance: &Appearance,
    size: Size,
) -> DrawList {
    let game = Game::new(script.puzzle());
    let moment = script.moment(done);
    let mut playback = Playback::of(script, by);
    playback.seek(done);
    // A call or a return is caught in motion.
    let steps = playback.playhead().done;
    let is_move = |step: Step| matches!(step.kind, StepKind::Move(_) | StepKind::Leap(_));
    if !playback.timeline.step(steps).is_none_or(is_move) && phase > 0.0 {
        playback.transport.seek(Playhead { done: steps, phase });
    }
    Scene::watching(&game, &playback, &moment, appearance).picture(size, appearance)
}

/// The font size of each text but the numbers on disks, which are bold digits on a disk's colour.
fn list_font_sizes(list: &DrawList, theme: Theme) -> Vec<i32> {
    let is_on_disk = |index: usize, text: &str| {
        let Ok(disk @ 1..=64) = text.parse() else { return false };
        let body = DiskColours::in_theme(disk, theme).body;
        list.items[..index].iter().rev().take(10).any(|item| item.colour == body)
    };
    let sizes = list.items.iter().enumerate().filter_map(|(index, item)| match &item.content {
        Content::Text(style, text) if !is_on_disk(index, text) => Some(style.size),
        _ => None,
    });
    sizes.sorted().dedup().collect()
}

/// The solver's moves, with one of them sent elsewhere.
fn broken_replay(random: &mut fastrand::Rng, puzzle: Puzzle) -> Script {
    let moves = puzzle.route().moves_after(0, 200).into_iter();
    let mut attempts: Vec<_> =
        moves.map(|own| Attempt { from: own.from, to: own.to, named_disk: None }).collect();
    if let Some(attempt) = random.choice(&mut attempts) {
        attempt.to = Peg::at(random.usize(..3));
    }
    let list = Arc::new(attempts.into_iter().collect());
    Script::Replay(Box::new(Replay::new(puzzle, list, &SearchCache::default())))
}

#[test]
fn any_appearance_has_one_type_scale_and_no_clipped_or_overlapping_text() {
    let mut random = fastrand::Rng::with_seed(30);
    for _ in 0..3000 {
        let puzzle = any_puzzle(&mut random);
        let appearance = random_appearance(&mut random, puzzle);
        let (script, by) = if random.u8(..3) == 0 && puzzle.pegs() == 3 {
            (broken_replay(&mut random, puzzle), By::Move)
        } else {
            (Script::Route(puzzle.route().with_base(appearance.code.base)), pick(&mut random))
        };
        let last = Contents::watching(&appearance, &script).view.last_move(&script);
        let done = if by == By::Leap { last } else { random.u64(..=last + 2).min(last) };
        let (width, height) = random.choice(SIZES).unwrap();
        let list = picture(script, by, (done, 0.0), &appearance, Size::clamped(width, height));
        let context = format!("{puzzle:?} at {done}, {appearance:?}, {width}x{height}");
        assert_nothing_is_clipped(&list, &context);
        assert_no_texts_overlap(&list, &context);
        let sizes = list_font_sizes(&list, appearance.look.theme);
        let min_size = TypeScale::for_frame(list.size).small;
        assert!(sizes.len() <= 3, "{sizes:?} with {context}");
        assert!(sizes.iter().all(|&size| size >= min_size), "{sizes:?} with {context}");
    }
}

#[test]
fn a_question_keeps_to_its_margins_and_to_nine_points() {
    let mut random = fastrand::Rng::with_seed(31);
    let mut set = 0;
    for _ in 0..600 {
        let puzzle = any_puzzle(&mut random);
        let paper = Paper::new(pick::<PaperSize>(&mut random), None);
        let answers = if random.bool() { Answers::Blank } else { Answers::Filled };
        let appearance = Appearance {
            purpose: Purpose::Question(answers),
            min_font_size: paper.get_min_font_size(),
            ..random_appearance(&mut random, puzzle)
        };
        let route = puzzle.route().with_base(appearance.code.base);
        let done = random.u64(..=route.length());
        let script = Script::Route(route.clone());
        let mut sketch = Sketch::new(paper.size, &appearance, None);
        sketch.contents = Contents::watching(&appearance, &script);
        if Question::new(&sketch, &route, done).is_err() {
            continue;
        }
        let list = picture(script, By::Move, (done, 0.0), &appearance, paper.size);
        let context = format!("{puzzle:?} at {done}, {appearance:?}");
        let within_margins = paper.size.rect().inset(120, 120);
        for item in &list.items {
            assert_eq!(
                within_margins.union(item.bounds),
                within_margins,
                "{item:?} with {context}"
            );
        }
        assert_no_texts_overlap(&list, &context);
        for item in &list.items {
            if let Content::Text(style, text) = &item.content {
                assert!(style.size >= paper.get_min_font_size(), "{text} with {context}");
                let is_truncated = text.ends_with('…') || text.ends_with("...");
                assert!(!is_truncated, "{text} with {context}");
            }
        }
        set += 1;
    }
    assert!(set > 400, "only {set} questions could be set");
}

#[test]
fn nothing_is_clipped_during_a_call_or_a_return() {
    let mut random = fastrand::Rng::with_seed(32);
    for _ in 0..500 {
        let puzzle = any_puzzle(&mut random);
        let mut appearance = random_appearance(&mut random, puzzle);
        appearance.look.view = View::Recursion;
        let route = puzzle.route().with_base(appearance.code.base);
        let at = (random.u64(..=route.length()), random.f64());
        let (width, height) = random.choice(SIZES).unwrap();
        let list =
            picture(Script::Route(route), By::Call, at, &appearance, Size::clamped(width, height));
        assert_nothing_is_clipped(
            &list,
            &format!("{puzzle:?} at {at:?}, {appearance:?}, {width}x{height}"),
        );
    }
}
