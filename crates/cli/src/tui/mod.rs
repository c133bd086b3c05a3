//! The full-screen interface.

mod app;
mod board;
mod crack;
mod job;
mod link4;
mod link4_review;
mod mastermind;
mod mastermind_coach;
mod menu;
mod paint;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event};

use self::app::App;
use self::job::Workshop;
pub use self::terminal::restore as restore_terminal;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::session::Session;
use crate::{interrupt, line};

/// The time that a falling disc takes for each row.
const FRAME: Duration = Duration::from_millis(35);

#[derive(Clone, Copy)]
pub struct Options {
    pub color: bool,
    pub animation: bool,
}

/// What ends the wait between two frames.
enum Wake {
    Terminal(std::io::Result<Event>),
    /// A search has finished, or a signal has arrived.
    Other,
}

/// Shows `session`, or else the menu, until the player leaves.
pub fn run(console: &mut Console, options: Options, session: Option<Session>) -> Result {
    let (sender, wakes) = mpsc::channel();
    let waker = |sender: mpsc::Sender<Wake>| move || drop(sender.send(Wake::Other));
    interrupt::on_signal(waker(sender.clone()));
    let mut app = App::new(options, Workshop::new(waker(sender.clone())), session)?;

    let mut terminal = terminal::take_over(options.color).inspect_err(|_| terminal::restore())?;
    std::thread::spawn(move || while sender.send(Wake::Terminal(event::read())).is_ok() {});
    let outcome = catch_unwind(AssertUnwindSafe(|| event_loop(&mut terminal, &mut app, &wakes)));
    terminal::release(terminal);

    let said = app
        .resume_commands()
        .into_iter()
        .try_for_each(|command| line::say_resume(console, Some(command)));
    outcome.unwrap_or_else(|panic| resume_unwind(panic)).and(said)
}

fn event_loop(terminal: &mut terminal::Terminal, app: &mut App, wakes: &Receiver<Wake>) -> Result {
    loop {
        interrupt::check()?;
        app.update()?;
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let wake =
            if app.is_animating() { wakes.recv_timeout(FRAME).ok() } else { wakes.recv().ok() };
        match wake {
            Some(Wake::Terminal(Ok(event))) => app.handle(&event)?,
            Some(Wake::Terminal(Err(error))) => {
                return Err(Failure::data(format_args!("cannot read the terminal: {error}")));
            }
            Some(Wake::Other) => {}
            None => app.next_frame(),
        }
        // Lets the tests check that a panic restores the terminal. Release builds lack it.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("PEGDROP_TEST_PANIC").is_none(), "PEGDROP_TEST_PANIC is set");
    }
}
