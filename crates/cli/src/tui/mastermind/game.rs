//! The view in which a person breaks a code, or sets one for another.

use core_scoring::{Color, Rules};
use play::app::{DynSession, OpenSession, View};
use play::mastermind::{Ask, Command, Draft, Event, MastermindSession, Step, words};
use play::stored::Memory;
use play::text::Styled;
use play::{Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, CurrentRow};
use super::coach::CoachPage;
use super::panel;
use super::shortcut::{CROSS_OUT_KEY, FILL_KEY, Shortcut, default_response, number_key};
use crate::system::machine::random_seed;
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::Scroll;
use crate::tui::target::Target;
use crate::tui::view::{Response, ScreenView, session_accessors};

pub struct MastermindView {
    session: OpenSession<MastermindSession>,
    page: CoachPage,
    /// The row of pegs that the player is putting together.
    draft: Draft,
    /// How far the board is scrolled up from the current row.
    scroll: Scroll,
    /// Whether the player who sets a code has chosen to see it.
    shows_secret: bool,
    notice: Option<Notice>,
}

/// What the status line says instead of the game's status, until the next input.
enum Notice {
    Warning(Styled),
    /// The key for giving up has been pressed once. It takes a second press.
    ConfirmGivingUp,
    /// The key for crossing out has been pressed. The colour comes next.
    ChooseColorToCrossOut,
}

impl MastermindView {
    pub fn new(session: OpenSession<MastermindSession>) -> Self {
        Self {
            draft: Draft::new(session.rules()),
            session,
            page: CoachPage::default(),
            scroll: Scroll::default(),
            shows_secret: false,
            notice: None,
        }
    }

