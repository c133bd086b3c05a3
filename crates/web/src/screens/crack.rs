//! Mastermind, in which the computer breaks the code.

use core_scoring::Feedback;
use maud::{Markup, html};
use play::crack::{Command, CrackRecord, CrackSession, Phase, words};
use play::mastermind::words::code;
use play::stored::Memory;
use play::text::Styled;
use play::{Breakdown, Finished, Job, Record, Refusal, Session};

use super::{Reaction, Screen, options};
use crate::parts::{coach, pegs};
use crate::ui::{Action, Ui, styled, waiting};

pub struct Crack {
    session: CrackSession,
    exact: usize,
    non_exact: usize,
}

impl Crack {
    pub fn new(record: CrackRecord) -> Self {
        Self { session: CrackSession::new(record), exact: 0, non_exact: 0 }
    }

    fn feedback(&self) -> Result<Feedback, Refusal> {
        Ok(self.session.history().rules().feedback(self.exact, self.non_exact)?)
    }

    fn news(&self) -> Markup {
        let history = self.session.history();
        html! {
            @match self.session.phase() {
                Phase::Asking(guess) => {
                    @if history.clues().is_empty() { "Think of a code. " }
                    "Guess " (history.clues().len() + 1) " is " (styled(&code(history.rules(), guess))) ". "
                    strong { "How close is it?" }
                },
                Phase::Conflict(indices) => { (styled(&Styled::warning(words::conflict(indices)))) " Press the key pegs of the wrong one." },
                Phase::Correcting(index) => strong { "Give the right answer for guess " (index + 1) "." },
                _ => (words::ending(&self.session).as_ref().map_or(waiting("The computer is thinking"), styled)),
            }
        }
    }

    fn rack(&self, ui: &Ui<'_>) -> Markup {
        let (history, phase) = (self.session.history(), self.session.phase());
        let rules = history.rules();
        let current = match phase {
            Phase::Asking(guess) => {
                Some((pegs::code(rules, guess), pegs::keys(rules, self.feedback().ok())))
            }
            _ => None,
        };
        let end_of_clue = |index: usize, keys| {
            let is_doubted = match phase {
                Phase::Conflict(indices) => indices.contains(&index),
                _ => *phase == Phase::Correcting(index),
            };
            html! {
                button.correct.doubted[is_doubted] type="button" data-do=(ui.on(Action::Crack(Command::Correct(index, None))))
                    aria-label={ (history.clues()[index].feedback) "; correct clue " (index + 1) } { (keys) }
            }
        };
        pegs::Rows { history, top: None, current, end_of_clue: &end_of_clue }.view()
    }

    fn tray(&self, ui: &Ui<'_>) -> Markup {
        let counter = |label: &str, class: &str, chosen: usize, action: fn(usize) -> Action| {
            html! {
                div.counter role="group" aria-label=(label) data-arrows {
                    span.legend { span class={ "key " (class) } {} " " (label) }
                    @for number in 0..=self.session.history().rules().pegs() {
                        (ui.button(&number.to_string(), action(number)).pressed(number == chosen))
                    }
                }
            }
        };
        let can_answer =
            self.feedback().is_ok_and(|feedback| self.session.allows(Command::Answer(feedback)));
        html! {
            div.tray {
                @if !self.session.is_over() {
                    (counter("Exact", "exact", self.exact, Action::Exact))
                    (counter("Non-exact", "near", self.non_exact, Action::NonExact))
                }
                div.controls {
                    (ui.button("Undo", Action::Crack(Command::Undo)).key("u").enabled(self.session.allows(Command::Undo)))
                    @if self.session.is_over() { (ui.button("Play again", Action::Crack(Command::NextGame)).key("n").primary()) }
                    @else { (ui.button("Answer", Action::Submit).key("Enter").primary().enabled(can_answer)) }
                }
            }
        }
    }
}

impl Screen for Crack {
    fn title(&self) -> String {
        "Crack my code".into()
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let (session, rules) = (&self.session, self.session.history().rules());
        let offer = |ask| (Action::Crack(Command::Coach(ask)), session.allows(Command::Coach(ask)));
        html! {
            section.play.crack {
                div.stage { h1 { (self.title()) } (ui.status(self.news())) (self.rack(ui)) (self.tray(ui)) }
                div.panel.card {
                    h2 { "Your code: " (options::summary(rules)) }
                    p.palette { @for &color in rules.colors() { (pegs::peg(rules, color)) } }
                    (pegs::legend())
                    p.faint { "No peg counts twice. To correct an answer, choose its key pegs." }
                    div.controls { (coach::buttons(ui, session.coach(), offer)) }
                    (coach::advice(session.coach(), rules))
                }
            }
        }
    }

    fn act(&mut self, action: Action, _: &mut Memory) -> Reaction {
        match (action, self.feedback()) {
            (Action::Crack(command), _) => return Reaction::of(&mut self.session, command),
            (Action::Submit, Err(refusal)) => return Reaction::warn(refusal),
            (Action::Submit, Ok(feedback)) => {
                (self.exact, self.non_exact) = (0, 0);
                return Reaction::of(&mut self.session, Command::Answer(feedback));
            }
            (Action::Exact(number), _) => self.exact = number,
            (Action::NonExact(number), _) => self.non_exact = number,
            _ => {}
        }
        Reaction::Done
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
