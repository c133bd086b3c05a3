//! Link 4 at a prompt.

use core_board::Variant;
use play::app::{Action, ScreenSession};
use play::link4::{Command, Event, Link4Session, Seats, Turn, review_words, threat_words, words};
use play::text::{Styled, Tone};

use super::dialogue::{Dialogue, Reply};
use super::keywords::{Keyword, split_first_word, yes_or_no};
use super::position;
use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

const COMMAND_HELP: [&str; 11] = [
    "  hint     show what each column leads to",
    "  threats  mark the cells that would complete a line, or stop that",
    "  undo     take back your last move (redo plays it again)",
    "  review   judge the moves so far",
    "  why N    after a review, explain move N; next and back step through what follows",
    "  better   step through the better move instead (played returns)",
    "  retry    after a review, play on from the move that decided the game",
    "  explore  open the analysis board",
    "  position 4453",
    "           go on from a position in any form; alone, it asks for several lines",
    "  quit     leave, with a command that resumes this game",
];

#[derive(Default)]
pub struct Link4Dialogue {
    /// The board and the opponent as they were last announced, so that a change is announced too.
    pairing: String,
    /// Whether the board must be printed, even if no event changes it.
    needs_board: bool,
    /// Whether the latest command starts a rematch or the next level. The moves of the game before
    /// it have just been printed, so that game needs no resume command.
    is_rematch: bool,
}

impl Dialogue for Link4Dialogue {
    type Session = Link4Session;

    fn introduce(&mut self, console: &mut Console, session: &Link4Session) -> Result {
        self.pairing = session.current().pairing();
        self.needs_board = true;

        let players = match (session.seats(), session.current().friends_side()) {
            (_, Some(side)) => {
                format!("You are {}", words::letter(side.opponent(), Seats::Neutral))
            }
            (Seats::Neutral, None) => "X starts".into(),
            (Seats::HumanIs(_), None) => "You are M, the computer is C".into(),
        };
        let title = Styled::new(Tone::Strong, "Link 4");
        console.print_line(title.plain(format_args!(" {}. {players}.", self.pairing)))?;
        let width = session.game().variant().width();
        let advice = if session.check_advice().is_ok() { "hint, undo, " } else { "" };
        console
            .print_line(format_args!("Type a column from 1 to {width}, or {advice}help or quit."))
    }

    fn resume(&mut self) {
        self.needs_board = true;
    }

    /// Says what has happened, and then prints the board once if it has changed.
    fn tell(
        &mut self,
        console: &mut Console,
        session: &Link4Session,
        events: Vec<Event>,
    ) -> Result {
        let pairing = session.current().pairing();
        if pairing != self.pairing {
            console.print_line(format_args!("The game is now {pairing}."))?;
            self.pairing = pairing;
        }

        for event in events {
            match event {
                Event::Dropped(_) | Event::Rearranged => self.needs_board = true,
                Event::Replied(column) => console.print_line(words::reply(column))?,
                Event::SetAside(earlier_game)
                    if !self.is_rematch && earlier_game.friend().is_none() =>
                {
                    let command = resume::command(&earlier_game);
                    console
                        .print_verbatim(&format!("To return to the game as it was: {command}"))?;
                }
                Event::Hinted => print_hint(console, session)?,
                Event::Reviewed => print_review(console, session)?,
                Event::Shown => print_shown_move(console, session)?,
                Event::ThreatsSwitched if session.shown().is_some() => {
                    print_shown_move(console, session)?
                }
                Event::ThreatsSwitched => self.needs_board = true,
                _ => {}
            }
        }

        if self.needs_board {
            self.needs_board = false;
            print_board(console, session)?;
        }
        Ok(())
    }

    fn ask(&mut self, console: &mut Console, session: &Link4Session) -> Result<Reply<Command>> {
        // The link to send is printed on leaving, and the reply comes with another command.
        if session.current().awaits_friend() {
            return Ok(Reply::BACK);
        }
        let text = console.ask(&question(session))?;
        let reply = read_reply(console, session, &text)?;
        self.is_rematch = matches!(reply, Reply::Command(Command::Rematch | Command::NextLevel));
        Ok(reply)
    }
}

fn question(session: &Link4Session) -> String {
    let width = session.game().variant().width();
    match (session.turn(), session.seats()) {
        (Turn::Over(_), _) => "Play again? (y, n or review)".into(),
        (_, Seats::Neutral) if session.current().friend().is_none() => {
            let mover = words::name(session.game().position().mover(), Seats::Neutral);
            format!("{mover} to move (1-{width}):")
        }
        _ => format!("Your move (1-{width}):"),
    }
}

