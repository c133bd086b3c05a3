//! `link4 engine`: plays one of our strategies for another program, which sends requests in the
//! Universal Game Interface.

use std::io;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use ai::link4::SolverOptions;
use core_board::{Player, Variant, VariantGame};
use play::link4::Opponent;

use super::client;
use super::notation::{
    BOARD_OPTIONS, board_option_index, board_option_values, quoted_excerpt, result_word,
};
use super::output::{send, send_error};
use super::request::{GameQuery, GoLimits, NO_POSITION, Request};
use super::search::BackgroundSearch;
use super::state::EngineState;
use crate::system::failure::{self, Failure};
use crate::system::input::StdinLines;

/// Answers requests on standard input until `quit` or the end of the input.
pub fn serve(
    opponent: Opponent,
    variant: Variant,
    move_time: Duration,
    seed: u64,
) -> failure::Result {
    client::check(&opponent)?;
    let mut options = SolverOptions::default();
    options.variant = variant;
    let mut server = EngineServer {
        state: EngineState::new(opponent, options, move_time).map_err(Failure::data)?,
        seed,
        board_options: board_option_values(variant).map(Ok),
        game: Some(VariantGame::new(variant)),
        search: None,
    };

    let mut input = StdinLines::from_stdin();
    while let Some(line) = input.next_line()? {
        match line {
            Ok(line) => server.handle_line(line.content())?,
            Err(unreadable) => server.reject(unreadable.text.as_deref(), &unreadable.cause)?,
        }
    }
    server.finish_search();
    Ok(())
}

/// All that the engine remembers between requests.
struct EngineServer {
    state: EngineState,
    /// The seed of the current game. Each new game has the next one.
    seed: u64,
    /// The values of [`BOARD_OPTIONS`]. They come one by one, and so need not fit together yet. A
    /// bad one is kept as its error, so that nothing is answered for the board before it.
    board_options: [Result<u32, String>; 3],
    /// The current game. It is `None` after a bad position, so that nothing is answered for the
    /// position before it.
    game: Option<VariantGame>,
    /// The latest search, which may have answered already.
    search: Option<BackgroundSearch>,
}

impl EngineServer {
    fn handle_line(&mut self, line: &str) -> failure::Result {
        if line.is_empty() {
            return Ok(());
        }
        match Request::parse(line, &self.variant(), self.game.as_ref()) {
            Ok(request) => self.handle(request),
            Err(cause) => Ok(self.reject(Some(line), &cause)?),
        }
    }

    /// Reports a line that is no request, of which `text` is as much as could be read. If it may
    /// have been meant to change the position, the current one is forgotten.
    fn reject(&mut self, text: Option<&str>, cause: &str) -> io::Result<()> {
        if text.is_none_or(Request::may_set_position) {
            self.game = None;
        }
        send_error(cause)
    }

    fn handle(&mut self, request: Request) -> failure::Result {
        match request {
            Request::Ugi => self.state.send_identity()?,
            Request::IsReady => self.get_ready()?,
            Request::NewGame => self.start_new_game(),
            Request::SetOption { name, value } => {
                if let Err(cause) = self.set_option(&name, &value) {
                    send_error(cause)?;
                }
            }
            Request::Position(game) => self.game = Some(game),
            Request::Go(limits) => self.start_search(limits)?,
            Request::Query(query) => send(format_args!("response {}", self.answer(query)))?,
            // Dropping a search stops it, and it answers.
            Request::Stop => self.search = None,
            Request::Quit => return Err(Failure::Quit),
        }
        Ok(())
    }

    /// The board that the options describe, or why they describe none.
    fn variant(&self) -> Result<Variant, String> {
        let [width, height, connect] = self.board_options.clone();
        Variant::new(width?, height?, connect?).map_err(|error| error.to_string())
    }

    fn reset_game(&mut self) {
        self.game = self.variant().ok().map(VariantGame::new);
    }

    /// Answers `isready`. The solver's table is first cleared here if it never was, because the
    /// first use of its memory is slow and no clock is running now.
    fn get_ready(&mut self) -> io::Result<()> {
        let is_idle = self.search.as_ref().is_none_or(BackgroundSearch::has_answered);
        if is_idle && !self.state.has_cleared_table() {
            self.state.clear_table();
        }
        send("readyok")
    }

    fn start_new_game(&mut self) {
        self.finish_search();
        self.state.strategy.lock().unwrap_or_else(PoisonError::into_inner).new_game();
        self.state.clear_table();
        self.seed = self.seed.wrapping_add(1);
        self.reset_game();
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let new_state = match board_option_index(name) {
            None => self.state.with_option(name, value)?,
            Some(index) => {
                self.board_options[index] = value.parse().map_err(|_| {
                    format!("{} is a number, not {}", BOARD_OPTIONS[index], quoted_excerpt(value))
                });
                self.reset_game();
                self.state.with_variant(self.variant()?)?
            }
        };
        self.finish_search();
        self.state = new_state;
        Ok(())
    }

    fn answer(&self, query: GameQuery) -> String {
        let position = self.game.as_ref().map(VariantGame::position);
        let outcome = position.and_then(|position| position.outcome());
        match query {
            GameQuery::IsFirstToMove => {
                let mover = position.map_or(Player::First, |position| position.mover());
                (mover == Player::First).to_string()
            }
            // Without a position the game counts as over, or a match runner that asks until it is
            // over would ask for ever.
            GameQuery::IsOver => (position.is_none() || outcome.is_some()).to_string(),
            GameQuery::Result => result_word(outcome).into(),
        }
    }

    fn start_search(&mut self, limits: GoLimits) -> io::Result<()> {
        self.finish_search();
        let Some(game) = self.game.clone() else {
            send_error(NO_POSITION)?;
            return send("bestmove none");
        };
        let strategy = Arc::clone(&self.state.strategy);
        self.search = Some(BackgroundSearch::start(strategy, game, self.seed, limits));
        Ok(())
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.finish();
        }
    }
}
