//! The Mastermind screen.

use core_scoring::Color;
use play::mastermind::{Ask, Command, Event, MastermindRecord, MastermindSession, words};
use play::text::{Styled, Tone, count};
use play::{Breakdown, Finished, Job, Record, Session};
use ratatui::crossterm::event::KeyCode;

use ratatui::layout::Rect;

use super::coach::{self, ReviewView};
use super::rows::{draw_rows, panel_left};
use crate::system::machine::random_seed;
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen, cycle};
use crate::tui::spot::Spot;

pub struct MastermindScreen {
    session: MastermindSession,
    review: ReviewView,
    /// The guess that is being put together.
    draft: Vec<Option<Color>>,
    cursor: usize,
    warning: Option<Styled>,
}

impl MastermindScreen {
    pub fn new(record: MastermindRecord) -> Self {
        let session = MastermindSession::new(record);
        let draft = vec![None; session.rules().pegs()];
        Self { session, review: ReviewView::default(), draft, cursor: 0, warning: None }
    }

    /// What `attempt` gives, or else a warning on the status line.
    fn or_warn<T>(&mut self, attempt: Result<T, impl std::fmt::Display>) -> Option<T> {
        attempt.map_err(|cause| self.warning = Some(Styled::warning(cause))).ok()
    }

    fn order(&mut self, command: Command) -> Action {
        let attempt = self.session.handle(command);
        for event in self.or_warn(attempt).unwrap_or_default() {
            match event {
                Event::Scored(_) => self.reset_draft(&[]),
                Event::TakenBack(clue) => self.reset_draft(clue.guess.pegs()),
                Event::SetAside(record) => return Action::Keep(record),
                _ => {}
            }
        }
        Action::Stay
    }

    /// Starts on the next guess, from these pegs or from none.
    fn reset_draft(&mut self, pegs: &[Color]) {
        self.draft = (0..self.draft.len()).map(|place| pegs.get(place).copied()).collect();
        self.cursor = 0;
    }

    fn move_cursor(&mut self, step: isize) {
        self.cursor = self.cursor.saturating_add_signed(step).min(self.draft.len() - 1);
    }

    fn type_peg(&mut self, symbol: char) -> Option<()> {
        let one_peg = self.session.rules().change().pegs(1).build().ok()?;
        let code = self.or_warn(one_peg.parse_code(&symbol.to_uppercase().to_string()))?;
        self.draft[self.cursor] = code.pegs().first().copied();
        self.move_cursor(1);
        Some(())
    }

    /// A pasted code fills the draft. Only Enter spends a guess on it.
    fn paste(&mut self, text: &str) {
        if let Some(code) = self.or_warn(self.session.rules().parse_code(text)) {
            self.reset_draft(code.pegs());
        }
    }

    fn turn_peg(&mut self, step: isize) {
        let colors = self.session.rules().colors();
        let peg = &mut self.draft[self.cursor];
        *peg = Some(colors[peg.map_or(0, |color| cycle(color.index(), step, colors.len()))]);
    }

    fn erase(&mut self) {
        if self.draft[self.cursor].is_none() {
            self.move_cursor(-1);
        }
        self.draft[self.cursor] = None;
    }

    fn drafted_guess(&mut self) -> Option<Command> {
        let pegs: Option<Vec<Color>> = self.draft.iter().copied().collect();
        let pegs = self.or_warn(pegs.ok_or("fill every peg first"))?;
        self.or_warn(self.session.rules().code(&pegs)).map(Command::Guess)
    }

    /// Input while the game goes on: it edits the guess, or gives a command.
    fn edit(&mut self, input: Input<'_>) -> Option<Command> {
        use KeyCode::{Backspace, Char, Delete, Down, Enter, Left, Right, Up};
        match input {
            Input::Key(Enter) => return self.drafted_guess(),
            Input::Key(Char('?' | 'h')) => {
                return Some(Command::Coach(coach::toggle_hint(self.session.coach())));
            }
            Input::Key(Char('z')) => return Some(Command::Redo),
            Input::Key(Char(symbol)) if symbol.is_alphanumeric() && symbol != 'q' => {
                self.type_peg(symbol)?
            }
            Input::Key(Left) => self.move_cursor(-1),
            Input::Key(Right) => self.move_cursor(1),
            Input::Key(Up) => self.turn_peg(-1),
            Input::Key(Down) => self.turn_peg(1),
            Input::Key(Backspace | Delete) => self.erase(),
            Input::Paste(text) => self.paste(text),
            Input::Scroll(step) => self.turn_peg(step),
            Input::Click(Spot::Item(place)) if place == self.cursor => self.turn_peg(1),
            Input::Click(Spot::Item(place)) => self.cursor = place.min(self.draft.len() - 1),
            _ => {}
        }
        None
    }

