//! Reading a Link 4 position from an argument, a line or a paste.

use ai::link4::Score;
use core_board::{Game, Player, Position};
use serde_json::Value;

#[derive(Debug)]
pub struct NamedPosition {
    pub position: Position,
    /// The position's moves, `start` or `board`.
    pub name: String,
    /// How the text was read, if it could have meant something else.
    pub note: Option<String>,
}

/// The unfinished position in `text`: moves, `MOVES SCORE`, `start`, or a ConnectX object.
pub fn parse(text: &str) -> Result<NamedPosition, String> {
    let (game, note) = read(text)?;
    let name = if text.trim_start().starts_with('{') { "board".into() } else { name_of(&game) };
    match game.position().outcome() {
        Some(outcome) => Err(format!("the game is over: {outcome}")),
        None => Ok(NamedPosition { position: game.position(), name, note }),
    }
}

/// The one game or position in a pasted `text`.
pub fn pasted(text: &str) -> Result<Game, String> {
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    if lines.count() != 1 && !text.trim_start().starts_with('{') {
        return Err("paste one line: a list of moves, or a position".into());
    }
    text.parse().or_else(|_| read(text).map(|(game, _)| game))
}

/// A game's moves, `start` if there are none, or `board` if they do not tell all.
pub fn name_of(game: &Game) -> String {
    match (game.start().disc_count(), game.moves()) {
        (0, []) => "start".into(),
        (0, _) => game.to_string(),
        _ => "board".into(),
    }
}

/// The game in `text`, and any note on how it was read.
fn read(text: &str) -> Result<(Game, Option<String>), String> {
    let text = text.trim();
    if text.starts_with('{') {
        return Ok((Game::starting_at(from_json(text)?), None));
    }
    from_moves(text.split('#').next().unwrap_or_default())
}

fn from_moves(text: &str) -> Result<(Game, Option<String>), String> {
    let (moves, score) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return Err("the position is empty; write start for the empty board".into()),
        [moves, score] if !text.contains([',', ';', '/']) => (moves, Some(score)),
        _ => (text, None),
    };
    let game = moves.parse::<Game>().map_err(|error| error.to_string())?;
    let mut note = None;
    if let Some(score) = score {
        if score.parse::<Score>().is_err() {
            return Err(format!(
                "two fields are MOVES SCORE, but {score:?} is not a score from -18 to 18; write moves without spaces, like 4453"
            ));
        }
        if game.moves().len() == 1 && score.parse::<core_board::Column>().is_ok() {
            note = Some(format!(
                "\"{game} {score}\" was read as the move {game} with the score {score}; for two moves write {game}{score} or {game},{score}"
            ));
        }
    }
    Ok((game, note))
}

fn from_json(text: &str) -> Result<Position, String> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let object = values
        .next()
        .transpose()
        .map_err(|error| format!("the JSON is malformed: {error}"))?
        .unwrap_or_default();
    if !matches!(text[values.byte_offset()..].trim_start().chars().next(), None | Some('#')) {
        return Err("text follows the JSON object; give one position at a time".into());
    }
    let board = object["board"]
        .as_array()
        .ok_or("the JSON object needs a \"board\": a list of 42 cells")?;
    let cell = |(number, cell): (usize, &Value)| match cell.as_u64() {
        Some(0) => Ok(None),
        Some(mark @ (1 | 2)) => Ok(Some(Player::ALL[mark as usize - 1])),
        _ => Err(format!("cell {number} of the board must be 0, 1 or 2")),
    };
    let cells: Vec<_> = (1..).zip(board).map(cell).collect::<Result<_, _>>()?;
    let cells =
        cells.try_into().map_err(|_| format!("a board has 42 cells, not {}", board.len()))?;
    let position = Position::from_cells(cells).map_err(|error| error.to_string())?;
    let mover = position.mover().index() + 1;
    if position.outcome().is_none() && object.get("mark").is_some_and(|mark| *mark != mover) {
        return Err(format!("by the discs on the board, \"mark\" must be {mover}"));
    }
    Ok(position)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_board_is_refused_or_read_cell_for_cell(bottom in prop::collection::vec(0..4_u8, 6..9)) {
            let cells = [vec![0; 35], bottom].concat();
            if let Ok(named) = parse(&serde_json::json!({ "board": cells }).to_string()) {
                let mark = |cell| named.position.owner(cell).map_or(0, |owner| owner.index() as u8 + 1);
                prop_assert_eq!(core_board::Cell::all().map(mark).collect::<Vec<_>>(), cells);
            }
        }

        #[test]
        fn any_text_is_refused_in_plain_words_or_round_trips(start in "(\\{\"board\":)?", bytes: Vec<u8>) {
            match parse(&(start + &String::from_utf8_lossy(&bytes))) {
                Ok(named) => prop_assert_eq!(parse(&named.name).map(|again| again.position), Ok(named.position)),
                Err(cause) => prop_assert!(!cause.contains(char::is_control)),
            }
        }
    }
}
