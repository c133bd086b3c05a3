//! The result of a position under perfect play. A [`Verdict`] says who wins, and a [`Score`] also
//! says how soon.

use std::fmt;
use std::ops::Neg;
use std::str::FromStr;

use core_board::{Board, Player, Position, Variant};

/// How a game ends for the player to move, if both play perfectly. Better compares greater.
///
/// It is shown as `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither can force a win.
    Draw = 0,
    /// The player to move can force a win.
    Win = 1,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// The exact value of a position for the player to move. Better compares greater.
///
/// 0 is a draw. A win is 1, and 1 more for each two cells that are empty after it: on the standard
/// board, 22 minus the number of the winner's discs. A loss is the negative of the opponent's win.
/// It is shown as that number, and parsed if it is a score of the standard board.
///
/// ```
/// use ai::link4::{Score, Verdict};
/// use core_board::Position;
///
/// // The first player wins the empty standard board with their 21st and last disc.
/// let score: Score = "1".parse()?;
/// assert_eq!(score.verdict(), Verdict::Win);
/// assert_eq!(score.moves_to_win(Position::default()), Some(21));
/// # Ok::<(), ai::link4::ScoreError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "i32", try_from = "AnyScore")
)]
pub struct Score(i8);

impl Score {
    /// The score `value`, or `None` unless it is from -18 to 18.
    pub const fn new(value: i32) -> Option<Self> {
        Self::on(Variant::STANDARD, value)
    }

    /// The score `value`, or `None` if a game of `variant` cannot end so soon.
    pub const fn on(variant: Variant, value: i32) -> Option<Self> {
        let bound = Self::quickest_win(variant).value();
        if -bound <= value && value <= bound { Some(Self(value as i8)) } else { None }
    }

    /// The greatest score of `variant`: that of a line from the first player's first discs.
    pub const fn quickest_win(variant: Variant) -> Self {
        Self(variant.top_score() as i8)
    }

    /// A score that a search has found, and so is in range.
    pub(crate) const fn from_search(value: i32) -> Self {
        Self(value as i8)
    }

    /// This score as a number; on the standard board, from -18 to 18.
    pub const fn value(self) -> i32 {
        self.0 as i32
    }

    /// Whether this score is a win, a draw or a loss.
    pub const fn verdict(self) -> Verdict {
        match self.0 {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// How many more discs the winner plays, the winning one included, if this is the score of
    /// `position` or of a move in it. `None` for a draw.
    pub fn moves_to_win(self, position: Position) -> Option<u32> {
        self.moves_to_win_on(position.to_board())
    }

    /// [`Score::moves_to_win`], on a `board` of any variant.
    pub fn moves_to_win_on(self, board: Board) -> Option<u32> {
        let winner = match self.verdict() {
            Verdict::Win => board.mover(),
            Verdict::Loss => board.mover().opponent(),
            Verdict::Draw => return None,
        };

        // On a board with an odd number of cells, the first player has one disc more.
        let all_discs = (board.variant().cell_count() + u32::from(winner == Player::First)) / 2;
        let never_played = self.value().unsigned_abs() - 1;
        let already_played = board.bitboard(winner).count_ones();
        Some(all_discs.saturating_sub(never_played + already_played))
    }
}

/// Negation gives the same score from the opponent's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text or number is not a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a score is a whole number from -{bound} to {bound}", bound = Score::quickest_win(Variant::STANDARD))]
#[non_exhaustive]
pub struct ScoreError;

impl From<Score> for i32 {
    fn from(score: Score) -> Self {
        score.value()
    }
}

impl TryFrom<i32> for Score {
    type Error = ScoreError;

    fn try_from(value: i32) -> Result<Self, ScoreError> {
        Self::new(value).ok_or(ScoreError)
    }
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(ScoreError)
    }
}

/// A number that serde reads as a score. Unlike `TryFrom<i32>`, it accepts a score of any variant.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct AnyScore(i32);

#[cfg(feature = "serde")]
impl TryFrom<AnyScore> for Score {
    type Error = &'static str;

    fn try_from(AnyScore(value): AnyScore) -> Result<Self, Self::Error> {
        Variant::all().find_map(|variant| Self::on(variant, value)).ok_or("no board has this score")
    }
}
