//! Puzzles as text.

use ai::link4::{Goal, JudgedMove, Puzzle, Reason, Verdict};

use super::session::{PuzzleSession, State};
use super::source::Source;
use crate::link4::players::Seats;
use crate::link4::review_words::effect;
use crate::link4::words::{disc, letter, numbers};
use crate::text::{Styled, Tone, count};

/// What puzzles are.
pub const RULES: &str =
    "Find the move that wins, or the only one that holds. The solver has proved each.";

/// Where the current puzzle is from, and how hard it is.
pub fn title(session: &PuzzleSession) -> String {
    let source = match session.source() {
        Source::Seed(seed) => format!("number {seed}"),
        Source::Daily(day) => format!("of the day {day}"),
        Source::Blunders => "from your own games".into(),
    };
    let difficulty =
        session.puzzle().map(|puzzle| format!(", difficulty {} of 5", puzzle.difficulty));
    source + &difficulty.unwrap_or_default()
}

/// What `puzzle` asks for.
pub fn task(puzzle: &Puzzle) -> Styled {
    let task = match puzzle.goal {
        Goal::Win => {
            format!(" to move and win in {}.", count(puzzle.solution.len().div_ceil(2), "move"))
        }
        _ => " to move. Find a move that does not lose.".into(),
    };
    disc(puzzle.game.position().mover(), Seats::Neutral).with(Tone::Strong, task)
}

/// What has just happened, unless it is only that the puzzle is posed.
pub fn news(session: &PuzzleSession) -> Option<Styled> {
    let game = session.game();
    let played =
        || numbers(&game.moves()[session.puzzle().map_or(0, |puzzle| puzzle.game.moves().len())..]);
    Some(match session.state() {
        State::Posed => return None,
        State::Finding => Styled::new(Tone::Faint, "Finding a puzzle..."),
        State::Checking(_) => Styled::new(Tone::Faint, "Checking..."),
        State::Missing => {
            "Your latest games against the computer have no blunder to learn from.".into()
        }
        State::Answered(reply) => {
            let opponent = letter(game.position().mover().opponent(), Seats::Neutral);
            Styled::new(Tone::Good, "Right.")
                .plain(format_args!(" {opponent} plays {reply}. Go on."))
        }
        State::Wrong(judged) => Styled::new(Tone::Bad, "No:").plain(format_args!(
            " column {} {}. Try again.",
            judged.column,
            flaw(&judged)
        )),
        State::Hinted(column) => format!("Look at column {column}.").into(),
        State::Solved if session.slips() == 0 => Styled::new(Tone::Good, "Solved, without a slip!"),
        State::Solved => Styled::new(Tone::Good, "Solved!"),
        State::GivenUp => format!("The solution: {}.", played()).into(),
    })
}

/// What is wrong with a move, without naming a right one.
fn flaw(judged: &JudgedMove) -> String {
    match (judged.lesson().map(|lesson| lesson.reason), judged.value.leaning()) {
        (Some(Reason::MissedWin), _) => "misses a win at once".into(),
        (_, Verdict::Win) => "wins too, but takes longer".into(),
        (_, Verdict::Draw) => "only draws".into(),
        (_, Verdict::Loss) => effect(judged, Seats::Neutral),
    }
}
