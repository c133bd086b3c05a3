//! The Mastermind screen.

use core_scoring::Color;
use ratatui::crossterm::event::KeyCode;

use super::job::Workshop;
use super::mastermind_coach::{Coach, draw_rows, panel_left};
use super::menu::cycle;
use super::paint::Canvas;
use super::screen::{Action, Input, Screen};
use crate::args::random_seed;
use crate::failure::Result;
use crate::session::Refusal;
use crate::session::mastermind::MastermindSession;
use crate::styled::{Styled, Tone, count, sentence};
use crate::view::mastermind as view;

type Attempt = std::result::Result<(), Refusal>;

pub struct MastermindScreen {
    session: MastermindSession,
    coach: Coach,
    /// The guess that is being put together.
    draft: Vec<Option<Color>>,
    cursor: usize,
    refusal: Option<Refusal>,
}

impl MastermindScreen {
    pub fn new(session: MastermindSession, workshop: Workshop) -> Self {
        let draft = vec![None; session.rules().pegs()];
        Self { session, coach: Coach::new(workshop), draft, cursor: 0, refusal: None }
    }

    /// Starts on the next guess, from these pegs or from none.
    fn reset_draft(&mut self, pegs: &[Color]) {
        self.draft =
            (0..self.session.rules().pegs()).map(|place| pegs.get(place).copied()).collect();
        self.cursor = 0;
        self.coach.forget_hint();
    }

    fn move_cursor(&mut self, step: isize) {
        self.cursor = self.cursor.saturating_add_signed(step).min(self.draft.len() - 1);
    }

    fn type_peg(&mut self, symbol: char) -> Attempt {
        let rules = self.session.rules();
        let one_peg = rules.change().pegs(1).build().map_err(|error| error.to_string())?;
        let code = one_peg
            .parse_code(&symbol.to_uppercase().to_string())
            .map_err(|error| error.to_string())?;
        self.draft[self.cursor] = code.pegs().first().copied();
        self.move_cursor(1);
        Ok(())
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

    fn send(&mut self) -> Attempt {
        let pegs: Vec<Color> =
            self.draft.iter().copied().collect::<Option<_>>().ok_or("fill every peg first")?;
        self.session.guess(self.session.rules().code(&pegs).map_err(|error| error.to_string())?)?;
        self.reset_draft(&[]);
        Ok(())
    }

    /// Keys that edit or send the guess. `None` if the key is not one of them.
    fn edit(&mut self, key: KeyCode) -> Option<Attempt> {
        use KeyCode::{Backspace, Char, Delete, Down, Enter, Left, Right, Up};
        match key {
            Enter => return Some(self.send()),
            Char('?' | 'h') => self.coach.toggle_hint(self.session.history()),
            Char('z') => return Some(self.session.redo().map(|_| self.reset_draft(&[]))),
            Char(symbol) if symbol.is_alphanumeric() && symbol != 'q' => {
                return Some(self.type_peg(symbol));
            }
            Left => self.move_cursor(-1),
            Right => self.move_cursor(1),
            Up => self.turn_peg(-1),
            Down => self.turn_peg(1),
            Backspace | Delete => self.erase(),
            _ => return None,
        }
        Some(Ok(()))
    }

    fn draft_row(&self) -> Styled {
        let slot = |peg: Option<Color>| {
            peg.map_or(" _ ".into(), |color| view::peg(self.session.rules(), color, true))
        };
        self.draft.iter().fold(Styled::default(), |row, &peg| row.then(slot(peg)).plain(" "))
    }

    fn panel(&self) -> Vec<Styled> {
        let (game, rules) = (self.session.game(), self.session.rules());
        let has_room = rules.pegs() <= 7;
        let hidden = if has_room { " ?  " } else { "? " }.repeat(rules.pegs());
        let secret = game
            .revealed()
            .map_or(hidden.trim_end().into(), |code| view::pegs(rules, code.pegs(), has_room));
        let heading = |text: &str| Styled::new(Tone::Strong, text);
        let mut lines = vec![heading("The code"), secret, "".into(), heading("Choose from")];
        lines.extend(rules.colors().chunks(5).map(|colors| view::pegs(rules, colors, true)));
        lines.extend([
            "".into(),
            heading(&format!("{} left", count(game.guesses_left(), "guess"))),
            "".into(),
        ]);
        lines.extend(self.coach.advice());
        lines
    }
}

impl Screen for MastermindScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.coach.is_reviewing() {
            return self.coach.draw_review(canvas);
        }
        let (history, is_over) = (self.session.history(), self.session.is_over());
        canvas.title("Mastermind", history.rules());
        let row = draw_rows(canvas, history, (!is_over).then(|| self.draft_row()), &[]);
        if !is_over {
            for (offset, bracket) in [(0, '['), (4, ']')] {
                canvas.put(
                    5 + 4 * self.cursor as u16 + offset,
                    row,
                    Styled::new(Tone::Strong, bracket),
                );
            }
        }
        canvas.put_all(panel_left(history), 2, self.panel());
        let advice =
            format!("Type a guess like {}, then press Enter.", view::example(history.rules()));
        let refusal =
            self.refusal.as_ref().map(|refusal| Styled::new(Tone::Fair, sentence(refusal)));
        canvas.status(refusal.or(view::ending(self.session.game())).unwrap_or(advice.into()));
        canvas.keys(if is_over {
            [&[("n", "play again"), ("v", "review")], &[("Esc", "menu"), ("q", "quit")]]
        } else {
            [
                &[
                    ("← →", "choose a peg"),
                    ("↑ ↓", "change it"),
                    ("Backspace", "erase"),
                    ("Enter", "guess"),
                ],
                &[
                    ("?", "hint"),
                    ("u", "undo"),
                    ("z", "redo"),
                    ("v", "review"),
                    ("Esc", "menu"),
                    ("q", "quit"),
                ],
            ]
        });
    }

    fn handle(&mut self, input: Input) -> Action {
        if self.coach.is_reviewing() {
            return self.coach.handle_review(input);
        }
        let Input::Key(key) = input else { return Action::Stay };
        let attempt = match key {
            KeyCode::Char('v') => Some(self.coach.open_review(self.session.history())),
            KeyCode::Char('u') => {
                Some(self.session.undo().map(|clue| self.reset_draft(clue.guess.pegs())))
            }
            KeyCode::Char('n') if self.session.is_over() => {
                self.session = self.session.next_game(random_seed());
                Some(Ok(()))
            }
            _ if self.session.is_over() => None,
            _ => self.edit(key),
        };
        self.refusal = attempt.clone().and_then(Attempt::err);
        attempt.map_or(Action::of(input), |_| Action::Stay)
    }

    fn update(&mut self) -> Result {
        self.coach.update();
        Ok(())
    }

    fn resume_command(&self) -> Option<String> {
        self.session.resume_command()
    }
}
