use std::io;

use crate::appearance::{Appearance, Look};
use crate::capture::PngEncoder;
use crate::draw::{Image, Size};
use crate::play::Game;
use crate::playback::{By, Pace, Playback, Playhead, Script, StepNumber};
use crate::solver::Route;
use crate::view::Scene;

/// Draws any point of a route, just as the program does. It repaints only what has changed, so
/// keep one for a whole animation.
///
/// ```
/// use hanoi::{Look, Playhead, Puzzle, Renderer, Size, View};
///
/// let route = Puzzle::classic("5".parse()?).route();
/// let look = Look { view: View::Recursion, ..Look::default() };
/// let mut renderer = Renderer::new(route, look, Size::clamped(1280, 720));
///
/// let image = renderer.draw(Playhead { done: 11, phase: 0.5 });
/// assert_eq!(image.pixels()[0], 0xEEEEEE);
/// assert!(renderer.png(Playhead::at(31))?.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Renderer {
    game: Game,
    playback: Playback,
    appearance: Appearance,
    size: Size,
    encoder: PngEncoder,
}

impl Renderer {
    /// A renderer for one route.
    pub fn new(route: Route, look: Look, size: Size) -> Renderer {
        Renderer {
            game: Game::new(route.puzzle),
            playback: Playback::of(Script::Route(route), By::Move),
            appearance: Appearance { look, ..Appearance::default() },
            size: Size::clamped(size.width(), size.height()),
            encoder: PngEncoder::default(),
        }
    }

    /// Draws the point `phase` of the way through a step, where calls and returns are steps too.
    /// It is for the benchmark.
    #[doc(hidden)]
    pub fn draw_call_step(&mut self, moves_before: u64, step_offset: u8, phase: f64) -> &Image {
        self.playback.set_pace(Pace { by: By::Call, ..Pace::default() });
        let done = self.playback.timeline.steps_to(moves_before) + u128::from(step_offset);
        self.paint(Playhead { done, phase })
    }

    /// The picture at a playhead. Any that is past the end shows the end, and a phase outside 0
    /// to 1 shows the nearer of the two.
    pub fn draw(&mut self, playhead: Playhead) -> &Image {
        let Playhead { done, phase } = playhead;
        // The timeline goes by move, so a count of moves is a count of steps.
        self.playback.set_pace(Pace::default());
        self.paint(Playhead { done: done.into(), phase })
    }

    fn paint(&mut self, playhead: Playhead<StepNumber>) -> &Image {
        self.playback.transport.seek(playhead);
        let moment = self.playback.script().moment(self.playback.done());
        let scene = Scene::watching(&self.game, &self.playback, &moment, &self.appearance);
        let picture = scene.picture(self.size, &self.appearance);
        self.encoder.update(picture);
        self.encoder.image()
    }

    /// The picture at a playhead, as the bytes of a PNG file.
    pub fn png(&mut self, playhead: Playhead) -> io::Result<Vec<u8>> {
        self.draw(playhead);
        self.encoder.file().map_err(io::Error::other)
    }
}