    fn draft_row(&self) -> Styled {
        let slot = |peg: Option<Color>| {
            peg.map_or(" _ ".into(), |color| words::peg(self.session.rules(), color, true))
        };
        self.draft.iter().fold(Styled::default(), |row, &peg| row.then(slot(peg)).plain(" "))
    }

    fn draw_panel(&self, canvas: &mut Canvas<'_>) {
        let (game, rules) = (self.session.game(), self.session.rules());
        let has_room = rules.pegs() <= 7;
        let hidden = if has_room { " ?  " } else { "? " }.repeat(rules.pegs());
        let secret = game
            .revealed()
            .map_or(hidden.trim_end().into(), |code| words::pegs(rules, code.pegs(), has_room));
        let heading = |text: &str| Styled::new(Tone::Strong, text);
        let left = panel_left(game.history());
        let mut y = canvas.put_all(
            left,
            2,
            [heading("The code"), secret, "".into(), heading("Choose from")],
        );
        for colors in rules.colors().chunks(5) {
            colors.iter().fold(left, |x, &color| {
                let key =
                    Spot::key_named(&rules.alphabet().symbol(color).to_lowercase().to_string());
                1 + canvas.maybe_button(x, y, words::peg(rules, color, true), key)
            });
            y += 1;
        }
        let guesses_left = heading(&format!("{} left", count(game.guesses_left(), "guess")));
        let lines = [guesses_left, "".into()].into_iter().chain(coach::advice(
            canvas,
            self.session.coach(),
            rules,
        ));
        canvas.put_all(left, y + 1, lines);
    }
}

impl Screen for MastermindScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.session.coach().review().is_on() {
            return self.review.draw(canvas, self.session.coach(), self.session.rules());
        }
        let (history, is_over) = (self.session.history(), self.session.is_over());
        canvas.title("Mastermind", history.rules());
        let row = draw_rows(canvas, history, (!is_over).then(|| self.draft_row()), &[]);
        if !is_over {
            for place in 0..self.draft.len() {
                canvas.spot(Rect::new(6 + 4 * place as u16, row, 3, 1), Spot::Item(place));
            }
            for (offset, bracket) in [(0, '['), (4, ']')] {
                canvas.put(
                    5 + 4 * self.cursor as u16 + offset,
                    row,
                    Styled::new(Tone::Strong, bracket),
                );
            }
        }
        self.draw_panel(canvas);
        let advice =
            format!("Type a guess like {}, then press Enter.", words::example(history.rules()));
        canvas.status(
            self.warning.clone().or(words::ending(self.session.game())).unwrap_or(advice.into()),
        );
        let offer = |key, command| self.session.allows(command).then_some(key);
        let editing = [
            ("← →", "choose a peg"),
            ("↑ ↓", "change it"),
            ("Backspace", "erase"),
            ("Enter", "guess"),
        ];
        let commands = [
            offer(("n", "play again"), Command::NextGame(0)),
            offer(("?", "hint"), Command::Coach(Ask::Hint)),
            offer(("u", "undo"), Command::Undo),
            offer(("z", "redo"), Command::Redo),
            offer(("v", "review"), Command::Coach(Ask::Review)),
        ];
        canvas.keys(
            editing.map(|key| (!is_over).then_some(key)).into_iter().chain(commands),
            Some("menu"),
        );
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        self.warning.take_if(|_| input.is_deliberate());
        let session = &self.session;
        let command = match input {
            _ if session.coach().review().is_on() => {
                self.review.handle(input, session.coach(), session.rules()).map(Command::Coach)
            }
            Input::Key(KeyCode::Char('v')) => Some(Command::Coach(Ask::Review)),
            Input::Key(KeyCode::Char('u')) => Some(Command::Undo),
            Input::Key(KeyCode::Char('n')) if session.is_over() => {
                Some(Command::NextGame(random_seed()))
            }
            _ if session.is_over() => None,
            _ => self.edit(input),
        };
        command.map_or(Action::of(input), |command| self.order(command))
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }
}
