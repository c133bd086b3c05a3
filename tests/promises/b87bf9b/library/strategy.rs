//! The root of `ai`.

use std::{error::Error, fmt::Display, time::Instant};

use ai::{Choice, Context, Game, Kernel, Limits, Random, Rng, StopFlag, Strategy, StrategyError};

const_functions! {
    Choice::<String>::estimated: fn(String) -> Choice<String>;
    Choice::<String>::proved: fn(String) -> Choice<String>;
}
functions! {
    Nim::random_move: fn(&Pile, &mut Rng) -> Option<Take>;
    Context::new: fn(Rng) -> Context;
    Kernel::available: fn() -> Vec<Kernel>;
    Limits::reached: fn(&Limits, u64) -> bool;
    Limits::until: fn(&StopFlag) -> Limits;
    Rng::below: fn(&mut Rng, usize) -> usize;
    Rng::bits: fn(&mut Rng) -> u64;
    Rng::new: fn(u64, u64) -> Rng;
    Rng::pick::<Kernel>: fn(&mut Rng, &[Kernel]) -> Option<Kernel>;
    Rng::shuffle::<Pile>: fn(&mut Rng, &mut [Pile]);
    StopFlag::is_raised: fn(&StopFlag) -> bool;
    StopFlag::raise: fn(&StopFlag);
    StrategyError::Failed: fn(String) -> StrategyError;
}
fields! {
    Choice<String> { play: String, proved: bool }
    Context { rng: Rng, limits: Limits }
    Limits { stop: StopFlag, deadline: Option<Instant>, nodes: Option<u64>, depth: Option<u32> }
}
traits! { shared
    Choice<u8>: [Copy + Eq];
    Context, Rng: [Clone];
    Kernel: [Copy + Eq + Default + Display];
    Limits, StopFlag: [Clone + Default];
    Random: [Copy + Default + Strategy<Nim>];
    StrategyError: [Clone + Eq + Error];
}

/// A game of the user's own. Its types have no traits, so no bound can be added.
struct Nim;
struct Pile(usize);
struct Take(usize);

impl Game for Nim {
    type View = Pile;
    type Move = Take;

    fn random_move(pile: &Pile, rng: &mut Rng) -> Option<Take> {
        (pile.0 > 0).then(|| Take(1 + rng.below(pile.0)))
    }
}

/// `Send`, and not `Sync`.
struct Steady(std::cell::Cell<usize>);

impl Strategy<Nim> for Steady {
    fn choose(&mut self, _: &Pile, _: &mut Context) -> Result<Choice<Take>, StrategyError> {
        Ok(Choice::proved(Take(self.0.get())))
    }
}

#[test]
fn own_games_and_strategies() {
    let take = |mut strategy: Box<dyn Strategy<Nim>>, pile| {
        strategy.new_game();
        let mut context = Context::new(Rng::new(7, 1));
        let choice = std::thread::spawn(move || strategy.choose(&Pile(pile), &mut context));
        choice.join().unwrap().map(|choice| (choice.play.0, choice.proved))
    };
    assert_eq!(take(Box::new(Steady(3.into())), 9), Ok((3, true)));
    assert_eq!(take(Box::new(Random), 1000), Ok((935, false)));
    assert_eq!(take(Box::new(Random), 0), Err(StrategyError::NoMove));
}

#[test]
fn random_numbers() {
    let (mut rng, mut items) = (Rng::new(7, 1), [1, 2, 3, 4, 5, 6]);
    let drawn = (rng.bits(), rng.below(1000), rng.pick(&items));
    rng.shuffle(&mut items);
    assert_eq!((drawn, items), ((17236010905523606670, 281, Some(6)), [4, 1, 2, 3, 6, 5]));
    assert_eq!((rng.below(0), rng.pick::<u8>(&[])), (0, None));
}

#[test]
fn limits() {
    let (stop, mut limits) = (StopFlag::default(), Limits::default());
    let watching = Limits::until(&stop);
    assert!(!limits.reached(u64::MAX) && !watching.reached(0));
    stop.raise();
    assert!(watching.reached(0) && watching.stop.is_raised());
    limits.nodes = Some(10);
    assert_eq!([9, 10].map(|nodes| limits.reached(nodes)), [false, true]);
    limits.deadline = Some(Instant::now());
    assert!(limits.reached(0));
}

#[test]
fn kernels() {
    let available = Kernel::available();
    assert!(available.contains(&Kernel::PORTABLE) && available.contains(&Kernel::default()));
    assert_eq!(Kernel::PORTABLE.to_string(), "portable");
}
