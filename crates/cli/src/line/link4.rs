//! Link 4 at a prompt.

use ai::Strategy;
use ai::link4::{Link4, Solver};
use core_board::Column;

use super::{Word, leave, yes_or_no};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::session::Refusal;
use crate::session::link4::{Link4Session, Seats, Turn};
use crate::styled::{Styled, Tone};
use crate::view::{link4 as view, link4_review};
use crate::{interrupt, progress};

const HELP: [&str; 7] = [
    "Get four discs in a row: across, up or diagonally.",
    "  1 to 7   drop a disc in that column",
    "  hint     show what each column leads to",
    "  undo     take back your last move (redo plays it again)",
    "  review   judge the moves so far",
    "  retry    after a review, play on from its turning point",
    "  quit     leave, with a command that resumes this game",
];

pub fn play(console: &mut Console, session: Link4Session, solver: Solver) -> Result {
    let opponent =
        session.computer().map(|computer| computer.spec.strategy(&solver, computer.move_time));
    let mut table = Table { console, session, solver, opponent, turning_point: None };
    let outcome = table.run();
    leave(table.console, outcome, table.session.resume_command())
}

struct Table<'a> {
    console: &'a mut Console,
    session: Link4Session,
    solver: Solver,
    opponent: Option<Box<dyn Strategy<Link4>>>,
    /// From a review of the game as it stands.
    turning_point: Option<usize>,
}

impl Table<'_> {
    fn run(&mut self) -> Result {
        self.introduce()?;
        loop {
            self.turning_point = None;
            if self.session.turn() == Turn::Computer {
                self.computer_moves()?;
                continue;
            }
            self.show_board()?;
            while !self.obey()? {}
        }
    }

    fn introduce(&mut self) -> Result {
        let title = Styled::new(Tone::Strong, "Link 4");
        self.console.say(match self.session.computer() {
            Some(computer) => title
                .plain(format_args!(" against {}. You are M, the computer is C.", computer.spec)),
            None => title.plain(" for two players. X starts."),
        })?;
        self.console.say("Type a column from 1 to 7, or hint, undo, help or quit.")
    }

    fn show_board(&mut self) -> Result {
        let (game, seats) = (self.session.game(), self.session.seats());
        self.console.say("")?;
        self.console.say_all(view::board(game.position(), seats, None))?;
        self.console.say("")?;
        if let Turn::Over(outcome) = self.session.turn() {
            self.console.say(seats.result(outcome))?;
            self.console.say(format_args!("Moves: {game}"))?;
            self.console.say(format_args!("Tally: {}", seats.tally(self.session.tally())))?;
        }
        Ok(())
    }

    fn computer_moves(&mut self) -> Result {
        let Some(opponent) = &mut self.opponent else { return Ok(()) };
        let mut context = self.session.computer_context();
        context.limits = interrupt::limits();
        let choice =
            progress::solving(&self.solver, || opponent.choose(self.session.game(), &mut context));
        interrupt::check()?;
        let failed =
            |cause: String| Failure::data(format_args!("the opponent cannot go on: {cause}"));
        let choice = choice.map_err(|error| failed(error.to_string()))?;
        tracing::debug!(column = %choice.play, proved = choice.proved, "the computer chose");
        self.session.play(choice.play).map_err(failed)?;
        self.console.say(format_args!("Computer plays {}", choice.play))
    }

    /// Asks for one command and carries it out. Returns whether the board has changed.
    fn obey(&mut self) -> Result<bool> {
        let is_over = self.session.turn() != Turn::Human;
        let text = self.console.ask(&self.prompt(is_over))?;
        let change = match (Word::of(&text), yes_or_no(&text).filter(|_| is_over)) {
            (Some(Word::Quit), _) | (_, Some(false)) => return Err(Failure::Left),
            (Some(Word::Help), _) => return self.console.say_all(HELP).map(|()| false),
            (Some(Word::Hint), _) if !is_over => return self.hint().map(|()| false),
            (Some(Word::Review), _) => return self.review().map(|()| false),
            (Some(Word::Undo), _) => self.session.undo(),
            (Some(Word::Redo), _) => self.session.redo(),
            (_, Some(true)) => {
                self.session.rematch();
                self.opponent.iter_mut().for_each(|opponent| opponent.new_game());
                Ok(())
            }
            _ if text.eq_ignore_ascii_case("retry") => self.retry(),
            _ if is_over => Err("the game is over; type y, n, review or undo".into()),
            _ => self.drop_disc(&text),
        };
        change.map_or_else(|refusal| self.console.refuse(refusal).map(|()| false), |()| Ok(true))
    }

    fn prompt(&self, is_over: bool) -> String {
        let mover = self.session.game().position().mover();
        match self.session.seats() {
            _ if is_over => "Play again? (y, n or review)".into(),
            Seats::Neutral => format!("{} to move (1-7):", Seats::Neutral.name(mover)),
            Seats::HumanIs(_) => "Your move (1-7):".into(),
        }
    }

    fn drop_disc(&mut self, text: &str) -> std::result::Result<(), Refusal> {
        let column = text
            .parse::<Column>()
            .map_err(|_| "that is not a column; type a number from 1 to 7, or help")?;
        self.session.play(column)
    }

    fn retry(&mut self) -> std::result::Result<(), Refusal> {
        let moves = self
            .turning_point
            .ok_or("there is no turning point to go back to; a review finds it")?;
        self.session.play_on_from(moves);
        Ok(())
    }

    fn hint(&mut self) -> Result {
        let position = self.session.game().position();
        let scores = progress::solving(&self.solver, || {
            self.solver.analyze(position, &interrupt::limits())
        })?;
        self.console.say("With perfect play from both sides, each column:")?;
        self.console.say_all(view::hint(position, &scores))
    }

    fn review(&mut self) -> Result {
        let (game, seats) = (self.session.game(), self.session.seats());
        let review =
            progress::solving(&self.solver, || self.solver.review(game, &interrupt::limits()))?;
        self.console.say_all(link4_review::report(&review, seats))?;
        self.turning_point = link4_review::turning_point(&review, seats);
        self.console.say_all(self.turning_point.map(|_| "Type retry to play on from there."))
    }
}
