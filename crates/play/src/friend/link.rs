//! What a link between two friends says, and how it is written.

use std::fmt;
use std::str::FromStr;

use core_board::{Variant, VariantGame};
use core_scoring::{Code, Rules};
use serde::{Deserialize, Serialize};

use super::player::{Friend, Name};
use super::token;
use crate::link4::record::Link4Record;
use crate::mastermind::record::{MastermindRecord, Origin};
use crate::record::Record;
use crate::refusal::Refusal;
use crate::text::count;

/// The longest link that is read, in bytes.
const MAX_LENGTH: usize = 4000;

/// A move of Link 4 or a challenge in Mastermind, on its way to a friend.
///
/// It is shown as a whole address if its site is known, and otherwise as its
/// [query](FriendLink::query). It is parsed from either, or from the query's value alone.
///
/// ```
/// use core_scoring::Rules;
/// use play::friend::FriendLink;
///
/// let rules = Rules::default();
/// let link = FriendLink::challenge(rules, rules.parse_code("YOBR")?, Some("Ann".parse()?), 7)?;
/// assert_eq!(link.query().parse(), Ok(link));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    pub(crate) sender: Friend,
    pub(crate) message: Message,
}

/// What a link brings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    /// A game of Link 4 from the empty board, whose last move is the sender's.
    Moves(VariantGame),
    /// A code to break under these rules.
    Challenge(Rules, Code),
}

/// The JSON inside a token. Links that have been sent depend on its form.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MessageJson {
    Link4(Option<Name>, Variant, String),
    Code(Option<Name>, Rules, String),
}

impl MessageJson {
    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("these types always serialize")
    }
}

/// Why a link from a friend cannot be opened. It is shown as a phrase for the player, whose stored
/// games have not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The text is no link, or not all of one.
    #[error("the link has been cut short or changed; ask your friend to send it again")]
    Damaged,
    /// The link is whole, but this release does not know its contents.
    #[error("the link is from a newer pegdrop")]
    Newer,
    /// The link goes on with a game that the player does not have.
    #[error(
        "the link is for a game that is not stored here; open it where you made your last move"
    )]
    Foreign,
    /// The link has so many moves (first), and the stored game has gone on to more (second).
    #[error("the link is an old one, from move {0}, and your game has {moves}", moves = count(*.1, "move"))]
    Stale(usize, usize),
    /// The link's moves are not those of the stored game and one reply.
    #[error("the link does not answer your last move; its moves differ from those of your game")]
    Mismatch,
}

impl FriendLink {
    /// The name of the query's parameter.
    pub const PARAMETER: &str = "friend";

    /// Makes the link in which `sender` challenges a friend to break `secret` under `rules`. `seed`
    /// must be random, and tells this challenge from any other.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn challenge(
        rules: Rules,
        secret: Code,
        sender: Option<Name>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let message = Message::Challenge(rules, rules.code(secret.pegs())?);
        Ok(Self { sender: Friend { name: sender, ..Friend::unknown(seed) }, message })
    }

    /// Returns the link that `sender` has to send for `record`, or `None` unless that is a game by
    /// link whose last move is the player's own.
    pub fn to_send(record: &Link4Record, sender: Option<Name>) -> Option<Self> {
        if !record.awaits_friend() {
            return None;
        }
        let friend = record.friend()?;
        let message = Message::Moves(record.game().clone());
        Some(Self { sender: Friend { name: sender, ..friend.clone() }, message })
    }

    /// Returns the link that opens `record` again, or `None` unless it is a challenge, or a game by
    /// link whose last move is the friend's.
    pub fn received(record: &Record) -> Option<Self> {
        match record {
            Record::Link4(game) if !game.awaits_friend() && record.turns() > 0 => {
                let message = Message::Moves(game.game().clone());
                Some(Self { sender: game.friend()?.clone(), message })
            }
            Record::Mastermind(game) => {
                let Origin::Friend(friend) = game.origin() else { return None };
                let message = Message::Challenge(game.history().rules(), game.secret()?);
                Some(Self { sender: friend.clone(), message })
            }
            _ => None,
        }
    }

    /// Returns the query to put after the site's address, with its leading `?`.
    pub fn query(&self) -> String {
        let name = self.sender.name.clone();
        let json = match &self.message {
            Message::Moves(game) => MessageJson::Link4(name, game.variant(), format!("{game:#}")),
            Message::Challenge(rules, code) => MessageJson::Code(name, *rules, format!("{code:#}")),
        };
        let text = json.to_text();
        format!("?{}={}", Self::PARAMETER, token::seal(self.sender.game, &text))
    }

    /// Returns the game as it is for the player who opens this link.
    pub(crate) fn record(&self) -> Record {
        let sender = self.sender.clone();
        match &self.message {
            Message::Moves(game) => Record::Link4(Link4Record::after_friend(sender, game.clone())),
            &Message::Challenge(rules, secret) => Record::Mastermind(
                MastermindRecord::new(rules, secret, Origin::Friend(sender))
                    .expect("a link's code obeys its rules"),
            ),
        }
    }
}

impl fmt::Display for FriendLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.sender.site.as_deref().unwrap_or_default(), self.query())
    }
}

impl FromStr for FriendLink {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LENGTH {
            return Err(LinkError::Damaged);
        }
        // Text without the parameter's name is taken for a bare token.
        let prefix = format!("{}=", Self::PARAMETER);
        let (before, value) = text.split_once(&prefix).unwrap_or(("", text.trim()));
        // A token has only letters and digits, so it ends before a full stop or another parameter.
        let token = value.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next();
        let (game, json) = token.and_then(token::unseal).ok_or(LinkError::Damaged)?;

        let (name, message) = match serde_json::from_str(&json).map_err(|_| LinkError::Newer)? {
            MessageJson::Link4(name, variant, moves) => (name, read_moves(variant, &moves)),
            MessageJson::Code(name, rules, code) => {
                (name, rules.parse_code(&code).ok().map(|code| Message::Challenge(rules, code)))
            }
        };
        let sender = Friend { game, name, site: site_in(before) };
        Ok(Self { sender, message: message.ok_or(LinkError::Damaged)? })
    }
}

fn read_moves(variant: Variant, moves: &str) -> Option<Message> {
    let game = VariantGame::parse(variant, moves).ok()?;
    let is_whole = game.start().disc_count() == 0 && !game.moves().is_empty();
    is_whole.then_some(Message::Moves(game))
}

/// Finds the site's address in the text that comes `before` a link's parameter.
fn site_in(before: &str) -> Option<Box<str>> {
    let start = before.rfind("https://").or_else(|| before.rfind("http://"))?;
    let (site, _) = before[start..].split_once('?')?;
    site.bytes().all(|byte| byte.is_ascii_graphic()).then(|| site.into())
}
