//! Why a player forfeits: it loses a game by failing to make a legal move in time.

use std::fmt;

use core_board::{PlayError, Variant};

/// The message of [`ForfeitCause::OutOfTime`].
pub const OUT_OF_TIME: &str = "it ran out of time";

/// Why a player forfeits. It is shown as a phrase about the player, such as "it ran out of time".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ForfeitCause {
    /// The player's clock ran out.
    #[error("{OUT_OF_TIME}")]
    OutOfTime,
    /// The player chose a column that cannot be played.
    #[error("it played an illegal move: {0}")]
    IllegalMove(PlayError),
    /// A program answered with this word, which names no column.
    #[error("it played an illegal move: {0:?} is no column")]
    NotAColumn(String),
    /// The player failed in another way, which this message describes.
    #[error("{0}")]
    Other(String),
}

impl ForfeitCause {
    /// The cause that is shown as `message` in a game of `variant`. A stored game holds only the
    /// message, so a match that is resumed reads its causes back with this.
    pub(super) fn from_stored_message(message: String, variant: Variant) -> Self {
        let mut candidates = vec![Self::OutOfTime];
        for column in variant.columns() {
            candidates.push(Self::IllegalMove(PlayError::ColumnFull(column)));
        }
        if let Some(quoted_word) = message.split('"').nth(1) {
            candidates.push(Self::NotAColumn(quoted_word.into()));
        }

        let known = candidates.into_iter().find(|cause| cause.to_string() == message);
        known.unwrap_or(Self::Other(message))
    }
}

/// A forfeit's cause, with any error output that may explain it. It is shown as the cause, and then
/// each line of that output on an indented line of its own.
///
/// ```
/// use ai::link4::arena::{Forfeit, ForfeitCause};
///
/// let mut forfeit = Forfeit::from(ForfeitCause::OutOfTime);
/// forfeit.stderr.push("still loading".into());
/// assert_eq!(forfeit.to_string(), "it ran out of time\n  still loading");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// What the player did wrong.
    pub cause: ForfeitCause,
    /// The last lines of the player's standard error, if it is an outside program.
    pub stderr: Vec<String>,
}

impl From<ForfeitCause> for Forfeit {
    fn from(cause: ForfeitCause) -> Self {
        Self { cause, stderr: Vec::new() }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        for line in &self.stderr {
            write!(f, "\n  {line}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Forfeit {}

#[cfg(test)]
mod tests {
    use core_board::Column;
    use rstest::rstest;

    use super::*;

    // Games files hold these messages, so they must stay the same in every release.
    #[rstest]
    #[case("it ran out of time", ForfeitCause::OutOfTime)]
    #[case(
        "it played an illegal move: column 7 is full",
        ForfeitCause::IllegalMove(PlayError::ColumnFull(Column::ALL[6]))
    )]
    #[case("it played an illegal move: \"0\" is no column", ForfeitCause::NotAColumn("0".into()))]
    #[case("it said \"0\"", ForfeitCause::Other("it said \"0\"".into()))]
    fn a_stored_message_is_read_back_as_its_cause(
        #[case] message: &str,
        #[case] cause: ForfeitCause,
    ) {
        assert_eq!(cause.to_string(), message);
        assert_eq!(ForfeitCause::from_stored_message(message.into(), Variant::STANDARD), cause);
    }
}
