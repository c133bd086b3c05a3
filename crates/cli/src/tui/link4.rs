//! The Link 4 screen.

use std::sync::{Arc, Mutex, PoisonError};

use ai::link4::{Link4, Score, SolveError, Solver};
use ai::{Choice, Limits, Strategy, StrategyError};
use core_board::{Column, Player, Row};
use ratatui::crossterm::event::KeyCode;

use super::board;
use super::job::{Task, Workshop};
use super::link4_review::{Exit, ReviewScreen};
use super::menu::cycle;
use super::paint::Canvas;
use super::screen::{Action, Input, Screen};
use crate::failure::{Failure, Result};
use crate::session::Refusal;
use crate::session::link4::{Link4Session, Seats, Turn};
use crate::styled::{Styled, Tone, sentence};
use crate::view::link4 as view;

const PANEL: u16 = 52;
const MOVES_PER_LINE: usize = 14;

pub struct Link4Screen {
    session: Link4Session,
    solver: Solver,
    workshop: Workshop,
    opponent: Option<Arc<Mutex<Box<dyn Strategy<Link4>>>>>,
    reply: Task<std::result::Result<Choice<Column>, StrategyError>>,
    hint: Task<std::result::Result<[Option<Score>; 7], SolveError>>,
    review: Option<ReviewScreen>,
    cursor: Column,
    /// The row that the last disc has fallen to, until it lands.
    falling: Option<Row>,
    animates: bool,
    shows_hints: bool,
    refusal: Option<Refusal>,
}

impl Link4Screen {
    pub fn new(session: Link4Session, solver: Solver, workshop: Workshop, animates: bool) -> Self {
        let opponent =
            session.computer().map(|computer| computer.spec.strategy(&solver, computer.move_time));
        Self {
            session,
            solver,
            workshop,
            opponent: opponent.map(|opponent| Arc::new(Mutex::new(opponent))),
            reply: Task::Idle,
            hint: Task::Idle,
            review: None,
            cursor: Column::ALL[3],
            falling: None,
            animates,
            shows_hints: false,
            refusal: None,
        }
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Link4Session) -> std::result::Result<(), Refusal>,
    ) {
        self.refusal = change(&mut self.session).err();
        if self.refusal.is_none() {
            self.drop_outdated();
        }
    }

    /// Ends every search and animation that was about the game as it stood.
    fn drop_outdated(&mut self) {
        (self.reply, self.hint, self.falling) = (Task::Idle, Task::Idle, None);
    }

    fn play(&mut self, column: Column) {
        self.change(|session| session.play(column));
        if self.refusal.is_none() && self.animates {
            self.falling = Row::ALL.last().copied();
        }
    }

    fn drop_disc(&mut self, column: Column) {
        self.cursor = column;
        // A quick player need not wait for an animation to see the reply.
        if self.falling.take().is_some()
            && let Task::Done(Ok(choice)) = self.reply
        {
            self.play(choice.play);
        }
        if self.session.turn() == Turn::Human {
            self.play(column);
        }
    }

    fn rematch(&mut self) {
        if !matches!(self.session.turn(), Turn::Over(_)) {
            self.refusal = Some("finish this game first, or press Esc for the menu".into());
            return;
        }
        self.session.rematch();
        self.drop_outdated();
        if let Some(opponent) = &self.opponent {
            opponent.lock().unwrap_or_else(PoisonError::into_inner).new_game();
        }
    }

    fn start_reply(&mut self) {
        let Some(opponent) = self.opponent.clone() else { return };
        let (game, mut context) = (self.session.game().clone(), self.session.computer_context());
        self.reply = self.workshop.start(move |stop| {
            context.limits = Limits::until(stop);
            opponent.lock().unwrap_or_else(PoisonError::into_inner).choose(&game, &mut context)
        });
    }

    fn status(&self) -> Styled {
        let (game, seats) = (self.session.game(), self.session.seats());
        match (&self.refusal, self.session.turn(), game.moves().last()) {
            (Some(refusal), ..) => Styled::new(Tone::Fair, sentence(refusal)),
            (None, Turn::Over(_), _) if self.falling.is_some() => Styled::default(),
            (None, Turn::Over(outcome), _) => {
                seats.result(outcome).plain("  Press n to play again, or v for a review.")
            }
            (None, Turn::Computer, _) => "The computer is thinking...".into(),
            (None, Turn::Human, _) if seats == Seats::Neutral => {
                seats.disc(game.position().mover()).plain(" to move.")
            }
            (None, Turn::Human, Some(reply)) => {
                format!("Computer plays {reply}. Your move.").into()
            }
            (None, Turn::Human, None) => "Your move.".into(),
        }
    }

    fn panel(&self) -> Vec<Styled> {
        let (game, seats) = (self.session.game(), self.session.seats());
        let heading = |text| Styled::new(Tone::Strong, text);
        let player = |player: Player| {
            let to_move = game.position().outcome().is_none() && game.position().mover() == player;
            let name = if seats == Seats::Neutral {
                ["First player", "Second player"][player.index()]
            } else {
                seats.name(player)
            };
            seats
                .disc(player)
                .plain(format_args!(" {name}{}", if to_move { "  ◀ to move" } else { "" }))
        };
        let mut lines = vec![player(Player::First), player(Player::Second), "".into()];
        lines.extend([
            heading("Tally"),
            seats.tally(self.session.tally()).into(),
            "".into(),
            heading("Moves"),
        ]);
        let numbers = |moves: &[Column]| {
            moves.iter().map(Column::to_string).collect::<Vec<_>>().join(" ").into()
        };
        let mut moves: Vec<Styled> = game.moves().chunks(MOVES_PER_LINE).map(numbers).collect();
        moves.resize(3, Styled::default());
        lines.extend(moves);
        match &self.hint {
            Task::Done(Ok(scores)) => lines.extend(
                [heading("With perfect play")]
                    .into_iter()
                    .chain(view::hint(game.position(), scores)),
            ),
            Task::Running(_) => lines.push(Styled::new(Tone::Faint, "Working out a hint...")),
            _ => {}
        }
        lines
    }
}

