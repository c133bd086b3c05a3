//! The full-screen interface.
//!
//! The event loop in this file waits for input or for a finished job, hands that to
//! [`app::FullScreen`], and then draws one frame. Each screen of [`play::app`] has a view here,
//! which draws on a [`canvas::Canvas`] and turns keys and clicks into commands.

mod app;
mod canvas;
mod disc;
mod footer;
mod input;
mod link4;
mod list;
mod mastermind;
mod menu;
mod runner;
mod stored;
mod target;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};

use play::Worker;
use play::app::{Host, Screen};
use play::stored::Memory;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};

use self::app::FullScreen;
pub use self::app::Options;
use self::runner::{BackgroundRunner, JobResult};
use self::terminal::Terminal;
pub use self::terminal::is_supported;
use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::signals::{self, JobControl, SuspendSource};

/// What another thread sends to wake the event loop.
enum Message {
    /// A key, a click, a paste or a new window size.
    Terminal(std::io::Result<Event>),
    /// A search has ended.
    Job(JobResult),
    /// The shell suspends or continues the program.
    JobControl(JobControl),
    /// A signal asks the program to end.
    End,
}

/// Shows the `first` screen, or else the menu, until the player leaves.
pub fn run(
    console: &mut Console,
    options: Options,
    worker: Worker,
    memory: Memory,
    host: Host,
    first: Option<Screen>,
) -> Result {
    // A message cannot be sent once the loop has ended, and then nobody needs it.
    let (sender, messages) = mpsc::channel();
    let job_sender = sender.clone();
    let runner = BackgroundRunner::new(worker, move |result| {
        let _ = job_sender.send(Message::Job(result));
    });
    let mut full_screen = FullScreen::new(options, runner, memory, host, first);
    forward_signals(&sender);

    let mut terminal = Terminal::take_over(options.color)?;
    std::thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
    // Even after a panic, the terminal is given back and the resume commands are printed.
    let outcome =
        catch_unwind(AssertUnwindSafe(|| event_loop(&mut terminal, &mut full_screen, &messages)));
    console.discard_typing();
    terminal.release();

    let printed = print_summary(console, &full_screen);
    for warning in full_screen.app().warnings() {
        print_diagnostic("note", warning);
    }
    match outcome {
        Ok(result) => result.and(printed),
        Err(panic) => resume_unwind(panic),
    }
}

fn forward_signals(sender: &Sender<Message>) {
    let end_sender = sender.clone();
    signals::on_termination(move || {
        let _ = end_sender.send(Message::End);
    });

    let control_sender = sender.clone();
    let notify = Box::new(move |request| {
        let _ = control_sender.send(Message::JobControl(request));
    });
    signals::register_screen(signals::ScreenHooks { restore: terminal::restore, notify });
    signals::end_when_terminal_closes();
}

/// Handles messages and draws frames until an error, or until the player leaves, which is returned
/// as [`Failure::Quit`].
fn event_loop(
    terminal: &mut Terminal,
    full_screen: &mut FullScreen,
    messages: &Receiver<Message>,
) -> Result {
    loop {
        check_signals()?;
        full_screen.start_job();
        terminal.draw(|buffer| full_screen.draw(buffer))?;

        let first_message = match full_screen.time_to_next_frame() {
            Some(time) => messages.recv_timeout(time).ok(),
            None => messages.recv().ok(),
        };
        if first_message.is_none() {
            full_screen.tick()?;
        }
        // Everything that is waiting is handled before the next frame, so typing never lags.
        for message in first_message.into_iter().chain(messages.try_iter()) {
            handle(message, terminal, full_screen)?;
        }

        // This lets the tests check that a panic restores the terminal. Release builds lack it.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("PEGDROP_TEST_PANIC").is_none(), "PEGDROP_TEST_PANIC is set");
    }
}

fn handle(message: Message, terminal: &mut Terminal, full_screen: &mut FullScreen) -> Result {
    match message {
        Message::Terminal(Ok(event)) if is_control_key(&event, 'z') => {
            terminal.release_during(|| signals::suspend(SuspendSource::Keyboard))?;
        }
        Message::Terminal(Ok(event)) if is_control_key(&event, 'l') => terminal.clear()?,
        Message::Terminal(Ok(event)) => full_screen.handle(event)?,
        Message::Terminal(Err(error)) => {
            return Err(Failure::data(format_args!("cannot read the terminal: {error}")));
        }
        Message::Job(result) => full_screen.accept(result)?,
        Message::JobControl(JobControl::Suspend) => {
            terminal.release_during(|| signals::suspend(SuspendSource::Signal))?;
        }
        // The shell may have changed the terminal's modes, so they are set again.
        Message::JobControl(JobControl::Continued) => terminal.release_during(|| ())?,
        Message::End => check_signals()?,
    }
    Ok(())
}

fn is_control_key(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter)
    })
}

/// Prints the result of each game of this run, or the command that resumes it. The full screen has
/// vanished by then, so this is all that the terminal still shows of the games.
fn print_summary(console: &mut Console, full_screen: &FullScreen) -> Result {
    let app = full_screen.app();
    for item in app.memory().items_of_this_run() {
        if item.contents.is_over() {
            console.print_lines(item.parting())?;
        }
        if let Some(advice) = item.contents.record().and_then(|it| resume::advice(it, app.memory()))
        {
            console.print_verbatim(&advice)?;
        }
    }
    for advice in resume::stored_analyses_advice(app.memory()) {
        console.print_verbatim(&advice)?;
    }
    for advice in app.views().filter_map(|view| view.resume_advice()) {
        console.print_verbatim(&advice)?;
    }
    Ok(())
}
