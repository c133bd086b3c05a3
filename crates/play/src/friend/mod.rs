//! Playing with a friend by sending links, with no server between the two.
//!
//! In Link 4, each move gives a [`FriendLink`] with all the moves so far. The friend opens it,
//! makes a move, and sends a link back. In Mastermind, one link carries a challenge: a code to
//! break.
//!
//! A front end starts a game with [`Link4Record::by_link`](crate::link4::Link4Record::by_link) or
//! [`FriendLink::challenge`], and gives a link that has arrived to
//! [`Memory::follow_friend_link`](crate::stored::Memory::follow_friend_link).

pub(crate) mod link;
pub(crate) mod player;
mod token;
pub mod words;

pub use self::link::{FriendLink, LinkError};
pub use self::player::{Friend, Name, NameError};
