//! The browser's clock, calendar and randomness.

use js_sys::{Date, Math};
use play::Day;
use play::app::Host;

/// The calendar and the randomness that the application model starts games with.
pub fn for_model() -> Host {
    Host::new(today, random_seed)
}

/// The milliseconds since the start of 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A fresh seed, which is short enough for a link and large enough to reach every secret code.
pub fn random_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}

/// The date in the player's time zone.
pub fn today() -> Day {
    day_of(&Date::new_0())
}

/// The day that `text` names, as in `2026-12-25`, or `None` if it names none.
pub fn parse_day(text: &str) -> Option<Day> {
    // With a time of day, JavaScript reads the date in the local time zone, and not in UTC.
    let noon = Date::new(&format!("{text}T12:00").into());
    let day = day_of(&noon);
    // A browser takes the 30th of February for a day in March, so the day must read as it was
    // written. A text that is no date at all gives the year 0.
    let is_valid = day.year > 0 && day.to_string() == text;
    is_valid.then_some(day)
}

/// The moment that is `milliseconds` after the start of 1970, as in `2026-12-25 09:30`.
pub fn date_and_time(milliseconds: u64) -> String {
    let date = Date::new(&(milliseconds as f64).into());
    format!("{} {:02}:{:02}", day_of(&date), date.get_hours(), date.get_minutes())
}

fn day_of(date: &Date) -> Day {
    Day {
        year: date.get_full_year() as u16,
        // JavaScript counts the months from 0.
        month: date.get_month() as u8 + 1,
        day: date.get_date() as u8,
    }
}
