//! The reasons for a built-in strategy's move, as text.
//!
//! A front end gets an [`Explanation`] from the [analysis board](crate::explore) or from the
//! strategy itself. It prints the whole [`report`], or lays out the parts in its own way.

use ai::link4::{Explanation, Opponent, Rule, Value};
use core_board::{Board, Cell};

use super::players::Seats;
use super::words::{letter, marked_board, numbers, prospect, tone};
use crate::text::{Styled, Tone, count};

/// Returns the cells of `board` that the moves which the strategy avoids would fill.
pub fn avoided_cells(board: Board, explanation: &Explanation) -> Vec<Cell> {
    explanation.avoided.iter().filter_map(|&column| board.landing(column)).collect()
}

/// Returns the lines of `board`, with the moves that the strategy avoids drawn as `[!]`.
pub fn board(board: Board, explanation: &Explanation) -> Vec<Styled> {
    let avoided = avoided_cells(board, explanation);
    marked_board(board, Seats::Neutral, None, &avoided)
}

/// Returns sentences that say which move `opponent` makes on `board`, and why.
pub fn grounds(opponent: Opponent, board: Board, explanation: &Explanation) -> Vec<Styled> {
    let mover = letter(board.mover(), Seats::Neutral);
    let other_side = letter(board.mover().opponent(), Seats::Neutral);
    let heading = format!("{opponent} plays column {} for {mover}.", explanation.play);

    let mut lines = vec![Styled::new(Tone::Strong, heading)];
    lines.push(rule_sentence(opponent, explanation, other_side).into());
    if let Some(sentence) = avoided_sentence(opponent, explanation, other_side) {
        lines.push(sentence.into());
    }
    if explanation.candidates.len() > 1 {
        lines.push(format!("It draws lots among {}.", numbers(&explanation.candidates)).into());
    }
    lines
}

/// Says which rule decided the move. `other_side` is the letter of the player who is not to move.
fn rule_sentence(opponent: Opponent, explanation: &Explanation, other_side: char) -> String {
    if opponent == Opponent::Parity {
        return parity_rule_sentence(explanation.rule, other_side);
    }
    match explanation.rule {
        Rule::Win => "That wins at once.".into(),
        Rule::Block => format!("It has no win, and blocks {other_side}, who would win there."),
        Rule::Chance if opponent == Opponent::Random => "It looks at nothing.".into(),
        Rule::Chance if !explanation.avoided.is_empty() => {
            "It has no win, nothing to block and no safe move.".into()
        }
        Rule::Safe | Rule::Chance => "It has no win and nothing to block.".into(),
        // In these sentences, "looks" is a level's static evaluation, and "whim" is the random
        // noise that it adds to its scores.
        Rule::LookAhead(0) => {
            format!("This time it overlooks {other_side}'s reply, and goes by looks and whim.")
        }
        Rule::LookAhead(depth) => {
            let moves = count(depth as usize, "move");
            if matches!(opponent, Opponent::Level(_)) {
                format!("This time it looks {moves} ahead, and adds its whim.")
            } else {
                format!("It looks {moves} ahead, and then counts threats and central discs.")
            }
        }
        Rule::Playouts => {
            let games = count(explanation.visits.iter().sum::<u32>() as usize, "random game");
            format!(
                "It plays {games}, more of them where it does well, and takes the most visited move."
            )
        }
        _ => "It plays each column out to the end, as far as it has time.".into(),
    }
}

/// Names the rule of `parity` that has left a single move.
fn parity_rule_sentence(rule: Rule, other_side: char) -> String {
    match rule {
        Rule::Win => "Rule 1: win at once.".into(),
        Rule::Block => format!("Rule 2: block {other_side}'s win."),
        Rule::Safe => format!("Rule 3: do not play under a threat of {other_side}."),
        Rule::KeepThreat => "Rule 4: do not play under your own threat.".into(),
        Rule::FollowUp => format!("Rule 5: answer on top of {other_side}'s last move."),
        Rule::EvenRow => "Rule 6: take a cell in an even row.".into(),
        _ => "Rule 7: of the moves that are left, play nearest the centre.".into(),
    }
}

/// Says which moves the strategy avoids, or returns `None` if there is nothing to say about that.
fn avoided_sentence(
    opponent: Opponent,
    explanation: &Explanation,
    other_side: char,
) -> Option<String> {
    if explanation.avoided.is_empty() {
        return match opponent {
            Opponent::Careful => Some(format!("No move lets {other_side} win on top.")),
            _ => None,
        };
    }
    let columns = numbers(&explanation.avoided);
    Some(match opponent {
        Opponent::Level(_) => format!("It foresees that these are worse (!): {columns}."),
        _ => format!("Moves not to make (!), since {other_side} wins on top: {columns}."),
    })
}

/// Returns a line for each column of `board` that the strategy has a value for.
///
/// An estimate is shown as a number in the strategy's own units.
pub fn values(board: Board, explanation: &Explanation) -> Vec<Styled> {
    let mut lines = Vec::new();
    for (column, &value) in board.variant().columns().zip(&explanation.values) {
        let Some(value) = value else { continue };
        let text = match (value, explanation.visits.get(column.index())) {
            (Value::Estimate(lead), Some(&visits)) => {
                format!("{}, scoring {}%", count(visits as usize, "visit"), (100 + lead) / 2)
            }
            (Value::Estimate(number), None) => format!("{number:+}"),
            (proved, _) => prospect(proved, board),
        };
        let mark = if column == explanation.play { " (played)" } else { "" };
        lines.push(Styled::from(format_args!("{column:>2} ")).with(tone(value), text).plain(mark));
    }
    lines
}

/// Returns the whole explanation: the [`board()`], an empty line, the [`grounds`] and the
/// [`values`].
pub fn report(opponent: Opponent, position: Board, explanation: &Explanation) -> Vec<Styled> {
    let mut lines = board(position, explanation);
    lines.push("".into());
    lines.extend(grounds(opponent, position, explanation));
    lines.extend(values(position, explanation));
    lines
}
