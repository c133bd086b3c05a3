//! Matches a link from a friend with the stored game that it belongs to.

use super::state::Memory;
use super::tracked::Slot;
use crate::friend::link::{FriendLink, LinkError};
use crate::link4::record::Link4Record;
use crate::record::Record;
use crate::stored::contents::Contents;

impl Memory {
    /// Takes in `link`, and returns the slot of its game. A reply to the player's last move is
    /// added to the stored game. A first move or a challenge is not stored until the player answers
    /// it.
    ///
    /// # Errors
    /// If the link is older than its game, does not follow from it, or continues a game that is not
    /// here. Nothing has then changed.
    pub fn follow_friend_link(&mut self, link: &FriendLink) -> Result<Slot, LinkError> {
        self.reload();
        let arrived = link.record();
        let stored_games = self.games_of(link);
        let Record::Link4(reply) = &arrived else {
            // Only the first try at a challenge is a fair one, so its link always opens that try.
            let first_try = stored_games.first().copied();
            return Ok(first_try.unwrap_or_else(|| self.track(Contents::Game(arrived))));
        };
        if stored_games.is_empty() && arrived.turns() == 1 {
            return Ok(self.track(Contents::Game(arrived)));
        }

        // There are several games only if the player has answered one invitation in two places.
        let mut error = LinkError::Foreign;
        for slot in stored_games {
            let Some(Record::Link4(stored)) = self.contents(slot).record() else { continue };
            match is_new_reply(stored, reply) {
                Ok(true) => return Ok(self.advance(slot, Contents::Game(arrived))),
                Ok(false) => return Ok(slot),
                Err(cause) => error = cause,
            }
        }
        Err(error)
    }

    /// Returns the slot of the latest stored game that `link` belongs to, whether or not the link
    /// can be followed.
    pub fn game_of(&self, link: &FriendLink) -> Option<Slot> {
        self.games_of(link).pop()
    }

    fn games_of(&self, link: &FriendLink) -> Vec<Slot> {
        let arrived = link.record();
        self.slots_of_games(|stored| {
            let is_same_kind = std::mem::discriminant(stored) == std::mem::discriminant(&arrived);
            is_same_kind && stored.friend().is_some_and(|friend| friend.game == link.sender.game)
        })
    }
}

/// Returns whether `linked` is `stored` with the friend's next move, or else is just the same game.
fn is_new_reply(stored: &Link4Record, linked: &Link4Record) -> Result<bool, LinkError> {
    let stored_moves = stored.game().moves();
    let linked_moves = linked.game().moves();
    if stored.game().variant() != linked.game().variant() {
        return Err(LinkError::Mismatch);
    }
    if stored_moves == linked_moves {
        return Ok(false);
    }
    if stored_moves.starts_with(linked_moves) {
        return Err(LinkError::Stale(linked_moves.len(), stored_moves.len()));
    }
    match linked_moves.strip_prefix(stored_moves) {
        Some([_reply]) if stored.awaits_friend() => Ok(true),
        _ => Err(LinkError::Mismatch),
    }
}
