//! The seven rules of `parity` on the plain grid, and a trial of them against every defence.

use std::collections::HashSet;

use ai::link4::Rule;

use crate::plain_grid::Grid;

/// Returns the move of the rules, and the rule that leaves only that move.
pub fn choose(grid: &Grid) -> (usize, Rule) {
    let own = grid.mover();
    let other = 3 - own;
    let mut moves: Vec<usize> = (0..grid.width()).filter(|&column| grid.is_open(column)).collect();
    moves.sort_by_key(|&column| (2 * column).abs_diff(grid.width() - 1));

    for (rule, player) in [(Rule::Win, own), (Rule::Block, other)] {
        if let Some(&column) =
            moves.iter().find(|&&column| grid.is_threat(column, grid.discs_in(column), player))
        {
            return (column, rule);
        }
    }
    for rule in [Rule::Safe, Rule::KeepThreat, Rule::FollowUp, Rule::EvenRow] {
        let allows = |&column: &usize| match rule {
            Rule::Safe => !grid.is_threat(column, grid.discs_in(column) + 1, other),
            Rule::KeepThreat => !grid.is_threat(column, grid.discs_in(column) + 1, own),
            Rule::FollowUp => grid.moves.last() == Some(&column),
            _ => grid.discs_in(column) % 2 == 1,
        };
        let allowed: Vec<usize> = moves.iter().copied().filter(allows).collect();
        match allowed[..] {
            [] => {}
            [only] if moves.len() > 1 => return (only, rule),
            _ => moves = allowed,
        }
    }
    (moves[0], Rule::Centre)
}

/// Returns whether the rules win for the player who has just moved, whatever the other one does. A
/// draw is enough if `may_draw`.
pub fn holds(grid: &mut Grid, may_draw: bool, seen: &mut HashSet<Vec<u8>>) -> bool {
    if grid.empty_cells() == 0 || grid.can_win() {
        return may_draw && grid.empty_cells() == 0;
    }
    // A position that has failed has ended the trial, so one that has been seen has held.
    if !seen.insert(grid.key().to_vec()) {
        return true;
    }
    (0..grid.width()).all(|column| {
        if !grid.is_open(column) {
            return true;
        }
        grid.play(column);
        let has_held = holds_with_reply(grid, may_draw, seen);
        grid.undo();
        has_held
    })
}

fn holds_with_reply(grid: &mut Grid, may_draw: bool, seen: &mut HashSet<Vec<u8>>) -> bool {
    if grid.empty_cells() == 0 {
        return may_draw;
    }
    let (reply, rule) = choose(grid);
    if rule == Rule::Win {
        return true;
    }
    grid.play(reply);
    let has_held = holds(grid, may_draw, seen);
    grid.undo();
    has_held
}
