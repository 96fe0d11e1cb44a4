//! The one function that distributes the bounds of a picture among its panels.
//!
//! A panel reports a minimum and a preferred size. Along a row or a column, each gets its minimum,
//! and then all grow alike towards their preferred sizes. What is left goes to the drawings.

use crate::draw::{Rect, Size};

/// A drawing looks squeezed under this percentage of its preferred height.
const MIN_SQUEEZE_PERCENT: i32 = 70;
/// A panel of text looks empty from this percentage of its preferred height on.
const MAX_STRETCH_PERCENT: i32 = 160;

pub enum Layout<T> {
    Leaf(T),
    Row(Vec<Layout<T>>),
    Column(Vec<Layout<T>>),
}

/// How well a panel uses more than its preferred size, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    /// A line or two, such as the caption.
    Fixed,
    Text,
    Drawing,
}

pub struct PanelSize<'a> {
    pub min: Size,
    pub preferred: Size,
    pub growth: Growth,
    /// The height of its wrapped text at a width, which adds to both sizes.
    pub get_text_height: Option<Box<dyn Fn(i32) -> i32 + 'a>>,
}

impl<'a> PanelSize<'a> {
    pub fn new(min: Size, preferred: Size, growth: Growth) -> PanelSize<'a> {
        let width = preferred.width.max(min.width);
        let height = preferred.height.max(min.height);
        PanelSize { min, preferred: Size { width, height }, growth, get_text_height: None }
    }

    pub fn with_text(self, get_text_height: impl Fn(i32) -> i32 + 'a) -> PanelSize<'a> {
        PanelSize { get_text_height: Some(Box::new(get_text_height)), ..self }
    }

    fn get_extent(&self, axis: Axis) -> Extent {
        let growth = self.growth;
        let Axis::Vertical { width } = axis else {
            return Extent { min: self.min.width, preferred: self.preferred.width, growth };
        };
        let text = self.get_text_height.as_ref().map_or(0, |get_height| get_height(width));
        Extent { min: self.min.height + text, preferred: self.preferred.height + text, growth }
    }
}

/// How the tightest panel of an arrangement fares, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    Preferred,
    Minimum,
    TooSmall,
}

pub struct Arrangement<T> {
    pub panels: Vec<(T, Rect)>,
    pub fit: Fit,
    /// The pixels by which panels of text are too high, and drawings too low.
    misfit_area: i64,
}

/// Arranges the panels that have a size by the layout that suits them best.
/// While none fits, the panels of `drop_order` give way, but for the last main one.
pub fn arrange<T: Copy + PartialEq>(
    layouts: &[Layout<T>],
    drop_order: &[T],
    mut sizes: Vec<(T, PanelSize)>,
    bounds: Rect,
    gap: i32,
) -> Arrangement<T> {
    // A layout must be this much better than the one before it.
    let tolerance = bounds.size().area() as i64 / 20;
    let mut drop_order = drop_order.iter();
    loop {
        let mut best =
            Arrangement { panels: Vec::new(), fit: Fit::TooSmall, misfit_area: i64::MAX };
        for (index, layout) in (0..).zip(layouts) {
            let misfit_area = index * tolerance;
            let mut next = Arrangement { panels: Vec::new(), fit: Fit::Preferred, misfit_area };
            Distributor { sizes: &sizes, gap }.place(layout, bounds, &mut next);
            let get_cost = |own: &Arrangement<T>| (own.fit == Fit::TooSmall, own.misfit_area);
            if get_cost(&next) < get_cost(&best) {
                best = next;
            }
            if get_cost(&best) <= (false, misfit_area + tolerance) {
                return best;
            }
        }
        let main_count = sizes.iter().filter(|(_, size)| size.growth != Growth::Fixed).count();
        match drop_order.next() {
            Some(dropped) if best.fit == Fit::TooSmall && main_count > 1 => {
                sizes.retain(|(panel, _)| panel != dropped);
            }
            _ => return best,
        }
    }
}

#[derive(Clone, Copy)]
enum Axis {
    Horizontal,
    /// A height depends on the width, as text wraps.
    Vertical {
        width: i32,
    },
}

/// What a part of a layout needs along one axis.
#[derive(Clone, Copy)]
struct Extent {
    min: i32,
    preferred: i32,
    growth: Growth,
}

struct Distributor<'a, T> {
    sizes: &'a [(T, PanelSize<'a>)],
    gap: i32,
}

