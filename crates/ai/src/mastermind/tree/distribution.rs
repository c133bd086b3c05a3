//! A histogram of the number of guesses that a strategy takes.

/// How many secrets take each number of guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Distribution(Vec<usize>);

impl Distribution {
    /// Returns the number of secrets found with one guess, with two, and so on up to the worst
    /// case.
    pub fn counts(&self) -> &[usize] {
        &self.0
    }

    /// Returns the number of secrets.
    pub fn secrets(&self) -> usize {
        self.0.iter().sum()
    }

    /// Returns the number of guesses for all secrets together.
    pub fn total(&self) -> usize {
        (1..).zip(&self.0).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// Returns the mean number of guesses for a secret, or 0 if there are no secrets.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.secrets().max(1) as f64
    }

    /// Returns the most guesses for any secret.
    pub fn worst(&self) -> usize {
        self.0.len()
    }

    /// Counts `secrets` more secrets that each take `guesses` guesses.
    pub(crate) fn add(&mut self, guesses: usize, secrets: usize) {
        self.0.resize(self.0.len().max(guesses), 0);
        self.0[guesses - 1] += secrets;
    }

    /// Counts all the secrets of `other` too.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (guesses, &secrets) in (1..).zip(other.counts()) {
            self.add(guesses, secrets);
        }
    }
}
