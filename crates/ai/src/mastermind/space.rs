//! Every code of a game, numbered in colour order, in the forms that the searches use.

use core_scoring::{Clue, Code, Color, Feedback, History, Rules};

use crate::Kernel;

/// The most codes in a [`Space`]. Up to here, pegs times colours is at most 64.
pub(super) const MAX_CODES: usize = 300_000;
/// The most different feedbacks, which is for 8 pegs.
pub(super) const MAX_CLASSES: usize = 44;
/// The class of the feedback that ends the game.
pub(super) const WIN: usize = 0;

/// A code's place in colour order.
pub(super) type CodeId = u32;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub pegs: [u8; Rules::MAX_PEGS],
    /// For each peg, how many earlier pegs have its colour.
    pub repeats: [u8; Rules::MAX_PEGS],
    /// A bit for each (colour, place). The bits that two codes share are their exact pegs.
    places: u64,
    /// Each colour's count in unary. The bits that two codes share are all their matching pegs.
    pub counts: u64,
    /// A bit for each colour used.
    pub colors: u16,
}

pub(super) struct Space {
    pub rules: Rules,
    pub kernel: Kernel,
    entries: Vec<Entry>,
    /// Every possible feedback. Its index is its class.
    feedbacks: Vec<Feedback>,
    class_of_tag: [u8; 256],
}

/// A feedback as one byte.
#[inline(always)]
fn tag(exact: u8, matching: u8) -> u8 {
    exact << 4 | matching
}

impl Space {
    /// `rules` must have at most [`MAX_CODES`] codes.
    pub fn new(rules: Rules, kernel: Kernel) -> Self {
        let pegs = rules.pegs();
        let pairs =
            (0..=pegs).rev().flat_map(|exact| (0..=pegs).map(move |non_exact| (exact, non_exact)));
        let feedbacks: Vec<_> =
            pairs.filter_map(|(exact, non_exact)| rules.feedback(exact, non_exact).ok()).collect();
        let mut class_of_tag = [0; 256];
        for (class, feedback) in feedbacks.iter().enumerate() {
            let tag = tag(feedback.exact() as u8, (feedback.exact() + feedback.non_exact()) as u8);
            class_of_tag[usize::from(tag)] = class as u8;
        }
        let entries = rules.codes().map(|code| Entry::of(&code)).collect();
        Self { rules, kernel, entries, feedbacks, class_of_tag }
    }

    #[inline(always)]
    pub fn entry(&self, id: CodeId) -> &Entry {
        &self.entries[id as usize]
    }

    pub fn ids(&self) -> std::ops::Range<CodeId> {
        0..self.entries.len() as CodeId
    }

    /// How many codes, which follow each other, have the same pegs up to and at `place`.
    pub fn codes_alike_up_to(&self, place: usize) -> CodeId {
        let (colors, repeats) = (self.rules.colors().len(), self.rules.allows_repeats());
        let choices = |peg| (if repeats { colors } else { colors - peg }) as CodeId;
        (place + 1..self.rules.pegs()).map(choices).product()
    }

    pub fn code(&self, id: CodeId) -> Code {
        self.rules.code_at(id as usize).expect("ids come from this space")
    }

    /// `code` must obey the rules.
    pub fn id_of(&self, code: &Code) -> CodeId {
        let pegs = Entry::of(code).pegs;
        self.entries.partition_point(|entry| entry.pegs < pegs) as CodeId
    }

    pub fn class_count(&self) -> usize {
        self.feedbacks.len()
    }

    pub fn feedbacks(&self) -> &[Feedback] {
        &self.feedbacks
    }

    pub fn feedback(&self, class: usize) -> Feedback {
        self.feedbacks[class]
    }

    #[inline(always)]
    pub fn class(&self, a: &Entry, b: &Entry) -> usize {
        let tag =
            tag((a.places & b.places).count_ones() as u8, (a.counts & b.counts).count_ones() as u8);
        self.class_of_tag[usize::from(tag)].into()
    }

    /// The codes that fit `history`, in order.
    pub fn fitting(&self, history: &History) -> Vec<CodeId> {
        let mut set: Vec<_> = self.ids().collect();
        for Clue { guess, feedback } in history.clues() {
            let guess = Entry::of(guess);
            set.retain(|&id| self.feedback(self.class(&guess, self.entry(id))) == *feedback);
        }
        set
    }

    /// How many codes of `set` give `guess` each class.
    #[inline(always)]
    pub fn cell_sizes(&self, set: &[CodeId], guess: CodeId) -> [u32; MAX_CLASSES] {
        let (guess, mut sizes) = (self.entry(guess), [0; MAX_CLASSES]);
        self.kernel.run(
            #[inline(always)]
            || {
                for &id in set {
                    sizes[self.class(guess, self.entry(id))] += 1;
                }
            },
        );
        sizes
    }

    /// Splits `set` by the feedback that each of its codes gives to `guess`.
    pub fn partition(&self, set: &[CodeId], guess: CodeId) -> Partition {
        let (mut ends, guess) = (self.cell_sizes(set, guess), self.entry(guess));
        self.kernel.run(
            #[inline(always)]
            || {
                let mut start = 0;
                for end in &mut ends[..self.class_count()] {
                    start += std::mem::replace(end, start);
                }
                let mut codes = vec![0; set.len()];
                for &id in set {
                    let end = &mut ends[self.class(guess, self.entry(id))];
                    codes[*end as usize] = id;
                    *end += 1;
                }
                Partition { codes, ends, classes: self.class_count() }
            },
        )
    }
}

impl Entry {
    pub fn of(code: &Code) -> Self {
        let mut entry = Self::default();
        let mut seen = [0; Color::ALL.len()];
        for (place, color) in code.pegs().iter().map(|color| color.index()).enumerate() {
            let first_bit = color * code.pegs().len();
            (entry.pegs[place], entry.repeats[place]) = (color as u8, seen[color]);
            entry.places |= 1 << (first_bit + place);
            entry.counts |= 1 << (first_bit + usize::from(seen[color]));
            entry.colors |= 1 << color;
            seen[color] += 1;
        }
        entry
    }
}

/// A set of codes, sorted by class and then in colour order.
pub(super) struct Partition {
    codes: Vec<CodeId>,
    ends: [u32; MAX_CLASSES],
    classes: usize,
}

impl Partition {
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    pub fn has_win(&self) -> bool {
        self.ends[WIN] > 0
    }

    /// The class and codes of each cell that is not empty and not the win.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &[CodeId])> {
        let ranges =
            self.ends[..self.classes].windows(2).map(|pair| pair[0] as usize..pair[1] as usize);
        (1..)
            .zip(ranges)
            .filter(|(_, range)| !range.is_empty())
            .map(|(class, range)| (class, &self.codes[range]))
    }
}
