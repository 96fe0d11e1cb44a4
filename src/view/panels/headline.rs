//! The headline of the bug view, and the sentences under it.

use crate::draw::Rect;
use crate::view::layout::{Growth, PanelSize};
use crate::view::palette::Tone;
use crate::view::scene::BugReport;
use crate::view::style::TypeScale;
use crate::view::{Scene, Sketch, Text};

fn create_texts(report: &BugReport, scale: TypeScale) -> [Text; 2] {
    let texts =
        [Text::bold(scale.large, &report.headline), Text::plain(scale.body, &report.summary)];
    texts.map(|text| text.indented(scale.body * 2 / 5))
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let scale = sketch.style.scale;
    let texts = create_texts(scene.bug_report.as_ref()?, scale);
    let min = scale.ems(12, 0);
    let get_height = move |width| texts.iter().map(|text| text.get_wrapped_height(width)).sum();
    Some(PanelSize::new(min, min, Growth::Fixed).with_text(get_height))
}

pub fn draw(sketch: &mut Sketch, mut bounds: Rect, scene: &Scene) {
    let Some(report) = &scene.bug_report else { return };
    let palette = sketch.palette;
    let colour = if report.tone == Tone::Plain { palette.ink } else { palette.tone(report.tone) };
    let [headline, summary] = create_texts(report, sketch.style.scale);
    sketch.draw_paragraph(&mut bounds, headline.colour(colour));
    sketch.draw_paragraph(&mut bounds, summary);
}
