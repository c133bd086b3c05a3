//! Link 4 puzzles.

use ai::link4::Difficulty;
use maud::{Markup, html};
use play::link4::Seats;
use play::puzzle::{Command, PuzzleSession, Source, State, words};
use play::stored::Memory;
use play::{Activity, Breakdown, Finished, Job, Session};

use super::{Reaction, Screen};
use crate::link;
use crate::parts::grid::Grid;
use crate::ui::{Action, Ui, styled};

pub struct Puzzles(pub PuzzleSession);

impl Screen for Puzzles {
    fn title(&self) -> String {
        format!("Puzzle {}", words::title(&self.0))
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let (session, puzzle) = (&self.0, self.0.puzzle());
        let button = |label, key, command| {
            ui.button(label, Action::Puzzle(command)).key(key).enabled(session.allows(command))
        };
        let mut grid =
            Grid { marked: session.marked(), ..Grid::of(session.game(), Seats::Neutral) };
        grid.dropping = grid.dropping.filter(|_| session.wants_move());
        let is_done = matches!(session.state(), State::Solved | State::GivenUp);
        let news = words::news(session).or(puzzle.map(words::task)).unwrap_or_default();
        let difficulties = Difficulty::ALL.map(|difficulty| {
            let is_current = difficulty == session.difficulty();
            (format!("{difficulty} of 5"), is_current, Action::Puzzle(Command::NextOf(difficulty)))
        });
        html! {
            section.play {
                div.stage {
                    h1 { (self.title()) }
                    (ui.status(styled(&news)))
                    (grid.view(ui, |column| grid.dropping.map(|_| Action::Puzzle(Command::Try(column)))))
                    div.controls {
                        (button("Hint", "?", Command::Hint))
                        (button("Solution", "s", Command::Solve))
                        @let next = button("Next puzzle", "n", Command::Next);
                        (if is_done { next.primary() } else { next })
                    }
                }
                div.panel.card {
                    p { @if let Some(puzzle) = puzzle { (styled(&words::task(puzzle))) } }
                    p { (words::RULES) }
                    @if session.source() != Source::Blunders { (ui.select("Difficulty", difficulties)) }
                    @if puzzle.is_some() {
                        div.controls { (ui.button("Analyse", Action::open(Activity::Explore(session.analysis()))).key("e")) }
                    }
                    @if let Some(query) = link::write::puzzle(session) { (ui.share("this puzzle", &[], &query)) }
                }
            }
        }
    }

    fn act(&mut self, action: Action, memory: &mut Memory) -> Reaction {
        let Action::Puzzle(command) = action else { return Reaction::Done };
        if let Command::NextOf(difficulty) = command {
            let mut settings = memory.settings().clone();
            settings.difficulty = difficulty;
            memory.set_settings(settings);
        }
        Reaction::of(&mut self.0, command)
    }

    fn job(&self) -> Option<Job> {
        self.0.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.0.accept(finished).map(drop)
    }

    fn query(&self) -> Option<String> {
        link::write::puzzle(&self.0)
    }
}
