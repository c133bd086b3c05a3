//! `ai::link4`.

use std::{error::Error, fmt::Display, hash::Hash, num::NonZeroUsize, ops::Neg, str::FromStr};

use ai::link4::{Depth, Link4, Opponent, ParseOpponentError, Quality, Review, ReviewedMove};
use ai::link4::{Score, SolveError, Solver, SolverOptions, TableError, Verdict};
use ai::{Context, Kernel, Limits, Rng, Strategy, StrategyError};
use core_board::{Column, Game, Outcome, Player, Position};

use super::{column, game, raised, solver};

const_functions! {
    Depth::get: fn(Depth) -> u32;
    Score::value: fn(Score) -> i32;
    Score::verdict: fn(Score) -> Verdict;
}
functions! {
    Depth::new: fn(u32) -> Option<Depth>;
    Opponent::strategy: fn(Opponent, &Solver) -> Box<dyn Strategy<Link4>>;
    Opponent::summary: fn(Opponent) -> String;
    Review::accuracy: fn(&Review, Player) -> Option<f64>;
    Review::turning_point: fn(&Review) -> Option<usize>;
    ReviewedMove::quality: fn(&ReviewedMove) -> Quality;
    Score::moves_to_win: fn(Score, Position) -> Option<u32>;
    Solver::analyze: fn(&Solver, Position, &Limits) -> Result<[Option<Score>; 7], SolveError>;
    Solver::best_line: fn(&Solver, Position, &Limits) -> Result<Vec<Column>, SolveError>;
    Solver::new: fn(&SolverOptions) -> Result<Solver, TableError>;
    Solver::nodes: fn(&Solver) -> u64;
    Solver::review: fn(&Solver, &Game, &Limits) -> Result<Review, SolveError>;
    Solver::solve: fn(&Solver, Position, &Limits) -> Result<Score, SolveError>;
    Solver::solve_all: fn(&Solver, &[Position], &Limits) -> Vec<Result<Score, SolveError>>;
    Solver::verdict: fn(&Solver, Position, &Limits) -> Result<Verdict, SolveError>;
    Solver::with_threads: fn(&Solver, NonZeroUsize) -> Solver;
    TableError::Memory: fn(usize, std::io::Error) -> TableError;
    TableError::Size: fn(usize) -> TableError;
}
fields! {
    Review { moves: Vec<ReviewedMove> }
    ReviewedMove { position: Position, column: Column, best: Column }
    ReviewedMove { score: Score, best_score: Score }
    SolverOptions { table_megabytes: usize, threads: NonZeroUsize, book: bool, kernel: Kernel }
}
traits! { shared
    Link4: [Copy + ai::Game<View = Game, Move = Column>];
    Depth: [Copy + Eq + Hash + Default];
    Opponent: [Copy + Eq + Hash + Default + Display + FromStr<Err = ParseOpponentError>];
    Quality: [Copy + Eq + Hash];
    Review: [Clone + Eq];
    ReviewedMove: [Copy + Eq];
    Score: [Copy + Ord + Hash + Display + Neg<Output = Score>];
    Verdict: [Copy + Ord + Hash];
    Solver: [Clone];
    SolverOptions: [Clone + Default];
    ParseOpponentError, SolveError: [Copy + Eq + Error];
    TableError: [Error];
}
const _: (Link4, &[Opponent]) = (Link4, Opponent::LADDER);

