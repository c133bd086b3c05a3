//! The text around a puzzle. A front end shows its [`title`] and its [`task`], and after each event
//! the [`news`].

use ai::link4::{Goal, JudgedMove, Puzzle, Reason, Verdict};

use super::session::{PuzzleSession, State};
use super::source::Source;
use crate::link4::players::Seats;
use crate::link4::review_words::effect;
use crate::link4::words::{disc, letter, numbers};
use crate::text::{Styled, Tone, count};

/// The introduction to puzzles.
pub const RULES: &str =
    "Find the move that wins, or the only one that holds. The solver has proved each.";

/// Returns where the current puzzle is from and how hard it is, as in
/// `number 7, difficulty 2 of 5`.
pub fn title(session: &PuzzleSession) -> String {
    let source = match session.source() {
        Source::Seed(seed) => format!("number {seed}"),
        Source::Daily(day) => format!("of the day {day}"),
        Source::Blunders => "from your own games".into(),
    };
    match session.puzzle() {
        Some(puzzle) => format!("{source}, difficulty {} of 5", puzzle.difficulty),
        None => source,
    }
}

/// Returns what `puzzle` asks of the player, as in `X to move and win in 3 moves.`
pub fn task(puzzle: &Puzzle) -> Styled {
    let task = match puzzle.goal {
        Goal::Win => {
            // The solution also holds the opponent's replies.
            let own_moves = puzzle.solution.len().div_ceil(2);
            format!(" to move and win in {}.", count(own_moves, "move"))
        }
        _ => " to move. Find a move that does not lose.".into(),
    };
    disc(puzzle.game.position().mover(), Seats::Neutral).with(Tone::Strong, task)
}

/// Returns a line about the state of `session`, or `None` while a new puzzle waits for its first
/// move.
pub fn news(session: &PuzzleSession) -> Option<Styled> {
    let game = session.game();
    let line = match session.state() {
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
        State::Wrong(judged) => {
            let reason = format!(" column {} {}. Try again.", judged.column, flaw(&judged));
            Styled::new(Tone::Bad, "No:").plain(reason)
        }
        State::Hinted(column) => format!("Look at column {column}.").into(),
        State::Solved if session.slips() == 0 => Styled::new(Tone::Good, "Solved, without a slip!"),
        State::Solved => Styled::new(Tone::Good, "Solved!"),
        State::GivenUp => {
            let solution = &game.moves()[session.moves_before_puzzle()..];
            format!("The solution: {}.", numbers(solution)).into()
        }
    };
    Some(line)
}

/// Says what is wrong with a move, without naming a right one.
fn flaw(judged: &JudgedMove) -> String {
    if judged.lesson().is_some_and(|lesson| lesson.reason == Reason::MissedWin) {
        return "misses a win at once".into();
    }
    match judged.value.leaning() {
        Verdict::Win => "wins too, but takes longer".into(),
        Verdict::Draw => "only draws".into(),
        Verdict::Loss => effect(judged, Seats::Neutral),
    }
}
