//! What the analysis board shows beyond its lines, so that it can be shown again.
//!
//! The names of the fields here are part of the stored format.

use ai::link4::Opponent;
use core_board::Player;
use serde::{Deserialize, Serialize};

use super::editor::Edit;
use super::session::{Command, ExploreSession};
use super::variations::{Go, MAIN_LINE};
use crate::session::Session;

/// The state of an [`ExploreSession`], apart from its lines.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    /// The index of the current line, and how many of its moves are on the board. It is `None` at
    /// the end of the main line.
    place: Option<(usize, usize)>,
    explained: Option<Opponent>,
    shows_threats: bool,
    /// The discs in each column of the editor from the bottom up, if it is open.
    editor: Option<Vec<Vec<Player>>>,
}

impl ExploreSession {
    pub(crate) fn screen_state(&self) -> ScreenState {
        let variations = self.variations();
        let end_of_main_line = (MAIN_LINE, variations.lines()[MAIN_LINE].len());
        ScreenState {
            place: Some(variations.shown_place()).filter(|&place| place != end_of_main_line),
            explained: self.explained(),
            shows_threats: self.shows_threats(),
            editor: self.editor().map(|editor| editor.stacks().to_vec()),
        }
    }

    /// Takes over as much of `state` as fits the lines, which may have changed since.
    pub(crate) fn restore(&mut self, state: ScreenState) {
        let (line, moves) = state.place.unwrap_or((MAIN_LINE, usize::MAX));
        let mut commands = vec![
            Command::Go(Go::To(line, moves)),
            Command::Explain(state.explained),
            Command::ShowThreats(state.shows_threats),
        ];
        if let Some(stacks) = state.editor {
            commands.extend([Command::BeginEditing, Command::Edit(Edit::Clear)]);
            for (column, stack) in self.variations().variant().columns().zip(stacks) {
                let add = |player| Command::Edit(Edit::Add(column, player));
                commands.extend(stack.into_iter().map(add));
            }
        }

        for command in commands {
            // A command that no longer fits is refused, and changes nothing.
            let _ = self.handle(command);
        }
    }
}
