//! Two plain Link 4 solvers that share no code and no shortcut with the real one.

use core_board::{Column, Outcome, Position};

fn final_score(position: Position) -> Option<i32> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Win(winner) => position.bitboard(winner).count_ones() as i32 - 22,
        Outcome::Draw => 0,
    })
}

/// Tries every move to the end of the game.
pub fn unpruned(position: Position) -> i32 {
    final_score(position)
        .unwrap_or_else(|| position.successors().map(|(_, next)| -unpruned(next)).max().unwrap())
}

/// Textbook alpha-beta, which reaches further back into the game.
pub fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    let children = [3, 2, 4, 1, 5, 0, 6].map(|column| position.play(Column::ALL[column]).ok());
    if let Some(score) = children.iter().flatten().find_map(|&next| final_score(next)) {
        return -score;
    }
    // No win now, so none sooner than with the mover's next disc.
    let beta = beta.min((41 - position.disc_count() as i32) / 2);
    for &next in children.iter().flatten() {
        if alpha < beta {
            alpha = alpha.max(-alpha_beta(next, -beta, -alpha));
        }
    }
    alpha
}
