//! The steps of a Kaggle episode.
//!
//! The moves come from its boards. An action may be one that was refused, and the mark that is
//! stored beside a board is always 1.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells;
use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
use crate::forms::remark::Remark;
use crate::{Board, VariantGame};

#[derive(Deserialize)]
struct Agent<'a> {
    #[serde(borrow)]
    observation: Observation<'a>,
}

#[derive(Deserialize)]
struct Observation<'a> {
    #[serde(borrow)]
    board: Option<&'a RawValue>,
}

pub(super) fn read(steps: &str, options: Options) -> Result<Reading, Remark> {
    let steps: Vec<&RawValue> = serde_json::from_str(steps).map_err(Remark::new)?;
    let mut game = None;
    // Steps are numbered from 0, as the episode does it.
    for (number, step) in steps.into_iter().enumerate() {
        let followed = board_of(step, options).and_then(|board| {
            go_on(game.get_or_insert_with(|| VariantGame::starting_at(board)), board)
        });
        followed.map_err(|remark| remark.at(format_args!("step {number}")))?;
    }
    Ok(Reading::new(Form::Episode, game.ok_or_else(|| Remark::new("it has no steps"))?))
}

fn board_of(step: &RawValue, options: Options) -> Result<Board, Remark> {
    let agents: Vec<Agent<'_>> = serde_json::from_str(step.get()).unwrap_or_default();
    let board = agents.iter().find_map(|agent| agent.observation.board);
    let board = board.ok_or_else(|| Remark::new("no agent has an observation with a board"))?;
    Board::from_cells(options.variant, &cells::connectx(board.get(), options)?).map_err(Remark::new)
}

/// Plays the move that leads to `board`. After a forfeit there is none.
fn go_on(game: &mut VariantGame, board: Board) -> Result<(), Remark> {
    match game.position().successors().find(|&(_, next)| next == board) {
        Some((column, _)) => game.play(column).map_err(Remark::new),
        None if board == game.position() => Ok(()),
        None => Err(Remark::new("its board is not one move after the one before")),
    }
}
