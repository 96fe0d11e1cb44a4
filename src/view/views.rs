//! Each view as rows and columns of panels.

use super::layout::Layout::{self, Column, Leaf, Row};
use crate::appearance::Panel::{self, *};
use crate::appearance::View;

pub struct ViewLayout {
    /// The first is the usual one. The others suit a tall frame, or one with few panels.
    pub layouts: Vec<Layout<Panel>>,
    /// The order in which panels give way in a small frame.
    pub drop_order: &'static [Panel],
}

fn build_column(panels: &[Panel]) -> Layout<Panel> {
    Column(panels.iter().copied().map(Leaf).collect())
}

fn build_row(panels: &[Panel]) -> Layout<Panel> {
    Row(panels.iter().copied().map(Leaf).collect())
}

pub fn get_view_layout(view: View) -> ViewLayout {
    let stage = || build_column(&[Counters, Board, Caption]);
    match view {
        View::Board => ViewLayout { layouts: vec![stage()], drop_order: &[] },
        View::Recursion => ViewLayout {
            layouts: vec![
                Row(vec![Column(vec![stage(), Leaf(Tree)]), build_column(&[Code, Stack, Output])]),
                Column(vec![Row(vec![stage(), build_column(&[Code, Stack, Output])]), Leaf(Tree)]),
                Column(vec![stage(), build_row(&[Code, Stack, Output]), Leaf(Tree)]),
                Column(vec![stage(), build_column(&[Code, Stack, Output, Tree])]),
            ],
            drop_order: &[Output, Tree, Stack, Code],
        },
        View::Tree => {
            ViewLayout { layouts: vec![build_column(&[Counters, Tree, Caption])], drop_order: &[] }
        }
        View::Count => ViewLayout {
            layouts: vec![
                Column(vec![Row(vec![stage(), Leaf(Formula)]), Leaf(Recurrence)]),
                Column(vec![stage(), build_row(&[Recurrence, Formula])]),
                Column(vec![stage(), build_column(&[Formula, Recurrence])]),
            ],
            drop_order: &[Formula, Recurrence],
        },
        View::Binary => ViewLayout {
            layouts: vec![
                Column(vec![Row(vec![stage(), Leaf(Pattern)]), Leaf(Binary)]),
                Column(vec![stage(), build_row(&[Binary, Pattern])]),
                Column(vec![stage(), build_column(&[Binary, Pattern])]),
            ],
            drop_order: &[Pattern, Binary],
        },
        View::Graph => ViewLayout {
            layouts: vec![Row(vec![stage(), Leaf(Graph)]), Column(vec![stage(), Leaf(Graph)])],
            drop_order: &[Board],
        },
        View::Bug => {
            let stage = || Column(vec![Leaf(Headline), stage()]);
            let cards = || build_column(&[Cause, Output]);
            ViewLayout {
                layouts: vec![Row(vec![stage(), cards()]), Column(vec![stage(), cards()])],
                drop_order: &[Output, Board],
            }
        }
    }
}
