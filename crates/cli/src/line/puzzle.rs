//! Puzzles at a prompt.

use ai::link4::Difficulty;
use play::app::Action;
use play::link4::Seats;
use play::link4::words::{last_cell, marked_board};
use play::puzzle::{Command, PuzzleSession, State, words};
use play::text::{Styled, Tone};

use super::dialogue::{Dialogue, Reply};
use super::keywords::{Keyword, split_first_word, yes_or_no};
use super::position;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

const HELP: [&str; 9] = [
    words::RULES,
    "  1 to 7     try that column",
    "  hint       get a nudge, and then a right move",
    "  solution   give up, and see the solution",
    "  next       go on to another puzzle",
    "  next N     go on to one of the difficulty N, from 1 to 5",
    "  rated      go on to one that suits your rating",
    "  explore    open the analysis board",
    "  quit       leave",
];

#[derive(Default)]
pub struct PuzzleDialogue {
    /// Whether the puzzle must be printed again, though no event says so.
    needs_puzzle: bool,
}

impl Dialogue for PuzzleDialogue {
    type Session = PuzzleSession;

    /// A new puzzle is introduced once it has been found. Only a stored one is there already.
    fn introduce(&mut self, _: &mut Console, session: &PuzzleSession) -> Result {
        self.needs_puzzle = session.puzzle().is_some();
        Ok(())
    }

    fn resume(&mut self) {
        self.needs_puzzle = true;
    }

    /// Only the last of the `states` is told, since the others were waits for a job.
    fn tell(
        &mut self,
        console: &mut Console,
        session: &PuzzleSession,
        states: Vec<State>,
    ) -> Result {
        if self.needs_puzzle {
            self.needs_puzzle = false;
            return print_state(console, session, State::Posed);
        }
        match states.last() {
            Some(&state) => print_state(console, session, state),
            None => Ok(()),
        }
    }

    fn ask(&mut self, console: &mut Console, session: &PuzzleSession) -> Result<Reply<Command>> {
        if session.state() == State::Missing {
            return Ok(Reply::BACK);
        }
        let is_done = !session.wants_move();
        let question =
            if is_done { "Another puzzle? (y, n or explore)" } else { "Your move (1-7):" };
        let text = console.ask(question)?;

        match Keyword::parse(&text) {
            Some(Keyword::Quit) => return Err(Failure::Quit),
            Some(Keyword::Help) => {
                console.print_lines(HELP)?;
                return Ok(Reply::Handled);
            }
            Some(Keyword::Hint) => return Ok(Reply::Command(Command::Hint)),
            _ => {}
        }
        if is_done && let Some(wants_another) = yes_or_no(&text) {
            return Ok(if wants_another { Reply::Command(Command::Next) } else { Reply::BACK });
        }

        let variant = session.game().variant();
        let (word, rest) = split_first_word(&text);
        Ok(match word.as_str() {
            "solution" => Reply::Command(Command::Solve),
            "next" if rest.is_empty() => Reply::Command(Command::Next),
            "next" => Reply::parsed(rest.parse::<Difficulty>().map(Command::NextOf)),
            "rated" => Reply::Command(Command::NextByRating),
            "explore" => Reply::Action(Action::open(session.analysis())),
            _ => Reply::parsed(position::parse_column(variant, &text).map(Command::Try)),
        })
    }
}

fn print_state(console: &mut Console, session: &PuzzleSession, state: State) -> Result {
    if state == State::Posed {
        let title = Styled::new(Tone::Strong, "Puzzle");
        console.print_line(title.plain(format_args!(" {}.", words::title(session))))?;
    }

    let marked = session.marked();
    let has_board_changed = match state {
        State::Missing | State::Nudged | State::Hinted(_) => false,
        // A wrong move is not played, but the cells that it would lose on may be marked.
        State::Wrong(_) => !marked.is_empty(),
        _ => true,
    };
    if has_board_changed {
        let game = session.game();
        console.print_line("")?;
        console.print_lines(marked_board(
            game.position(),
            Seats::Neutral,
            last_cell(game),
            &marked,
        ))?;
        console.print_line("")?;
    }

    if let (State::Posed, Some(puzzle)) = (state, session.puzzle()) {
        console.print_line(words::task(puzzle))?;
    }
    console.print_paragraphs(words::news(session))?;
    console.print_paragraphs(words::explanation(session))?;
    if session.follows_rating() && matches!(state, State::Solved | State::GivenUp) {
        console.print_line(words::rating(session))?;
    }
    Ok(())
}
