//! Reading the lines that are sent to an engine.

use std::time::Duration;

use ai::Clock;
use ai::link4::share_of_clock;
use core_board::{Board, Variant, VariantGame};

use super::notation::{excerpt, move_letter, parse_move};

pub const NO_POSITION: &str = "the last position was not valid";

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Ugi,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(VariantGame),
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
    /// How long the mover on `board` may think, leaving time for the answer to arrive.
    pub fn thinking_time(&self, board: Board) -> Option<Duration> {
        let mover = board.mover().index();
        let increment = Duration::from_millis(self.increments[mover].unwrap_or(0));
        let clock = |time| Clock { time: Duration::from_millis(time), increment };
        let share =
            self.clocks[mover].map(|time| share_of_clock(clock(time), board).as_millis() as u64);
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
    pub fn parse(
        line: &str,
        variant: &Result<Variant, String>,
        game: Option<&VariantGame>,
    ) -> Result<Self, String> {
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
            ["position", ref words @ ..] => {
                Self::Position(parse_position(variant.clone()?, words)?)
            }
            ["moves", ref words @ ..] => {
                Self::Position(after(game.ok_or(NO_POSITION)?.clone(), words)?)
            }
            ["go", ref words @ ..] => Self::Go(Budget::parse(words)?),
            _ => return Err(format!("unknown command {}", excerpt(line))),
        })
    }
}

fn parse_position(variant: Variant, words: &[&str]) -> Result<VariantGame, String> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let game = match start {
        ["startpos"] | ["fen", "startpos"] => VariantGame::new(variant),
        ["fen", fen @ ..] => VariantGame::starting_at(
            Board::from_fen(variant, &fen.join(" ")).map_err(|error| error.to_string())?,
        ),
        _ => return Err("write position startpos or position fen FEN, then any moves".into()),
    };
    after(game, moves.get(1..).unwrap_or_default())
}

fn after(mut game: VariantGame, moves: &[&str]) -> Result<VariantGame, String> {
    let variant = game.variant();
    let last = variant.columns().map(move_letter).next_back().unwrap_or_default();
    for (number, word) in (1..).zip(moves) {
        let column = parse_move(variant, word).ok_or_else(|| {
            format!(
                "move {number}: {} is not a to {last} or 1 to {}",
                excerpt(word),
                variant.width()
            )
        })?;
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
        let board = VariantGame::parse(Variant::STANDARD, "4").unwrap().position();
        assert_eq!(budget.thinking_time(board), milliseconds.map(Duration::from_millis));
    }
}
