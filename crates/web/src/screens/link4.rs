//! A game of Link 4: against the computer, between two people, or with a friend by link.

use core_board::Player;
use maud::{Markup, html};
use play::app::{DynSession, OpenSession, View};
use play::friend::{self, FriendLink};
use play::link4::{Command, Link4Session, Seats, Turn, words};
use play::stored::Memory;
use play::text::Styled;
use play::{Job, Record, Request, Session};

use super::review;
use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{Button, Ui, UiAction, styled, waiting};
use crate::widgets::layout::{DrawnBoard, PlayLayout};
use crate::widgets::link4_board::{self, Link4Board};
use crate::widgets::{disc_names, sharing};

/// Shows the game, or its review while that is open.
#[derive(Clone)]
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

    fn job(&self) -> Option<Job> {
        if self.lacks_opponent() && self.awaits_computer_move() {
            return None;
        }
        DynSession::job(&self.session)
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
        let layout = PlayLayout {
            title: self.title(),
            sentences: self.sentences(ui),
            is_wordy: self.session.current().friend().is_some(),
            board: self.board(ui),
            tray: html! { div.controls { (self.controls(ui)) } },
            panel: self.panel(ui),
            page: None,
        };
        layout.draw(ui)
    }

    fn handle(&mut self, action: UiAction, memory: &Memory) -> Reaction {
        match action {
            UiAction::Link4(command) => Reaction::from_result(self.session.handle(command)),
            UiAction::SubmitText(name) => Reaction::from_action(sharing::rename(&name, memory)),
            _ => Reaction::Done,
        }
    }

    fn copy_for(&self, action: &UiAction) -> Option<Box<dyn ScreenView>> {
        let leads_on = matches!(action, UiAction::Link4(Command::Review | Command::PlayOnFrom(_)));
        leads_on.then(|| Box::new(self.clone()) as _)
    }

    fn is_closed_by(&self, action: &UiAction) -> bool {
        matches!(action, UiAction::Link4(Command::CloseReview))
    }

    fn awaits_computer_move(&self) -> bool {
        self.session.turn() == Turn::Computer && !self.session.review().is_on()
    }
}

impl Link4View {
    fn is_over(&self) -> bool {
        matches!(self.session.turn(), Turn::Over(_))
    }

    /// Whether the game needs an outside program to go on, which a browser cannot run.
    fn lacks_opponent(&self) -> bool {
        !self.is_over() && Record::Link4(self.session.current().clone()).outside_program().is_some()
    }

    /// The address that the player has to send to their friend, if any.
    fn link_to_send(&self, ui: &Ui<'_>) -> Option<String> {
        let link = FriendLink::to_send(self.session.current(), ui.memory.settings().name.clone())?;
        Some(ui.address(&link.query()))
    }

    fn sentences(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        if self.lacks_opponent() && !session.review().is_on() {
            let warning = Styled::warning("this opponent can play only in the terminal");
            return ui.status_line(styled(&warning));
        }

        let position = session.game().position();
        let is_by_link = session.current().friend().is_some();
        let tip = if !session.wants_move() || session.game().moves().len() > 1 {
            None
        } else if is_by_link || session.seats() != Seats::Neutral {
            let color = disc_names::color(position.mover()).to_lowercase();
            Some(format!("You are {color}. Choose a column."))
        } else {
            session.game().moves().is_empty().then(|| "Choose a column.".into())
        };
        // The status of a game by link has no letters for the sides, but a name may look like one.
        let status = if is_by_link {
            session.status()
        } else {
            disc_names::status(session.status(), session.seats())
        };
        html! {
            (ui.status(&status, tip.as_deref()))
            @if session.current().awaits_friend() { (sharing::name_form(ui)) }
            @if matches!(session.hint(), Request::Waiting) {
                p { (waiting("Scoring the columns")) }
            }
        }
    }

    fn board(&self, ui: &Ui<'_>) -> DrawnBoard {
        let mut board = Link4Board::new(self.session.game(), self.session.seats());
        board.show_values(self.session.hint());
        board.threats = self.session.threats();
        if self.session.wants_move() && !self.lacks_opponent() {
            board.draw(ui, |column| Some(UiAction::Link4(Command::Drop(column))))
        } else {
            board.next_disc = None;
            board.draw(ui, |_| None)
        }
    }

