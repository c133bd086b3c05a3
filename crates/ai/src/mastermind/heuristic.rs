//! The one-step strategies: each plays the guess whose partition looks best by its measure.

use std::ops::ControlFlow;

use super::guesses::GuessLists;
use super::scoring::{Blocks, Count, LANES, Visitor, fold_cells, scan};
use super::space::{CodeId, Space, WIN};
use super::symmetry::Symmetry;
use super::{SearchError, SearchOptions};

/// Under this many secrets, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS: usize = 100;
/// Guesses are tested for symmetry this many at a time, so that each thread needs little memory.
const PIECE: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    LargestCell,
    MostCells,
    SumOfSquares,
    Entropy,
}

pub(super) struct Heuristic<'a> {
    space: &'a Space,
    measure: Measure,
    lists: GuessLists<'a>,
    /// `n log n` for each cell size, if the measure needs it.
    weighted_logs: Vec<u64>,
}

impl<'a> Heuristic<'a> {
    pub fn new(space: &'a Space, measure: Measure) -> Self {
        let largest = if measure == Measure::Entropy { space.ids().len() } else { 0 };
        Self {
            space,
            measure,
            lists: GuessLists::new(space),
            weighted_logs: weighted_logs(largest),
        }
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
            Best { heuristic: self, key: u64::MAX, guess: set[0], unbeatable: 0, options };
        // A small set often holds a guess that no outsider can beat.
        if set.len() <= LANES {
            scan(self.space, &Blocks::new(self.space, set.to_vec()), set, &mut best);
            best.unbeatable = self.best_outsider_key(set.len());
            if best.key <= best.unbeatable {
                return Ok(best.guess);
            }
        }
        let list = self.lists.against(set, symmetry.unused);
        if symmetry.moves_pegs() && set.len() >= SYMMETRY_PAYS {
            for piece in list.ids().chunks(PIECE) {
                let lowest =
                    piece.iter().copied().filter(|&id| symmetry.is_lowest(self.space.entry(id)));
                scan(self.space, &Blocks::new(self.space, lowest.collect()), set, &mut best);
            }
        } else {
            scan(self.space, list, set, &mut best);
        }
        options.check_stop().map(|()| best.guess)
    }

    /// The key of a guess outside the set that spreads `secrets` as evenly as can be.
    fn best_outsider_key(&self, secrets: usize) -> u64 {
        let classes = self.space.class_count() - 1;
        let even = (0..classes).map(|class| [((secrets + class) / classes) as u8; LANES]);
        let cells: Vec<_> = std::iter::once([0; LANES]).chain(even).collect();
        self.keys(&cells)[0]
    }

    /// For each guess, twice its cost, plus one if it cannot be the secret.
    #[inline(always)]
    fn keys<C: Count>(&self, cells: &[[C; LANES]]) -> [u64; LANES] {
        let (zero, one) = (C::from(0), C::from(1));
        let wide = |size: C| u64::from(size.into());
        let mut keys = [0; LANES];
        match self.measure {
            Measure::LargestCell => widen(&mut keys, fold_cells(cells, zero, C::max)),
            // The fewer secrets share a cell with an earlier one, the more cells there are.
            Measure::MostCells => {
                widen(&mut keys, fold_cells(cells, zero, |sum, size| sum + size.excess(1)))
            }
            Measure::SumOfSquares => {
                keys = fold_cells(cells, 0, |sum, size| sum + wide(size) * wide(size))
            }
            Measure::Entropy => {
                keys =
                    fold_cells(cells, 0, |sum, size| sum + self.weighted_logs[wide(size) as usize])
            }
        }
        for (key, &wins) in keys.iter_mut().zip(&cells[WIN]) {
            *key = 2 * *key + u64::from(wins != one);
        }
        keys
    }
}

#[inline(always)]
fn widen<C: Count>(wide: &mut [u64; LANES], narrow: [C; LANES]) {
    for (wide, narrow) in wide.iter_mut().zip(narrow) {
        *wide = narrow.into().into();
    }
}

/// `n log n` up to `largest`, in fixed point. Each logarithm is the sum of its prime factors',
/// so partitions of equal entropy tie exactly.
fn weighted_logs(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for n in 2..=largest {
        let factor = (2..=n.isqrt()).find(|factor| n % factor == 0);
        logs[n] = match factor {
            Some(factor) => logs[factor] + logs[n / factor],
            None => ((n as f64).log2() * 2_f64.powi(36)).round() as u64,
        };
    }
    (0..).zip(logs).map(|(n, log)| n * log).collect()
}

struct Best<'a> {
    heuristic: &'a Heuristic<'a>,
    key: u64,
    guess: CodeId,
    unbeatable: u64,
    options: &'a SearchOptions,
}

impl Visitor for Best<'_> {
    #[inline(always)]
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; LANES]]) -> ControlFlow<()> {
        let keys = self.heuristic.keys(cells);
        if keys.iter().fold(false, |improves, &key| improves | (key < self.key)) {
            for (&key, &guess) in keys.iter().zip(guesses) {
                if key < self.key {
                    (self.key, self.guess) = (key, guess);
                }
            }
        }
        if self.key <= self.unbeatable || self.options.spend(guesses.len()).is_err() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
