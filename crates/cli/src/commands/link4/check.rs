//! `link4 check`: runs an agent as Kaggle would, and names each thing that would fail there.

use play::text::{Styled, Tone, count};

use crate::args::bots::CheckArgs;
use crate::engines;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::progress::{self, ProgressReport};
use crate::system::signals;

pub fn run(console: &mut Console, args: &CheckArgs) -> Result {
    // Other commands name an agent with this prefix.
    let path = args.file.strip_prefix("kaggle:").unwrap_or(&args.file);
    let only_the_time = || ProgressReport { share: None, text: None };
    let checked = progress::show_during(only_the_time, || {
        engines::check_submission(path, &signals::stop_flag())
    });
    check_signals()?;
    let problems = checked.map_err(Failure::data)?;

    let ok = problems.is_empty();
    if args.json {
        console
            .write_with(|stream| json::write_line(stream, &json::CheckOutput { ok, problems }))?;
    } else if ok {
        console
            .print_line(Styled::new(Tone::Good, format_args!("{path} would play on Kaggle.")))?;
    } else {
        let verdict =
            format!("{path} would fail on Kaggle. It has {}:", count(problems.len(), "problem"));
        console.print_line(Styled::new(Tone::Bad, verdict))?;
        console.print_lines(
            problems.iter().map(|problem| Styled::from(format_args!("- {problem}"))),
        )?;
    }
    if ok { Ok(()) } else { Err(Failure::BadDataReported) }
}
