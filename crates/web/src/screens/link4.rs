//! A game of Link 4, against the computer or between two people.

use core_board::Player;
use maud::{Markup, html};
use play::Session;
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::link4::{Command, Link4Session, Seats, Turn, words};
use play::stored::Memory;

use super::review;
use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{Button, Ui, UiAction, styled};
use crate::widgets::link4_board::{self, Link4Board};

/// Shows the game, or its review while that is open.
pub struct Link4View {
    pub session: OpenSession<Link4Session>,
}

impl View for Link4View {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for Link4View {
    fn title(&self) -> String {
        if self.session.shown().is_some() {
            return review::TITLE.into();
        }
        format!("Link 4 {}", self.session.current().pairing())
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        if let Some(shown) = self.session.shown() {
            return review::draw(ui, &self.session, &shown);
        }

        let is_first_move = self.session.game().moves().is_empty();
        let tip = (is_first_move && self.wants_move()).then_some("Choose a column.");
        html! {
            section.play {
                div.stage {
                    h1 { (self.title()) }
                    (ui.status(&self.session.status(), tip))
                    (self.board(ui))
                    (self.controls(ui))
                }
                div.panel.card { (self.panel(ui)) }
            }
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let UiAction::Link4(command) = action else { return Reaction::Done };
        Reaction::from_result(self.session.handle(command))
    }

    fn awaits_computer_move(&self) -> bool {
        self.session.turn() == Turn::Computer && !self.session.review().is_on()
    }
}

impl Link4View {
    fn wants_move(&self) -> bool {
        self.session.turn() == Turn::Human
    }

    fn board(&self, ui: &Ui<'_>) -> Markup {
        let mut board = Link4Board::new(self.session.game(), self.session.seats());
        board.show_values(self.session.hint());
        board.threats = self.session.threats();
        if self.wants_move() {
            board.draw(ui, |column| Some(UiAction::Link4(Command::Drop(column))))
        } else {
            board.next_disc = None;
            board.draw(ui, |_| None)
        }
    }

    /// The buttons below the board.
    fn controls(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let button = |label, key, command: Command| -> Button<'_> {
            let is_allowed = session.allows(command.clone());
            ui.button(label, UiAction::Link4(command)).key(key).enabled(is_allowed)
        };
        let is_over = matches!(session.turn(), Turn::Over(_));
        let keeps_hints = session.keeps_hints();
        let shows_threats = session.shows_threats();
        let switch_threats = Command::ShowThreats(!shows_threats);
        html! {
            div.controls {
                (button("Undo", "u", Command::Undo))
                @if !is_over {
                    (button("Redo", "r", Command::Redo))
                    (button("Hints", "?", Command::KeepHints(!keeps_hints)).pressed(keeps_hints))
                    (button("Threats", "t", switch_threats).pressed(shows_threats))
                } @else if session.allows(Command::NextLevel) {
                    (button("Play again", "n", Command::Rematch))
                    (button("Next level", "l", Command::NextLevel).primary())
                } @else {
                    (button("Play again", "n", Command::Rematch).primary())
                }
                @if session.review().is_on() {
                    (button("Stop", "v", Command::CloseReview))
                } @else {
                    (button("Review", "v", Command::Review))
                }
            }
        }
    }

    /// The card beside the board: the players, the rules, any hint, and the moves.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let game = session.game();
        let seats = session.seats();
        let new_game =
            if seats == Seats::Neutral { MenuItem::Link4ForTwo } else { MenuItem::Link4 };
        let new_game_query = link::write::menu_item(new_game, ui.memory.settings());
        html! {
            p.players {
                @for player in Player::ALL {
                    span {
                        (styled(&words::disc(player, seats))) " " (words::long_name(player, seats))
                    }
                }
            }
            p { (words::rules(game.variant())) }
            p.faint { "Games: " (words::tally(session.tally(), seats)) }
            (link4_board::hint(game.position(), session.hint()))
            div {
                @if !game.moves().is_empty() {
                    h2 { "Moves" }
                    p { (words::numbers(game.moves())) }
                }
            }
            div.controls {
                (ui.button("Analyse", UiAction::open(session.analysis())).key("e"))
                a.button href=[new_game_query] { "New game" }
            }
            (ui.share_box("this game", &[], &link::write::review(game)))
        }
    }
}