    fn button(&self, ui: &Ui<'_>, label: &'static str, command: Command) -> Button<'static> {
        let is_allowed = self.session.allows(command.clone());
        ui.button(label, UiAction::Link4(command)).enabled(is_allowed)
    }

    fn review_button(&self, ui: &Ui<'_>) -> Button<'static> {
        if self.session.review().is_on() {
            self.button(ui, "Stop", Command::CloseReview).key("v")
        } else {
            self.button(ui, "Review", Command::Review).key("v")
        }
    }

    fn undo_button(&self, ui: &Ui<'_>) -> Button<'static> {
        self.button(ui, "Undo", Command::Undo).key("u").repeatable()
    }

    /// The buttons below the board.
    fn controls(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let keeps_hints = session.keeps_hints();
        let shows_threats = session.shows_threats();
        let hints_button = self.button(ui, "Hints", Command::KeepHints(!keeps_hints));
        let threats_button = self.button(ui, "Threats", Command::ShowThreats(!shows_threats));
        let link_to_send = self.link_to_send(ui);
        html! {
            @if self.is_over() {
                (self.review_button(ui))
                (self.next_steps(ui, link_to_send))
            } @else if let Some(address) = &link_to_send {
                (sharing::button("Send the link", address, true))
            } @else if session.current().friend().is_some() {
                p.faint { "Your move gives you a link to send." }
            } @else {
                (self.undo_button(ui))
                (self.button(ui, "Redo", Command::Redo).key("r").repeatable())
                (hints_button.key("?").pressed(keeps_hints))
                (threats_button.key("t").pressed(shows_threats))
                (self.review_button(ui))
            }
        }
    }

    /// The buttons that share a finished game and start the next.
    fn next_steps(&self, ui: &Ui<'_>, link_to_send: Option<String>) -> Markup {
        let rematch_button = self.button(ui, "Play again", Command::Rematch).key("n");
        html! {
            @if let Some(address) = link_to_send {
                (rematch_button)
                (sharing::button("Send the link", &address, true))
            } @else {
                (sharing::button("Share", &self.review_address(ui), false))
                @if self.session.allows(Command::NextLevel) {
                    (rematch_button)
                    (self.button(ui, "Next level", Command::NextLevel).key("l").primary())
                } @else {
                    (rematch_button.primary())
                }
            }
        }
    }

    fn review_address(&self, ui: &Ui<'_>) -> String {
        ui.address(&link::write::review(self.session.game()))
    }

    fn player_name(&self, player: Player) -> String {
        match self.session.current().friend() {
            Some(_) => friend::words::name(self.session.current(), player),
            None => disc_names::name(player, self.session.seats()).into(),
        }
    }

    /// The players, the rules, any hint, and the moves.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let game = session.game();
        let seats = session.seats();
        let is_by_link = session.current().friend().is_some();
        let has_advice = session.check_advice().is_ok();
        let new_game_query = link::write::new_game_like(&Record::Link4(session.current().clone()));
        html! {
            div.controls {
                @if self.is_over() && !is_by_link { (self.undo_button(ui)) }
                @if has_advice {
                    (ui.button("Analyse", UiAction::open(session.analysis())).key("e"))
                }
                a.button href=[new_game_query] { "New game" }
            }
            p.players {
                @for player in Player::ALL {
                    span { (disc_names::chip(player)) " " bdi { (self.player_name(player)) } }
                }
            }
            p { (words::rules(game.variant())) }
            @if is_by_link {
                p { (friend::words::RULES) }
            } @else {
                p.faint {
                    "Games: " (disc_names::sentence(words::tally(session.tally(), seats), seats))
                }
            }
            (link4_board::hint(game.position(), session.hint()))
            div {
                @if !game.moves().is_empty() {
                    h2 { "Moves" }
                    p { (words::numbers(game.moves())) }
                }
            }
            @if let Some(address) = self.link_to_send(ui) {
                (sharing::text_box("the link", &address))
            } @else if has_advice {
                (sharing::text_box("this game", &self.review_address(ui)))
            }
        }
    }
}
