//! Properties of the layout, checked on draw lists. `tests/golden` checks the pixels.

mod random;

pub use self::random::random_appearance;
use super::stage::Stage;
use super::{Scene, Sketch};
use crate::appearance::{Appearance, Look, Style, Theme, View};
use crate::draw::{DrawList, Painter, Rect, Size};
use crate::input::{Activity, Command};
use crate::notation::Setting;
use crate::oracle::{classic, random_board, variants};
use crate::play::{Flight, Game};
use crate::playback::{By, Playback, Playhead, Script};
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::solver::Route;

const SIZES: [(usize, usize); 8] = [
    (320, 200),
    (640, 360),
    (800, 600),
    (600, 1000),
    (1280, 720),
    (1920, 500),
    (1920, 1080),
    (3840, 2160),
];

fn looks() -> impl Iterator<Item = Look> {
    View::ALL.iter().copied().flat_map(|view| {
        [Style::Flat, Style::Solid].map(|style| Look { view, style, theme: Theme::Light })
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Bar {
    Shown,
    Hidden,
}

fn window(
    route: &Route,
    at: Playhead,
    look: Look,
    (width, height): (usize, usize),
    bar: Bar,
) -> DrawList {
    let mut playback = Playback::of(Script::Route(route.clone()), By::Move);
    playback.transport.seek(Playhead { done: at.done.into(), phase: at.phase });
    let appearance = Appearance { look, ..Appearance::default() };
    let mut sketch = Sketch::new(Size::clamped(width, height), &appearance, None);
    let mut area = sketch.area();
    let game = Game::new(route.puzzle);
    let scene = Scene::watching(&game, &playback, &route.moment(at.done), &appearance);
    if bar == Bar::Shown {
        let controls = super::controls::Bar {
            activity: Activity::Solver,
            playback: Some(&playback),
            scene: &scene,
            puzzle_commands: vec![Command::AddDisk],
        };
        let bounds = area.cut_bottom(controls.get_height(area.size()));
        controls.draw(&mut sketch, bounds);
    }
    scene.draw(&mut sketch, area);
    let (list, _hotspots) = sketch.finish();
    list
}

fn texts(list: &DrawList) -> Vec<&str> {
    list.texts().map(|(text, _)| text).collect()
}

fn place_of(list: &DrawList, wanted: &str) -> Rect {
    let (_, place) = list.texts().find(|(text, _)| *text == wanted).unwrap();
    place
}

fn random_puzzle(random: &mut fastrand::Rng, disks: u8) -> Puzzle {
    Puzzle {
        start: random_board(random, disks),
        goal: random_board(random, disks),
        rules: Rules::Classic,
    }
}

fn assert_nothing_is_clipped(list: &DrawList, context: &str) {
    let frame = list.size.rect();
    for item in &list.items {
        assert_eq!(frame.union(item.bounds), frame, "{item:?} with {context}");
    }
}

fn assert_no_texts_overlap(list: &DrawList, context: &str) {
    let texts: Vec<_> = list.texts().collect();
    for (index, &(text, place)) in texts.iter().enumerate() {
        let clash = texts[..index].iter().find(|(_, other)| other.overlaps(place));
        assert_eq!(clash, None, "{text:?} at {place:?} with {context}");
    }
}

#[test]
fn nothing_is_clipped_and_no_texts_overlap() {
    let mut random = fastrand::Rng::with_seed(8);
    for count in 1..=64 {
        let any = random_puzzle(&mut random, count);
        let variant = random.choice(variants(count)).unwrap().route();
        for route in [classic(count), any.route(), variant] {
            for (look, size) in looks().flat_map(|look| SIZES.map(|size| (look, size))) {
                let move_counts = [0, random.u64(..=route.length()), route.length()];
                let done = move_counts[random.usize(..3)];
                let at = Playhead { done, phase: random.f64() };
                let bar = if random.bool() { Bar::Shown } else { Bar::Hidden };
                let list = window(&route, at, look, size, bar);
                let context = format!("{count} disks, {look:?}, {size:?}");
                assert_nothing_is_clipped(&list, &context);
                assert_no_texts_overlap(&list, &context);
            }
        }
    }
}

#[test]
fn a_flight_cuts_through_no_peg_and_no_disk() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..400 {
        let count = random.u8(1..=64);
        let (width, height) = random.choice(SIZES).unwrap();
        let area = Rect::new(0, 30, width as i32, height as i32 * 2 / 3);
        let style = if random.bool() { Style::Flat } else { Style::Solid };
        let route = classic(count);
        let stage = Stage::new(area, &route.start(), count.into(), random.usize(1..=3), style);
        // Calls of many disks start at multiples of large powers of two.
        let any_move = random.u64(..route.length());
        let multiple = 1 << random.u8(..count);
        let moment = route.moment(any_move - any_move % multiple);
        let towers = moment
            .stack
            .iter()
            .map(|frame| frame.span)
            .filter(|span| span.start == moment.done)
            .map(|span| Flight::of_call(span, 0.0));
        let single = moment.next.map(|next| Flight::of_move(next, 0.0));
        for flight in towers.take(1).chain(single) {
            for percent in 0..=100 {
                let flight = Flight { phase: f64::from(percent) / 100.0, ..flight };
                for slab in stage.flying(&moment.board, &flight, area.size()) {
                    assert!(slab.body.y >= area.y, "{slab:?} leaves the stage");
                    let is_whole = slab.body.height >= stage.pitch as i32;
                    assert!(is_whole || stage.is_too_tall(&flight), "{slab:?} is squashed");
                    for peg in Peg::CLASSIC {
                        let x = stage.peg_x(peg);
                        let rod = Rect::from_edges(x - 1, stage.peg_top, x + 1, stage.floor);
                        let clears_rod = slab.body.centre().x == x || !slab.body.overlaps(rod);
                        assert!(clears_rod, "{slab:?}");
                        let resting = stage.resting(&moment.board, peg, Some(&flight));
                        assert!(resting.iter().all(|other| !other.body.overlaps(slab.body)));
                    }
                }
            }
        }
    }
}

#[test]
fn the_tower_fills_the_height_and_keeps_its_numbers() {
    for count in [5, 8, 20, 64] {
        let list =
            window(&classic(count), Playhead::at(0), Look::default(), (1280, 720), Bar::Hidden);
        let place = |disk: u8| place_of(&list, &disk.to_string());
        assert!((1..=count).all(|disk| place(disk).centre().x.abs_diff(320) <= 1));
        assert!(place(count).y - place(1).y > 720 / 3, "{count} disks");
    }
}

#[test]
fn the_board_has_the_three_texts_with_exact_counts() {
    let at = Playhead { done: u64::MAX - 1, phase: 0.5 };
    let list = window(&classic(64), at, Look::default(), (1280, 720), Bar::Hidden);
    let expected = [
        "Estimated Number Of Moves",
        "18,446,744,073,709,551,615",
        "Current Move Number",
        "18,446,744,073,709,551,615",
        "Move Disk 1 from Peg 2 to Peg 3",
    ];
    assert_eq!(texts(&list)[..5], expected);
}

#[test]
fn the_cost_of_a_picture_does_not_grow_with_the_moves() {
    for look in looks() {
        for puzzle in variants(64) {
            let route = puzzle.route();
            let list =
                window(&route, Playhead::at(route.length() / 3), look, (3840, 2160), Bar::Hidden);
            let most = if matches!(look.view, View::Graph | View::Count) { 3000 } else { 1000 };
            assert!(list.items.len() < most, "{look:?}");
        }
    }
}

#[test]
fn the_tiniest_windows_do_not_panic() {
    let mut painter = Painter::default();
    let mut random = fastrand::Rng::with_seed(10);
    let any = random_puzzle(&mut random, 9);
    let routes =
        [classic(1), classic(64), any.route(), variants(9)[2].route(), variants(9)[7].route()];
    let at = Playhead { done: 0, phase: 0.4 };
    for route in routes {
        for width in [0, 1, 2, 7, 30, 100, 2000] {
            for height in [0, 1, 5, 40, 90, 900] {
                for look in looks() {
                    painter.paint(window(&route, at, look, (width, height), Bar::Shown));
                    assert_eq!(painter.image().size(), Size::clamped(width, height));
                }
            }
        }
    }
}
