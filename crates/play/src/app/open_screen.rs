//! A screen that a view has taken over, and what the application still knows about it.

use super::screen::Screen;
use super::view::View;
use crate::Record;
use crate::stored::{Contents, Slot};

/// A screen that is shown, or that the player can return to.
pub(super) struct OpenScreen<V> {
    pub id: u32,
    pub view: V,
    pub kind: Kind,
    /// Whether its contents differ from those that it was opened with.
    pub has_changed: bool,
    /// The screen state that is stored for its contents, so that the same is not written again.
    pub stored_state: Option<String>,
}

/// What navigation and saving need to know about a screen.
pub(super) enum Kind {
    Menu,
    /// The question whether to open this screen, which would run an outside program.
    Consent(Box<Screen>),
    /// A list or a report of the stored games, or a message of the front end.
    Report,
    /// A game, an analysis or a puzzle, which is saved in this slot.
    Work(Slot),
}

impl<V: View> OpenScreen<V> {
    pub fn new(id: u32, view: V, kind: Kind) -> Self {
        Self { id, view, kind, has_changed: false, stored_state: None }
    }

    pub fn record(&self) -> Option<Record> {
        self.view.session()?.record()
    }

    pub fn contents(&self) -> Option<Contents> {
        self.view.session()?.contents()
    }

    pub fn screen_state(&self) -> Option<String> {
        self.view.session()?.saved_screen()
    }

    /// The slot of the player's work on this screen. A screen without one only shows what is
    /// stored, so it is never kept: it would be out of date.
    pub fn slot(&self) -> Option<Slot> {
        match self.kind {
            Kind::Work(slot) => Some(slot),
            Kind::Menu | Kind::Consent(_) | Kind::Report => None,
        }
    }
}
