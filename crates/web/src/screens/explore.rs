//! The analysis board, and its editor of positions.

use core_board::{Board, Player};
use maud::{Markup, html};
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::explore::{Command, Edit, Editor, ExploreSession, Go, words};
use play::link4::{Opponent, Seats, board_for_paste, explain_words};
use play::stored::{Memory, Settings};
use play::{Record, Request, Session};

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Button, SelectOption, Ui, UiAction, styled, waiting};
use crate::widgets::layout::PlayLayout;
use crate::widgets::link4_board::{self, Link4Board};
use crate::widgets::{disc_names, sharing};
use crate::{host, link, position};

/// Shows the analysis board, or the editor while that is open.
#[derive(Clone)]
pub struct ExploreView {
    session: OpenSession<ExploreSession>,
    /// Whose discs the editor adds, or `None` if it removes discs.
    brush: Option<Player>,
}

impl View for ExploreView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for ExploreView {
    fn title(&self) -> String {
        MenuItem::Explore.name().into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        match self.session.editor() {
            Some(editor) => self.editor_layout(ui, editor).draw(ui),
            None => self.analysis_layout(ui).draw(ui),
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        match action {
            UiAction::Explore(command) => Reaction::from_result(self.session.handle(command)),
            UiAction::SubmitText(text) if text.trim().is_empty() => {
                Reaction::warning("type or paste a position first")
            }
            UiAction::SubmitText(text) => self.open_position(&text),
            UiAction::ChooseBrush(brush) => {
                self.brush = brush;
                Reaction::Done
            }
            _ => Reaction::Done,
        }
    }

    fn copy_for(&self, action: &UiAction) -> Option<Box<dyn ScreenView>> {
        matches!(action, UiAction::SubmitText(_)).then(|| Box::new(self.clone()) as _)
    }

    fn query(&self) -> Option<String> {
        Some(link::write::position(&self.session.variations().game()))
    }
}

impl ExploreView {
    pub fn new(session: OpenSession<ExploreSession>) -> Self {
        Self { session, brush: Some(Player::First) }
    }

    /// Puts the position that the player has typed or pasted on the board.
    fn open_position(&mut self, text: &str) -> Reaction {
        let variant = board_for_paste(text, self.session.variations().variant());
        let (game, note) = match position::read(text, variant) {
            Ok(reading) => reading,
            Err(cause) => return Reaction::warning(cause),
        };
        let result = self.session.handle(Command::Open(game));
        match note {
            Some(note) => Reaction::Notice(note),
            None => Reaction::from_result(result),
        }
    }

    /// A button that sends `command`, and is dimmed if the session would refuse that.
    fn button<'a>(&self, ui: &Ui<'_>, label: &'a str, command: Command) -> Button<'a> {
        let is_allowed = self.session.allows(command.clone());
        ui.button(label, UiAction::Explore(command)).enabled(is_allowed)
    }

    fn status(&self, ui: &Ui<'_>) -> Markup {
        ui.status(&disc_names::status(self.session.status(), Seats::Neutral), None)
    }

    /// The analysis board, with the buttons that step through the shown line of moves.
    fn analysis_layout(&self, ui: &Ui<'_>) -> PlayLayout {
        let session = &self.session;
        let game = session.variations().game();
        let mut board = Link4Board::new(&game, Seats::Neutral);
        board.show_values(session.scores());
        board.threats = session.threats();
        if let Some(explanation) = session.explanation().ready() {
            board.marked = explain_words::avoided_cells(game.position(), explanation);
        }

        let (line, _) = session.variations().shown_place();
        let go_button = |label, target| self.button(ui, label, Command::Go(target));
        let shows_threats = session.shows_threats();
        let threats_button = self.button(ui, "Threats", Command::ShowThreats(!shows_threats));
        let can_go_back = session.allows(Command::Go(Go::By(-1)));
        let can_go_forward = session.allows(Command::Go(Go::By(1)));
        let tray = html! {
            div.controls {
                (go_button("Start", Go::To(line, 0)).key("Home").enabled(can_go_back))
                (go_button("Back", Go::By(-1)).key("ArrowLeft").repeatable())
                (go_button("Forward", Go::By(1)).key("ArrowRight").repeatable())
                (go_button("End", Go::To(line, usize::MAX)).key("End").enabled(can_go_forward))
                (threats_button.key("t").pressed(shows_threats))
            }
        };
        PlayLayout {
            title: self.title(),
            sentences: html! { (self.status(ui)) (self.explanation(game.position())) },
            is_wordy: session.explained().is_some(),
            board: board.draw(ui, |column| Some(UiAction::Explore(Command::Play(column)))),
            tray,
            panel: self.analysis_panel(ui),
            page: None,
        }
    }

    fn analysis_panel(&self, ui: &Ui<'_>) -> Markup {
        let game = self.session.variations().game();
        let position = game.position();
        let game_from_here = ui.memory.settings().link4_from(game.clone(), host::random_seed());
        let play_from_here = UiAction::open(Record::Link4(game_from_here));
        html! {
            div.controls {
                (self.button(ui, "Edit the position", Command::BeginEditing).key("e"))
                @if position.outcome().is_none() {
                    (ui.button("Play from here", play_from_here).key("p"))
                }
            }
            (self.advice_list(ui))
            (link4_board::hint(position, self.session.scores()))
            (self.variations(ui))
            (position_form())
            (sharing::text_box("this position", &ui.address(&link::write::position(&game))))
        }
    }

