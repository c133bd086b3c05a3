//! Parsing the requests that another program sends to an engine, one to a line.

use std::time::Duration;

use core_board::{Board, Variant, VariantGame};

use super::notation::{move_letter, parse_move, quoted_excerpt};
use crate::Clock;
use crate::link4::share_of_clock;

/// The error for a request that needs a position, after one that was refused.
pub const NO_POSITION: &str = "the last position was not valid";

/// The engine keeps back this many milliseconds for its answer to arrive, or a quarter of its time
/// if that is less.
const MAX_ANSWER_MARGIN_MS: u64 = 25;

/// A request of the Universal Game Interface.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// The opening request, which asks for the engine's name and options.
    Ugi,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// `position` or `moves`, with the game that results.
    Position(VariantGame),
    /// The request to search for a move.
    Go(GoLimits),
    Query(GameQuery),
    Stop,
    Quit,
}

/// A question about the current game, for a match runner that does not know the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameQuery {
    IsFirstToMove,
    IsOver,
    Result,
}

/// The limits that follow `go`. Times are in milliseconds, and arrays are indexed by player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GoLimits {
    move_time: Option<u64>,
    clocks: [Option<u64>; 2],
    increments: [Option<u64>; 2],
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// Whether the search has no time limit, and answers only after `stop`.
    pub infinite: bool,
}

impl GoLimits {
    /// How long the mover on `board` may think, if its time is limited. This leaves a margin for
    /// the answer to arrive.
    pub fn thinking_time(&self, board: Board) -> Option<Duration> {
        if self.infinite {
            return None;
        }
        let time_limits = [self.move_time, self.share_of_own_clock(board)];
        let time = time_limits.into_iter().flatten().min()?;
        let margin = time.div_ceil(4).min(MAX_ANSWER_MARGIN_MS);
        Some(Duration::from_millis(time - margin))
    }

    /// The milliseconds of the mover's clock that this move may use, if the mover has a clock.
    fn share_of_own_clock(&self, board: Board) -> Option<u64> {
        let mover = board.mover().index();
        let clock = Clock {
            time: Duration::from_millis(self.clocks[mover]?),
            increment: Duration::from_millis(self.increments[mover].unwrap_or(0)),
        };
        Some(share_of_clock(clock, board).as_millis() as u64)
    }

    fn parse(words: &[&str]) -> Result<Self, String> {
        let mut limits = Self::default();
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let field = match word {
                "infinite" => {
                    limits.infinite = true;
                    continue;
                }
                "movetime" => &mut limits.move_time,
                "depth" => &mut limits.depth,
                "nodes" => &mut limits.nodes,
                "p1time" => &mut limits.clocks[0],
                "p2time" => &mut limits.clocks[1],
                "p1inc" => &mut limits.increments[0],
                "p2inc" => &mut limits.increments[1],
                // Other tools add limits of their own, and still expect a move.
                _ => continue,
            };
            let Some(number) = words.next().and_then(parse_clamped) else {
                return Err(format!("{word} needs a whole number"));
            };
            *field = Some(number);
        }
        Ok(limits)
    }
}

/// Reads a whole number, and clamps it to a `u64`. A clock that has run out may be sent as a
/// negative number.
fn parse_clamped(word: &str) -> Option<u64> {
    let number: i128 = word.parse().ok()?;
    Some(number.clamp(0, u64::MAX.into()) as u64)
}

impl Request {
    /// Whether a `line` that could not be read may have been meant to change the position. A first
    /// word that is not ASCII counts, since it may be a damaged `position`.
    pub fn may_set_position(line: &str) -> bool {
        let line = line.trim_start();
        let is_garbled = line.split_whitespace().next().is_some_and(|word| !word.is_ascii());
        line.starts_with("position") || line.starts_with("moves") || is_garbled
    }

    /// Reads `line`. A `position` is on the board of `variant`, or fails with its error. `moves` on
    /// a line of its own goes on from `game`.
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
            ["query", "p1turn"] => Self::Query(GameQuery::IsFirstToMove),
            ["query", "gameover"] => Self::Query(GameQuery::IsOver),
            ["query", "result"] => Self::Query(GameQuery::Result),
            ["query", ..] => return Err("a query is p1turn, gameover or result".into()),
            ["setoption", "name", name, "value", ref value @ ..] => {
                Self::SetOption { name: name.into(), value: value.join(" ") }
            }
            ["setoption", ..] => return Err("write setoption name N value V".into()),
            ["position", ref words @ ..] => {
                Self::Position(parse_position(variant.clone()?, words)?)
            }
            ["moves", ref moves @ ..] => {
                let game = game.ok_or(NO_POSITION)?;
                Self::Position(play_moves(game.clone(), moves)?)
            }
            ["go", ref words @ ..] => Self::Go(GoLimits::parse(words)?),
            _ => return Err(format!("unknown command {}", quoted_excerpt(line))),
        })
    }
}

/// Reads the `words` after `position`: a start, and perhaps `moves` and the moves from there.
fn parse_position(variant: Variant, words: &[&str]) -> Result<VariantGame, String> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[][..]),
    };
    let game = match start {
        ["startpos"] | ["fen", "startpos"] => VariantGame::new(variant),
        ["fen", fen @ ..] => {
            let board = Board::from_fen(variant, &fen.join(" "));
            VariantGame::starting_at(board.map_err(|error| error.to_string())?)
        }
        _ => return Err("write position startpos or position fen FEN, then any moves".into()),
    };
    play_moves(game, moves)
}

fn play_moves(mut game: VariantGame, moves: &[&str]) -> Result<VariantGame, String> {
    let variant = game.variant();
    let width = variant.width();
    let last_letter = variant.columns().map(move_letter).next_back().unwrap_or_default();
    for (number, word) in (1..).zip(moves) {
        let Some(column) = parse_move(variant, word) else {
            let word = quoted_excerpt(word);
            return Err(format!("move {number}: {word} is not a to {last_letter} or 1 to {width}"));
        };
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
        let limits = GoLimits::parse(&words.split(' ').collect::<Vec<_>>()).unwrap();
        let board = VariantGame::parse(Variant::STANDARD, "4").unwrap().position();
        assert_eq!(limits.thinking_time(board), milliseconds.map(Duration::from_millis));
    }
}