/// Says what the typed `text` means. Only `help` and `position` use the console.
fn read_reply(console: &mut Console, session: &Link4Session, text: &str) -> Result<Reply<Command>> {
    let is_over = matches!(session.turn(), Turn::Over(_));
    let variant = session.game().variant();
    match Keyword::parse(text) {
        Some(Keyword::Quit) => return Err(Failure::Quit),
        Some(Keyword::Help) => {
            print_help(console, variant)?;
            return Ok(Reply::Handled);
        }
        Some(Keyword::Hint) if !is_over => return Ok(Reply::Command(Command::Hint)),
        Some(Keyword::Review) => return Ok(Reply::Command(Command::Review)),
        Some(Keyword::Undo) => return Ok(Reply::Command(Command::Undo)),
        Some(Keyword::Redo) => return Ok(Reply::Command(Command::Redo)),
        Some(Keyword::Hint) | None => {}
    }
    if is_over && let Some(plays_again) = yes_or_no(text) {
        return Ok(if plays_again { Reply::Command(Command::Rematch) } else { Reply::BACK });
    }

    let (word, rest) = split_first_word(text);
    Ok(match (word.as_str(), rest) {
        ("retry", "") => Reply::Command(Command::Retry),
        ("up", "") => Reply::Command(Command::NextLevel),
        ("next", "") => Reply::Command(Command::StepLine(1)),
        ("back", "") => Reply::Command(Command::StepLine(-1)),
        ("better", "") => Reply::Command(Command::ShowBetter(true)),
        ("played", "") => Reply::Command(Command::ShowBetter(false)),
        ("threats", "") => Reply::Command(Command::ShowThreats(!session.shows_threats())),
        ("why", _) => Reply::Command(Command::ShowMove(move_index(rest))),
        ("explore", "") => match session.check_advice() {
            Ok(()) => Reply::Action(Action::open(session.analysis())),
            Err(refusal) => Reply::Refused(refusal.to_string()),
        },
        ("position", _) => match position::read_game(console, rest, variant)? {
            Some(game) => Reply::Command(Command::Open(game)),
            None => Reply::Handled,
        },
        _ if is_over => Reply::Refused("the game is over; type y, n, review or undo".into()),
        _ => Reply::parsed(position::parse_column(variant, text).map(Command::Drop)),
    })
}

/// The index of the move whose number, from 1, is `text`. Any other text gives an index that no
/// game has, so that the session refuses it and names the valid numbers.
fn move_index(text: &str) -> usize {
    match text.parse::<usize>() {
        Ok(number @ 1..) => number - 1,
        _ => usize::MAX,
    }
}

fn print_help(console: &mut Console, variant: Variant) -> Result {
    console.print_line(words::rules(variant))?;
    console.print_line(format_args!("  1 to {:<4}drop a disc in that column", variant.width()))?;
    console.print_lines(COMMAND_HELP)
}

fn print_hint(console: &mut Console, session: &Link4Session) -> Result {
    let Some(values) = session.hint().ready() else { return Ok(()) };
    console.print_line(if words::has_estimate(values) {
        "Each column, as far as a proof came in time; \"looks\" is an estimate:"
    } else {
        "With perfect play from both sides, each column:"
    })?;
    console.print_lines(words::hint(session.game().position(), values))
}

/// Prints the move that decided the game, if there is one, and then the report on every move.
fn print_review(console: &mut Console, session: &Link4Session) -> Result {
    let Some(review) = session.review().ready() else { return Ok(()) };
    let seats = session.seats();
    let has_turning_point = review_words::turning_point(review, seats).is_some();
    if has_turning_point {
        print_shown_move(console, session)?;
        console.print_lines([
            "Type next or better to step through a line, or why N for another move.",
            "",
        ])?;
    }
    console.print_lines(review_words::report(review, seats))?;
    if has_turning_point {
        console.print_line("Type retry to play on from there.")?;
    }
    Ok(())
}

fn print_shown_move(console: &mut Console, session: &Link4Session) -> Result {
    let Some(shown) = session.shown() else { return Ok(()) };
    console.print_paragraphs(review_words::lesson(&shown, session.seats()))
}

/// Prints the board, and the result if the game is over.
fn print_board(console: &mut Console, session: &Link4Session) -> Result {
    let game = session.game();
    let seats = session.seats();
    console.print_line("")?;
    let threats = session.threats();
    let winning: Vec<_> = game.position().winning_cells().collect();
    console.print_lines(threat_words::board(game.position(), seats, None, &winning, &threats))?;
    console.print_line("")?;

    if session.current().friend().is_some() {
        let status = session.status();
        if session.wants_move() {
            // The prompt that follows says whose move it is.
            return console.print_lines(status.event);
        }
        return console.print_line(status.line());
    }
    let Turn::Over(outcome) = session.turn() else {
        if session.shows_threats() {
            console.print_lines(threat_words::list(&threats, seats))?;
        }
        return Ok(());
    };
    console.print_line(words::result(outcome, seats))?;
    console.print_line(format_args!("Moves: {game:#}"))?;
    console.print_line(format_args!("Tally: {}", words::tally(session.tally(), seats)))?;
    if let Some(level) = session.current().next_level() {
        console.print_line(format_args!("Type up to play level {}.", level.get()))?;
    }
    Ok(())
}
