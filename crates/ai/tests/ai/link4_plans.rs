//! Checks each claim of the coach on a plain grid: the threats, the rules of `parity`, and the
//! plans.

use std::collections::HashSet;
use std::time::Duration;

use ai::Limits;
use ai::link4::{Difficulty, Ending, Opponent, Plan, Quality, Solver, Theme, Threat, Verdict};
use core_board::{Column, Variant, VariantGame};
use rstest::rstest;

use crate::plain_grid::Grid;
use crate::plain_parity;
use crate::support::{context, solver};

/// More than any proof here takes, so that no result depends on the machine.
const AMPLE_TIME: Duration = Duration::from_secs(60);
/// The plain search gives up after this many nodes, and the solver alone is then believed.
const PLAIN_NODES: usize = 20_000;

/// Returns a game that `strategy` has played against itself.
fn self_play(solver: &Solver, variant: &str, strategy: &str, seed: u64) -> VariantGame {
    let mut player = strategy.parse::<Opponent>().unwrap().variant_strategy(solver, AMPLE_TIME);
    let mut context = context(seed);
    let mut game = VariantGame::new(variant.parse().unwrap());
    while game.position().outcome().is_none() {
        game.play(player.choose(&game, &mut context).unwrap().play).unwrap();
    }
    game
}

fn grid_after(game: &VariantGame, line: &[Column]) -> Grid {
    let variant = game.variant();
    let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
    for column in game.moves().iter().chain(line) {
        grid.play(column.index());
    }
    grid
}

#[rstest]
fn threats_and_the_rules_of_parity_match_a_plain_grid(
    #[values("7x6", "4x4 connect 3", "8x5", "10x10 connect 5", "10x10")] variant: &str,
) {
    let solver = solver();
    for seed in 0..12 {
        let whole_game = self_play(&solver, variant, "careful", seed);
        assert_eq!(Threat::all(whole_game.position()), []);

        for moves in 0..whole_game.moves().len() {
            let game = whole_game.truncated(moves);
            let grid = grid_after(&game, &[]);
            let fields = |threat: &Threat| {
                assert_eq!(threat.is_odd(), threat.cell.row.index().is_multiple_of(2));
                let player = threat.owner.index() as u8 + 1;
                (threat.cell.column.index(), threat.cell.row.index(), player, threat.is_useless)
            };
            let threats: Vec<_> = Threat::all(game.position()).iter().map(fields).collect();
            assert_eq!(threats, plain_threats(&grid), "{game:#}");

            let explanation =
                Opponent::Parity.explain(&solver, AMPLE_TIME, &game, &mut context(seed)).unwrap();
            assert_eq!(
                (explanation.play.index(), explanation.rule),
                plain_parity::choose(&grid),
                "{game:#}"
            );
        }
    }
}

/// Returns the column, the row, the owner and the uselessness of each threat.
fn plain_threats(grid: &Grid) -> Vec<(usize, usize, u8, bool)> {
    let mut threats = Vec::new();
    for column in 0..grid.width() {
        let is_shared = |row| grid.is_threat(column, row, 1) && grid.is_threat(column, row, 2);
        for row in 0..10 {
            for player in [1, 2].into_iter().filter(|&player| grid.is_threat(column, row, player)) {
                let is_undercut = row > 0 && grid.is_threat(column, row - 1, 3 - player);
                threats.push((column, row, player, is_undercut || (0..row).any(is_shared)));
            }
        }
    }
    threats
}

/// Checks every claim of `plan`, which starts at the end of `game`.
fn check_plan(solver: &Solver, game: &VariantGame, plan: &Plan) {
    let limits = Limits::default();
    let (last, earlier) = plan.line.split_last().unwrap();
    let before_win = grid_after(game, earlier);
    assert!(earlier.len() % 2 == 0 && before_win.wins_in(last.index()), "{game:#}");
    assert_eq!(
        (plan.cell.column, plan.cell.row.index()),
        (*last, before_win.discs_in(last.index()))
    );
    assert_eq!(plan.ending, plain_ending(game, &plan.line), "{game:#}");

    for moves in (1..plan.line.len()).step_by(2) {
        let mut query = solver.query(&limits);
        let score = query.score(plan.board_after(moves)).unwrap();
        assert_eq!(score.verdict(), Verdict::Loss, "{game:#} {moves}");
        let after_defence = query.score(plan.board_after(moves + 1)).unwrap();
        assert_eq!(after_defence.value(), -score.value(), "the loser resists longest in {game:#}");
        if let Some(plain_score) = grid_after(game, &plan.line[..moves]).score(PLAIN_NODES) {
            assert_eq!(plain_score, score.value());
        }
    }

    let rules_win = |&moves: &usize| {
        plain_parity::holds(&mut grid_after(game, &plan.line[..moves]), false, &mut HashSet::new())
    };
    assert_eq!(plan.rule_from, (1..plan.line.len()).step_by(2).find(rules_win), "{game:#}");
}

