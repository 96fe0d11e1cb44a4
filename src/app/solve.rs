//! Getting a script ready to watch, which on more than three pegs may take a search.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use super::commands::Context;
use super::session::{Ending, Flow, Session, go_to};
use super::{Screen, Start};
use crate::input::{Command, Key};
use crate::notation::search_limit;
use crate::play::{Game, Hand};
use crate::playback::{Script, Timeline};
use crate::solver::BackgroundSearch;
use crate::view::Scene;

impl Session<'_> {
    pub(super) fn solve(&mut self, mut game: Game, mut start: Start) -> Ending {
        let is_one_call = game.moves_made() == 0 && game.puzzle().as_call().is_some();
        if !is_one_call {
            self.await_search(&mut game)?;
        }
        let Some((route, done)) = game.route_from_here() else {
            self.notify(format!(
                "The solver cannot go on from here, as {}",
                search_limit(game.puzzle().pegs())
            ));
            return go_to(Screen::Play(Box::new(Hand::new(game))));
        };
        // The game so far is the start of this route, so watch the route from there.
        if done > 0 {
            game = game.restarted();
            start.at = done;
        }
        let script = Arc::new(Script::Route(route.with_base(self.appearance.code.base)));
        let timeline = Timeline::new(script, self.pace.by, &[start.at]);
        go_to(self.start_watching(game, timeline, start))
    }

    /// Keeps the window answering while the search runs.
    fn await_search(&mut self, game: &mut Game) -> Flow {
        let mut search = BackgroundSearch::default();
        game.poll(&mut search);
        while game.needs_search() {
            let scene = Scene::searching(game);
            self.present(|sketch| scene.draw(sketch, sketch.area()))?;
            while let Some(command) = self.next_command(Context::Prompt)? {
                if command == Command::Type(Key::Escape) && !self.leave_full_screen() {
                    return go_to(self.prompt_screen());
                }
            }
            game.poll(&mut search);
        }
        Continue(())
    }
}
