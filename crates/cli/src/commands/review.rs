//! `link4 review`.

use ai::link4::{Review, ReviewedMove};
use core_board::{Game, Player};
use serde_json::{Value, json};

use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::opponent::game_solver;
use crate::position_text::name_of;
use crate::session::link4::Seats;
use crate::view::{link4, link4_review};
use crate::{interrupt, progress};

pub fn run(console: &mut Console, moves: &str, json: bool) -> Result {
    let game: Game = moves.parse().map_err(Failure::data)?;
    let solver = game_solver()?;
    let review = progress::solving(&solver, || solver.review(&game, &interrupt::limits()))?;
    if json {
        return console.say(as_json(&game, &review));
    }
    console.say_all(link4::board(game.position(), Seats::Neutral, None))?;
    console.say("")?;
    console.say_all(link4_review::report(&review, Seats::Neutral))?;
    console.say_all(review.turning_point().map(|index| {
        let moves = if index == 0 {
            String::new()
        } else {
            format!(" --moves {}", &game.to_string()[..index])
        };
        format!("Play on from there with: pegdrop link4 --strategy perfect{moves}")
    }))
}

fn as_json(game: &Game, review: &Review) -> Value {
    let judged = |(number, reviewed): (usize, &ReviewedMove)| {
        json!({
            "number": number,
            "player": reviewed.position.mover().index() + 1,
            "column": reviewed.column.number(),
            "quality": link4_review::quality_word(reviewed.quality()),
            "score": reviewed.score.value(),
            "best": reviewed.best.number(),
            "best_score": reviewed.best_score.value(),
        })
    };
    json!({
        "game": name_of(game),
        "moves": (1..).zip(&review.moves).map(judged).collect::<Vec<_>>(),
        "accuracy": Player::ALL.map(|player| review.accuracy(player)),
        "turning_point": review.turning_point().map(|index| index + 1),
    })
}