fn plain_ending(game: &VariantGame, line: &[Column]) -> Ending {
    let Some(moves) = line.len().checked_sub(2) else { return Ending::Immediate };
    let grid = grid_after(game, &line[..moves]);
    let winner = 3 - grid.mover();
    let has_threat_at =
        |column, rows_up| grid.is_threat(column, grid.discs_in(column) + rows_up, winner);
    let open = (0..grid.width()).filter(|&column| grid.is_open(column));

    match open.clone().filter(|&column| has_threat_at(column, 0)).collect::<Vec<_>>()[..] {
        [] if open.clone().all(|column| has_threat_at(column, 1)) => Ending::Zugzwang,
        [column] if has_threat_at(column, 1) => Ending::StackedThreat,
        [_, _, ..] => Ending::DoubleThreat,
        _ => panic!("the loser had a way out in {game:#}"),
    }
}

#[rstest]
#[case("7x6", "level:6", 10)]
#[case("5x4", "careful", 12)]
#[case("6x4 connect 3", "careful", 6)]
fn every_blunder_has_a_plan_that_holds(
    #[case] variant: &str,
    #[case] strategy: &str,
    #[case] games: u64,
) {
    let solver = solver();
    let limits = Limits::default();
    let mut endings = HashSet::new();
    for seed in 0..games {
        let game = self_play(&solver, variant, strategy, seed);
        let review = solver.review_variant(&game, AMPLE_TIME, &limits).unwrap();
        // Plans from the opening of the standard game would take most of the time.
        let first_move = if game.variant() == Variant::STANDARD { 10 } else { 0 };

        for (index, judged) in review.moves.iter().enumerate().skip(first_move) {
            let coaching = solver.coach(judged, AMPLE_TIME, &limits).unwrap();
            let is_blunder = judged.quality() == Quality::Blunder;
            assert_eq!(coaching.best_line[0], judged.best);
            assert_eq!(
                coaching.plan.is_some(),
                is_blunder && judged.value.leaning() == Verdict::Loss
            );
            assert_eq!(
                coaching.missed_plan.is_some(),
                is_blunder && judged.best_value.leaning() == Verdict::Win
            );

            for (plan, moves) in [(&coaching.plan, index + 1), (&coaching.missed_plan, index)] {
                let Some(plan) = plan else { continue };
                check_plan(&solver, &game.truncated(moves), plan);
                endings.insert(plan.ending);
            }
            if let Some(moves) = coaching.draw_from {
                let mut grid = grid_after(&game.truncated(index), &coaching.best_line[..moves]);
                assert!(plain_parity::holds(&mut grid, true, &mut HashSet::new()), "{game:#}");
            }
        }
    }
    assert!(endings.len() >= 2, "{endings:?}");
}

#[test]
fn without_a_proof_there_is_no_plan() {
    let game = VariantGame::parse("10x10".parse().unwrap(), "ee").unwrap();
    assert_eq!(solver().plan(game.position(), Duration::ZERO, &Limits::default()).unwrap(), None);
}

#[rstest]
#[case(Theme::DoubleThreat, Some(Ending::DoubleThreat))]
#[case(Theme::StackedThreat, Some(Ending::StackedThreat))]
#[case(Theme::Zugzwang, Some(Ending::Zugzwang))]
#[case(Theme::Defence, None)]
fn a_themed_puzzle_has_its_theme_and_a_seed_that_names_it(
    #[case] theme: Theme,
    #[case] ending: Option<Ending>,
    #[values(0, 2)] difficulty: usize,
) {
    let solver = solver();
    let limits = Limits::default();
    let (seed, puzzle) =
        solver.themed_puzzle(theme, Difficulty::ALL[difficulty], 1, &limits).unwrap();
    assert_eq!(puzzle.theme(), Some(theme));
    assert_eq!(solver.puzzle(puzzle.difficulty, seed, &limits).unwrap(), puzzle);

    assert_eq!(puzzle.plan().map(|plan| plan.ending), ending);
    if let Some(plan) = puzzle.plan() {
        check_plan(&solver, &puzzle.game, &plan);
    }
}
