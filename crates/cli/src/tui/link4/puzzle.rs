//! The puzzle screen.

use ai::link4::Difficulty;
use core_board::Variant;
use play::link4::Seats;
use play::puzzle::{Command, PuzzleSession, State, words};
use play::text::Styled;
use play::{Activity, Breakdown, Finished, Job, Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{Grid, View};
use super::cursor::{Aim, Cursor};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

const VARIANT: Variant = Variant::STANDARD;

pub struct PuzzleScreen {
    session: PuzzleSession,
    cursor: Cursor,
    notice: Option<Styled>,
}

impl PuzzleScreen {
    pub fn new(session: PuzzleSession) -> Self {
        Self { session, cursor: Cursor::new(), notice: None }
    }

    fn is_done(&self) -> bool {
        matches!(self.session.state(), State::Solved | State::GivenUp)
    }

    /// The command for a puzzle that is so much harder, if there are such.
    fn harder(&self, step: i32) -> Option<Command> {
        let number = self.session.puzzle()?.difficulty.get().checked_add_signed(step)?;
        Difficulty::new(number).map(Command::NextOf).filter(|&command| self.session.allows(command))
    }
}

impl Screen for PuzzleScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (session, grid) = (&self.session, Grid::on(canvas, VARIANT));
        let (game, wants_move) = (session.game(), session.wants_move());
        canvas.title("Puzzle", words::title(session));
        grid.draw_numbers(
            canvas,
            wants_move.then_some((self.cursor.on(VARIANT), game.position().mover())),
        );
        grid.draw(canvas, &View { marked: session.marked(), ..View::of(game, Seats::Neutral) });
        let lines = session.puzzle().map(words::task).into_iter().chain(words::news(session));
        canvas.put_all(grid.beside(canvas), 3, lines.flat_map(|line| [line, "".into()]));
        canvas.status(self.notice.clone().unwrap_or_default());
        let columns = Cursor::keys(VARIANT);
        let keys = [
            wants_move.then_some(("← →", "aim")),
            wants_move.then_some((columns.as_str(), "try")),
            wants_move.then_some(("?", "hint")),
            wants_move.then_some(("s", "solution")),
            session.allows(Command::Next).then_some(("n", "next puzzle")),
            self.harder(1).map(|_| ("+", "harder")),
            self.harder(-1).map(|_| ("-", "easier")),
            self.is_done().then_some(("e", "analyse")),
        ];
        canvas.keys(keys, Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Char, Down};
        self.notice.take_if(|_| input.is_deliberate());
        let command = match (self.cursor.handle(input, VARIANT), input) {
            (Aim::Refused(refusal), _) => Some(Err(refusal)),
            (Aim::Chosen(column), _) => Some(Ok(Command::Try(column))),
            (_, Input::Key(Down)) => Some(Ok(Command::Try(self.cursor.on(VARIANT)))),
            (_, Input::Key(Char('?'))) => Some(Ok(Command::Hint)),
            (_, Input::Key(Char('s'))) => Some(Ok(Command::Solve)),
            (_, Input::Key(Char('n'))) => Some(Ok(Command::Next)),
            (_, Input::Key(Char('+' | '='))) => self.harder(1).map(Ok),
            (_, Input::Key(Char('-'))) => self.harder(-1).map(Ok),
            (_, Input::Key(Char('e'))) if self.is_done() => {
                return Action::open(Activity::Explore(self.session.analysis()));
            }
            _ => return Action::of(input),
        };
        match command.map(|command| self.session.handle(command?)) {
            None | Some(Ok(_) | Err(Refusal::Thinking)) => {}
            Some(Err(refusal)) => self.notice = Some(Styled::warning(refusal)),
        }
        Action::Stay
    }

    fn size(&self, window: Size) -> Size {
        Grid::canvas_size(VARIANT, window)
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }
}
