//! The date of a daily puzzle or code.

use std::fmt;

/// A calendar date, which the front end reads from its clock. It is displayed as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Day {
    /// The year.
    pub year: u16,
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

impl Day {
    /// Returns the seed of this day's puzzle and code: the digits of the date, as in 20261225.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// Returns a number that is one more on each following day, and at least 1.
    pub(crate) fn number(self) -> u32 {
        // A year that starts in March has its leap day at the end. It is counted from 400 years
        // earlier, which have the same calendar, so that nothing here goes below 0.
        let months = 12 * (u32::from(self.year) + 400) + u32::from(self.month) - 3;
        let year = months / 12;
        let months_since_march = months % 12;
        let leap_days = year / 4 - year / 100 + year / 400;
        // From March on, every five months have 153 days.
        let days_before_month = (153 * months_since_march + 2) / 5;
        365 * year + leap_days + days_before_month + u32::from(self.day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
