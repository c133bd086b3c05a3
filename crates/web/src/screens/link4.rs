//! A game of Link 4.

use core_board::Player;
use maud::{Markup, html};
use play::link4::{Command, Link4Record, Link4Session, Opponent, Seats, Turn, words};
use play::stored::Memory;
use play::{Activity, Breakdown, Finished, Job, Record, Session};

use super::{Reaction, Screen, options, review};
use crate::link;
use crate::parts::grid::{self, Grid};
use crate::ui::{Action, Ui, styled, waiting};

pub struct Link4 {
    session: Link4Session,
}

impl Link4 {
    pub fn new(record: Link4Record) -> Self {
        Self { session: Link4Session::new(record) }
    }

    pub fn reviewing(record: Link4Record) -> Self {
        let mut screen = Self::new(record);
        // A game without moves is just shown.
        let _ = screen.session.handle(Command::Review);
        screen
    }

    fn news(&self) -> Markup {
        let (game, seats) = (self.session.game(), self.session.seats());
        html! {
            @if let Some((before, column)) = game.turns().next_back() {
                @match seats {
                    Seats::Neutral => { (words::name(before.mover(), seats)) " plays " (column) },
                    _ if seats.is_human(before.mover()) => { "You play " (column) },
                    _ => (words::reply(column)),
                }
                ". "
            }
            @match self.session.turn() {
                _ if self.session.review().is_on() => (waiting("Reviewing the game")),
                Turn::Over(outcome) => (styled(&words::result(outcome, seats))),
                Turn::Computer => (waiting("The computer is thinking")),
                Turn::Human if seats == Seats::Neutral => (styled(&play::explore::words::status(game.position()))),
                Turn::Human if game.moves().is_empty() => strong { "Your move. Choose a column." },
                Turn::Human => strong { "Your move." },
            }
        }
    }

    fn controls(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let button = |label, key, command: Command| {
            ui.button(label, Action::Link4(command.clone()))
                .key(key)
                .enabled(session.allows(command))
        };
        let is_over = matches!(session.turn(), Turn::Over(_));
        html! {
            div.controls {
                (button("Undo", "u", Command::Undo))
                @if is_over {
                    @if session.allows(Command::NextLevel) {
                        (button("Play again", "n", Command::Rematch))
                        (button("Next level", "l", Command::NextLevel).primary())
                    } @else {
                        (button("Play again", "n", Command::Rematch).primary())
                    }
                } @else {
                    (button("Redo", "r", Command::Redo))
                    (button("Hints", "?", Command::KeepHints(!session.keeps_hints())).pressed(session.keeps_hints()))
                }
                @if session.review().is_on() { (button("Stop", "v", Command::CloseReview)) }
                @else { (button("Review", "v", Command::Review)) }
            }
        }
    }

    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let (session, game, seats) = (&self.session, self.session.game(), self.session.seats());
        html! {
            p.players {
                @for player in Player::ALL {
                    span {
                        (styled(&words::disc(player, seats))) " "
                        @if seats == Seats::Neutral { (["First player", "Second player"][player.index()]) }
                        @else { (words::name(player, seats)) }
                    }
                }
            }
            p { (words::rules(game.variant())) }
            p.faint { "Games: " (words::tally(session.tally(), seats)) }
            (grid::hint(game.position(), session.hint()))
            div { @if !game.moves().is_empty() { h2 { "Moves" } p { (words::numbers(game.moves())) } } }
            div.controls {
                (ui.button("Analyse", Action::open(Activity::Explore(session.analysis()))).key("e"))
                a.button href=(if seats == Seats::Neutral { "?play=link4-for-two" } else { "?play=link4" }) { "New game" }
            }
            (ui.share("this game", &[], &link::write::game(game)))
        }
    }
}

impl Screen for Link4 {
    fn title(&self) -> String {
        match self.session.current().computer().map(|computer| &computer.opponent) {
            _ if self.session.shown().is_some() => "Review".into(),
            Some(&Opponent::BuiltIn(opponent)) => {
                format!("Link 4 against {}", options::label(opponent))
            }
            _ => format!("Link 4 {}", self.session.current().pairing()),
        }
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        if let Some(shown) = session.shown() {
            return review::view(ui, session, &shown);
        }
        let mut grid = Grid::of(session.game(), session.seats());
        grid.values = session.hint().ready().map_or(&[], Vec::as_slice);
        grid.dropping = grid.dropping.filter(|_| session.turn() == Turn::Human);
        html! {
            section.play {
                div.stage {
                    h1 { (self.title()) }
                    (ui.status(self.news()))
                    (grid.view(ui, |column| grid.dropping.map(|_| Action::Link4(Command::Drop(column)))))
                    (self.controls(ui))
                }
                div.panel.card { (self.panel(ui)) }
            }
        }
    }

    fn act(&mut self, action: Action, _: &mut Memory) -> Reaction {
        let Action::Link4(command) = action else { return Reaction::Done };
        Reaction::of(&mut self.session, command)
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }

    fn is_paced(&self) -> bool {
        self.session.turn() == Turn::Computer && !self.session.review().is_on()
    }
}
