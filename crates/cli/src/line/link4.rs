//! Link 4 at a prompt.

use core_board::Variant;
use play::link4::{Command, Event, Link4Session, Seats, Turn, review_words, words};
use play::text::{Styled, Tone};

use super::words::{Word, split, yes_or_no};
use super::{explore, position};
use crate::formats::resume;
use crate::system::failure::{Failure, Result};

type Table<'a> = super::table::Table<'a, Link4Session>;

const COMMANDS: [&str; 9] = [
    "  hint     show what each column leads to",
    "  undo     take back your last move (redo plays it again)",
    "  review   judge the moves so far",
    "  why N    after a review, explain move N; next and back step through what follows",
    "  retry    after a review, play on from its turning point",
    "  explore  open the analysis board",
    "  position 4453",
    "           go on from a position in any form; alone, it asks for several lines",
    "  quit     leave, with a command that resumes this game",
];

fn help(variant: Variant) -> impl Iterator<Item = String> {
    let drop = format!("  1 to {:<4}drop a disc in that column", variant.width());
    [words::rules(variant), drop].into_iter().chain(COMMANDS.map(String::from))
}

pub fn run(table: &mut Table<'_>) -> Result {
    let players = match table.session.seats() {
        Seats::Neutral => "X starts",
        Seats::HumanIs(_) => "You are M, the computer is C",
    };
    let pairing = table.session.current().pairing();
    table
        .console
        .say(Styled::new(Tone::Strong, "Link 4").plain(format_args!(" {pairing}. {players}.")))?;
    let width = table.session.game().variant().width();
    table
        .console
        .say(format_args!("Type a column from 1 to {width}, or hint, undo, help or quit."))?;
    let mut events = table.run_jobs()?;
    events.push(Event::Rearranged);
    loop {
        tell(table, &events)?;
        events = obey(table)?;
    }
}

/// Asks for one command and carries it out.
fn obey(table: &mut Table<'_>) -> Result<Vec<Event>> {
    let is_over = table.session.turn() != Turn::Human;
    let variant = table.session.game().variant();
    let text = table.console.ask(&prompt(&table.session))?;
    let command = match (Word::of(&text), yes_or_no(&text).filter(|_| is_over), split(&text)) {
        (Some(Word::Quit), ..) | (_, Some(false), _) => return Err(Failure::Left),
        (Some(Word::Help), ..) => return table.console.say_all(help(variant)).map(|()| Vec::new()),
        (Some(Word::Hint), ..) if !is_over => Command::Hint,
        (Some(Word::Review), ..) => Command::Review,
        (Some(Word::Undo), ..) => Command::Undo,
        (Some(Word::Redo), ..) => Command::Redo,
        (_, Some(true), _) => Command::Rematch,
        (.., (word, rest)) => match (word.as_str(), rest) {
            ("retry", "") => Command::Retry,
            ("up", "") => Command::NextLevel,
            ("next", "") => Command::StepLine(1),
            ("back", "") => Command::StepLine(-1),
            ("why", _) => Command::ShowMove(rest.parse::<usize>().unwrap_or(0).wrapping_sub(1)),
            ("explore", "") => {
                let analysis = table.session.analysis();
                return explore::visit(&mut table.beside(analysis))
                    .map(|()| vec![Event::Rearranged]);
            }
            ("position", _) => match position::ask(table.console, rest, variant)? {
                Some(game) => Command::Open(game),
                None => return Ok(Vec::new()),
            },
            _ if is_over => return table.refuse("the game is over; type y, n, review or undo"),
            _ => match position::column(variant, &text) {
                Ok(column) => Command::Drop(column),
                Err(cause) => return table.refuse(cause),
            },
        },
    };
    // The moves of the game before a rematch have just been printed.
    let is_rematch = matches!(command, Command::Rematch | Command::NextLevel);
    let pairing = table.session.current().pairing();
    let mut events = table.order(command)?;
    let now = table.session.current().pairing();
    table.console.say_all((now != pairing).then(|| format!("The game is now {now}.")))?;
    events.retain(|event| !(is_rematch && matches!(event, Event::SetAside(_))));
    Ok(events)
}

fn prompt(session: &Link4Session) -> String {
    let width = session.game().variant().width();
    match (session.turn(), session.seats()) {
        (Turn::Over(_), _) => "Play again? (y, n or review)".into(),
        (_, Seats::HumanIs(_)) => format!("Your move (1-{width}):"),
        (_, seats) => {
            format!(
                "{} to move (1-{width}):",
                words::name(session.game().position().mover(), seats)
            )
        }
    }
}

/// Says what has happened, and then shows the board once if it has changed.
fn tell(Table { console, session, .. }: &mut Table<'_>, events: &[Event]) -> Result {
    let (game, seats) = (session.game(), session.seats());
    for event in events {
        match (event, session.hint().ready(), session.review().ready()) {
            (&Event::Replied(column), ..) => console.say(words::reply(column))?,
            (Event::SetAside(record), ..) => {
                let command = resume::command(record);
                console.say_verbatim(&format!("To return to the game as it was: {command}"))?;
            }
            (Event::Hinted, Some(scores), _) => {
                console.say(if words::has_estimate(scores) {
                    "Each column, as far as a proof came in time; \"looks\" is an estimate:"
                } else {
                    "With perfect play from both sides, each column:"
                })?;
                console.say_all(words::hint(game.position(), scores))?;
            }
            (Event::Reviewed, _, Some(review)) => {
                let has_lesson = review_words::key_mistake(review, seats).is_some();
                for shown in session.shown().iter().filter(|_| has_lesson) {
                    console.say_all(review_words::lesson(shown, seats))?;
                    console.say("Type next to step through it, or why N for another move.")?;
                    console.say("")?;
                }
                console.say_all(review_words::report(review, seats))?;
                let turning_point = review_words::turning_point(review, seats);
                console.say_all(turning_point.map(|_| "Type retry to play on from there."))?;
            }
            (Event::Shown, ..) => {
                console.say_all(
                    session.shown().iter().flat_map(|shown| review_words::lesson(shown, seats)),
                )?;
            }
            _ => {}
        }
    }
    if !events.iter().any(|event| matches!(event, Event::Dropped(_) | Event::Rearranged)) {
        return Ok(());
    }
    console.say("")?;
    console.say_all(words::board(game.position(), seats, None))?;
    console.say("")?;
    if let Turn::Over(outcome) = session.turn() {
        console.say(words::result(outcome, seats))?;
        console.say(format_args!("Moves: {game:#}"))?;
        console.say(format_args!("Tally: {}", words::tally(session.tally(), seats)))?;
        let offer = |level: ai::link4::Level| format!("Type up to play level {}.", level.get());
        console.say_all(session.current().next_level().map(offer))?;
    }
    Ok(())
}
