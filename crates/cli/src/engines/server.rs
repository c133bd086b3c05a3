//! `link4 engine`: our strategies for other programs.

use std::io;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use ai::link4::SolverOptions;
use core_board::{Player, Variant, VariantGame};
use play::link4::Opponent;

use super::client;
use super::mind::Mind;
use super::notation::{BOARD_OPTIONS, board_option_named, board_options, excerpt, result_word};
use super::request::{Budget, NO_POSITION, Query, Request};
use super::thinking::{Thinking, complain, send};
use crate::system::failure::{Failure, Result};
use crate::system::input::StdinLines;

/// Answers requests on standard input until `quit` or the end of the input.
pub fn serve(opponent: Opponent, variant: Variant, move_time: Duration, seed: u64) -> Result {
    client::check(&opponent)?;
    let mut options = SolverOptions::default();
    options.variant = variant;
    let mind = Mind::new(opponent, options, move_time).map_err(Failure::data)?;
    let (board, game) = (board_options(variant).map(Ok), Some(VariantGame::new(variant)));
    let mut server = Server { mind, seed, board, game, thinking: None };
    let mut input = StdinLines::from_stdin();
    while let Some(line) = input.next_line()? {
        let (start, request) = match line {
            Ok(line) if line.content().is_empty() => continue,
            Ok(line) => (
                Some(line.content().to_owned()),
                Request::parse(line.content(), &server.variant(), server.game.as_ref()),
            ),
            Err(bad) => (bad.text, Err(bad.cause)),
        };
        match request {
            Ok(request) => server.obey(request)?,
            Err(cause) => {
                server.game.take_if(|_| start.as_deref().is_none_or(Request::may_set_position));
                complain(cause)?;
            }
        }
    }
    server.finish_search();
    Ok(())
}

struct Server {
    mind: Mind,
    /// Of the current game.
    seed: u64,
    /// The values of [`BOARD_OPTIONS`]. They come one by one, and so need not fit together yet. A bad
    /// one is kept, so that nothing is answered for the board before it.
    board: [std::result::Result<u32, String>; 3],
    /// `None` after a bad position, so that nothing is answered for the one before it.
    game: Option<VariantGame>,
    thinking: Option<Thinking>,
}

impl Server {
    fn obey(&mut self, request: Request) -> Result {
        match request {
            Request::Ugi => self.mind.introduce()?,
            Request::IsReady => {
                if !self.mind.has_been_cleared()
                    && self.thinking.as_ref().is_none_or(Thinking::has_answered)
                {
                    self.mind.clear_table();
                }
                send("readyok")?;
            }
            Request::NewGame => {
                self.finish_search();
                self.mind.strategy.lock().unwrap_or_else(PoisonError::into_inner).new_game();
                self.mind.clear_table();
                (self.seed, self.game) =
                    (self.seed.wrapping_add(1), self.variant().ok().map(VariantGame::new));
            }
            Request::SetOption { name, value } => {
                self.set_option(&name, &value).or_else(complain)?
            }
            Request::Position(game) => self.game = Some(game),
            Request::Go(budget) => self.go(budget)?,
            Request::Query(query) => send(format_args!("response {}", self.answer(query)))?,
            Request::Stop => self.thinking = None,
            Request::Quit => return Err(Failure::Quit),
        }
        Ok(())
    }

    fn variant(&self) -> std::result::Result<Variant, String> {
        let [width, height, connect] = self.board.clone();
        Variant::new(width?, height?, connect?).map_err(|error| error.to_string())
    }

    fn set_option(&mut self, name: &str, value: &str) -> std::result::Result<(), String> {
        let mind = match board_option_named(name) {
            None => self.mind.with_option(name, value)?,
            Some(index) => {
                let no_number =
                    |_| format!("{} is a number, not {}", BOARD_OPTIONS[index], excerpt(value));
                self.board[index] = value.parse().map_err(no_number);
                self.game = self.variant().ok().map(VariantGame::new);
                self.mind.with_variant(self.variant()?)?
            }
        };
        self.finish_search();
        self.mind = mind;
        Ok(())
    }

    fn answer(&self, query: Query) -> String {
        let position = self.game.as_ref().map(VariantGame::position);
        match query {
            Query::FirstToMove => {
                (position.unwrap_or_default().mover() == Player::First).to_string()
            }
            // A runner that asks until the game is over must not ask for ever.
            Query::GameOver => {
                position.is_none_or(|position| position.outcome().is_some()).to_string()
            }
            Query::Result => result_word(position.and_then(|position| position.outcome())).into(),
        }
    }

    fn finish_search(&mut self) {
        self.thinking.take().into_iter().for_each(Thinking::finish);
    }

    fn go(&mut self, budget: Budget) -> io::Result<()> {
        self.finish_search();
        let Some(game) = self.game.clone() else {
            return complain(NO_POSITION).and_then(|()| send("bestmove none"));
        };
        self.thinking =
            Some(Thinking::start(Arc::clone(&self.mind.strategy), game, self.seed, budget));
        Ok(())
    }
}
