//! The analysis board.

use ai::link4::{Level, Opponent};
use core_board::{Player, Variant};
use play::explore::{Command, Edit, Editor, ExploreSession, Go, words};
use play::link4::{Seats, explain_words};
use play::text::{Styled, Tone};
use play::{Breakdown, Finished, Job, Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{Grid, View};
use super::cursor::{Aim, Cursor, pasted};
use super::panel;
use crate::formats::resume;
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen, cycled, first_shown};
use crate::tui::spot::Spot;

pub struct ExploreScreen {
    session: ExploreSession,
    cursor: Cursor,
    notice: Option<Styled>,
}

impl ExploreScreen {
    pub fn new(session: ExploreSession) -> Self {
        Self { session, cursor: Cursor::new(), notice: None }
    }

    fn variant(&self) -> Variant {
        self.session.variations().variant()
    }

    /// The teaching strategies first, and after the last, none.
    fn next_explained(&self) -> Option<Opponent> {
        let levels = Level::NAMES.map(|(_, level)| Opponent::Level(level));
        let strategies =
            [Opponent::WinBlock, Opponent::Careful, Opponent::default()].into_iter().chain(levels);
        cycled([None].into_iter().chain(strategies.map(Some)), self.session.explained(), 1)
    }

    fn analysing(&self, input: Input<'_>) -> Option<Command> {
        use KeyCode::{Backspace, Char, Delete, Down, End, Home, Tab, Up};
        Some(Command::Go(match input {
            Input::Key(Up | Char('u' | 'k') | Backspace) => Go::By(-1),
            Input::Key(Down | Char('z' | 'j')) => Go::By(1),
            Input::Scroll(notches) => Go::By(notches),
            Input::Key(Home) => Go::By(isize::MIN),
            Input::Key(End) => Go::By(isize::MAX),
            Input::Key(Char('m')) => Go::MainLine,
            Input::Key(Tab) => Go::NextLine,
            Input::Click(Spot::Move(line, played)) => Go::To(line, played),
            Input::Key(Char('d') | Delete) => return Some(Command::DeleteVariation),
            Input::Key(Char('x')) => return Some(Command::Explain(self.next_explained())),
            Input::Key(Char('s')) => return Some(Command::BeginEditing),
            _ => return None,
        }))
    }

    fn editing(&self, input: Input<'_>) -> Option<Command> {
        use KeyCode::{Backspace, Char, Delete, Enter, Esc};
        let column = self.cursor.on(self.variant());
        Some(Command::Edit(match input {
            Input::Key(Char('x')) => Edit::Add(column, Player::First),
            Input::Key(Char('o')) => Edit::Add(column, Player::Second),
            Input::Key(Backspace | Delete) => Edit::Remove(column),
            Input::Key(Char('c')) => Edit::Clear,
            Input::Click(Spot::Cell(cell)) => Edit::Cycle(cell),
            Input::Key(Enter) => return Some(Command::FinishEditing),
            Input::Key(Esc) => return Some(Command::CancelEditing),
            _ => return None,
        }))
    }

    fn draw_editor(&self, canvas: &mut Canvas<'_>, grid: Grid, editor: &Editor) {
        let mover = editor.board().map_or(Player::First, |board| board.mover());
        grid.draw_numbers(canvas, Some((self.cursor.on(self.variant()), mover)));
        let owner = Box::new(|cell| editor.owner(cell));
        grid.draw(
            canvas,
            &View { owner, seats: Seats::Neutral, last: None, marked: Vec::new(), is_won: false },
        );
        let advice = [
            Styled::new(Tone::Strong, "Set up a position"),
            "Press x or o to drop a disc. X moves first, so it has as many discs as O, or one more.".into(),
            "".into(),
            "A click adds a disc, turns it over, and takes it away.".into(),
            "".into(),
            "Or paste moves, a FEN, a grid or any other form.".into(),
            "".into(),
            words::editor_status(editor),
        ];
        canvas.put_all(grid.beside(canvas), 3, advice);
        canvas.status(self.notice.clone().unwrap_or_default());
        let keys = [
            ("← →", "aim"),
            ("x", "drop X"),
            ("o", "drop O"),
            ("Backspace", "take"),
            ("c", "clear"),
        ];
        canvas.keys(
            keys.map(Some).into_iter().chain([editor.board().ok().map(|_| ("Enter", "analyse"))]),
            Some("cancel"),
        );
    }

