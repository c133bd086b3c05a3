//! The limits of a session whose game is played by link.

use ai::Rng;
use core_board::VariantGame;

use super::command::Command;
use super::record::Link4Record;
use crate::friend::player::Friend;
use crate::refusal::Refusal;

/// Fails if `record` is a game by link that is under way, in which neither player gets any help.
pub(super) fn require_advice_allowed(record: &Link4Record) -> Result<(), Refusal> {
    let is_under_way = record.friend().is_some() && record.outcome().is_none();
    if is_under_way { Err(Refusal::NoHelpByLink) } else { Ok(()) }
}

/// Fails if `record` is a game by link that does not allow `command`.
pub(super) fn check_command(record: &Link4Record, command: &Command) -> Result<(), Refusal> {
    match command {
        Command::Drop(_) if record.awaits_friend() && record.outcome().is_none() => {
            Err(Refusal::FriendsTurn)
        }
        // The friend may have seen the move already.
        Command::Undo if record.friend().is_some() => Err(Refusal::NoHelpByLink),
        Command::Hint
        | Command::KeepHints(true)
        | Command::ShowThreats(true)
        | Command::Review
        | Command::PlayOnFrom(_)
        | Command::Open(_) => require_advice_allowed(record),
        _ => Ok(()),
    }
}

/// Returns the next game against the friend of `record`, if it has one. The player starts.
pub(super) fn rematch(record: &Link4Record) -> Option<Link4Record> {
    let friend = record.friend()?;
    // Both players may start a rematch, so each side derives a number of its own for it.
    let game = Rng::new(friend.game, record.friends_side()?.index() as u64).bits();
    let empty_board = VariantGame::new(record.game().variant());
    Some(Link4Record::after_friend(Friend { game, ..friend.clone() }, empty_board))
}
