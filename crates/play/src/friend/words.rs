//! A game of Link 4 by link as text.

use core_board::{Column, Outcome, Player};

use super::player::Friend;
use crate::link4::players::Seats;
use crate::link4::record::Link4Record;
use crate::link4::words::result;
use crate::text::{Styled, Tone, capitalized};

/// How a game of Link 4 by link goes.
pub const RULES: &str = "Each move gives you a link to send. Open your friend's reply in this same \
    place. There are no hints and no undos.";

/// Returns who has the discs of `player` in `record`: `You`, or the friend's name.
pub fn name(record: &Link4Record, player: Player) -> String {
    match record.friend() {
        Some(friend) if record.friends_side() == Some(player) => capitalized_name(friend),
        _ => "You".into(),
    }
}

/// A name stays as its owner wrote it.
fn capitalized_name(friend: &Friend) -> String {
    if friend.name.is_some() { friend.to_string() } else { capitalized(friend.to_string()) }
}

/// Returns the sentence on the latest move of `record`, which was made in `column`.
pub(crate) fn last_move(record: &Link4Record, friend: &Friend, column: Column) -> Styled {
    if record.awaits_friend() {
        format!("You play {column}.").into()
    } else {
        format!("{} plays {column}.", capitalized_name(friend)).into()
    }
}

/// Returns the result of `record`, or what the player is to do next.
pub(crate) fn state(record: &Link4Record, friend: &Friend) -> Styled {
    let Some(outcome) = record.outcome() else {
        if record.awaits_friend() {
            return Styled::new(Tone::Strong, format_args!("Send the link to {friend}."))
                .plain(" Then open the reply.");
        }
        return Styled::new(Tone::Strong, "Your move.");
    };
    let ending = match outcome {
        Outcome::Draw => result(outcome, Seats::Neutral),
        Outcome::Win(_) if record.awaits_friend() => Styled::new(Tone::Good, "You win!"),
        Outcome::Win(_) => {
            Styled::new(Tone::Bad, format_args!("{} wins.", capitalized_name(friend)))
        }
    };
    if record.awaits_friend() {
        return ending.plain(format_args!(" Send the last link to {friend}."));
    }
    ending
}
