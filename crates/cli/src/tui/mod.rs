//! The full-screen interface.

mod app;
mod disc;
mod events;
mod link4;
mod list;
mod mastermind;
mod menu;
mod paint;
mod past;
mod runner;
mod screen;
mod spot;
mod terminal;
#[cfg(test)]
mod tests;
mod wrap;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};

use play::stored::Memory;
use play::{Activity, Worker};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};

use self::app::App;
pub use self::app::Options;
use self::runner::{Outcome, Runner};
use self::terminal::Terminal;
pub use self::terminal::is_possible;
use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, warn};
use crate::system::signals::{self, Asker, JobControl};

/// What ends the wait between two frames.
enum Wake {
    Terminal(std::io::Result<Event>),
    Job(Outcome),
    JobControl(JobControl),
    /// A signal asks the program to end.
    End,
}

/// Shows `activity`, or else the menu, until the player leaves.
pub fn run(
    console: &mut Console,
    options: Options,
    worker: Worker,
    memory: Memory,
    activity: Option<Activity>,
) -> Result {
    let (sender, wakes) = mpsc::channel();
    let jobs = sender.clone();
    let runner = Runner::new(worker, move |outcome| drop(jobs.send(Wake::Job(outcome))));
    let mut app = App::new(options, runner, memory, activity);
    listen_to_signals(&sender);

    let mut terminal = Terminal::take_over(options.color)?;
    std::thread::spawn(move || while sender.send(Wake::Terminal(event::read())).is_ok() {});
    let outcome = catch_unwind(AssertUnwindSafe(|| event_loop(&mut terminal, &mut app, &wakes)));
    console.discard_typing();
    terminal.release();

    // The screen has vanished, so this is all that the terminal shows of the games.
    let said = app.records().into_iter().try_for_each(|record| match record.is_over() {
        true => console.say_all(record.parting()),
        false => console.say_verbatim(&resume::advice(record)),
    });
    let said = said.and_then(|()| app.partings().try_for_each(|line| console.say_verbatim(&line)));
    app.troubles().iter().for_each(|trouble| warn("note", trouble));
    outcome.unwrap_or_else(|panic| resume_unwind(panic)).and(said)
}

fn listen_to_signals(wakes: &Sender<Wake>) {
    let (ending, controlling) = (wakes.clone(), wakes.clone());
    signals::on_end(move || drop(ending.send(Wake::End)));
    let notify = Box::new(move |request| drop(controlling.send(Wake::JobControl(request))));
    signals::register_screen(signals::Screen { restore: terminal::restore, notify });
    signals::end_when_terminal_closes();
}

fn event_loop(terminal: &mut Terminal, app: &mut App, wakes: &Receiver<Wake>) -> Result {
    loop {
        check_signals()?;
        app.settle();
        terminal.draw(|buffer| app.draw(buffer))?;
        let first = match app.time_to_next_frame() {
            Some(time) => wakes.recv_timeout(time).ok(),
            None => wakes.recv().ok(),
        };
        if first.is_none() {
            app.next_frame()?;
        }
        // All that is waiting is handled, and then one frame is drawn.
        for wake in first.into_iter().chain(wakes.try_iter()) {
            obey(wake, terminal, app)?;
        }
        // Lets the tests check that a panic restores the terminal. Release builds lack it.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("PEGDROP_TEST_PANIC").is_none(), "PEGDROP_TEST_PANIC is set");
    }
}

fn obey(wake: Wake, terminal: &mut Terminal, app: &mut App) -> Result {
    let is_control = |event: &Event, letter| {
        event.as_key_press_event().is_some_and(|key| {
            (key.modifiers, key.code) == (KeyModifiers::CONTROL, KeyCode::Char(letter))
        })
    };
    match wake {
        Wake::Terminal(Ok(event)) if is_control(&event, 'z') => {
            terminal.lend(|| signals::suspend(Asker::Keyboard))?
        }
        Wake::Terminal(Ok(event)) if is_control(&event, 'l') => terminal.clear()?,
        Wake::Terminal(Ok(event)) => app.handle(event)?,
        Wake::Terminal(Err(error)) => {
            return Err(Failure::data(format_args!("cannot read the terminal: {error}")));
        }
        Wake::Job(outcome) => app.accept(outcome)?,
        Wake::JobControl(JobControl::Suspend) => {
            terminal.lend(|| signals::suspend(Asker::Signal))?
        }
        Wake::JobControl(JobControl::Continued) => terminal.lend(|| ())?,
        Wake::End => check_signals()?,
    }
    Ok(())
}
