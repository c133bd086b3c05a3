//! The view of the analysis board.

use ai::link4::{Level, Opponent};
use core_board::Variant;
use play::app::{DynSession, OpenSession, View};
use play::explore::{Command, ExploreSession, Go};
use play::link4::{self, Seats, explain_words};
use play::stored::Memory;
use play::text::Styled;
use play::{Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, Picture, threats_effect};
use super::cursor::Cursor;
use super::{editor, panel, paste, variations};
use crate::formats::resume;
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::cycle;
use crate::tui::target::Target;
use crate::tui::view::{Response, ScreenView, session_accessors};

const PANEL_TOP: u16 = 2;

pub struct ExploreView {
    session: OpenSession<ExploreSession>,
    cursor: Cursor,
    /// What the status line says instead of the position's status, until the next input.
    notice: Option<Styled>,
}

impl ExploreView {
    pub fn new(session: OpenSession<ExploreSession>) -> Self {
        Self { session, cursor: Cursor::default(), notice: None }
    }

    fn variant(&self) -> Variant {
        self.session.variations().variant()
    }

    /// The strategy that the key `x` explains next. It goes through the simple strategies and the
    /// named levels, and then back to `None`, which shows the exact scores.
    fn next_strategy(&self) -> Option<Opponent> {
        let simple = [Opponent::WinBlock, Opponent::Careful, Opponent::Parity, Opponent::default()];
        let levels = Level::NAMES.map(|(_, level)| Opponent::Level(level));
        let mut choices = vec![None];
        choices.extend(simple.into_iter().chain(levels).map(Some));
        cycle(choices, self.session.explained(), 1)
    }

    /// The command that `input` stands for, if any. A pasted text may set the notice too.
    fn command_for(&mut self, input: Input<'_>) -> Result<Option<Command>, Refusal> {
        let variant = self.variant();
        let is_editing = self.session.editor().is_some();
        let chosen_column = self.cursor.handle(input, variant)?;
        Ok(match (chosen_column, input) {
            (None, Input::Paste(text)) => {
                let pasted = paste::read(text, variant);
                self.notice = pasted.notice;
                pasted.game.map(Command::Open)
            }
            _ if is_editing => editor::command_for(input, self.cursor.column(variant)),
            (Some(column), _) => Some(Command::Play(column)),
            (None, _) => self.analysis_command_for(input),
        })
    }

    fn analysis_command_for(&self, input: Input<'_>) -> Option<Command> {
        use KeyCode::{Backspace, Char, Delete, Down, End, Home, Tab, Up};
        Some(match input {
            Input::Key(Up | Char('u' | 'k') | Backspace) => Command::Go(Go::By(-1)),
            Input::Key(Down | Char('z' | 'j')) => Command::Go(Go::By(1)),
            Input::Scroll(notches) => Command::Go(Go::By(notches)),
            Input::Key(Home) => Command::Go(Go::By(isize::MIN)),
            Input::Key(End) => Command::Go(Go::By(isize::MAX)),
            Input::Key(Char('m')) => Command::Go(Go::MainLine),
            Input::Key(Tab) => Command::Go(Go::NextLine),
            Input::Click(Target::Move { line, moves }) => Command::Go(Go::To(line, moves)),
            Input::Key(Char('d') | Delete) => Command::DeleteVariation,
            Input::Key(Char('x')) => Command::Explain(self.next_strategy()),
            Input::Key(Char('t')) => Command::ShowThreats(!self.session.shows_threats()),
            Input::Key(Char('s')) => Command::BeginEditing,
            _ => return None,
        })
    }

    /// Draws the board, and beside it the scores or an explanation, and the lines of play.
    fn draw_analysis(&self, canvas: &mut Canvas<'_>, layout: BoardLayout) {
        let session = &self.session;
        let game = session.variations().game();
        let board = game.position();
        let mut picture =
            Picture { threats: session.threats(), ..Picture::of(&game, Seats::Neutral) };
        let panel = match (session.explained(), session.explanation().ready()) {
            (Some(strategy), Some(explanation)) => {
                picture.marked = explain_words::avoided_cells(board, explanation);
                let mut lines = explain_words::grounds(strategy, board, explanation);
                lines.extend(explain_words::values(board, explanation));
                lines
            }
            _ if session.explanation().is_on() => vec![canvas.waiting_line("Asking the strategy")],
            _ => panel::hint_lines(canvas, board, session.scores()),
        };

        let cursor = (self.cursor.column(game.variant()), board.mover());
        layout.draw_numbers(canvas, board.outcome().is_none().then_some(cursor));
        layout.draw(canvas, &picture);
        if let Some(values) = session.scores().ready() {
            layout.draw_values(canvas, board, values);
        }

        // The room for the scores is kept free while they are worked out, so nothing jumps.
        let left = layout.panel_left(canvas);
        let end_of_scores = PANEL_TOP + 1 + game.variant().width() as u16;
        let end_of_panel = canvas.paragraphs(left, PANEL_TOP, panel).max(end_of_scores);
        variations::draw(canvas, session.variations(), left, end_of_panel + 1);
    }

    fn footer(&self) -> Footer {
        let session = &self.session;
        let can_play = session.variations().game().position().outcome().is_none();
        let can_go = |place| session.allows(Command::Go(place));
        let next_panel = match self.next_strategy() {
            Some(strategy) => format!("explain {}", link4::Opponent::BuiltIn(strategy).name()),
            None => "scores".to_owned(),
        };

        let mut footer = Footer::default();
        if can_play {
            Cursor::add_keys(&mut footer, self.variant(), "play");
        }
        footer.add_if(can_go(Go::By(-1)), "u", "back");
        footer.add_if(can_go(Go::By(1)), "z", "on");
        footer.add_if(can_go(Go::NextLine), "Tab", "next line");
        footer.add_if(can_go(Go::MainLine), "m", "main line");
        footer.add_if(session.allows(Command::DeleteVariation), "d", "delete");
        footer.add("s", "set up");
        footer.add("t", threats_effect(session.shows_threats()));
        footer.add_if(can_play, "x", &next_panel);
        footer.add_exits("leave");
        footer
    }
}

impl View for ExploreView {
    session_accessors!();
}

impl ScreenView for ExploreView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let variant = self.variant();
        let layout = BoardLayout::on(canvas, variant);
        let status = self.session.status().line();
        canvas.title("Analysis board", variant);
        if let Some(editor) = self.session.editor() {
            editor::draw(canvas, layout, editor, self.cursor.column(variant), status);
            canvas.status(self.notice.clone().unwrap_or_default());
            editor::footer(editor).draw(canvas);
        } else {
            self.draw_analysis(canvas, layout);
            canvas.status(self.notice.clone().unwrap_or(status));
            self.footer().draw(canvas);
        }
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        if input.is_deliberate() {
            self.notice = None;
        }
        let outcome = match self.command_for(input) {
            Ok(Some(command)) => self.session.handle(command),
            Ok(None) => return Response::default_for(input),
            Err(refusal) => Err(refusal),
        };
        match outcome {
            // Scrolling past the end of a line is no mistake.
            Ok(_) | Err(Refusal::EndOfLine) => {}
            Err(refusal) => self.notice = Some(Styled::warning(refusal)),
        }
        Response::Stay
    }

    fn size(&self, window: Size) -> Size {
        BoardLayout::canvas_size(self.variant(), window)
    }

    fn resume_advice(&self) -> Option<String> {
        resume::analysis_advice(&self.session.variations().game())
    }
}
