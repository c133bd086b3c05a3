//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, style};

pub type Terminal = ratatui::Terminal<CrosstermBackend<Stdout>>;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take_over(color: bool) -> io::Result<Terminal> {
    // The message of a panic would vanish with the alternate screen.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
    }));
    style::force_color_output(color);
    IS_TAKEN.store(true, SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    Terminal::new(CrosstermBackend::new(io::stdout()))
}

pub fn release(terminal: Terminal) {
    restore();
    // Dropping it would show the cursor again, and panic if the terminal has gone.
    std::mem::forget(terminal);
}

/// Does nothing unless the terminal is taken. Errors mean that there is no terminal left.
pub fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}