    /// The lines, with a spot for each move, in the rows from `top` that hold the current one.
    fn draw_lines(&self, canvas: &mut Canvas<'_>, left: u16, top: u16) {
        let variations = self.session.variations();
        let width = self.variant().width().to_string().len() + 2;
        let per_row = usize::from(canvas.size().width - left) / width;
        // A row is a line's heading, or the index of its first move.
        let mut rows: Vec<(usize, Option<usize>)> = Vec::new();
        for (line, moves) in
            variations.lines().iter().enumerate().filter(|(_, moves)| !moves.is_empty())
        {
            rows.push((line, None));
            rows.extend(
                (variations.fork(line)..moves.len())
                    .step_by(per_row)
                    .map(|first| (line, Some(first))),
            );
        }
        let (here, played) = variations.shown_place();
        let current = rows
            .iter()
            .rposition(|&(line, first)| line == here && first < Some(played))
            .unwrap_or(0);
        let room = usize::from(canvas.status_row().saturating_sub(top));
        for (&(line, first), y) in
            rows.iter().skip(first_shown(current, room, rows.len())).take(room).zip(top..)
        {
            let Some(first) = first else {
                canvas.button(
                    left,
                    y,
                    words::heading(variations, line),
                    Spot::Move(line, variations.fork(line)),
                );
                continue;
            };
            let moves = (1..).zip(&variations.lines()[line]).skip(first).take(per_row);
            moves.fold(left, |x, (number, column)| {
                let text = match (line, number) == (here, played) {
                    true => {
                        Styled::new(Tone::Good, format_args!("{:^width$}", format!("[{column}]")))
                    }
                    false => format!("{column:^width$}").into(),
                };
                canvas.button(x, y, text, Spot::Move(line, number))
            });
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas<'_>) {
        let goes_on = self.session.variations().game().position().outcome().is_none();
        let (columns, offer) = (Cursor::keys(self.variant()), |key, command| {
            self.session.allows(command).then_some(key)
        });
        let explain =
            self.next_explained().map_or("scores".into(), |strategy| format!("explain {strategy}"));
        let keys = [
            goes_on.then_some(("← →", "aim")),
            goes_on.then_some((columns.as_str(), "play")),
            offer(("u", "back"), Command::Go(Go::By(-1))),
            offer(("z", "on"), Command::Go(Go::By(1))),
            offer(("Tab", "next line"), Command::Go(Go::NextLine)),
            offer(("m", "main line"), Command::Go(Go::MainLine)),
            offer(("d", "delete"), Command::DeleteVariation),
            Some(("s", "set up")),
            goes_on.then_some(("x", explain.as_str())),
        ];
        canvas.keys(keys, Some("leave"));
    }
}

impl Screen for ExploreScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (session, game) = (&self.session, self.session.variations().game());
        let (board, grid) = (game.position(), Grid::on(canvas, game.variant()));
        canvas.title("Analysis board", game.variant());
        if let Some(editor) = session.editor() {
            return self.draw_editor(canvas, grid, editor);
        }
        grid.draw_numbers(
            canvas,
            board.outcome().is_none().then_some((self.cursor.on(game.variant()), board.mover())),
        );
        let mut view = View::of(&game, Seats::Neutral);
        let panel = match (session.explained(), session.explanation().ready()) {
            (Some(strategy), Some(explanation)) => {
                view.marked = explain_words::avoided_cells(board, explanation);
                [
                    explain_words::grounds(strategy, board, explanation),
                    explain_words::values(board, explanation),
                ]
                .concat()
            }
            _ if session.explanation().is_on() => vec![canvas.waiting("Asking the strategy")],
            _ => panel::hint(canvas, board, session.scores()),
        };
        grid.draw(canvas, &view);
        session.scores().ready().inspect(|scores| grid.draw_values(canvas, board, scores));
        let left = grid.beside(canvas);
        // The lines keep their place while the scores are worked out.
        let bottom = canvas.put_all(left, 2, panel).max(3 + game.variant().width() as u16);
        self.draw_lines(canvas, left, bottom + 1);
        canvas.status(self.notice.clone().unwrap_or_else(|| words::status(board)));
        self.draw_keys(canvas);
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        self.notice.take_if(|_| input.is_deliberate());
        let is_editing = self.session.editor().is_some();
        let command = match (self.cursor.handle(input, self.variant()), input) {
            (Aim::Refused(refusal), _) => Err(refusal),
            (Aim::Chosen(column), _) if !is_editing => Ok(Command::Play(column)),
            (Aim::Other, Input::Paste(text)) => {
                let game;
                (game, self.notice) = pasted(text, self.variant());
                let Some(game) = game else { return Action::Stay };
                Ok(Command::Open(game))
            }
            _ => match if is_editing { self.editing(input) } else { self.analysing(input) } {
                Some(command) => Ok(command),
                None => return Action::of(input),
            },
        };
        match command.and_then(|command| self.session.handle(command)) {
            Ok(_) | Err(Refusal::EndOfLine) => {}
            Err(refusal) => self.notice = Some(Styled::warning(refusal)),
        }
        Action::Stay
    }

    fn size(&self, window: Size) -> Size {
        Grid::canvas_size(self.variant(), window)
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn parting(&self) -> Option<String> {
        resume::analysis(&self.session.variations().game())
    }
}
