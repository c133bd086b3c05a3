//! The browser's clock, calendar and randomness.

use js_sys::{Date, Math};
use play::Day;

/// Milliseconds since the start of 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A fresh seed, short enough for a link and large enough to reach every secret.
pub fn random_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}

pub fn today() -> Day {
    day(&Date::new_0())
}

/// The day that `text` names, as in `2026-12-25`.
pub fn parse_day(text: &str) -> Option<Day> {
    // A browser takes the 30th of February for a day in March.
    Some(day(&Date::new(&format!("{text}T12:00").into())))
        .filter(|day| day.year > 0 && day.to_string() == text)
}

/// That moment as a list of games shows it.
pub fn date_and_time(milliseconds: u64) -> String {
    let date = Date::new(&(milliseconds as f64).into());
    format!("{} {:02}:{:02}", day(&date), date.get_hours(), date.get_minutes())
}

fn day(date: &Date) -> Day {
    Day {
        year: date.get_full_year() as u16,
        month: date.get_month() as u8 + 1,
        day: date.get_date() as u8,
    }
}
