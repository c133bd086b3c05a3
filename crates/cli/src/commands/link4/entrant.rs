//! A strategy that is put to a test.

use std::time::Duration;

use ai::link4::arena::Entrant;
use ai::link4::{Solver, VariantLink4};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, VariantGame};
use play::link4::Opponent;

use crate::args::opponent::TimeArgs;
use crate::engines;
use crate::system::failure::Result;
use crate::system::signals;

/// Fails if `opponent` is a program that cannot be started.
pub fn new(name: &str, opponent: &Opponent, solver: &Solver, times: &TimeArgs) -> Result<Entrant> {
    engines::check(opponent)?;
    let (opponent, solver) = (opponent.clone(), solver.clone());
    let (move_time, startup_time) = (times.move_time.duration(), times.startup_time);
    Ok(Entrant::for_any_variant(name, move || match &opponent {
        Opponent::Outside(program) => engines::start_within(program, move_time, startup_time),
        own => Box::new(Suspendable(own.strategy(&solver, move_time, engines::start))),
    }))
}

/// One of ours, whose clock must not run while the program is suspended.
struct Suspendable(Box<dyn Strategy<VariantLink4>>);

impl Strategy<VariantLink4> for Suspendable {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> std::result::Result<Choice<Column>, StrategyError> {
        let before = signals::suspension_counter();
        let choice = self.0.choose(game, context);
        let was_suspended = before % 2 == 1 || signals::suspension_counter() != before;
        context.time_taken = was_suspended.then_some(Duration::ZERO);
        choice
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}
