//! Mastermind, in which a person breaks the code.

use maud::{Markup, html};
use play::mastermind::{
    Command, Draft, Event, Hole, MastermindRecord, MastermindSession, Origin, Step, words,
};
use play::stored::Memory;
use play::text::count;
use play::{Breakdown, Finished, Job, Record, Refusal, Session};

use super::{Reaction, Screen, options};
use crate::parts::{coach, pegs};
use crate::ui::{Action, Ui, styled};
use crate::{host, link};

pub struct Mastermind {
    session: MastermindSession,
    draft: Draft,
    /// Giving up takes two presses.
    is_giving_up: bool,
}

impl Mastermind {
    pub fn new(record: MastermindRecord) -> Self {
        let draft = Draft::new(record.history().rules());
        Self { session: MastermindSession::new(record), draft, is_giving_up: false }
    }

    fn submit(&mut self) -> Result<Reaction, Refusal> {
        let code = self.draft.code()?;
        let command =
            if self.session.game().awaits_secret() { Command::SetSecret } else { Command::Propose };
        self.order(command(code))
    }

    fn order(&mut self, command: Command) -> Result<Reaction, Refusal> {
        let mut reaction = Reaction::Done;
        for event in self.session.handle(command)? {
            match event {
                Event::Scored(_) => self.draft.clear(),
                Event::TakenBack(clue) => self.draft.fill(&clue.guess),
                Event::Repeats(index) => reaction = Reaction::Say(words::repeat_warning(index)),
                Event::SecretSet => self.draft = Draft::new(self.session.rules()),
                Event::SetAside(_) => {
                    (self.draft, reaction) = (Draft::new(self.session.rules()), Reaction::NewGame)
                }
                _ => {}
            }
        }
        Ok(reaction)
    }

    fn news(&self) -> Markup {
        let (game, clues) = (self.session.game(), self.session.history().clues());
        let left = count(self.session.rules().guesses() - clues.len(), "guess");
        html! {
            @match (words::ending(game), game.score(), clues.last()) {
                (Some(ending), ..) => (styled(&ending)),
                (_, Some(score), _) if game.awaits_secret() => {
                    strong { "Player " (score.setter()) ", set a code." } " Player " (score.breaker()) ", look away."
                },
                (.., Some(clue)) => { "Guess " (clues.len()) ": " strong { (clue.feedback) "." } " " (left) " left." },
                (_, Some(score), None) => { strong { "Player " (score.breaker()) ", break the code." } " You have " (left) "." },
                _ => { strong { "Choose your pegs." } " You have " (left) "." },
            }
        }
    }

    fn name_of(&self, hole: Hole) -> String {
        hole.color().map_or("empty".into(), |color| pegs::name(self.session.rules(), color))
    }

    /// For a screen reader. It is silent on an empty row, and on a code that must stay secret.
    fn draft_in_words(&self) -> String {
        let holes = self.draft.holes();
        if self.session.game().awaits_secret() || holes.iter().all(|&hole| hole == Hole::Empty) {
            return String::new();
        }
        holes.iter().map(|&hole| self.name_of(hole)).collect::<Vec<_>>().join(", ")
    }

    fn draft_holes(&self, ui: &Ui<'_>) -> Markup {
        let rules = self.session.rules();
        html! {
            @for (place, hole) in self.draft.holes().iter().enumerate() {
                @let name = self.name_of(*hole);
                button.hole.held[hole.is_held()] type="button" data-do=(ui.on(Action::Hole(place)))
                    aria-current=[(place == self.draft.cursor()).then_some(true)]
                    aria-label={ "Peg " (place + 1) ": " (name) @if hole.is_held() { ", held" } } {
                    @if let Some(color) = hole.color() { (pegs::peg(rules, color)) }
                }
            }
        }
    }

    fn rack(&self, ui: &Ui<'_>) -> Markup {
        let (game, rules) = (self.session.game(), self.session.rules());
        let top = match game.revealed() {
            Some(secret) => pegs::code(rules, &secret),
            None if game.awaits_secret() => self.draft_holes(ui),
            None => {
                html! { @for _ in 0..rules.pegs() { span.hole.covered aria-hidden="true" { "?" } } }
            }
        };
        let is_guessing = !game.is_over() && !game.awaits_secret();
        let current = is_guessing.then(|| (self.draft_holes(ui), pegs::keys(rules, None)));
        pegs::Rows {
            history: game.history(),
            top: Some(top),
            current,
            end_of_clue: &|_, keys| keys,
        }
        .view()
    }

