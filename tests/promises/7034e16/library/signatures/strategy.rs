//! The signatures of the root of `ai`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use ai::{Choice, Clock, Context, Outlook, ParseClockError};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    Clock::after: fn(Clock, Duration) -> Option<Clock>;
    Outlook::WinsIn: fn(u32) -> Outlook;
    Outlook::LosesIn: fn(u32) -> Outlook;
    Outlook::Estimate: fn(i32) -> Outlook;
}

fields! {
    Clock { time: Duration, increment: Duration }
    Context { nodes: u64, outlook: Option<Outlook>, clocks: Option<[Clock; 2]>,
        time_taken: Option<Duration> }
}

exhaustive_structs! {
    Clock { time, increment }
}

traits! {
    Clock: [Send + Sync + Copy + Debug + Eq + Display + FromStr<Err = ParseClockError>];
    ParseClockError: [Send + Sync + Copy + Eq + Error];
    Choice<u8>: [Serialize + DeserializeOwned];
    Outlook: [Send + Sync + Copy + Debug + Eq];
}
