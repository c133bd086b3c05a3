//! Reading a Link 4 position from an argument, a line or a paste.

use ai::link4::Score;
use core_board::{Board, FenError, ParseMovesError, Player, Variant, VariantGame};
use serde_json::Value;

use super::board::{Expected, Stated};

#[derive(Debug)]
pub struct NamedPosition {
    pub position: Board,
    /// The position's moves, `start` or `board`.
    pub name: String,
    /// How the text was read, if it could have meant something else.
    pub note: Option<String>,
}

/// The unfinished position in `text`: moves, `MOVES SCORE`, `start`, or a ConnectX object.
pub fn parse(text: &str, expected: Expected) -> Result<NamedPosition, String> {
    let (game, note) = read(text, expected)?;
    let name = if text.trim_start().starts_with('{') { "board".into() } else { name_of(&game) };
    match game.position().outcome() {
        Some(outcome) => Err(format!("the game is over: {outcome}")),
        None => Ok(NamedPosition { position: game.position(), name, note }),
    }
}

/// The one game or position in a pasted `text`.
pub fn pasted(text: &str, expected: Expected) -> Result<VariantGame, String> {
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    if lines.count() != 1 && !text.trim_start().starts_with('{') {
        return Err("paste one line: a list of moves, or a position".into());
    }
    game(text, expected).or_else(|_| read(text, expected).map(|(game, _)| game))
}

/// The game whose moves `text` lists, after any FEN.
pub fn game(text: &str, expected: Expected) -> Result<VariantGame, String> {
    let parsed = match VariantGame::parse(expected.variant, text) {
        Err(ParseMovesError::Start(FenError::Size { width, height, .. })) => {
            VariantGame::parse(expected.resolve(Stated::new(Some((width, height)), None))?, text)
        }
        parsed => parsed,
    };
    let fits_a_wider_board = || {
        let wider = Stated { width: Some(*Variant::SIDES.end()), ..Stated::default() };
        wider.over(expected.variant).is_ok_and(|wider| VariantGame::parse(wider, text).is_ok())
    };
    parsed.map_err(|error| match expected.flags.width {
        None if fits_a_wider_board() => format!("{error}; for a wider board, give --size"),
        _ => error.to_string(),
    })
}

/// A game's moves, `start` if there are none, or `board` if they do not tell all.
pub fn name_of(game: &VariantGame) -> String {
    match (game.start().disc_count(), game.moves()) {
        (0, []) => "start".into(),
        (0, _) => game.to_string(),
        _ => "board".into(),
    }
}

/// The game in `text`, and any note on how it was read.
fn read(text: &str, expected: Expected) -> Result<(VariantGame, Option<String>), String> {
    let text = text.trim();
    if text.starts_with('{') {
        return Ok((VariantGame::starting_at(from_json(text, expected)?), None));
    }
    from_moves(text.split('#').next().unwrap_or_default(), expected)
}

fn from_moves(text: &str, expected: Expected) -> Result<(VariantGame, Option<String>), String> {
    let (moves, score) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return Err("the position is empty; write start for the empty board".into()),
        [moves, score] if !text.contains([',', ';', '/']) => (moves, Some(score)),
        _ => (text, None),
    };
    let game = game(moves, expected)?;
    // A FEN that has lost a row would otherwise pass for a smaller board without a word.
    let mut note = (game.variant() != expected.variant)
        .then(|| format!("by its shape, the board was read as {}", game.variant()));
    if let Some(score) = score {
        let Ok(Some(value)) = score.parse().map(|value| Score::on(game.variant(), value)) else {
            let most = Score::quickest_win(game.variant());
            return Err(format!(
                "two fields are MOVES SCORE, but {score:?} is not a score from -{most} to {most}; write moves without spaces, like 4453"
            ));
        };
        if game.moves().len() == 1 && game.variant().column_named(score).is_some() {
            let joined =
                if value.value() < 10 { format!("{moves}{score} or ") } else { String::new() };
            note = Some(format!(
                "\"{moves} {score}\" was read as the move {moves} with the score {score}; for two moves write {joined}{moves},{score}"
            ));
        }
    }
    Ok((game, note))
}

fn from_json(text: &str, expected: Expected) -> Result<Board, String> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let object = values
        .next()
        .transpose()
        .map_err(|error| format!("the JSON is malformed: {error}"))?
        .unwrap_or_default();
    if !matches!(text[values.byte_offset()..].trim_start().chars().next(), None | Some('#')) {
        return Err("text follows the JSON object; give one position at a time".into());
    }
    let variant = expected.resolve(stated_in(&object)?)?;
    let count = variant.cell_count();
    let board = object["board"]
        .as_array()
        .ok_or(format!("the JSON object needs a \"board\": a list of {count} cells"))?;
    let cell = |(number, cell): (usize, &Value)| match cell.as_u64() {
        Some(0) => Ok(None),
        Some(mark @ (1 | 2)) => Ok(Some(Player::ALL[mark as usize - 1])),
        _ => Err(format!("cell {number} of the board must be 0, 1 or 2")),
    };
    let cells: Vec<_> = (1..).zip(board).map(cell).collect::<Result<_, _>>()?;
    if cells.len() != count as usize {
        let name = if variant == Variant::STANDARD {
            "a board".into()
        } else {
            format!("a board of {variant}")
        };
        return Err(format!(
            "{name} has {count} cells, not {}; for another size, give --size",
            cells.len()
        ));
    }
    let position = Board::from_cells(variant, &cells).map_err(|error| error.to_string())?;
    let mover = position.mover().index() + 1;
    if position.outcome().is_none() && object.get("mark").is_some_and(|mark| *mark != mover) {
        return Err(format!("by the discs on the board, \"mark\" must be {mover}"));
    }
    Ok(position)
}

/// The rules that a ConnectX object names, itself or in its configuration.
fn stated_in(object: &Value) -> Result<Stated, String> {
    let number = |key: &str| {
        let value = object.get(key).or(object["configuration"].get(key));
        let whole = |value: &Value| value.as_u64()?.try_into().ok();
        value
            .map(|value| whole(value).ok_or(format!("\"{key}\" must be a small whole number")))
            .transpose()
    };
    Ok(Stated { width: number("columns")?, height: number("rows")?, connect: number("inarow")? })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn parse(text: &str) -> Result<NamedPosition, String> {
        super::parse(text, Expected::default())
    }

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
