//! A strategy of your own, in a match against one of ours.

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Link4, Opponent, Solver, SolverOptions};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, Game};

/// Plays as near the centre as it can.
struct Central;

impl Strategy<Link4> for Central {
    fn choose(&mut self, game: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        // The seven columns are indexed from 0, so 3 is the centre.
        let nearest = game.position().legal_moves().min_by_key(|column| column.index().abs_diff(3));
        nearest.map(Choice::estimated).ok_or(StrategyError::NoMove)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solver = Solver::new(&SolverOptions::default())?;
    let entrants = [
        Entrant::new("central", || Box::new(Central)),
        Entrant::new("random", move || Opponent::Random.strategy(&solver)),
    ];
    let games = arena::play(&entrants, &MatchOptions::default(), |_| {});
    for (entrant, standing) in entrants.iter().zip(arena::standings(entrants.len(), &games)) {
        println!("{}: {} wins, Elo {:+.0}", entrant.name(), standing.wins, standing.elo);
    }
    Ok(())
}
