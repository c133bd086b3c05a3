//! Two plain solvers for the standard board, which share no code and no shortcut with the real one.
//! Scores are exact, and for the player to move.

use core_board::{Column, Outcome, Position};

/// A win scores this, less the number of the winner's discs.
pub const WIN_SCORE_BASE: i32 = 22;
const CELLS: i32 = 42;
/// The indices of the columns, from the centre outwards.
const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The score of `position` if the game is over. Only the player who has just moved can have won.
fn final_score(position: Position) -> Option<i32> {
    match position.outcome()? {
        Outcome::Win(winner) => {
            Some(position.bitboard(winner).count_ones() as i32 - WIN_SCORE_BASE)
        }
        Outcome::Draw => Some(0),
    }
}

/// Scores `position` by trying every move to the end of the game.
pub fn unpruned_score(position: Position) -> i32 {
    if let Some(score) = final_score(position) {
        return score;
    }
    position.successors().map(|(_, next)| -unpruned_score(next)).max().unwrap()
}

/// Scores an unfinished `position` by textbook alpha-beta, which is fast enough for earlier
/// positions.
pub fn alpha_beta_score(position: Position) -> i32 {
    alpha_beta(position, -CELLS / 2, CELLS / 2)
}

/// Whether [`alpha_beta_score`] would return `score`. The narrow window makes this much faster.
pub fn alpha_beta_confirms(position: Position, score: i32) -> bool {
    alpha_beta(position, score - 1, score + 1) == score
}

fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    let children = CENTRE_FIRST.map(|index| position.play(Column::ALL[index]).ok());
    if let Some(score) = children.iter().flatten().find_map(|&next| final_score(next)) {
        return -score;
    }

    // The mover cannot win with this disc, so at best wins with their next one.
    let beta = beta.min((CELLS - 1 - position.disc_count() as i32) / 2);
    for &next in children.iter().flatten() {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-alpha_beta(next, -beta, -alpha));
    }
    alpha
}
