//! Puzzles at a prompt.

use ai::link4::Difficulty;
use play::link4::Seats;
use play::link4::words::{last_cell, marked_board};
use play::puzzle::{Command, PuzzleSession, State, words};
use play::text::{Styled, Tone};

use super::words::{Word, split, yes_or_no};
use super::{explore, position};
use crate::system::failure::{Failure, Result};

type Table<'a> = super::table::Table<'a, PuzzleSession>;

const HELP: [&str; 8] = [
    words::RULES,
    "  1 to 7     try that column",
    "  hint       name a right move",
    "  solution   give up, and see the solution",
    "  next       go on to another puzzle",
    "  next N     go on to one of the difficulty N, from 1 to 5",
    "  explore    open the analysis board",
    "  quit       leave",
];

pub fn run(table: &mut Table<'_>) -> Result {
    let mut states = table.run_jobs()?;
    loop {
        if let Some(&state) = states.last() {
            tell(table, state)?;
        }
        if table.session.state() == State::Missing {
            return Ok(());
        }
        states = obey(table)?;
    }
}

fn obey(table: &mut Table<'_>) -> Result<Vec<State>> {
    let is_done = !table.session.wants_move();
    let text = table.console.ask(if is_done {
        "Another puzzle? (y, n or explore)"
    } else {
        "Your move (1-7):"
    })?;
    let (word, rest) = split(&text);
    let command = match (Word::of(&text), yes_or_no(&text).filter(|_| is_done), word.as_str()) {
        (Some(Word::Quit), ..) | (_, Some(false), _) => return Err(Failure::Left),
        (Some(Word::Help), ..) => return table.console.say_all(HELP).map(|()| Vec::new()),
        (Some(Word::Hint), ..) => Ok(Command::Hint),
        (_, Some(true), _) => Ok(Command::Next),
        (.., "solution") => Ok(Command::Solve),
        (.., "next") if rest.is_empty() => Ok(Command::Next),
        (.., "next") => rest.parse::<Difficulty>().map(Command::NextOf).map_err(String::from),
        (.., "explore") => {
            let analysis = table.session.analysis();
            explore::visit(&mut table.beside(analysis))?;
            return Ok(vec![State::Posed]);
        }
        _ => position::column(table.session.game().variant(), &text).map(Command::Try),
    };
    match command {
        Ok(command) => table.order(command),
        Err(cause) => table.refuse(cause),
    }
}

fn tell(Table { console, session, .. }: &mut Table<'_>, state: State) -> Result {
    let (game, marked) = (session.game(), session.marked());
    if state == State::Posed {
        console.say(
            Styled::new(Tone::Strong, "Puzzle").plain(format_args!(" {}.", words::title(session))),
        )?;
    }
    let shows_nothing_new = matches!(state, State::Missing | State::Hinted(_) | State::Wrong(_));
    if !shows_nothing_new || (matches!(state, State::Wrong(_)) && !marked.is_empty()) {
        console.say("")?;
        console.say_all(marked_board(game.position(), Seats::Neutral, last_cell(game), &marked))?;
        console.say("")?;
    }
    console.say_all(session.puzzle().filter(|_| state == State::Posed).map(words::task))?;
    console.say_all(words::news(session))
}
