//! The reorderings of pegs and renamings of colours that leave every guess so far unchanged.
//!
//! Guesses that such a map turns into each other are equally good, so only the lowest is tried.

use core_scoring::{Color, History, Rules};

use super::space::Entry;

/// Leaving maps out is safe, and the rest would cost more than they save.
const MAX_MAPS: usize = 720;
const UNMAPPED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Map {
    /// The place that each peg is taken from.
    places: [u8; Rules::MAX_PEGS],
    /// What each colour that has been guessed becomes.
    colors: [u8; Color::ALL.len()],
}

#[derive(Clone)]
pub(super) struct Symmetry {
    pegs: usize,
    /// The colours that no guess has used, as bits. They can be renamed freely.
    pub unused: u16,
    /// The maps that move some peg.
    maps: Vec<Map>,
}

impl Symmetry {
    pub fn of(history: &History) -> Self {
        let (rules, pegs) = (history.rules(), history.rules().pegs());
        let orders = (1..=pegs).product::<usize>().min(MAX_MAPS);
        let maps =
            (1..orders).map(|rank| Map { places: nth_order(rank, pegs), colors: [UNMAPPED; _] });
        let start = Self { pegs, unused: (1 << rules.colors().len()) - 1, maps: maps.collect() };
        history.clues().iter().fold(start, |symmetry, clue| symmetry.after(&Entry::of(&clue.guess)))
    }

    pub fn moves_pegs(&self) -> bool {
        !self.maps.is_empty()
    }

    /// What is left of this symmetry once `guess` has been played.
    pub fn after(&self, guess: &Entry) -> Self {
        let keep = |&(mut map): &Map| {
            for place in 0..self.pegs {
                let (from, to) = (guess.pegs[usize::from(map.places[place])], guess.pegs[place]);
                if map.colors[usize::from(from)] == UNMAPPED && !map.colors.contains(&to) {
                    map.colors[usize::from(from)] = to;
                }
                if map.colors[usize::from(from)] != to {
                    return None;
                }
            }
            Some(map)
        };
        Self {
            pegs: self.pegs,
            unused: self.unused & !guess.colors,
            maps: self.maps.iter().filter_map(keep).collect(),
        }
    }

    /// Whether no map turns `guess` into a lower code.
    pub fn is_lowest(&self, guess: &Entry) -> bool {
        self.maps.iter().all(|map| {
            let (mut colors, mut unused) = (map.colors, self.unused);
            let image = map.places[..self.pegs].iter().map(|&place| {
                let color = &mut colors[usize::from(guess.pegs[usize::from(place)])];
                if *color == UNMAPPED {
                    *color = unused.trailing_zeros() as u8;
                    unused &= unused - 1;
                }
                *color
            });
            image.ge(guess.pegs[..self.pegs].iter().copied())
        })
    }
}

/// The order of `pegs` places with this rank; rank 0 changes nothing.
fn nth_order(mut rank: usize, pegs: usize) -> [u8; Rules::MAX_PEGS] {
    let mut places = std::array::from_fn(|place| place as u8);
    for last in 1..pegs {
        places.swap(last, last - rank % (last + 1));
        rank /= last + 1;
    }
    places
}
