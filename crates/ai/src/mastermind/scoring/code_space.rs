//! Numbers every code and every feedback of some rules, so that the searches can work with small
//! integers, and partitions a set of candidates by the feedback that they give to a guess.

use core_scoring::{Clue, Code, Feedback, History, Rules};

use super::packed_code::PackedCode;
use crate::Kernel;
use crate::mastermind::error::{SearchError, checked_guess};

/// The most different feedbacks under any rules, which is the number for 8 pegs.
pub(super) const MAX_FEEDBACKS: usize = 44;
/// The index of the feedback that ends the game.
pub(crate) const WIN: usize = 0;

/// A code's index in colour order.
pub(crate) type CodeId = u32;

/// All codes and feedbacks of some rules, and the kernel that scores them.
pub(crate) struct CodeSpace {
    pub rules: Rules,
    pub kernel: Kernel,
    /// Every code, at the index of its [`CodeId`].
    codes: Vec<PackedCode>,
    /// Every possible feedback, those with the most exact pegs first.
    feedbacks: Vec<Feedback>,
    /// The index in `feedbacks` for each result of [`pack_feedback`].
    feedback_indices: [u8; 256],
}

/// Packs a feedback into one byte. `matching` counts the exact and the non-exact pegs together.
#[inline(always)]
fn pack_feedback(exact: u8, matching: u8) -> u8 {
    exact << 4 | matching
}

impl CodeSpace {
    /// Lists the codes of `rules`, which must have at most `MAX_LISTED_CODES`.
    pub fn new(rules: Rules, kernel: Kernel) -> Self {
        let mut feedbacks = Vec::new();
        let mut feedback_indices = [0; 256];
        for exact in (0..=rules.pegs()).rev() {
            for non_exact in 0..=rules.pegs() {
                let Ok(feedback) = rules.feedback(exact, non_exact) else { continue };
                let packed = pack_feedback(exact as u8, (exact + non_exact) as u8);
                feedback_indices[usize::from(packed)] = feedbacks.len() as u8;
                feedbacks.push(feedback);
            }
        }
        let codes = rules.codes().map(|code| PackedCode::new(&code)).collect();
        Self { rules, kernel, codes, feedbacks, feedback_indices }
    }

    #[inline(always)]
    pub fn packed(&self, id: CodeId) -> &PackedCode {
        &self.codes[id as usize]
    }

    /// Returns the ids of all codes.
    pub fn ids(&self) -> std::ops::Range<CodeId> {
        0..self.codes.len() as CodeId
    }

    /// Returns how many codes share any one prefix that ends at `place`. Their ids are consecutive.
    pub fn codes_per_prefix(&self, place: usize) -> CodeId {
        let colors = self.rules.colors().len();
        let repeats = self.rules.allows_repeats();
        let choices = |peg| (if repeats { colors } else { colors - peg }) as CodeId;
        (place + 1..self.rules.pegs()).map(choices).product()
    }

    pub fn code(&self, id: CodeId) -> Code {
        self.rules.code_at(id as usize).expect("ids come from this space")
    }

    /// Returns the id of `code`, which must obey the rules.
    pub fn id_of(&self, code: &Code) -> CodeId {
        let pegs = PackedCode::new(code).pegs;
        self.codes.partition_point(|known| known.pegs < pegs) as CodeId
    }

    /// Returns the id of a `code` from outside the crate, or fails if it breaks the rules.
    pub fn checked_id_of(&self, code: &Code) -> Result<CodeId, SearchError> {
        Ok(self.id_of(&checked_guess(self.rules, code)?))
    }

    pub fn feedback_count(&self) -> usize {
        self.feedbacks.len()
    }

    pub fn feedbacks(&self) -> &[Feedback] {
        &self.feedbacks
    }

    pub fn feedback(&self, index: usize) -> Feedback {
        self.feedbacks[index]
    }

    /// Scores `guess` against `secret`, and returns the index of the feedback.
    #[inline(always)]
    pub fn feedback_index(&self, guess: &PackedCode, secret: &PackedCode) -> usize {
        let exact = (guess.place_bits & secret.place_bits).count_ones() as u8;
        let matching = (guess.count_bits & secret.count_bits).count_ones() as u8;
        self.feedback_indices[usize::from(pack_feedback(exact, matching))].into()
    }

    /// Returns the codes that fit `history`, in colour order.
    pub fn candidates(&self, history: &History) -> Vec<CodeId> {
        let mut candidates: Vec<_> = self.ids().collect();
        for Clue { guess, feedback } in history.clues() {
            let guess = PackedCode::new(guess);
            candidates.retain(|&id| {
                let index = self.feedback_index(&guess, self.packed(id));
                self.feedback(index) == *feedback
            });
        }
        candidates
    }

    /// Returns, for each feedback index, how many of `candidates` give that feedback to `guess`.
    #[inline(always)]
    pub fn part_sizes(&self, candidates: &[CodeId], guess: CodeId) -> [u32; MAX_FEEDBACKS] {
        let guess = self.packed(guess);
        let mut sizes = [0; MAX_FEEDBACKS];
        self.kernel.run(
            #[inline(always)]
            || {
                for &id in candidates {
                    sizes[self.feedback_index(guess, self.packed(id))] += 1;
                }
            },
        );
        sizes
    }

    /// Groups `candidates` by the feedback that each gives to `guess`, with a counting sort.
    pub fn partition(&self, candidates: &[CodeId], guess: CodeId) -> Partition {
        let mut offsets = self.part_sizes(candidates, guess);
        let guess = self.packed(guess);
        self.kernel.run(
            #[inline(always)]
            || {
                // Each part's size is replaced by the offset at which the part starts.
                let mut start = 0;
                for offset in &mut offsets[..self.feedback_count()] {
                    let size = std::mem::replace(offset, start);
                    start += size;
                }

                // Filling a part moves its offset to its end.
                let mut codes = vec![0; candidates.len()];
                for &id in candidates {
                    let offset = &mut offsets[self.feedback_index(guess, self.packed(id))];
                    codes[*offset as usize] = id;
                    *offset += 1;
                }
                Partition { codes, ends: offsets, feedback_count: self.feedback_count() }
            },
        )
    }
}

/// A set of candidates, split into one part for each feedback that they give to a guess.
pub(crate) struct Partition {
    /// The candidates, sorted by feedback index and then in colour order.
    codes: Vec<CodeId>,
    /// For each feedback index, the offset in `codes` at which its part ends.
    ends: [u32; MAX_FEEDBACKS],
    feedback_count: usize,
}

impl Partition {
    pub fn candidate_count(&self) -> usize {
        self.codes.len()
    }

    /// Whether the guess is one of the candidates.
    pub fn can_win(&self) -> bool {
        self.ends[WIN] > 0
    }

    /// Returns the feedback index and the candidates of each part that is left to solve, which is
    /// every part but the empty ones and the win.
    pub fn open_parts(&self) -> impl Iterator<Item = (usize, &[CodeId])> {
        let ends = &self.ends[..self.feedback_count];
        let ranges = ends.windows(2).map(|pair| pair[0] as usize..pair[1] as usize);
        (WIN + 1..)
            .zip(ranges)
            .filter(|(_, range)| !range.is_empty())
            .map(|(feedback_index, range)| (feedback_index, &self.codes[range]))
    }
}
