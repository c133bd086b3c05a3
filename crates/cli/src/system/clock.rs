//! The time of day and the calendar, in the player's time zone.
//!
//! Stored games carry a Unix time: the milliseconds since the start of 1970.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use play::Day;

/// Returns the current Unix time in milliseconds.
pub fn now() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// Converts a Unix time to a moment, which is displayed in UTC. A time out of range becomes the
/// start of 1970.
pub fn moment(milliseconds: u64) -> Timestamp {
    let milliseconds = i64::try_from(milliseconds).unwrap_or(0);
    Timestamp::from_millisecond(milliseconds).unwrap_or_default()
}

/// Formats a Unix time as a list of games shows it, such as `2026-12-25 18:30`.
pub fn date_and_time(milliseconds: u64) -> String {
    moment(milliseconds).to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Returns today's date where the player is.
pub fn today() -> Day {
    to_day(Zoned::now().date())
}

/// Parses a date such as `2026-12-25`.
pub fn parse_day(text: &str) -> Result<Day, &'static str> {
    match Date::strptime("%Y-%m-%d", text) {
        Ok(date) if date.year() > 0 => Ok(to_day(date)),
        _ => Err("give a date as YEAR-MONTH-DAY, like 2026-12-25"),
    }
}

fn to_day(date: Date) -> Day {
    Day {
        year: date.year().unsigned_abs(),
        month: date.month().unsigned_abs(),
        day: date.day().unsigned_abs(),
    }
}
