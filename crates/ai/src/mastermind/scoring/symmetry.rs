//! Symmetry reduction: finds guesses that are equivalent, so that a search tries only one of them.
//!
//! A symmetry is a permutation of the pegs, together with a renaming of the colours, that leaves
//! every guess so far unchanged. After RRYY, for example, one symmetry swaps the first two pegs,
//! and another swaps the two halves while it exchanges red and yellow. Guesses that a symmetry maps
//! to each other are equally good. The lowest of them in colour order is called canonical.

use core_scoring::{Color, History, Rules};

use super::packed_code::PackedCode;

/// The most permutations that are tracked, which is all those of six pegs. Leaving some out is
/// safe, and more would cost more time than they save.
const MAX_PERMUTATIONS: usize = 720;
/// Marks a colour whose new name is not decided yet.
const UNMAPPED: u8 = u8::MAX;

/// A permutation of the pegs, and the renaming of colours that undoes it on every guess so far.
#[derive(Clone, Copy)]
struct Transform {
    /// For each place, the place that its peg is taken from.
    source_places: [u8; Rules::MAX_PEGS],
    /// For each colour, the colour that it becomes, or [`UNMAPPED`] if no guess has used it.
    new_colors: [u8; Color::ALL.len()],
}

/// The symmetries that the guesses so far have left.
#[derive(Clone)]
pub(crate) struct Symmetry {
    pegs: usize,
    /// A bit for each colour that no guess has used. These colours can be renamed freely.
    pub unguessed_colors: u16,
    /// The symmetries that move at least one peg.
    transforms: Vec<Transform>,
}

impl Symmetry {
    /// Finds the symmetries that the guesses in `history` leave.
    pub fn new(history: &History) -> Self {
        let rules = history.rules();
        let pegs = rules.pegs();
        let permutation_count = (1..=pegs).product::<usize>().min(MAX_PERMUTATIONS);
        let transforms = (1..permutation_count).map(|rank| Transform {
            source_places: nth_permutation(rank, pegs),
            new_colors: [UNMAPPED; _],
        });
        let all_colors = (1 << rules.colors().len()) - 1;

        let mut symmetry =
            Self { pegs, unguessed_colors: all_colors, transforms: transforms.collect() };
        for clue in history.clues() {
            symmetry = symmetry.after(&PackedCode::new(&clue.guess));
        }
        symmetry
    }

    /// Whether any symmetry is left that does more than rename colours.
    pub fn moves_pegs(&self) -> bool {
        !self.transforms.is_empty()
    }

    /// Returns the symmetries that are left once `guess` has been played.
    pub fn after(&self, guess: &PackedCode) -> Self {
        // This extends a transform's renaming so that it maps the guess to itself, if that can be
        // done.
        let extend_to_guess = |&(mut transform): &Transform| {
            for place in 0..self.pegs {
                let from = usize::from(guess.pegs[usize::from(transform.source_places[place])]);
                let to = guess.pegs[place];
                if transform.new_colors[from] == UNMAPPED && !transform.new_colors.contains(&to) {
                    transform.new_colors[from] = to;
                }
                if transform.new_colors[from] != to {
                    return None;
                }
            }
            Some(transform)
        };
        Self {
            pegs: self.pegs,
            unguessed_colors: self.unguessed_colors & !guess.color_bits,
            transforms: self.transforms.iter().filter_map(extend_to_guess).collect(),
        }
    }

    /// Whether no symmetry that moves pegs maps `guess` to a lower code.
    pub fn is_canonical(&self, guess: &PackedCode) -> bool {
        self.transforms.iter().all(|transform| {
            let mut new_colors = transform.new_colors;
            let mut free_colors = self.unguessed_colors;
            // The image is computed lazily, since its first pegs usually decide the comparison.
            let image = transform.source_places[..self.pegs].iter().map(|&place| {
                let color = &mut new_colors[usize::from(guess.pegs[usize::from(place)])];
                if *color == UNMAPPED {
                    // Taking the lowest free colour gives the lowest image.
                    *color = free_colors.trailing_zeros() as u8;
                    free_colors &= free_colors - 1;
                }
                *color
            });
            image.ge(guess.pegs[..self.pegs].iter().copied())
        })
    }
}

/// Returns the permutation of `pegs` places that has this `rank`. Rank 0 is the identity.
fn nth_permutation(mut rank: usize, pegs: usize) -> [u8; Rules::MAX_PEGS] {
    let mut places = std::array::from_fn(|place| place as u8);
    // This is a Fisher-Yates shuffle whose choices are the digits of `rank` in factorial base.
    for last in 1..pegs {
        places.swap(last, last - rank % (last + 1));
        rank /= last + 1;
    }
    places
}