    fn tray(&self, ui: &Ui<'_>) -> Markup {
        let (game, rules) = (self.session.game(), self.session.rules());
        let is_held = self.draft.place_to_hold().map(|place| self.draft.holes()[place].is_held());
        html! {
            div.tray {
                p.hidden role="status" { (self.draft_in_words()) }
                @if game.is_over() {
                    @let label = if game.score().is_some() { "Swap and go on" } else { "Play again" };
                    div.controls { (ui.button(label, Action::Mastermind(Command::NextGame(host::random_seed()))).key("n").primary()) }
                } @else {
                    div.colors role="group" aria-label="The colours" data-arrows {
                        @for (number, &color) in (1..).zip(rules.colors()) {
                            @let has_digits = rules.colors().iter().any(|&color| rules.symbol(color).is_ascii_digit());
                            button type="button" data-do=(ui.on(Action::Peg(color)))
                                data-key={ (rules.symbol(color).to_lowercase()) @if !has_digits { " " (number % 10) } } {
                                (pegs::peg(rules, color))
                            }
                        }
                    }
                    div.controls {
                        (ui.button("Erase", Action::Erase).key("Backspace"))
                        @if !game.awaits_secret() {
                            (ui.button("Hold", Action::Hold).key("h").enabled(is_held.is_some()).pressed(is_held == Some(true)))
                        }
                        @let label = if game.awaits_secret() { "Hide the code" } else { "Guess" };
                        (ui.button(label, Action::Submit).key("Enter").primary().enabled(self.draft.code().is_ok()))
                    }
                }
            }
        }
    }

    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let (session, game) = (&self.session, self.session.game());
        let offer =
            |command: Command| (Action::Mastermind(command.clone()), session.allows(command));
        let ((undo, can_undo), share) = (offer(Command::Undo), words::share(game));
        html! {
            div.controls {
                (coach::buttons(ui, session.coach(), |ask| offer(Command::Coach(ask))))
                @if matches!(game.origin(), Origin::Seed(_)) { (ui.button("Undo", undo).key("u").enabled(can_undo)) }
                @if session.allows(Command::GiveUp) {
                    (ui.button(if self.is_giving_up { "Really give up" } else { "Give up" }, Action::GiveUp))
                }
            }
            (coach::advice(session.coach(), session.rules()))
            div.controls {
                @if let Some(hint) = session.coach().hint().ready().filter(|_| session.coach().step() == Step::Guess) {
                    (ui.button("Take that guess", Action::Fill(hint.best.play)).key("t"))
                }
            }
            div { @if let Some(score) = game.score() { h2 { "Score" } p { (words::score(score)) } p.faint { (words::SCORING) } } }
            h2 { (options::summary(session.rules())) }
            (pegs::legend())
            p.faint { "A peg that you hold stays for the next guess." }
            @if let Some(query) = link::write::code(game) {
                // The first line is a heading.
                (ui.share(if share.is_empty() { "this code" } else { "your result" }, share.get(1..).unwrap_or_default(), &query))
            }
        }
    }
}

impl Screen for Mastermind {
    fn title(&self) -> String {
        words::title(self.session.game())
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        html! {
            section.play {
                div.stage { h1 { (self.title()) } (ui.status(self.news())) (self.rack(ui)) (self.tray(ui)) }
                div.panel.card { (self.panel(ui)) }
            }
        }
    }

    fn act(&mut self, action: Action, _: &mut Memory) -> Reaction {
        let was_giving_up = std::mem::take(&mut self.is_giving_up);
        match action {
            Action::Mastermind(command) => {
                return self.order(command).unwrap_or_else(Reaction::warn);
            }
            Action::Submit => return self.submit().unwrap_or_else(Reaction::warn),
            Action::GiveUp if was_giving_up => {
                return Reaction::of(&mut self.session, Command::GiveUp);
            }
            Action::GiveUp => self.is_giving_up = true,
            Action::Peg(color) => self.draft.put(color),
            Action::Hole(place) => self.draft.point_at(place),
            Action::Fill(code) => self.draft.fill(&code),
            Action::Erase => self.draft.erase(),
            Action::Hold => self.draft.toggle_hold(),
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
