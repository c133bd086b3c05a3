//! The machine's cores, its randomness and its calendar.

use std::num::NonZeroUsize;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use play::Day;

pub const MAX_THREADS: usize = 256;

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
    threads.ok_or(format!("choose 1 to {MAX_THREADS} threads"))
}

/// A fresh seed, short enough to type and large enough to reach every secret.
pub fn random_seed() -> u64 {
    use rand::TryRng;
    let clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    rand::rngs::SysRng.try_next_u32().unwrap_or_else(|_| clock()).into()
}

/// Milliseconds since the start of 1970.
pub fn now() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// The moment `milliseconds` after the start of 1970, in the player's time zone.
pub fn local_time(milliseconds: u64) -> Zoned {
    let moment =
        milliseconds.try_into().ok().and_then(|time| Timestamp::from_millisecond(time).ok());
    moment.unwrap_or_default().to_zoned(TimeZone::system())
}

pub fn today() -> Day {
    day(Zoned::now().date())
}

pub fn parse_day(text: &str) -> Result<Day, &'static str> {
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() > 0);
    date.map(day).ok_or("give a date as YEAR-MONTH-DAY, like 2026-12-25")
}

fn day(date: Date) -> Day {
    Day {
        year: date.year().unsigned_abs(),
        month: date.month().unsigned_abs(),
        day: date.day().unsigned_abs(),
    }
}

/// That moment as a list of games shows it.
pub fn date_and_time(milliseconds: u64) -> String {
    local_time(milliseconds).strftime("%Y-%m-%d %H:%M").to_string()
}
