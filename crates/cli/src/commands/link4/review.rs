//! `link4 review`.

use ai::link4::{JudgedMove, Score, Solver, VariantReview};
use core_board::forms::Reading;
use core_board::{Column, Player, Variant};
use play::link4::{Seats, ShownMove, review_words, words};
use play::text::{Styled, Tone};

use super::{claim, solver, source};
use crate::args::link4::ReviewArgs;
use crate::formats::{json, resume};
use crate::system::console::Console;
use crate::system::failure::{Result, warn};
use crate::system::{progress, signals};

pub fn run(console: &mut Console, args: &ReviewArgs) -> Result {
    let mut items = match &args.file {
        Some(path) => source::file(path, args.notation.get()?),
        None => source::game(args.words.join(" "), args.notation.for_one_game()?),
    }
    .peekable();
    let solver = solver::for_games()?;
    let (mut outcome, mut has_several) = (Ok(()), false);
    while let Some(item) = items.next().transpose()? {
        // A program may wait for its answer before it sends the next game.
        has_several |= !args.json && items.peek().is_some();
        item.print_notes();
        match item.reading {
            Ok(reading) => {
                if let Some(doubt) = claim::check(&reading, &solver, args.move_time.get()) {
                    warn("note", &item.place.before(doubt));
                }
                let heading = || Styled::new(Tone::Strong, item.place.before(reading.name()));
                console.say_all(has_several.then(heading))?;
                review(console, &solver, &reading, args)?;
                console.say_all(has_several.then_some(""))?;
            }
            Err(refused) => {
                outcome = Err(refused.report());
                if args.json && args.file.is_some() {
                    console.stream(|output| output.write_all(refused.to_json().as_bytes()))?;
                }
            }
        }
    }
    outcome
}

fn review(console: &mut Console, solver: &Solver, reading: &Reading, args: &ReviewArgs) -> Result {
    let game = &reading.game;
    let review = progress::solving(solver, || {
        solver.review_variant(game, args.move_time.get(), &signals::limits())
    })?;
    if game.moves().is_empty() && game.position().disc_count() > 0 {
        warn("note", "a board has no moves to review; link4 analyze scores its columns");
    }
    let line_after = |index: usize| match review.moves[index].value.score() {
        Some(_) => solver.line(
            game.truncated(index + 1).position(),
            args.move_time.get(),
            &signals::limits(),
        ),
        None => Ok(Vec::new()),
    };
    if args.json {
        // Backwards, each line finds the later ones in the table.
        let lines = progress::solving(solver, || {
            (0..review.moves.len())
                .rev()
                .map(line_after)
                .collect::<std::result::Result<Vec<_>, _>>()
        })?;
        let line = json::line_with_id(
            &to_json(reading, &review, lines.iter().rev()),
            reading.id.as_deref(),
        );
        return console.stream(|output| output.write_all(line.as_bytes()));
    }
    let key = review_words::key_mistake(&review, Seats::Neutral);
    let line = key.map(line_after).transpose()?.unwrap_or_default();
    console.say_all(match key.and_then(|index| ShownMove::new(game, &review, index, &line)) {
        Some(shown) => review_words::lesson(&shown, Seats::Neutral),
        None => words::board(game.position(), Seats::Neutral, None),
    })?;
    console.say("")?;
    console.say_all(review_words::report(&review, Seats::Neutral))?;
    console.say_all(review.turning_point().map(|index| {
        format!("Play on from there with: {}", resume::against_perfect(&game.truncated(index)))
    }))
}

fn to_json<'a>(
    reading: &Reading,
    review: &VariantReview,
    lines: impl Iterator<Item = &'a Vec<Column>>,
) -> json::Review {
    let game = &reading.game;
    let judged =
        |((number, reviewed), line): ((usize, &JudgedMove), &Vec<Column>)| json::ReviewedMove {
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
            reason: reviewed.lesson().map(|lesson| lesson.reason.to_string()),
            line: json::numbers(line),
        };
    json::Review {
        game: reading.name(),
        moves: (1..).zip(&review.moves).zip(lines).map(judged).collect(),
        accuracy: Player::ALL.map(|player| review.accuracy(player)),
        turning_point: review.turning_point().map(|index| index + 1),
        board: json::Board::of(game.variant()),
    }
}
