//! How a strategy decides, as text.

use ai::link4::{Explanation, Opponent, Rule, Value};
use core_board::{Board, Cell, Column};

use super::players::Seats;
use super::words::{letter, marked_board, numbers, prospect, tone};
use crate::text::{Styled, Tone, count};

/// The cells of the moves that the strategy avoids.
pub fn avoided_cells(board: Board, explanation: &Explanation) -> Vec<Cell> {
    explanation.avoided.iter().filter_map(|&column| board.landing(column)).collect()
}

/// The board, with the moves not to make as `[!]`.
pub fn board(board: Board, explanation: &Explanation) -> Vec<Styled> {
    let avoided = avoided_cells(board, explanation);
    marked_board(board, Seats::Neutral, None, &avoided)
}

/// The move of `opponent` on `board`, and its grounds, in sentences.
pub fn grounds(opponent: Opponent, board: Board, explanation: &Explanation) -> Vec<Styled> {
    let Explanation { play, rule, candidates, avoided, .. } = explanation;
    let [mover, other] =
        [board.mover(), board.mover().opponent()].map(|side| letter(side, Seats::Neutral));
    let is_level = matches!(opponent, Opponent::Level(_));
    let why = match *rule {
        Rule::Win => "That wins at once.".into(),
        Rule::Block => format!("It has no win, and blocks {other}, who would win there."),
        Rule::Safe => "It has no win and nothing to block.".into(),
        Rule::Chance if opponent == Opponent::Random => "It looks at nothing.".into(),
        Rule::Chance if avoided.is_empty() => "It has no win and nothing to block.".into(),
        Rule::Chance => "It has no win, nothing to block and no safe move.".into(),
        Rule::LookAhead(0) => {
            format!("This time it overlooks {other}'s reply, and goes by looks and whim.")
        }
        Rule::LookAhead(depth) if is_level => {
            format!(
                "This time it looks {} ahead, and adds its whim.",
                count(depth as usize, "move")
            )
        }
        Rule::LookAhead(depth) => {
            format!(
                "It looks {} ahead, and then counts threats and central discs.",
                count(depth as usize, "move")
            )
        }
        _ => "It plays each column out to the end, as far as it has time.".into(),
    };
    let mut lines = vec![
        Styled::new(Tone::Strong, format_args!("{opponent} plays column {play} for {mover}.")),
        why.into(),
    ];
    lines.extend(match &avoided[..] {
        [] if opponent == Opponent::Careful => {
            Some(format!("No move lets {other} win on top.").into())
        }
        [] => None,
        _ if is_level => {
            Some(format!("It foresees that these are worse (!): {}.", numbers(avoided)).into())
        }
        _ => Some(
            format!("Moves not to make (!), since {other} wins on top: {}.", numbers(avoided))
                .into(),
        ),
    });
    lines.extend(
        (candidates.len() > 1)
            .then(|| format!("It draws lots among {}.", numbers(candidates)).into()),
    );
    lines
}

/// A line for each column that the strategy has a value for.
pub fn values(board: Board, explanation: &Explanation) -> Vec<Styled> {
    let line = |(column, value): (Column, &Option<Value>)| {
        let text = match (*value)? {
            Value::Estimate(number) => format!("{number:+}"),
            proved => prospect(proved, board),
        };
        let mark = if column == explanation.play { " (played)" } else { "" };
        Some(Styled::from(format_args!("{column:>2} ")).with(tone((*value)?), text).plain(mark))
    };
    board.variant().columns().zip(&explanation.values).filter_map(line).collect()
}

/// The [`board()`], the [`grounds`] and the [`values`].
pub fn report(opponent: Opponent, position: Board, explanation: &Explanation) -> Vec<Styled> {
    let grounds = grounds(opponent, position, explanation);
    [board(position, explanation), vec!["".into()], grounds, values(position, explanation)].concat()
}
