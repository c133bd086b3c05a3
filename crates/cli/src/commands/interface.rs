//! Chooses between the two interactive interfaces, and opens a screen in the chosen one.

use play::Worker;
use play::app::Screen;
use play::stored::Memory;

use super::solver;
use crate::args::DisplayArgs;
use crate::line::{self, ForegroundRunner};
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::{machine, memory};
use crate::{engines, tui};

/// How the player sees the application.
#[derive(Clone, Copy)]
pub enum Interface {
    /// Prompts and lines of text, which also work through a pipe.
    Line,
    FullScreen(tui::Options),
}

impl Interface {
    /// Chooses the full screen, unless the flags or the terminal rule it out.
    pub fn choose(display: &DisplayArgs, console: &Console) -> Self {
        if display.plain || !console.is_interactive() || !tui::is_supported() {
            return Self::Line;
        }
        Self::FullScreen(tui::Options { color: console.color, animation: !display.no_animation })
    }

    /// Shows `screen` until the player leaves. Its games are stored if [`memory::for_play`] says
    /// so.
    pub fn play(self, console: &mut Console, screen: impl Into<Screen>) -> Result {
        let memory = memory::for_play(console.is_interactive());
        self.open(console, memory, Some(screen.into()))
    }

    /// Shows the `first` screen, or else the menu, until the player leaves.
    pub fn open(self, console: &mut Console, memory: Memory, first: Option<Screen>) -> Result {
        let mut runner = job_runner()?;
        let host = machine::host();
        match self {
            Self::Line => line::run(console, &mut runner, memory, host, first),
            Self::FullScreen(options) => {
                tui::run(console, options, runner.worker, memory, host, first)
            }
        }
    }
}

/// Makes a runner for the jobs of sessions, which can also start outside engines.
pub fn job_runner() -> Result<ForegroundRunner> {
    let solver = solver::for_games()?;
    let worker = Worker::new(solver.clone()).with_engines(engines::start);
    Ok(ForegroundRunner { worker, solver })
}
