//! The line interface: prompts on a terminal, and a readable transcript through a pipe.
//!
//! It shows each screen of [`play::app`] as a [`Prompt`], which prints what has happened and then
//! asks for one line. A screen with a session needs only a [`dialogue::Dialogue`], which turns the
//! session's events into text and a typed line into a command.

mod coach;
mod consent;
mod course;
mod crack;
mod dialogue;
mod explore;
pub mod history;
mod keywords;
mod link4;
mod mastermind;
mod menu;
mod position;
mod prompt;
mod puzzle;
mod runner;
mod settings;
mod statistics;

use core_scoring::Code;
use play::Record;
use play::app::{Action, App, Host, Screen, View};
use play::crack::CrackRecord;
use play::stored::Memory;

use self::consent::ConsentPrompt;
pub use self::consent::ask_to_run_program;
use self::course::CourseDialogue;
pub use self::course::print_lessons;
use self::crack::{CrackDialogue, Demonstration};
use self::dialogue::PromptSession;
use self::explore::ExploreDialogue;
use self::history::HistoryPrompt;
use self::link4::Link4Dialogue;
use self::mastermind::MastermindDialogue;
use self::menu::MenuPrompt;
use self::prompt::Prompt;
use self::puzzle::PuzzleDialogue;
pub use self::runner::ForegroundRunner;
use self::statistics::StatisticsDialogue;
use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, print_diagnostic};
use crate::system::memory;

type LineApp = App<Box<dyn Prompt>>;

/// Shows the `first` screen, or else the menu, until the player leaves. However that ends, it then
/// says how to return to unfinished work.
pub fn run(
    console: &mut Console,
    runner: &mut ForegroundRunner,
    memory: Memory,
    host: Host,
    first: Option<Screen>,
) -> Result {
    // A command that opens one screen may be part of a script, which must never meet the menu.
    let offers_menu = first.is_none();
    let mut app = App::new(memory, host, first, |screen, _| prompt_for(screen));
    let outcome = converse(console, runner, &mut app, offers_menu);

    console.discard_typing();
    if matches!(outcome, Err(Failure::OutputClosed)) {
        return outcome;
    }
    let printed = print_resume_commands(console, &app);
    outcome.and(printed)
}

/// Shows how the computer breaks `secret`, with nobody to ask.
pub fn demonstrate(
    console: &mut Console,
    runner: &mut ForegroundRunner,
    host: Host,
    record: CrackRecord,
    secret: Code,
) -> Result {
    let first = Some(Record::Crack(record).into());
    let mut app = App::new(memory::unstored(), host, first, move |screen, _| match screen {
        Screen::Crack(session) => PromptSession::boxed(session, Demonstration { secret }),
        other => prompt_for(other),
    });
    converse(console, runner, &mut app, false)
}

fn prompt_for(screen: Screen) -> Box<dyn Prompt> {
    match screen {
        Screen::Menu(_) => Box::new(MenuPrompt::default()),
        Screen::History => Box::new(HistoryPrompt::default()),
        Screen::Consent(game) => Box::new(ConsentPrompt { game }),
        Screen::Link4(session) => PromptSession::boxed(session, Link4Dialogue::default()),
        Screen::Mastermind(session) => PromptSession::boxed(session, MastermindDialogue::default()),
        Screen::Crack(session) => PromptSession::boxed(session, CrackDialogue),
        Screen::Explore(session) => PromptSession::boxed(session, ExploreDialogue::default()),
        Screen::Puzzles(session) => PromptSession::boxed(session, PuzzleDialogue::default()),
        Screen::Course(session) => PromptSession::boxed(session, CourseDialogue::default()),
        Screen::Statistics(session) => PromptSession::boxed(session, StatisticsDialogue),
        // `Screen` is non-exhaustive. A missing prompt fails the test that opens each menu item.
        _ => unreachable!("the line interface has no prompt for {screen:?}"),
    }
}

/// Takes turns with the player until they leave. Unless it `offers_menu`, going back from the first
/// screen ends it too.
fn converse(
    console: &mut Console,
    runner: &mut ForegroundRunner,
    app: &mut LineApp,
    offers_menu: bool,
) -> Result {
    let mut shown_screen = None;
    loop {
        print_warnings(app);
        if shown_screen != Some(app.screen_id()) {
            shown_screen = Some(app.screen_id());
            app.update(|prompt, memory| prompt.enter(console, memory))?;
        }
        while let Some(job) = app.job() {
            app.accept(runner.run(job)?).map_err(Failure::data)?;
            print_warnings(app);
        }

        match app.update(|prompt, memory| prompt.take_turn(console, memory))? {
            Some(Action::Back) if !offers_menu && app.views().count() == 1 => return Ok(()),
            Some(action) => app.perform(action),
            None => {}
        }
    }
}

fn print_warnings(app: &mut LineApp) {
    for warning in app.new_warnings() {
        print_diagnostic("note", warning);
    }
    app.perform(Action::DismissWarnings);
}

/// Prints the command that reopens each unfinished game. An analysis gets one only if no game is
/// open, since a script reads the last line as the command that resumes its game.
fn print_resume_commands(console: &mut Console, app: &LineApp) -> Result {
    let games: Vec<Record> = app.views().filter_map(|view| view.session()?.record()).collect();
    let commands: Vec<String> = if games.is_empty() {
        app.views().filter_map(|view| view.resume_advice()).collect()
    } else {
        games.iter().filter_map(|game| resume::advice(game, app.memory())).collect()
    };
    for command in resume::stored_analyses_advice(app.memory()).into_iter().chain(commands) {
        console.print_verbatim(&command)?;
    }
    Ok(())
}
