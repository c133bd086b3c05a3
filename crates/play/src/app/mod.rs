//! The application that every front end shows: the menu, the settings, the open screens, the
//! status line, and when a game is saved.
//!
//! A front end draws and translates, and decides none of that:
//!
//! 1. It creates an [`App`], with a function that makes its own [`View`] of each [`Screen`].
//! 2. It draws [`App::view`]. The view of the menu lists the [`MenuItem`]s and their [`Setting`]s,
//!    and the view of a game shows its session and its [`Status`].
//! 3. It turns input into a command for the view's session, inside [`App::update`], or into an
//!    [`Action`] for [`App::perform`].
//! 4. It runs the search that [`App::job`] names, and gives the result to [`App::accept`].
//!
//! This is the smallest front end. It shows nothing, and plays one move of Link 4:
//!
//! ```
//! use ai::link4::{Solver, SolverOptions};
//! use play::app::{Action, App, DynSession, Host, MenuItem, OpenSession, Screen, View};
//! use play::link4::{Command, Link4Session};
//! use play::stored::Memory;
//! use play::{Day, JobHandle, Worker};
//!
//! struct GameView(Option<OpenSession<Link4Session>>);
//!
//! impl View for GameView {
//!     fn session(&self) -> Option<&dyn DynSession> {
//!         Some(self.0.as_ref()?)
//!     }
//!
//!     fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
//!         Some(self.0.as_mut()?)
//!     }
//! }
//!
//! let host = Host::new(|| Day { year: 2026, month: 12, day: 25 }, || 7);
//! let mut app = App::new(Memory::unstored(|| 0), host, None, |screen, _| match screen {
//!     Screen::Link4(session) => GameView(Some(session)),
//!     _ => GameView(None),
//! });
//!
//! app.perform(Action::Choose(MenuItem::Link4));
//! let command = Command::Drop("4".parse()?);
//! app.update(|view, _| view.0.as_mut().expect("a game is open").handle(command))?;
//!
//! let mut worker = Worker::new(Solver::new(&SolverOptions::default())?);
//! while let Some(job) = app.job() {
//!     app.accept(worker.run(job, &JobHandle::default()).expect("nobody stopped it"))?;
//! }
//! let saved = app.memory().latest_unfinished().expect("the game is saved");
//! assert_eq!(saved.title(), "Link 4 against level 1, left after 2 moves");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod host;
mod launch;
mod menu;
mod navigation;
mod open_screen;
mod open_session;
mod saved_session;
mod saving;
mod screen;
mod setting;
mod status;
mod symbol_set;
mod view;

pub use self::action::Action;
pub use self::host::Host;
pub use self::menu::{Menu, MenuItem, Section};
pub use self::navigation::App;
pub use self::open_session::{DynSession, OpenSession, ScreenSession};
pub use self::screen::Screen;
pub use self::setting::{Choice, Setting, SettingError};
pub use self::status::Status;
pub use self::view::View;
