//! Reading the lines that are sent to an engine.

use std::time::Duration;

use core_board::{Game, Player, Position};

use super::notation::{excerpt, parse_move};

pub const NO_POSITION: &str = "the last position was not valid";

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Ugi,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Game),
    Go(Budget),
    Query(Query),
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    FirstToMove,
    GameOver,
    Result,
}

/// The words after `go`. Times are in milliseconds, and arrays are by player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    move_time: Option<u64>,
    clocks: [Option<u64>; 2],
    increments: [Option<u64>; 2],
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    pub infinite: bool,
}

impl Budget {
    /// How long `mover` may think, leaving time for the answer to arrive.
    pub fn thinking_time(&self, mover: Player) -> Option<Duration> {
        let increment = self.increments[mover.index()].unwrap_or(0);
        // Only the first few moves after the book take long, so each may have a large share.
        let share = self.clocks[mover.index()]
            .map(|clock| (clock / 5).saturating_add(increment).min(clock / 2));
        let time = self.move_time.into_iter().chain(share).min().filter(|_| !self.infinite)?;
        Some(Duration::from_millis(time - time.div_ceil(4).min(25)))
    }

    fn parse(mut words: &[&str]) -> Result<Self, String> {
        let mut budget = Self::default();
        while let Some(&word) = words.split_off_first() {
            let field = match word {
                "infinite" => {
                    budget.infinite = true;
                    continue;
                }
                "movetime" => &mut budget.move_time,
                "depth" => &mut budget.depth,
                "nodes" => &mut budget.nodes,
                "p1time" => &mut budget.clocks[0],
                "p2time" => &mut budget.clocks[1],
                "p1inc" => &mut budget.increments[0],
                "p2inc" => &mut budget.increments[1],
                // Other tools add limits of their own, and still expect a move.
                _ => continue,
            };
            // A clock that has run out may be sent as a negative number.
            let number = words.split_off_first().and_then(|number| number.parse::<i128>().ok());
            *field = Some(
                number.ok_or(format!("{word} needs a whole number"))?.clamp(0, u64::MAX.into())
                    as u64,
            );
        }
        Ok(budget)
    }
}

impl Request {
    /// Whether a `line` that could not be read may have been meant to change the position.
    pub fn may_set_position(line: &str) -> bool {
        let line = line.trim_start();
        let is_garbled = line.split_whitespace().next().is_some_and(|word| !word.is_ascii());
        line.starts_with("position") || line.starts_with("moves") || is_garbled
    }

    /// `moves` on a line of its own goes on from `game`.
    pub fn parse(line: &str, game: Option<&Game>) -> Result<Self, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["query", "p1turn"] => Self::Query(Query::FirstToMove),
            ["query", "gameover"] => Self::Query(Query::GameOver),
            ["query", "result"] => Self::Query(Query::Result),
            ["query", ..] => return Err("a query is p1turn, gameover or result".into()),
            ["setoption", "name", name, "value", ref value @ ..] => {
                Self::SetOption { name: name.into(), value: value.join(" ") }
            }
            ["setoption", ..] => return Err("write setoption name N value V".into()),
            ["position", ref words @ ..] => Self::Position(parse_position(words)?),
            ["moves", ref words @ ..] => {
                Self::Position(after(game.ok_or(NO_POSITION)?.clone(), words)?)
            }
            ["go", ref words @ ..] => Self::Go(Budget::parse(words)?),
            _ => return Err(format!("unknown command {}", excerpt(line))),
        })
    }
}

fn parse_position(words: &[&str]) -> Result<Game, String> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let game = match start {
        ["startpos"] | ["fen", "startpos"] => Game::default(),
        ["fen", fen @ ..] => Game::starting_at(
            Position::from_fen(&fen.join(" ")).map_err(|error| error.to_string())?,
        ),
        _ => return Err("write position startpos or position fen FEN, then any moves".into()),
    };
    after(game, moves.get(1..).unwrap_or_default())
}

fn after(mut game: Game, moves: &[&str]) -> Result<Game, String> {
    for (number, word) in (1..).zip(moves) {
        let column = parse_move(word)
            .ok_or_else(|| format!("move {number}: {} is not a to g or 1 to 7", excerpt(word)))?;
        game.play(column).map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("movetime 1000", Some(975))]
    #[case("movetime 8", Some(6))]
    #[case("p1time 99999 p2time 1000 p1inc 0 p2inc 100", Some(275))]
    #[case("p1time 99999 p2time 100 p1inc 0 p2inc 5000", Some(37))]
    #[case("p2time -3", Some(0))]
    #[case("depth 5", None)]
    fn the_second_player_keeps_inside_its_clock(
        #[case] words: &str,
        #[case] milliseconds: Option<u64>,
    ) {
        let budget = Budget::parse(&words.split(' ').collect::<Vec<_>>()).unwrap();
        assert_eq!(budget.thinking_time(Player::Second), milliseconds.map(Duration::from_millis));
    }
}