    /// Gives `command` to the session, and shows what comes of it.
    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        self.scroll = Scroll::default();
        for event in self.session.handle(command)? {
            self.draft.follow(&event);
            match event {
                Event::Repeats(index) => {
                    self.notice = Some(Notice::Warning(words::repeat_warning(index)));
                }
                Event::SecretSet => self.shows_secret = false,
                _ => {}
            }
        }
        Ok(())
    }

    /// Carries out `input` while the board is shown. `notice` is what the input before it left.
    fn handle_on_board(&mut self, input: Input<'_>, notice: Option<Notice>) -> Result<(), Refusal> {
        let is_confirming = matches!(notice, Some(Notice::ConfirmGivingUp));
        if let Some(Notice::ChooseColorToCrossOut) = notice {
            return self.cross_out(input);
        }
        match Shortcut::of(input, self.session.rules()) {
            Some(Shortcut::Undo) => return self.send(Command::Undo),
            Some(Shortcut::Redo) => return self.send(Command::Redo),
            Some(Shortcut::Review) => return self.send(Command::Coach(Ask::Review)),
            Some(Shortcut::ListCodes) => return self.send(Command::Coach(Ask::ListCodes)),
            Some(Shortcut::Explain) => {
                return self.send(Command::Coach(Ask::Explain(self.draft.code().ok())));
            }
            Some(Shortcut::GiveUp) if !is_confirming && self.session.allows(Command::GiveUp) => {
                self.notice = Some(Notice::ConfirmGivingUp);
                return Ok(());
            }
            Some(Shortcut::GiveUp) => return self.send(Command::GiveUp),
            // The caller quits, through `default_response`.
            Some(Shortcut::Quit) => return Ok(()),
            None => {}
        }
        match input {
            Input::Key(KeyCode::PageUp) => self.scroll.move_by(1),
            Input::Key(KeyCode::PageDown) => self.scroll.move_by(-1),
            _ if !self.session.is_over() => self.handle_in_play(input)?,
            Input::Key(KeyCode::Char('n')) => self.send(Command::NextGame(random_seed()))?,
            _ => {}
        }
        Ok(())
    }

    /// Crosses out or restores the colour that `input` names. Any other input only cancels that.
    fn cross_out(&mut self, input: Input<'_>) -> Result<(), Refusal> {
        let color = match input {
            Input::Click(Target::Color(color)) => color,
            Input::Key(KeyCode::Char(key)) if key.is_alphanumeric() => {
                color_of_key(self.session.rules(), key)?
            }
            _ => return Ok(()),
        };
        self.send(Command::CrossOut(vec![color]))
    }

    /// Carries out `input` while the game goes on. Most input edits the draft.
    fn handle_in_play(&mut self, input: Input<'_>) -> Result<(), Refusal> {
        use KeyCode::{Backspace, Char, Delete, Down, Enter, Left, Right, Tab, Up};
        let rules = self.session.rules();
        let cursor = self.draft.cursor();
        let is_secret = self.session.game().awaits_secret();
        match input {
            Input::Key(Enter) if is_secret => self.send(Command::SetSecret(self.draft.code()?))?,
            Input::Key(Enter) => self.send(Command::Propose(self.draft.code()?))?,
            Input::Key(Char(key @ ('?' | 'h'))) if rules.color(key).is_none() => {
                self.send(Command::Coach(self.next_hint_request()))?;
            }
            Input::Key(Tab) if is_secret => self.shows_secret = !self.shows_secret,
            Input::Key(Char(' ')) if !is_secret => self.draft.toggle_hold(),
            Input::Key(Char(FILL_KEY)) => self.draft.fill_rest()?,
            Input::Key(Char(CROSS_OUT_KEY)) if !is_secret => {
                self.notice = Some(Notice::ChooseColorToCrossOut);
            }
            Input::Key(Char(key)) if key.is_alphanumeric() => {
                self.draft.put(color_of_key(rules, key)?);
            }
            Input::Key(Left) => self.draft.point_at(cursor.saturating_sub(1)),
            Input::Key(Right) => self.draft.point_at(cursor + 1),
            Input::Key(Up) => self.draft.turn(-1),
            Input::Key(Down) => self.draft.turn(1),
            Input::Key(Backspace | Delete) => self.draft.erase(),
            // A pasted code only fills the row. It takes Enter to spend a guess on it.
            Input::Paste(text) => self.draft.fill(&rules.parse_code(text)?),
            Input::Scroll(notches) => self.draft.turn(notches),
            Input::Click(Target::Item(place)) if place == cursor => self.draft.turn(1),
            Input::Click(Target::Item(place)) => self.draft.point_at(place),
            Input::Click(Target::Color(color)) => self.draft.put(color),
            Input::Click(Target::Peg { clue, place }) => {
                if let Some(clue) = self.session.history().clues().get(clue) {
                    self.draft.point_at(place);
                    self.draft.put(clue.guess.pegs()[place]);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What the hint key does next. It shows the hint step by step, and then closes it.
    fn next_hint_request(&self) -> Ask {
        let coach = self.session.coach();
        let is_complete = coach.hint().ready().is_some() && coach.step() == Step::Guess;
        if is_complete { Ask::CloseHint } else { Ask::HintStep }
    }

    fn status_line(&self) -> Styled {
        let game = self.session.game();
        let rules = self.session.rules();
        let is_first_guess = self.session.history().clues().is_empty() && !game.awaits_secret();
        match &self.notice {
            Some(Notice::Warning(warning)) => warning.clone(),
            Some(Notice::ConfirmGivingUp) => {
                let key = Shortcut::GiveUp.key_name(rules);
                Styled::warning(format_args!("press {key} again to give up and see the code"))
            }
            Some(Notice::ChooseColorToCrossOut) => {
                format!("Choose the {} to cross out, or to restore.", rules.noun()).into()
            }
            None if is_first_guess && !game.is_over() => {
                let tip = format!(" Type a guess like {}.", words::example(rules));
                self.session.status().line().plain(tip)
            }
            None => self.session.status().line(),
        }
    }

    fn footer(&self, can_scroll: bool) -> Footer {
        let session = &self.session;
        let game = session.game();
        let rules = session.rules();
        let mut footer = Footer::default();
        if game.is_over() {
            footer.add("n", if game.score().is_some() { "swap and go on" } else { "play again" });
        } else {
            self.add_editing_keys(&mut footer);
        }

        let hint_effect = match self.next_hint_request() {
            Ask::CloseHint => "no hint",
            _ if session.coach().hint().ready().is_some() => "more",
            _ => "hint",
        };
        footer.add_if(session.allows(Command::Coach(Ask::Hint)), "?", hint_effect);
        Shortcut::Undo.add_if(session.allows(Command::Undo), &mut footer, rules);
        Shortcut::Redo.add_if(session.allows(Command::Redo), &mut footer, rules);
        Shortcut::Review.add_if(session.allows(Command::Coach(Ask::Review)), &mut footer, rules);
        Shortcut::GiveUp.add_if(session.allows(Command::GiveUp), &mut footer, rules);
        footer.add_if(can_scroll, "PgUp PgDn", "scroll");
        footer.add("Esc", "menu");
        Shortcut::Quit.add_if(true, &mut footer, rules);
        footer
    }

    fn add_editing_keys(&self, footer: &mut Footer) {
        footer.add("← → ↑ ↓", "edit");
        footer.add("Backspace", "erase");
        if self.session.game().awaits_secret() {
            footer.add("Enter", "set the code");
            footer.add("Tab", if self.shows_secret { "hide it" } else { "show it" });
            return;
        }
        footer.add("Enter", "guess");
        if let Some(place) = self.draft.place_to_hold() {
            footer.add("Space", if self.draft.holes()[place].is_held() { "free" } else { "hold" });
        }
    }
}

/// The colour that `key` stands for, as its symbol or as its number key.
fn color_of_key(rules: Rules, key: char) -> Result<Color, Refusal> {
    if let Some(&color) = rules.colors().iter().find(|&&it| number_key(rules, it) == Some(key)) {
        return Ok(color);
    }
    // Reading the key as a code of one peg gives the same refusal as a wrong symbol at a prompt.
    let one_peg = rules.change().pegs(1).build().unwrap_or(rules);
    let code = one_peg.parse_code(&key.to_ascii_uppercase().to_string())?;
    Ok(code.pegs()[0])
}

impl View for MastermindView {
    session_accessors!();
}

impl ScreenView for MastermindView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let game = self.session.game();
        let rules = self.session.rules();
        if self.session.coach().page().is_some() {
            return self.page.draw(canvas, self.session.coach(), rules);
        }
        let current = if game.is_over() {
            CurrentRow::Empty
        } else if game.awaits_secret() && !self.shows_secret {
            CurrentRow::Secret(&self.draft)
        } else {
            CurrentRow::Draft(&self.draft)
        };
        let layout = BoardLayout::fitting(game.history(), canvas.size());

        canvas.title(&words::title(game), rules);
        layout.draw(canvas, current, &[], self.scroll.offset_within(layout.hidden_rows()));
        panel::draw(canvas, layout, &self.session);
        canvas.status(self.status_line());
        self.footer(layout.hidden_rows() > 0).draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        let rules = self.session.rules();
        let notice = self.notice.take_if(|_| input.is_deliberate());
        let is_crossing_out = matches!(notice, Some(Notice::ChooseColorToCrossOut));

        if self.session.coach().page().is_some() {
            let Some(request) = self.page.handle(input, rules) else {
                return Response::default_for(input);
            };
            // Closing a page is never refused.
            let _ = self.send(Command::Coach(request));
            return Response::Stay;
        }

        if let Err(refusal) = self.handle_on_board(input, notice) {
            self.notice = Some(Notice::Warning(Styled::warning(refusal)));
        }
        if is_crossing_out { Response::Stay } else { default_response(input, rules) }
    }

    fn size(&self, window: Size) -> Size {
        if self.session.coach().page().is_some() {
            CoachPage::size(window, self.session.coach(), self.session.rules())
        } else {
            BoardLayout::canvas_size(self.session.history(), window)
        }
    }
}
