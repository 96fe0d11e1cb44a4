//! A draw list in the making, with the places that can be clicked.

use super::palette::Palette;
use super::style::{PanelStyle, get_line_height};
use super::{Contents, Text};
use crate::appearance::{Appearance, Look, Panel};
use crate::draw::{Colour, DrawList, Point, Rect, Size, TextStyle};
use crate::input::Command;
use crate::notation::{Code, PegNames, grouped};
use crate::puzzle::{MoveNumber, Peg};
use crate::solver::Span;

/// What a part of the picture is to the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Button(Command),
    /// Seeks along its width, from 0 to this move.
    Timeline(MoveNumber),
    /// A click chooses the peg, and a drag takes its disk along.
    Peg(Peg),
    /// Keeps a click from whatever lies beneath.
    Inert,
}

impl From<Command> for Target {
    fn from(command: Command) -> Target {
        Target::Button(command)
    }
}

/// Made by the code that draws the thing, so clicks always land where it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Hotspot {
    pub area: Rect,
    pub target: Target,
}

/// A tooltip, which is drawn last so that nothing covers it.
struct Tip {
    anchor: Rect,
    text: String,
}

/// A frame being put together.
pub struct Sketch {
    pub(super) list: DrawList,
    pub(super) look: Look,
    pub(super) names: PegNames,
    pub(super) code: Code,
    pub(super) title: Option<String>,
    /// Those of the scene that is being drawn.
    pub contents: Contents,
    pub(super) style: PanelStyle,
    /// The call that the pointer is on, in the stack or the tree.
    pub(super) pointed_call: Option<Span>,
    pub(super) palette: &'static Palette,
    pub(super) pointer: Option<Point>,
    hotspots: Vec<Hotspot>,
    tip: Option<Tip>,
}

impl Sketch {
    pub fn new(size: Size, appearance: &Appearance, pointer: Option<Point>) -> Sketch {
        // Each field is named, so that a new one cannot be forgotten here.
        let Appearance { look, names, code, title, min_font_size, purpose: _, hidden: _ } =
            appearance.clone();
        let palette = Palette::of(look.theme);
        // A printer may drop a line of under a point.
        let list =
            DrawList { thinnest: (min_font_size + 8) / 9, ..DrawList::new(size, palette.ground) };
        Sketch {
            list,
            look,
            names,
            code,
            title,
            contents: Contents::default(),
            style: PanelStyle::new(size, appearance),
            pointed_call: None,
            palette,
            pointer,
            hotspots: Vec::new(),
            tip: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.list.size.rect()
    }

    /// The draw list, and the hotspots from back to front.
    pub fn finish(mut self) -> (DrawList, Vec<Hotspot>) {
        if let Some(Tip { anchor, text }) = self.tip.take() {
            let above =
                Point { x: anchor.centre().x, y: anchor.y - self.style.scale.small * 5 / 4 };
            self.bubble(above, &text);
        }
        (self.list, self.hotspots)
    }

    /// A short-lived message near the top.
    pub fn notice(&mut self, text: &str) {
        self.bubble(Point { x: self.area().centre().x, y: self.area().height / 5 }, text);
    }

    pub(super) fn text(&mut self, room: Rect, text: Text) {
        text.draw(&mut self.list, room, self.palette.ink);
    }

    /// Wraps a text, and takes its lines from the top of `bounds` for as long as they fit.
    pub(super) fn draw_paragraph(&mut self, bounds: &mut Rect, text: Text) {
        let line_height = get_line_height(text.style.size);
        for line in text.wrap(bounds.width).into_iter().take((bounds.height / line_height) as usize)
        {
            self.text(bounds.cut_top(line_height), line);
        }
    }

    pub(super) fn shows(&self, panel: Panel) -> bool {
        self.contents.shows(panel)
    }

    /// Adds a hotspot, and tells whether the pointer is on it.
    pub(super) fn hotspot(&mut self, area: Rect, target: impl Into<Target>) -> bool {
        self.hotspots.push(Hotspot { area, target: target.into() });
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Pointing at a call shows its disks and its moves, and a click goes to its start. Returns
    /// whether the pointer is on it.
    pub(super) fn add_call_hotspot(&mut self, bounds: Rect, span: Span) -> bool {
        let is_pointed_at = self.hotspot(bounds, Command::SeekCall(span));
        if is_pointed_at {
            let tower = format!("It moves {}", self.names.tower_move(span.call));
            let last = grouped(span.end());
            let text = match span.call.length() {
                0 => "No disks, so nothing to move".into(),
                1 => format!("{tower} · move {last}"),
                _ => format!("{tower} · moves {}–{last}", grouped(span.start + 1)),
            };
            self.tip(bounds, text);
            self.pointed_call = Some(span);
        }
        is_pointed_at
    }

    pub(super) fn tip(&mut self, anchor: Rect, text: String) {
        self.tip = Some(Tip { anchor, text });
    }

    /// Fades all that is drawn so far.
    pub(super) fn fade(&mut self) {
        let ground = self.list.ground;
        for item in &mut self.list.items {
            item.colour = item.colour.mix(ground, 150);
        }
    }

    /// Blends the items from index `first` on into a panel, or removes them at no `opacity`.
    pub(super) fn fade_since(&mut self, first: usize, opacity: f32) {
        // A few levels are enough, and they keep the palette of a GIF small.
        const LEVEL_COUNT: u8 = 5;
        let level = (opacity.clamp(0.0, 1.0) * f32::from(LEVEL_COUNT)).round() as u8;
        if level == 0 {
            self.list.items.truncate(first);
        }
        let background = if self.style.has_border { self.palette.panel } else { self.list.ground };
        for item in &mut self.list.items[first..] {
            item.colour = background.mix(item.colour, u8::MAX / LEVEL_COUNT * level);
        }
    }

    /// The background and the foreground of what is running now.
    pub(super) fn get_highlight(&self) -> (Colour, Colour) {
        let palette = self.palette;
        if self.style.is_pale {
            (palette.accent_wash, palette.accent)
        } else {
            (palette.accent, palette.panel)
        }
    }

    /// A card over everything else.
    pub(super) fn overlay(&mut self, card: Rect, radius: i32) {
        self.tip = None;
        self.hotspot(card, Target::Inert);
        self.list.boxed(card, radius, (1, self.palette.spent), self.palette.panel);
    }

    /// A word on a filled, round-ended ground.
    pub(super) fn pill(
        &mut self,
        area: Rect,
        style: TextStyle,
        fill: Colour,
        ink: Colour,
        word: &str,
    ) {
        self.list.rounded(area, area.height / 2, fill);
        self.text(area.inset(1, 0), Text::new(style, word).centred().colour(ink));
    }

    fn bubble(&mut self, centre: Point, text: &str) {
        let style = TextStyle::plain(self.style.scale.small);
        let padding = style.size * 3 / 4;
        let row_height = style.size * 3 / 2;
        let lines = style.wrap(text, self.area().width - 4 * padding);
        let longest = lines.iter().map(|line| style.width(line)).max().unwrap_or(0);
        let width = (longest + 2 * padding).min(self.area().width);
        let height = row_height * lines.len() as i32 + style.size / 2;
        let bubble = Rect::around(centre, width, height).kept_within(self.area());
        self.list.rounded(bubble, style.size / 2, self.palette.ink);
        let mut inside = bubble.inset(style.size / 2, style.size / 4);
        for line in lines {
            let label = Text::new(style, line).centred().colour(self.palette.ground);
            self.text(inside.cut_top(row_height), label);
        }
    }
}