    /// The list that chooses between the scores of the columns and the reasons of a strategy.
    fn advice_list(&self, ui: &Ui<'_>) -> Markup {
        let option = |label, strategy| SelectOption {
            label,
            is_selected: strategy == self.session.explained(),
            action: UiAction::Explore(Command::Explain(strategy)),
        };
        let mut options = vec![option("the score of each column".into(), None)];
        for strategy in Settings::opponents() {
            let label = format!("how {} decides", Opponent::BuiltIn(strategy).name());
            options.push(option(label, Some(strategy)));
        }
        ui.select("Show", options)
    }

    /// How the chosen strategy decides in `position`, if the player has chosen one.
    fn explanation(&self, position: Board) -> Markup {
        let paragraphs = |lines| disc_names::paragraphs(lines, Seats::Neutral);
        html! {
            div.hint aria-live="polite" {
                @match (self.session.explained(), self.session.explanation()) {
                    (Some(strategy), Request::Ready(explanation)) => {
                        (paragraphs(explain_words::grounds(strategy, position, explanation)))
                        div.lines { (paragraphs(explain_words::values(position, explanation))) }
                    },
                    (_, Request::Waiting) => p { (waiting("Thinking")) },
                    _ if matches!(self.session.scores(), Request::Waiting) => {
                        p { (waiting("Scoring the columns")) }
                    },
                    _ => {},
                }
            }
        }
    }

    /// The main line and each variation that the player has tried.
    fn variations(&self, ui: &Ui<'_>) -> Markup {
        let variations = self.session.variations();
        html! {
            div {
                @for (line, moves) in variations.lines().iter().enumerate() {
                    @if !moves.is_empty() {
                        h2 { (styled(&words::heading(variations, line))) }
                        (self.move_buttons(ui, line))
                    }
                }
                @if self.session.allows(Command::DeleteVariation) {
                    @let delete = UiAction::Explore(Command::DeleteVariation);
                    div.controls { (ui.button("Delete this variation", delete).key("Delete")) }
                }
            }
        }
    }

    /// A button for each move of the line with this index, from where that line branches off.
    fn move_buttons(&self, ui: &Ui<'_>, line: usize) -> Markup {
        let variations = self.session.variations();
        let numbered_moves = (1..).zip(&variations.lines()[line]);
        html! {
            div.line data-arrows {
                @for (number, column) in numbered_moves.skip(variations.fork(line)) {
                    @let go_there = UiAction::Explore(Command::Go(Go::To(line, number)));
                    @let is_shown = variations.shown_place() == (line, number);
                    button type="button" data-do=(ui.register(go_there))
                        aria-label={ "Move " (number) ": column " (column) }
                        aria-current=[is_shown.then_some("step")] {
                        (column)
                    }
                }
            }
        }
    }

    /// The board of the `editor`, and the buttons that choose what a press on a column does.
    fn editor_layout(&self, ui: &Ui<'_>, editor: &Editor) -> PlayLayout {
        let board = Link4Board {
            owner: Box::new(|cell| editor.owner(cell)),
            last_move: None,
            marked: Vec::new(),
            next_disc: self.brush,
            ..Link4Board::new(&self.session.variations().game(), Seats::Neutral)
        };
        let edit = |column| match self.brush {
            Some(player) => Edit::Add(column, player),
            None => Edit::Remove(column),
        };
        let brush_button = |label, brush| {
            ui.button(label, UiAction::ChooseBrush(brush)).pressed(brush == self.brush)
        };
        let tray = html! {
            div.controls {
                (brush_button("Add red", Some(Player::First)).key("x"))
                (brush_button("Add yellow", Some(Player::Second)).key("o"))
                (brush_button("Remove", None).key("r"))
            }
            div.controls {
                (self.button(ui, "Clear", Command::Edit(Edit::Clear)).key("c"))
                (self.button(ui, "Cancel", Command::CancelEditing).key("Escape"))
                (self.button(ui, "Done", Command::FinishEditing).key("e").primary())
            }
        };
        PlayLayout {
            title: "Edit the position".into(),
            sentences: self.status(ui),
            is_wordy: false,
            board: board.draw(ui, |column| Some(UiAction::Explore(Command::Edit(edit(column))))),
            tray,
            panel: html! {
                p {
                    "Choose a disc, and then a column. "
                    "Red moves first, so it has as many discs as Yellow, or one more."
                }
            },
            page: None,
        }
    }
}

/// The form in which the player types or pastes a position.
fn position_form() -> Markup {
    html! {
        form {
            label.field {
                span { "A position: moves such as 4453, a link, a FEN, a grid or JSON" }
                textarea name="text" rows="2" maxlength="1000000" autocapitalize="none"
                    spellcheck="false" {}
            }
            button { "Open the position" }
        }
    }
}
