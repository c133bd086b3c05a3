//! The signatures of `play::explore`.

use std::fmt::Debug;
use std::time::Duration;

use ai::link4::{Explanation, Opponent, Value};
use core_board::{Board, Cell, Column, Player, SetupError, Variant, VariantGame};
use play::explore::{Command, Edit, Editor, ExploreSession, Go, Variations, words};
use play::text::Styled;
use play::{Request, Session};

functions! {
    words::status: fn(Board) -> Styled;
    words::editor_status: fn(&Editor) -> Styled;
    words::heading: fn(&Variations, usize) -> Styled;
    words::lines: fn(&Variations) -> Vec<Styled>;
    Edit::Add: fn(Column, Player) -> Edit;
    Edit::Remove: fn(Column) -> Edit;
    Edit::Cycle: fn(Cell) -> Edit;
    Editor::owner: fn(&Editor, Cell) -> Option<Player>;
    Editor::board: fn(&Editor) -> Result<Board, SetupError>;
    Command::Play: fn(Column) -> Command;
    Command::Go: fn(Go) -> Command;
    Command::Open: fn(VariantGame) -> Command;
    Command::Explain: fn(Option<Opponent>) -> Command;
    Command::Edit: fn(Edit) -> Command;
    ExploreSession::new: fn(&VariantGame, usize, u64, Duration) -> ExploreSession;
    ExploreSession::at_end: fn(&VariantGame, u64) -> ExploreSession;
    ExploreSession::variations: fn(&ExploreSession) -> &Variations;
    ExploreSession::editor: fn(&ExploreSession) -> Option<&Editor>;
    ExploreSession::scores: fn(&ExploreSession) -> &Request<Vec<Option<Value>>>;
    ExploreSession::explained: fn(&ExploreSession) -> Option<Opponent>;
    ExploreSession::explanation: fn(&ExploreSession) -> &Request<Explanation>;
    Go::By: fn(isize) -> Go;
    Go::To: fn(usize, usize) -> Go;
    Variations::variant: fn(&Variations) -> Variant;
    Variations::lines: fn(&Variations) -> &[Vec<Column>];
    Variations::shown_place: fn(&Variations) -> (usize, usize);
    Variations::game: fn(&Variations) -> VariantGame;
    Variations::fork: fn(&Variations, usize) -> usize;
}

unit_variants! {
    Edit { Clear }
    Command { DeleteVariation, BeginEditing, FinishEditing, CancelEditing }
    Go { MainLine, NextLine }
}

traits! {
    Edit: [Send + Sync + Copy + Debug + Eq];
    Editor: [Send + Sync + Clone + Debug];
    Command: [Send + Sync + Clone + Debug + Eq];
    ExploreSession: [Send + Sync + Clone + Debug + Session<Command = Command, Event = ()>];
    Go: [Send + Sync + Copy + Debug + Eq];
    Variations: [Send + Sync + Clone + Debug];
}
