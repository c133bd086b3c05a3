//! Turning a strategy from the command line into an entrant for `arena`, `grade` or `rate`.

use std::time::Duration;

use ai::link4::arena::Entrant;
use ai::link4::{Solver, VariantLink4};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, VariantGame};
use play::link4::Opponent;

use crate::args::opponent::TimeArgs;
use crate::engines::{self, ExternalPlayer};
use crate::system::signals;

/// The entrant `name`, who plays as `opponent`. A built-in strategy may ask `solver`. An outside
/// program is not started yet; [`engines::check`] tells whether it can be.
pub fn new(name: &str, opponent: &Opponent, solver: &Solver, times: &TimeArgs) -> Entrant {
    let move_time = times.move_time.duration();
    let given_move_time = times.move_time.given();
    let startup_time = times.startup_time;
    match opponent.clone() {
        Opponent::Outside(program) => Entrant::for_player(name, move || {
            Box::new(ExternalPlayer::new(&program, given_move_time, startup_time))
        }),
        built_in => {
            let solver = solver.clone();
            Entrant::for_any_variant(name, move || {
                Box::new(SuspensionAware(built_in.strategy(&solver, move_time, engines::start)))
            })
        }
    }
}

/// A built-in strategy whose clock does not run while pegdrop is suspended, as by Ctrl-Z. A move
/// that overlaps a suspension is charged no time at all.
struct SuspensionAware(Box<dyn Strategy<VariantLink4>>);

impl Strategy<VariantLink4> for SuspensionAware {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        // The counter grows before and after each suspension, so it is odd during one.
        let counter_before = signals::suspension_counter();
        let choice = self.0.choose(game, context);
        let was_suspended =
            counter_before % 2 == 1 || signals::suspension_counter() != counter_before;

        context.time_taken = was_suspended.then_some(Duration::ZERO);
        choice
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}