impl<T: Copy + PartialEq> Distributor<'_, T> {
    fn place(&self, layout: &Layout<T>, mut bounds: Rect, arrangement: &mut Arrangement<T>) {
        match layout {
            Layout::Leaf(panel) => self.place_leaf(*panel, bounds, arrangement),
            Layout::Row(children) => {
                for (child, width) in self.split(children, Axis::Horizontal, bounds.width) {
                    self.place(child, bounds.cut_left(width), arrangement);
                    bounds.cut_left(self.gap);
                }
            }
            Layout::Column(children) => {
                let axis = Axis::Vertical { width: bounds.width };
                for (child, height) in self.split(children, axis, bounds.height) {
                    self.place(child, bounds.cut_top(height), arrangement);
                    bounds.cut_top(self.gap);
                }
            }
        }
    }

    fn place_leaf(&self, panel: T, bounds: Rect, arrangement: &mut Arrangement<T>) {
        let Some(size) = self.find_size(panel) else { return };
        let height = size.get_extent(Axis::Vertical { width: bounds.width });
        let fit = if bounds.width < size.min.width || bounds.height < height.min {
            Fit::TooSmall
        } else if bounds.width < size.preferred.width || bounds.height < height.preferred {
            Fit::Minimum
        } else {
            Fit::Preferred
        };
        let misfit = if size.growth == Growth::Drawing {
            height.preferred * MIN_SQUEEZE_PERCENT / 100 - bounds.height
        } else {
            bounds.height - height.preferred * MAX_STRETCH_PERCENT / 100
        };
        arrangement.misfit_area += i64::from(misfit.max(0)) * i64::from(bounds.width);
        arrangement.fit = arrangement.fit.max(fit);
        arrangement.panels.push((panel, bounds));
    }

    fn find_size(&self, panel: T) -> Option<&PanelSize<'_>> {
        self.sizes.iter().find(|(own, _)| *own == panel).map(|(_, size)| size)
    }

    /// `None` if none of its panels is shown.
    fn get_extent(&self, layout: &Layout<T>, axis: Axis) -> Option<Extent> {
        let (extents, is_along_axis): (Vec<_>, _) = match (layout, axis) {
            (Layout::Leaf(panel), _) => return Some(self.find_size(*panel)?.get_extent(axis)),
            (Layout::Row(children), Axis::Vertical { width }) => {
                let widths = self.split(children, Axis::Horizontal, width).into_iter();
                let get_height = |(child, width)| self.get_extent(child, Axis::Vertical { width });
                (widths.filter_map(get_height).collect(), false)
            }
            (Layout::Row(children) | Layout::Column(children), _) => {
                let extents = children.iter().filter_map(|child| self.get_extent(child, axis));
                let is_column = matches!(layout, Layout::Column(_));
                (extents.collect(), is_column != matches!(axis, Axis::Horizontal))
            }
        };
        let combine = |one: i32, other: i32| {
            if is_along_axis { one + self.gap + other } else { one.max(other) }
        };
        extents.into_iter().reduce(|one, other| Extent {
            min: combine(one.min, other.min),
            preferred: combine(one.preferred, other.preferred),
            growth: one.growth.max(other.growth),
        })
    }

    /// Each child that is shown, with its part of `length`.
    fn split<'l>(
        &self,
        children: &'l [Layout<T>],
        axis: Axis,
        length: i32,
    ) -> Vec<(&'l Layout<T>, i32)> {
        let measure = |child| Some((child, self.get_extent(child, axis)?));
        let (shown, extents): (Vec<_>, Vec<_>) = children.iter().filter_map(measure).unzip();
        let available = length - self.gap * (extents.len() as i32 - 1);
        shown.into_iter().zip(distribute(&extents, available.max(0))).collect()
    }
}

fn distribute(extents: &[Extent], mut available: i32) -> Vec<i32> {
    let mut lengths = vec![0; extents.len()];
    let top_growth = extents.iter().map(|extent| extent.growth).max();
    let mut grow = |get_weight: &dyn Fn(&Extent) -> i32, is_last: bool| {
        let mut total_weight: i32 = extents.iter().map(get_weight).sum();
        let mut amount = if is_last { available } else { available.min(total_weight) };
        for (length, weight) in lengths.iter_mut().zip(extents.iter().map(get_weight)) {
            let part =
                (i64::from(amount) * i64::from(weight) / i64::from(total_weight.max(1))) as i32;
            *length += part;
            available -= part;
            amount -= part;
            total_weight -= weight;
        }
    };
    grow(&|extent| extent.min, false);
    grow(&|extent| extent.preferred - extent.min, false);
    grow(&|extent| if Some(extent.growth) == top_growth { extent.preferred } else { 0 }, true);
    lengths
}

#[cfg(test)]
mod tests {
    use super::Layout::{Column, Leaf, Row};
    use super::*;

    fn arrange_in(width: i32, shown: &str) -> Vec<(char, Rect)> {
        let layouts = [Row(vec![Leaf('d'), Column(vec![Leaf('a'), Leaf('b')])])];
        let measure = |name| {
            let growth = if name == 'd' { Growth::Drawing } else { Growth::Text };
            (name, PanelSize::new(Size::clamped(20, 20), Size::clamped(40, 40), growth))
        };
        let sizes = shown.chars().map(measure).collect();
        arrange(&layouts, &['b', 'a', 'd'], sizes, Rect::new(0, 0, width, 90), 10).panels
    }

    #[test]
    fn a_drawing_takes_what_the_text_leaves_and_all_edges_align() {
        let expected = [
            ('d', Rect::new(0, 0, 150, 90)),
            ('a', Rect::new(160, 0, 40, 40)),
            ('b', Rect::new(160, 50, 40, 40)),
        ];
        assert_eq!(arrange_in(200, "dab"), expected);
        assert_eq!(arrange_in(200, "db")[1], ('b', Rect::new(160, 0, 40, 90)));
    }

    #[test]
    fn panels_shrink_to_their_minimum_and_then_give_way_in_order() {
        assert_eq!(arrange_in(60, "dab")[1], ('a', Rect::new(35, 0, 25, 40)));
        assert_eq!(arrange_in(49, "dab"), [('d', Rect::new(0, 0, 49, 90))]);
        assert_eq!(arrange_in(5, "dab"), [('d', Rect::new(0, 0, 5, 90))]);
    }
}
