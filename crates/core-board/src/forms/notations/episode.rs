//! Reads a game from the steps of a Kaggle episode, which is the log of one ConnectX match.
//!
//! Each step lists the agents, and one of them has an observation with the board. The moves are
//! recovered by comparing each board with the one before. The other fields cannot be trusted: an
//! action may be one that was refused, and the mark that is stored beside a board is always 1.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells;
use crate::forms::form::Form;
use crate::forms::reading::Reading;
use crate::forms::remark::Remark;
use crate::{Board, Variant, VariantGame};

/// One agent's part of a step.
#[derive(Deserialize)]
struct Agent<'a> {
    #[serde(borrow)]
    observation: Observation<'a>,
}

/// What an agent sees in a step.
#[derive(Deserialize)]
struct Observation<'a> {
    #[serde(borrow)]
    board: Option<&'a RawValue>,
}

/// Reads the game in `steps`, which is the JSON of an episode's field of that name.
pub(super) fn read(steps: &str, variant: Variant) -> Result<Reading, Remark> {
    let steps: Vec<&RawValue> = serde_json::from_str(steps).map_err(Remark::new)?;

    let mut game = None;
    // An error counts the steps from 0, as the episode does.
    for (number, step) in steps.into_iter().enumerate() {
        let at_step = |remark: Remark| remark.with_location(format!("step {number}"));
        let board = read_board(step, variant).map_err(at_step)?;
        match &mut game {
            None => game = Some(VariantGame::starting_at(board)),
            Some(game) => play_move_to(game, board).map_err(at_step)?,
        }
    }

    match game {
        Some(game) => Ok(Reading::new(Form::Episode, game)),
        None => Err(Remark::new("it has no steps")),
    }
}

fn read_board(step: &RawValue, variant: Variant) -> Result<Board, Remark> {
    let agents: Vec<Agent<'_>> = serde_json::from_str(step.get()).unwrap_or_default();
    let Some(board) = agents.iter().find_map(|agent| agent.observation.board) else {
        return Err(Remark::new("no agent has an observation with a board"));
    };
    let cells = cells::read_connectx(board.get(), variant)?;
    Board::from_cells(variant, &cells).map_err(Remark::new)
}

/// Plays the move that leads from the position of `game` to `board`.
fn play_move_to(game: &mut VariantGame, board: Board) -> Result<(), Remark> {
    // After a forfeit, the board stays as it was.
    if board == game.position() {
        return Ok(());
    }
    match game.position().successors().find(|&(_, next)| next == board) {
        Some((column, _)) => game.play(column).map_err(Remark::new),
        None => Err(Remark::new("its board is not one move after the one before")),
    }
}
