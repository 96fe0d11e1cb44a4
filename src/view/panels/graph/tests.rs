use std::collections::HashSet;

use super::chart::Chart;
use crate::draw::{Point, Rect};
use crate::oracle::{classic, random_board, variants};
use crate::playback::Script;
use crate::puzzle::{Board, Peg};

fn chart(centre: Board, largest: u8) -> Chart {
    Chart::new(Rect::new(0, 0, 2000, 2000), centre, largest)
}

#[test]
fn each_position_has_its_own_point_and_each_move_joins_neighbours() {
    let mut random = fastrand::Rng::with_seed(21);
    for (disks, largest) in [(1, 1), (2, 2), (5, 5), (9, 3), (64, 3)] {
        let chart = chart(random_board(&mut random, disks), largest);
        let mut points = HashSet::new();
        for board in chart.positions() {
            let point = chart.place(&board);
            let is_new = points.insert((point.x, point.y));
            assert!(is_new);
            assert_eq!(chart.position_at(point), board);
            let moves = Peg::CLASSIC
                .into_iter()
                .flat_map(|from| Peg::CLASSIC.map(|to| board.legal_move(from, to)))
                .flatten();
            for next in moves.filter(|next| next.disk <= largest) {
                let length = chart.place(&board.after(next)).distance(point);
                assert!((length - chart.spacing() as f32).abs() < 2.5);
            }
        }
        assert_eq!(points.len(), 3usize.pow(largest.into()));
    }
}

#[test]
fn the_classic_way_is_one_side() {
    let tall = chart(classic(64).start(), 64);
    let mut last_x = tall.area.x;
    Script::Route(classic(64)).hops(&tall.region, u64::MAX / 3, &mut |hop| {
        let Point { x, y } = tall.place(&hop.to);
        assert_eq!(y, tall.area.bottom());
        assert!(x >= last_x);
        last_x = x;
    });
    assert_eq!(last_x, tall.area.right());
}

#[test]
fn the_adjacent_way_visits_every_point() {
    let route = variants(5)[1].route();
    let region = chart(route.start(), 5).region;
    let mut visited = HashSet::new();
    Script::Route(route).hops(&region, 0, &mut |hop| visited.extend([hop.from, hop.to]));
    assert_eq!(visited.len(), 243);
}
