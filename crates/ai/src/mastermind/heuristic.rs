//! The one-step strategies: each plays the guess whose partition looks best by its measure.

use std::ops::ControlFlow;

use super::entropy::Entropy;
use super::guesses::GuessLists;
use super::scoring::{Blocks, Count, Spread, Visitor, WIDTH, fold_cells, scan_sizes, scan_spreads};
use super::space::{CodeId, Space, WIN};
use super::symmetry::Symmetry;
use super::{SearchError, SearchOptions};

/// Up to this many secrets, one of their own is often a guess that no outsider can beat.
const OWN_CODES_PAY: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    LargestCell,
    MostCells,
    SumOfSquares,
    Entropy,
}

impl Measure {
    /// Up to this many secrets, the number of its cells rules out nearly every guess.
    fn spreads_pay_up_to(self) -> usize {
        match self {
            Self::LargestCell => 8,
            Self::MostCells => usize::MAX,
            Self::SumOfSquares | Self::Entropy => 30,
        }
    }
}

pub(super) struct Heuristic<'a> {
    space: &'a Space,
    measure: Measure,
    lists: GuessLists<'a>,
    entropy: Entropy,
}

impl<'a> Heuristic<'a> {
    pub fn new(space: &'a Space, measure: Measure) -> Self {
        let largest = if measure == Measure::Entropy { space.ids().len() } else { 0 };
        Self { space, measure, lists: GuessLists::new(space), entropy: Entropy::up_to(largest) }
    }

    /// The best guess against `set`. Ties go to a guess in the set, then to the lowest.
    pub fn guess(
        &self,
        set: &[CodeId],
        symmetry: &Symmetry,
        options: &SearchOptions,
    ) -> Result<CodeId, SearchError> {
        if set.len() <= 2 {
            return Ok(set[0]);
        }
        let mut best =
            Best { heuristic: self, set, key: u64::MAX, guess: set[0], unbeatable: 0, options };
        if set.len() <= OWN_CODES_PAY {
            for &guess in set {
                best.offer(guess, self.key_of(set, guess));
            }
            best.unbeatable = self.even_key(set.len(), self.space.class_count() - 1) + 1;
            if best.key <= best.unbeatable {
                return Ok(best.guess);
            }
        }
        self.lists.each_piece(set, symmetry, |guesses| best.search(guesses))?;
        Ok(best.guess)
    }

    /// Twice the cost of cells of these `sizes`. A guess that cannot be the secret gets one more.
    #[inline(always)]
    fn key(&self, sizes: impl Iterator<Item = usize>) -> u64 {
        2 * match self.measure {
            Measure::LargestCell => sizes.max().unwrap_or(0) as u64,
            // The fewer secrets share a cell with an earlier one, the more cells there are.
            Measure::MostCells => sizes.map(|size| size.saturating_sub(1) as u64).sum(),
            Measure::SumOfSquares => sizes.map(|size| (size as u64).pow(2)).sum(),
            Measure::Entropy => sizes.map(|size| self.entropy.of_cell(size)).sum(),
        }
    }

    fn key_of(&self, set: &[CodeId], guess: CodeId) -> u64 {
        let sizes = self.space.cell_sizes(set, guess);
        let cells = sizes[..self.space.class_count()].iter().map(|&size| size as usize);
        self.key(cells) + u64::from(sizes[WIN] == 0)
    }

    /// The least key of any guess that spreads `secrets` over so many `cells`.
    fn even_key(&self, secrets: usize, cells: usize) -> u64 {
        self.key((0..cells).map(|cell| (secrets + cell) / cells))
    }
}

struct Best<'a> {
    heuristic: &'a Heuristic<'a>,
    set: &'a [CodeId],
    key: u64,
    guess: CodeId,
    unbeatable: u64,
    options: &'a SearchOptions,
}

impl Best<'_> {
    /// Takes `guess` if it is better, and tells whether it is.
    #[inline(always)]
    fn offer(&mut self, guess: CodeId, key: u64) -> bool {
        let is_better = key < self.key;
        if is_better {
            (self.key, self.guess) = (key, guess);
        }
        is_better
    }

    #[inline(always)]
    fn go_on(&self) -> ControlFlow<()> {
        if self.key <= self.unbeatable {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// The least spread with which a guess could be better than the best so far.
    fn spread_needed(&self) -> Spread {
        let least_key = |spread: Spread| {
            self.heuristic.even_key(self.set.len(), (spread / 2).into())
                + u64::from(spread.is_multiple_of(2))
        };
        let widest = 2 * self.heuristic.space.class_count() as Spread + 1;
        (2..=widest).find(|&spread| least_key(spread) < self.key).unwrap_or(Spread::MAX)
    }

    fn search(&mut self, guesses: &Blocks) -> Result<(), SearchError> {
        let Self { heuristic, set, options, .. } = *self;
        if set.len() > heuristic.measure.spreads_pay_up_to() {
            return scan_sizes(heuristic.space, guesses, set, options, self);
        }
        let mut needed = self.spread_needed();
        scan_spreads(
            heuristic.space,
            guesses,
            set,
            options,
            #[inline(always)]
            |guesses, spreads| {
                if spreads.iter().fold(0, |most, &spread| most.max(spread)) >= needed {
                    for (&guess, &spread) in guesses.iter().zip(spreads) {
                        if spread >= needed && self.offer(guess, heuristic.key_of(set, guess)) {
                            needed = self.spread_needed();
                        }
                    }
                }
                self.go_on()
            },
        )
    }

    #[inline(always)]
    fn offer_all<C: Count, T: Copy + Into<u64>>(
        &mut self,
        guesses: &[CodeId],
        costs: &[T; WIDTH],
        wins: &[C; WIDTH],
    ) {
        let key = |lane: usize| 2 * costs[lane].into() + u64::from(wins[lane] == C::from(0));
        if (0..WIDTH).fold(false, |improves, lane| improves | (key(lane) < self.key)) {
            for (lane, &guess) in guesses.iter().enumerate() {
                self.offer(guess, key(lane));
            }
        }
    }
}

impl Visitor for Best<'_> {
    #[inline(always)]
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; WIDTH]]) -> ControlFlow<()> {
        let (zero, wins) = (C::from(0), &cells[WIN]);
        match self.heuristic.measure {
            Measure::LargestCell | Measure::MostCells => {
                self.offer_all(
                    guesses,
                    &fold_cells(cells, zero, C::max).map(Into::<u32>::into),
                    wins,
                );
            }
            Measure::SumOfSquares => {
                let squares =
                    fold_cells(cells, C::Square::default(), |sum, size| sum + size.squared());
                self.offer_all(guesses, &squares, wins);
            }
            Measure::Entropy => {
                let Self { heuristic, set, key, .. } = *self;
                heuristic.entropy.each_key_under(key, guesses, cells, set.len(), |guess, key| {
                    self.offer(guess, key);
                    key
                });
            }
        }
        self.go_on()
    }
}
