//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode, window_size,
};
use ratatui::crossterm::{cursor, execute, style};

/// Whether the terminal is taken over. It is global, since a panic or a signal must restore it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether the terminal can move its cursor and has a size, which a serial line may lack.
pub fn is_supported() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !is_dumb && !window_size().is_ok_and(|size| size.rows == 0 || size.columns == 0)
}

/// The terminal, in raw mode and on its alternate screen.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<Stdout>>);

impl Terminal {
    pub fn take_over(color: bool) -> io::Result<Self> {
        // A panic first restores the terminal, or its message would vanish with the alternate
        // screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        style::force_color_output(color);
        let terminal =
            take().and_then(|()| ratatui::Terminal::new(CrosstermBackend::new(io::stdout())));
        if terminal.is_err() {
            restore();
        }
        Ok(Self(terminal?))
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| paint(frame.buffer_mut()))?;
        Ok(())
    }

    /// Makes the next frame draw every cell.
    pub fn clear(&mut self) -> io::Result<()> {
        // Ratatui's `clear` would wait for the terminal's reply, which our input thread would take.
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    /// Gives the terminal back during `pause`, and takes it again in whatever state it is then.
    pub fn release_during(&mut self, pause: impl FnOnce()) -> io::Result<()> {
        restore();
        pause();
        take()?;
        self.clear()
    }

    /// Gives the terminal back for good.
    pub fn release(self) {
        restore();
        // Dropping it would show the cursor again, and panic if the terminal has gone.
        std::mem::forget(self);
    }
}

/// Turns on raw mode, the alternate screen, and the reports of the mouse and of pastes.
fn take() -> io::Result<()> {
    IS_TAKEN.store(true, SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Windows reports keys as records, which cannot mark a paste.
    if cfg!(unix) { execute!(io::stdout(), EnableBracketedPaste) } else { Ok(()) }
}

/// Puts the terminal back as it was, if it is taken. Errors are ignored, since they mean that there
/// is no terminal left.
pub fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}
