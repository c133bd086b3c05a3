//! `link4 review`.

use ai::link4::{JudgedMove, Score, VariantReview};
use core_board::{Player, Variant, VariantGame};
use play::link4::{Seats, review_words, words};

use super::solver;
use crate::args::link4::ReviewArgs;
use crate::formats::{json, position, resume};
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::{progress, signals};

pub fn run(console: &mut Console, args: &ReviewArgs) -> Result {
    let game = position::game(&args.moves.join(" "), args.board.get()?).map_err(Failure::data)?;
    let solver = solver::for_games()?;
    let review = progress::solving(&solver, || {
        solver.review_variant(&game, args.move_time.get(), &signals::limits())
    })?;
    if args.json {
        return console.stream(|output| json::write_line(output, &to_json(&game, &review)));
    }
    console.say_all(words::board(game.position(), Seats::Neutral, None))?;
    console.say("")?;
    console.say_all(review_words::report(&review, Seats::Neutral))?;
    console.say_all(review.turning_point().map(|index| {
        format!("Play on from there with: {}", resume::against_perfect(&game.truncated(index)))
    }))
}

fn to_json(game: &VariantGame, review: &VariantReview) -> json::Review {
    let judged = |(number, reviewed): (usize, &JudgedMove)| json::ReviewedMove {
        number,
        player: reviewed.position.mover().index() + 1,
        column: reviewed.column.number(),
        quality: reviewed.quality().to_string(),
        score: reviewed.value.score().map(Score::value),
        best: reviewed.best.number(),
        best_score: reviewed
            .best_value
            .score()
            .filter(|_| reviewed.is_best_proved)
            .map(Score::value),
        proved: (game.variant() != Variant::STANDARD).then(|| reviewed.is_proved()),
    };
    json::Review {
        game: position::name_of(game),
        moves: (1..).zip(&review.moves).map(judged).collect(),
        accuracy: Player::ALL.map(|player| review.accuracy(player)),
        turning_point: review.turning_point().map(|index| index + 1),
        board: json::Board::of(game.variant()),
    }
}