impl Screen for Link4Screen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        if let Some(review) = &self.review {
            return review.draw(canvas);
        }
        let game = self.session.game();
        canvas.title(
            "Link 4",
            self.session
                .computer()
                .map_or("for two players".into(), |computer| format!("against {}", computer.spec)),
        );
        board::draw_numbers(
            canvas,
            (self.session.turn() == Turn::Human).then_some((self.cursor, game.position().mover())),
        );
        board::draw(canvas, game, self.session.seats(), self.falling);
        if let Task::Done(Ok(scores)) = &self.hint {
            board::draw_hint(canvas, game.position(), scores);
        }
        canvas.put_all(PANEL, 3, self.panel());
        canvas.status(self.status());
        let hints = if self.shows_hints { "hide hints" } else { "hints" };
        let animation = if self.animates { "stop animation" } else { "animate" };
        canvas.keys([
            &[
                ("← → h l", "aim"),
                ("Enter 1-7 click", "drop"),
                ("?", hints),
                ("u", "undo"),
                ("r", "redo"),
            ],
            &[
                ("v", "review"),
                ("n", "play again"),
                ("a", animation),
                ("Esc", "menu"),
                ("q", "quit"),
            ],
        ]);
    }

    fn handle(&mut self, input: Input) -> Action {
        use KeyCode::{Char, Down, Enter, Left, Right};
        if let Some(review) = &mut self.review {
            match review.handle(input) {
                None => return Action::Stay,
                Some(Exit::Quit) => return Action::Quit,
                Some(Exit::Back) => {}
                Some(Exit::PlayOnFrom(moves)) => {
                    self.session.play_on_from(moves);
                    self.drop_outdated();
                }
            }
            self.review = None;
            return Action::Stay;
        }
        self.refusal.take_if(|_| !matches!(input, Input::Point(..)));
        let aim = |step| Column::ALL[cycle(self.cursor.index(), step, Column::ALL.len())];
        match input {
            Input::Key(Left | Char('h')) => self.cursor = aim(-1),
            Input::Key(Right | Char('l')) => self.cursor = aim(1),
            Input::Point(x, y) => self.cursor = board::column_at(x, y).unwrap_or(self.cursor),
            Input::Click(x, y) => {
                board::column_at(x, y).into_iter().for_each(|column| self.drop_disc(column))
            }
            Input::Key(Enter | Down | Char(' ')) => self.drop_disc(self.cursor),
            Input::Key(Char(digit @ '0'..='9')) => match digit.to_string().parse() {
                Ok(column) => self.drop_disc(column),
                Err(error) => self.refusal = Some(format!("{error}")),
            },
            Input::Key(Char('?')) => {
                (self.shows_hints, self.hint) = (!self.shows_hints, Task::Idle)
            }
            Input::Key(Char('u')) => self.change(Link4Session::undo),
            Input::Key(Char('r')) => self.change(Link4Session::redo),
            Input::Key(Char('n')) => self.rematch(),
            Input::Key(Char('a')) => self.animates = !self.animates,
            Input::Key(Char('v')) if self.session.game().moves().is_empty() => {
                self.refusal = Some("there is no move to review".into())
            }
            Input::Key(Char('v')) => {
                self.review = Some(ReviewScreen::new(&self.session, &self.solver, &self.workshop))
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }

    fn update(&mut self) -> Result {
        if let Some(review) = &mut self.review {
            review.update();
            return Ok(());
        }
        self.reply.poll();
        self.hint.poll();
        // One disc lands before the next one falls.
        if self.falling.is_none()
            && let Some(reply) = self.reply.take()
        {
            self.play(
                reply
                    .map_err(|error| {
                        Failure::data(format_args!("the opponent cannot go on: {error}"))
                    })?
                    .play,
            );
        }
        match self.session.turn() {
            Turn::Computer if self.reply.is_idle() => self.start_reply(),
            Turn::Human if self.shows_hints && self.hint.is_idle() => {
                let (solver, position) = (self.solver.clone(), self.session.game().position());
                self.hint =
                    self.workshop.start(move |stop| solver.analyze(position, &Limits::until(stop)));
            }
            _ => {}
        }
        Ok(())
    }

    fn is_animating(&self) -> bool {
        self.falling.is_some()
    }

    fn next_frame(&mut self) {
        let landing = view::last_cell(self.session.game()).map(|cell| cell.row);
        let lower = self.falling.and_then(|row| Some(Row::ALL[row.index().checked_sub(1)?]));
        self.falling = lower.filter(|&row| Some(row) > landing);
    }

    fn resume_command(&self) -> Option<String> {
        self.session.resume_command()
    }
}
