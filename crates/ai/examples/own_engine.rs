//! A strategy of your own as an engine. Build it, and then play against it:
//!
//! ```sh
//! cargo build -p ai --example own_engine
//! pegdrop link4 --strategy engine:target/debug/examples/own_engine
//! ```

use std::io;

use ai::link4::Link4;
use ai::link4::engine::{self, Engine};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, Game};

/// Plays on top of the opponent's last disc, or else in the leftmost column that has room.
struct Copycat;

impl Strategy<Link4> for Copycat {
    fn choose(&mut self, game: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        let is_last_move = |column: &Column| game.moves().last() == Some(column);
        let on_top = game.position().legal_moves().find(is_last_move);
        let column = on_top.or_else(|| game.position().legal_moves().next());
        column.map(Choice::estimated).ok_or(StrategyError::NoMove)
    }
}

fn main() -> io::Result<()> {
    engine::serve(Engine::new("copycat", Copycat), io::stdin().lock(), io::stdout())
}
