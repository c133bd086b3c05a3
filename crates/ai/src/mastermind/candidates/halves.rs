//! Splits every code into a prefix and a suffix, so that a guess can be scored by halves.
//!
//! The exact pegs of a code are those of its prefix plus those of its suffix. So are its matching
//! pegs, if the suffix is scored only against the pegs of the guess that the prefix has not
//! matched. A guess has at most 256 such remainders. The suffixes are therefore grouped by their
//! score a few hundred times, and not once for each of up to 10,000 prefixes.

use std::collections::HashMap;

use core_scoring::{Code, Color, Rules};

use super::bit_set::BitSet;
use super::peg_masks::PegMasks;

/// A prefix or a suffix.
#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    /// Its pegs, as a shorter code. The prefix of a code with one peg has none.
    code: Option<Code>,
    pub masks: PegMasks,
}

impl Half {
    pub fn pegs(&self) -> &[Color] {
        self.code.as_ref().map_or(&[], Code::pegs)
    }
}

/// All prefixes and all suffixes under some rules, each in colour order.
pub(super) struct Halves {
    pub rules: Rules,
    pub prefixes: Vec<Half>,
    pub suffixes: Vec<Half>,
}

impl Halves {
    pub fn new(rules: Rules) -> Self {
        let list = |pegs: usize, first_place: usize| match rules.change().pegs(pegs).build() {
            Ok(shorter) => shorter
                .codes()
                .map(|code| Half {
                    code: Some(code),
                    masks: PegMasks::new(code.pegs(), first_place),
                })
                .collect(),
            Err(_) => vec![Half::default()],
        };
        let prefix_len = rules.pegs() / 2;
        Self {
            rules,
            prefixes: list(prefix_len, 0),
            suffixes: list(rules.pegs() - prefix_len, prefix_len),
        }
    }

    /// Returns the code that has the prefix and the suffix with these indices.
    pub fn join(&self, prefix: usize, suffix: usize) -> Code {
        let pegs = [self.prefixes[prefix].pegs(), self.suffixes[suffix].pegs()].concat();
        self.rules.code(&pegs).expect("a set has only the pairs that obey the rules")
    }

    /// Groups the suffixes by some number of their pegs. The set at index `n` has those for which
    /// `count_pegs` gives `n`.
    pub fn suffixes_by(&self, count_pegs: impl Fn(PegMasks) -> usize) -> Vec<BitSet> {
        let suffix_len = self.rules.pegs().div_ceil(2);
        let mut groups = vec![BitSet::empty(self.suffixes.len()); suffix_len + 1];
        for (index, suffix) in self.suffixes.iter().enumerate() {
            groups[count_pegs(suffix.masks)].insert(index);
        }
        groups
    }
}

/// Scores one guess against all codes that share a prefix.
pub(super) struct RowScorer<'a> {
    halves: &'a Halves,
    guess: PegMasks,
    by_exact: Vec<BitSet>,
    /// The suffixes by their matching pegs, for each remainder of the guess that has come up.
    by_matching: HashMap<PegMasks, Vec<BitSet>>,
}

/// The feedback of the codes that share a prefix: what the prefix scores, and the suffixes grouped
/// by what they add to that.
pub(super) struct RowScores<'a> {
    pub prefix_exact: usize,
    pub prefix_matching: usize,
    pub by_exact: &'a [BitSet],
    pub by_matching: &'a [BitSet],
}

impl<'a> RowScorer<'a> {
    pub fn new(halves: &'a Halves, guess: &Code) -> Self {
        let guess = PegMasks::new(guess.pegs(), 0);
        let by_exact = halves.suffixes_by(|suffix| suffix.exact(guess));
        Self { halves, guess, by_exact, by_matching: HashMap::new() }
    }

    /// Scores the codes that start with the prefix at index `prefix`.
    pub fn score(&mut self, prefix: usize) -> RowScores<'_> {
        let prefix = self.halves.prefixes[prefix].masks;
        let remainder = self.guess.unmatched_by(prefix);
        let by_matching = self
            .by_matching
            .entry(remainder)
            .or_insert_with(|| self.halves.suffixes_by(|suffix| suffix.matching(remainder)));
        RowScores {
            prefix_exact: prefix.exact(self.guess),
            prefix_matching: prefix.matching(self.guess),
            by_exact: &self.by_exact,
            by_matching,
        }
    }
}
