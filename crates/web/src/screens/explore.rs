//! The analysis board and its editor.

use core_board::Player;
use maud::{Markup, html};
use play::explore::{Command, Edit, Editor, ExploreSession, Go, words};
use play::link4::{Computer, Link4Record, Opponent, Seats, explain_words};
use play::stored::{Memory, Settings};
use play::{Activity, Breakdown, Finished, Job, Record, Request, Session};

use super::{Reaction, Screen, options};
use crate::parts::grid::{self, Grid};
use crate::parts::position;
use crate::ui::{Action, Button, Ui, paragraphs, styled, waiting};
use crate::{host, link};

pub struct Explore {
    session: ExploreSession,
    /// The disc that the editor drops, or none if it takes discs away.
    brush: Option<Player>,
}

impl Explore {
    pub fn new(session: ExploreSession) -> Self {
        Self { session, brush: Some(Player::First) }
    }

    fn button<'a>(
        &self,
        ui: &Ui<'_>,
        label: &'a str,
        key: &'a str,
        command: Command,
    ) -> Button<'a> {
        ui.button(label, Action::Explore(command.clone()))
            .key(key)
            .enabled(self.session.allows(command))
    }

    fn analysis(&self, ui: &Ui<'_>) -> (Markup, Markup) {
        let (session, game) = (&self.session, self.session.variations().game());
        let (board, line) = (game.position(), session.variations().shown_place().0);
        let mut grid = Grid::of(&game, Seats::Neutral);
        grid.values = session.scores().ready().map_or(&[], Vec::as_slice);
        if let Some(explanation) = session.explanation().ready() {
            grid.marked = explain_words::avoided_cells(board, explanation);
        }
        let go = |label, key, step| self.button(ui, label, key, Command::Go(step));
        let stage = html! {
            (ui.status(styled(&words::status(board))))
            (grid.view(ui, |column| Some(Action::Explore(Command::Play(column)))))
            div.controls {
                (go("Start", "Home", Go::To(line, 0)).enabled(session.allows(Command::Go(Go::By(-1)))))
                (go("Back", "ArrowLeft", Go::By(-1)))
                (go("Forward", "ArrowRight", Go::By(1)))
                (go("End", "End", Go::To(line, usize::MAX)).enabled(session.allows(Command::Go(Go::By(1)))))
            }
        };
        let mut computer = Computer::default();
        computer.opponent = Opponent::BuiltIn(ui.memory.settings().opponent.unwrap_or_default());
        let play_on =
            Record::Link4(Link4Record::new(Some(computer), game.clone(), host::random_seed()));
        let panel = html! {
            (self.advice(ui))
            (self.lines(ui))
            div.controls {
                (self.button(ui, "Edit the position", "e", Command::BeginEditing))
                @if board.outcome().is_none() { (ui.button("Play from here", Action::open(Activity::Game(play_on))).key("p")) }
            }
            details {
                summary { "Open a position" }
                form {
                    label.field {
                        span { "Moves such as 4453, a link, a FEN, a grid or JSON" }
                        textarea name="text" rows="3" required maxlength="1000000" autocapitalize="none" spellcheck="false" {}
                    }
                    button { "Open" }
                }
            }
            (ui.share("this position", &[], &link::write::position(&game)))
        };
        (stage, panel)
    }

    fn advice(&self, ui: &Ui<'_>) -> Markup {
        let (session, board) = (&self.session, self.session.variations().game().position());
        let choices = [None].into_iter().chain(Settings::opponents().map(Some)).map(|opponent| {
            let text = opponent.map_or("the score of each column".into(), |opponent| {
                format!("how {} decides", options::label(opponent))
            });
            (text, opponent == session.explained(), Action::Explore(Command::Explain(opponent)))
        });
        html! {
            (ui.select("Show", choices))
            (grid::hint(board, session.scores()))
            div.hint aria-live="polite" {
                @match (session.explained(), session.explanation()) {
                    (Some(opponent), Request::Ready(explanation)) => {
                        (paragraphs(&explain_words::grounds(opponent, board, explanation)))
                        div.lines { (paragraphs(&explain_words::values(board, explanation))) }
                    },
                    (_, Request::Waiting) => p { (waiting("Thinking")) },
                    _ => {},
                }
            }
        }
    }

    fn lines(&self, ui: &Ui<'_>) -> Markup {
        let variations = self.session.variations();
        html! {
            div {
                @for (line, moves) in variations.lines().iter().enumerate().filter(|(_, moves)| !moves.is_empty()) {
                    h2 { (styled(&words::heading(variations, line))) }
                    div.line data-arrows {
                        @for (played, column) in (1..).zip(moves).skip(variations.fork(line)) {
                            button type="button" data-do=(ui.on(Action::Explore(Command::Go(Go::To(line, played)))))
                                aria-label={ "Move " (played) ": column " (column) }
                                aria-current=[(variations.shown_place() == (line, played)).then_some("step")] { (column) }
                        }
                    }
                }
                @if self.session.allows(Command::DeleteVariation) {
                    div.controls { (self.button(ui, "Delete this variation", "Delete", Command::DeleteVariation)) }
                }
            }
        }
    }

    fn editor(&self, ui: &Ui<'_>, editor: &Editor) -> (Markup, Markup) {
        let grid = Grid {
            owner: Box::new(|cell| editor.owner(cell)),
            last: None,
            marked: Vec::new(),
            dropping: self.brush,
            ..Grid::of(&self.session.variations().game(), Seats::Neutral)
        };
        let edit =
            |column| self.brush.map_or(Edit::Remove(column), |player| Edit::Add(column, player));
        let brushes = [
            ("Add X", "x", Some(Player::First)),
            ("Add O", "o", Some(Player::Second)),
            ("Remove", "r", None),
        ];
        let stage = html! {
            (ui.status(styled(&words::editor_status(editor))))
            (grid.view(ui, |column| Some(Action::Explore(Command::Edit(edit(column))))))
            div.controls {
                @for (label, key, brush) in brushes { (ui.button(label, Action::Brush(brush)).key(key).pressed(brush == self.brush)) }
                (self.button(ui, "Clear", "c", Command::Edit(Edit::Clear)))
            }
        };
        let panel = html! {
            h2 { "Edit the position" }
            p { "Choose a disc, and then a column. X moves first, so it has as many discs as O, or one more." }
            div.controls {
                (self.button(ui, "Done", "e", Command::FinishEditing).primary())
                (self.button(ui, "Cancel", "Escape", Command::CancelEditing))
            }
        };
        (stage, panel)
    }
}

impl Screen for Explore {
    fn title(&self) -> String {
        "Analysis board".into()
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let (stage, panel) = match self.session.editor() {
            Some(editor) => self.editor(ui, editor),
            None => self.analysis(ui),
        };
        html! { section.play { div.stage { h1 { (self.title()) } (stage) } div.panel.card { (panel) } } }
    }

    fn act(&mut self, action: Action, _: &mut Memory) -> Reaction {
        match action {
            Action::Explore(command) => return Reaction::of(&mut self.session, command),
            Action::Brush(brush) => self.brush = brush,
            Action::Text(text) => {
                return match position::read(&text, self.session.variations().variant()) {
                    Ok((game, note)) => {
                        let opened = Reaction::of(&mut self.session, Command::Open(game));
                        note.map_or(opened, Reaction::Say)
                    }
                    Err(cause) => Reaction::warn(cause),
                };
            }
            _ => {}
        }
        Reaction::Done
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn query(&self) -> Option<String> {
        Some(link::write::position(&self.session.variations().game()))
    }
}