#[test]
fn scores() {
    let (solver, limits, position) = (solver(), Limits::default(), game("4453").position());
    let score = solver.solve(position, &limits).unwrap();
    assert_eq!((score.value(), score.verdict()), (-2, Verdict::Loss));
    assert_eq!(
        (format!("{score} {}", -score), score.moves_to_win(position)),
        ("-2 2".into(), Some(18))
    );
    assert!(score < -score && Verdict::Loss < Verdict::Draw && Verdict::Draw < Verdict::Win);
    let verdict = |moves| match solver.verdict(game(moves).position(), &limits).unwrap() {
        verdict @ (Verdict::Loss | Verdict::Draw | Verdict::Win) => verdict as i32,
    };
    assert_eq!(["4", "3", "1"].map(verdict), [-1, 0, 1]);
    let scores = solver.analyze(game("444444").position(), &limits).unwrap();
    let expected = [Some(-1), Some(0), Some(1), None, Some(1), Some(0), Some(-1)];
    assert_eq!(scores.map(|score| score.map(Score::value)), expected);
    assert_eq!(solver.best_line(game("4455").position(), &limits).unwrap(), [3, 4, 2].map(column));
    let pair = solver.with_threads(NonZeroUsize::new(2).unwrap());
    let over = SolveError::GameOver(Outcome::Win(Player::First));
    let batch = pair.solve_all(&[position, game("1122334").position()], &limits);
    assert_eq!(batch, [Ok(score), Err(over)]);
}

#[test]
fn searches_without_the_book() {
    let mut options = SolverOptions::default();
    assert_eq!((options.book, options.threads.get()), (true, 1));
    for kernel in Kernel::available() {
        (options.book, options.table_megabytes, options.kernel) = (false, 1, kernel);
        let solver = Solver::new(&options).unwrap();
        let score = solver.solve(game("34443455555").position(), &Limits::default());
        assert_eq!(score.map(Score::value), Ok(6));
        let stopped = solver.solve(Position::default(), &Limits::until(&raised()));
        assert_eq!(stopped, Err(SolveError::Stopped));
        let mut limits = Limits::default();
        limits.nodes = Some(1000);
        assert_eq!(solver.solve(Position::default(), &limits), Err(SolveError::Stopped));
        assert!(solver.nodes() > 0);
    }
    options.table_megabytes = usize::MAX;
    assert!(matches!(Solver::new(&options), Err(TableError::Size(usize::MAX))));
}

#[test]
fn reviews() {
    let review = solver().review(&game("4453623"), &Limits::default()).unwrap();
    let marks = review.moves.iter().map(|reviewed| match reviewed.quality() {
        Quality::Best => '!',
        Quality::Slower => '-',
        Quality::Blunder => '?',
    });
    assert_eq!((String::from_iter(marks), review.turning_point()), ("!!?!!?-".into(), Some(5)));
    assert_eq!(review.accuracy(Player::First), Some(0.5));
    let ReviewedMove { position, column: played, score, best, best_score, .. } = review.moves[2];
    assert_eq!((position, played, best), (game("44").position(), column(5), column(4)));
    assert_eq!([score, best_score].map(Score::value), [-2, 1]);
}

#[test]
fn opponents() {
    let (solver, depth) = (solver(), |moves| Depth::new(moves).unwrap());
    for (opponent, name, reply) in [
        (Opponent::Random, "random", 6),
        (Opponent::WinBlock, "win-block", 6),
        (Opponent::Careful, "careful", 6),
        (Opponent::Minimax(depth(4)), "minimax", 4),
        (Opponent::Minimax(depth(8)), "minimax:8", 4),
        (Opponent::Perfect, "perfect", 7),
    ] {
        assert!(Opponent::LADDER.contains(&opponent) && !opponent.summary().is_empty());
        assert_eq!((name.parse(), opponent.to_string()), (Ok(opponent), name.to_owned()));
        let (mut player, mut context) = (opponent.strategy(&solver), Context::new(Rng::new(7, 0)));
        let choice = player.choose(&game("4453"), &mut context).unwrap();
        assert_eq!((choice.play.number(), choice.proved), (reply, name == "perfect"), "{name}");
        assert_eq!(player.choose(&game("1122334"), &mut context), Err(StrategyError::NoMove));
    }
    assert_eq!(Opponent::default(), Opponent::Minimax(Depth::default()));
    assert_eq!((Depth::default().get(), depth(12).get(), Depth::new(0)), (4, 12, None));
    assert_eq!("@".parse::<Opponent>(), Err(ParseOpponentError::Unknown));
    assert_eq!("minimax:@".parse::<Opponent>(), Err(ParseOpponentError::Depth));
}
