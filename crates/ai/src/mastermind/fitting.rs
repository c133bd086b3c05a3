//! Finding the codes that fit some clues, at any size, without listing all codes.

use std::ops::ControlFlow;

use core_scoring::{Clue, Code, Color, History, Rules};

use super::{SearchError, SearchOptions};

/// Partial codes that are tried between two looks at the limits.
const POLL_INTERVAL: usize = 1024;

/// Shows `visit` the pegs of each code that fits `clues`, in colour order, until it breaks.
pub(super) fn each_fitting(
    rules: Rules,
    clues: &[Clue],
    options: &SearchOptions,
    visit: &mut dyn FnMut(&[Color]) -> ControlFlow<()>,
) -> Result<(), SearchError> {
    let needs = clues.iter().map(Need::of).collect();
    let _ = Backtracking { rules, needs, pegs: Vec::new(), options, tried: 0, visit }.extend();
    options.check_stop()
}

/// The first code that fits `clues`.
pub(super) fn first_fitting(
    rules: Rules,
    clues: &[Clue],
    options: &SearchOptions,
) -> Result<Option<Code>, SearchError> {
    let mut first = None;
    let searched = each_fitting(rules, clues, options, &mut |pegs| {
        first = rules.code(pegs).ok();
        ControlFlow::Break(())
    });
    if first.is_some() { Ok(first) } else { searched.map(|()| None) }
}

/// The indices of some clues in `history` that no code fits together, or `None` if a code fits
/// them all. Without any one of those clues, a code fits the others.
pub fn conflicting_clues(history: &History) -> Option<Vec<usize>> {
    let conflict = |indices: &[usize]| {
        let clues: Vec<_> = indices.iter().map(|&index| history.clues()[index]).collect();
        first_fitting(history.rules(), &clues, &SearchOptions::default()) == Ok(None)
    };
    let mut suspects: Vec<usize> = (0..history.clues().len()).collect();
    if !conflict(&suspects) {
        return None;
    }
    for index in 0..history.clues().len() {
        let others: Vec<_> = suspects.iter().copied().filter(|&suspect| suspect != index).collect();
        if conflict(&others) {
            suspects = others;
        }
    }
    Some(suspects)
}

/// What the pegs that are not set yet must still do for one clue.
#[derive(Clone, Copy)]
struct Need {
    guess: Code,
    exact: i8,
    matching: i8,
    /// The guess's pegs of each colour, less the code's so far.
    unmatched: [i8; Color::ALL.len()],
}

impl Need {
    fn of(&Clue { guess, feedback }: &Clue) -> Self {
        let mut unmatched = [0; Color::ALL.len()];
        guess.pegs().iter().for_each(|color| unmatched[color.index()] += 1);
        let exact = feedback.exact() as i8;
        Self { guess, exact, matching: exact + feedback.non_exact() as i8, unmatched }
    }

    /// The needs left if the peg at `place` is `color`.
    fn counts_after(&self, place: usize, color: Color) -> (i8, i8) {
        let exact = self.exact - i8::from(self.guess.pegs()[place] == color);
        (exact, self.matching - i8::from(self.unmatched[color.index()] > 0))
    }
}

struct Backtracking<'a> {
    rules: Rules,
    /// A stack: the needs of every clue, once for each peg that is set and once for none.
    needs: Vec<Need>,
    pegs: Vec<Color>,
    options: &'a SearchOptions,
    tried: usize,
    visit: &'a mut dyn FnMut(&[Color]) -> ControlFlow<()>,
}

impl Backtracking<'_> {
    fn extend(&mut self) -> ControlFlow<()> {
        self.tried += 1;
        if self.tried.is_multiple_of(POLL_INTERVAL) && self.options.spend(POLL_INTERVAL).is_err() {
            return ControlFlow::Break(());
        }
        let place = self.pegs.len();
        let pegs_after = (self.rules.pegs() - place - 1) as u8;
        let current = self.needs.len() / (place + 1) * place..self.needs.len();
        for &color in self.rules.colors() {
            let can_be_met = |need: &Need| {
                let (exact, matching) = need.counts_after(place, color);
                // A negative need wraps round to a large one.
                exact as u8 <= pegs_after && matching as u8 <= pegs_after
            };
            let is_allowed = self.rules.allows_repeats() || !self.pegs.contains(&color);
            if !is_allowed || !self.needs[current.clone()].iter().all(can_be_met) {
                continue;
            }
            self.pegs.push(color);
            if pegs_after == 0 {
                (self.visit)(&self.pegs)?;
            } else {
                self.needs.extend_from_within(current.clone());
                for need in &mut self.needs[current.end..] {
                    (need.exact, need.matching) = need.counts_after(place, color);
                    need.unmatched[color.index()] -= 1;
                }
                self.extend()?;
                self.needs.truncate(current.end);
            }
            self.pegs.pop();
        }
        ControlFlow::Continue(())
    }
}
