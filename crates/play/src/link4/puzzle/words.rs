//! The text around a puzzle. A front end shows its [`title`] and its [`task`], and after each event
//! the [`news`] and any [`explanation`].

use ai::link4::{Goal, JudgedMove, Plan, Puzzle, Reason, Theme, Verdict};

use super::command::State;
use super::judging::Idea;
use super::session::PuzzleSession;
use super::source::Source;
use crate::link4::plan_words::describe;
use crate::link4::players::Seats;
use crate::link4::review_words::effect;
use crate::link4::words::{disc, letter, numbers};
use crate::text::{Styled, Tone, count};

/// The introduction to puzzles.
pub const RULES: &str =
    "Find the move that wins, or the only one that holds. The solver has proved each.";

/// Why there is no puzzle from the player's own games.
pub const NO_BLUNDER: &str = "your latest games have no blunder that is short enough for a puzzle";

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
        State::Missing => Styled::warning(NO_BLUNDER).plain(" A review explains any deeper one."),
        State::Answered(reply) => {
            let opponent = letter(game.position().mover().opponent(), Seats::Neutral);
            Styled::new(Tone::Good, "Right.")
                .plain(format_args!(" {opponent} plays {reply}. Go on."))
        }
        State::Wrong(judged) => {
            let reason = format!(" column {} {}. Try again.", judged.column, flaw(&judged));
            Styled::new(Tone::Bad, "No:").plain(reason)
        }
        State::Nudged => nudge(session).into(),
        State::Hinted(column) => format!("Look at column {column}.").into(),
        State::Solved if session.slips() == 0 => Styled::new(Tone::Good, "Solved, without a slip!"),
        State::Solved => Styled::new(Tone::Good, "Solved!"),
        State::GivenUp => format!("The solution: {}.", numbers(session.solving.played())).into(),
    };
    Some(line)
}

/// Returns how a wrong move is refuted, or the idea of a puzzle that is done. It is `None` if there
/// is nothing to add to the [`news`].
pub fn explanation(session: &PuzzleSession) -> Option<String> {
    if let State::Wrong(judged) = session.state() {
        let attempt = session.solving.wrong_attempt.as_ref()?;
        let opponent = letter(judged.position.mover().opponent(), Seats::Neutral);
        return match (&attempt.refutation, attempt.best_line.first()?) {
            (Some(plan), _) => Some(with_line(plan)),
            (None, reply) => Some(format!("{opponent} answers with column {reply}.")),
        };
    }
    Some(match session.solving.idea.ready()?.as_ref()? {
        Idea::Wins(plan) => describe(plan, Seats::Neutral),
        Idea::Avoids(column, plan) => {
            format!("Column {column}, for one, would lose. {}", with_line(plan))
        }
    })
}

/// Describes a `plan` whose line is not played on the board.
fn with_line(plan: &Plan) -> String {
    let description = describe(plan, Seats::Neutral);
    match plan.line.len() {
        1 => description,
        _ => format!("{description} The line: {}.", numbers(&plan.line)),
    }
}

/// Returns the player's puzzle rating, as in `Your puzzle rating: 630`.
pub fn rating(session: &PuzzleSession) -> String {
    format!("Your puzzle rating: {}", session.history.rating())
}

/// Says what to look for, without naming a move.
fn nudge(session: &PuzzleSession) -> &'static str {
    match session.puzzle().and_then(Puzzle::theme) {
        _ if session.solving.can_win_at_once() => "You can win at once.",
        Some(Theme::DoubleThreat) => "Look for a way to make two threats at once.",
        Some(Theme::StackedThreat) => "Look for a way to put one threat on top of another.",
        Some(Theme::Zugzwang) => "Leave your opponent only moves under your threats.",
        _ => "First find out how your opponent hopes to win, and which cells that takes.",
    }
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
