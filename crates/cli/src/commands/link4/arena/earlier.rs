//! `--resume`: the games that an earlier run of a match has left in its games file.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::{fs, thread};

use ai::link4::arena::Fixture;
use core_board::VariantGame;

use super::game_lines::{self, invalid};
use super::setup::Match;
use crate::engines::notation::result_word;
use crate::formats::json::{self, GameLine};
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::files;

/// The seed of the match in the file, if it tells one.
pub fn seed(path: &Path) -> Option<u64> {
    path.is_file().then(|| game_lines::read(path).ok()?.next()?.ok()?.seed)?
}

/// Checks that the file at `path` is of this match, puts it in order without any cut line, and
/// counts its games. A file that is refused stays as it is.
pub fn adopt(path: &Path, setup: &Match) -> Result<usize> {
    let mut games = 0;
    let adopted = match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            print_diagnostic(
                "note",
                &format!("there is no file {path:?} yet, so the match starts afresh"),
            );
            Ok(())
        }
        Ok(real) if real.is_file() && !files::is_descriptor(path) => {
            files::replace(&real, |copy| {
                copy_checked(&real, setup, copy).map(|count| games = count)
            })
        }
        Ok(_) => Err(invalid("it is not an ordinary file".into())),
        Err(error) => Err(error),
    };
    check_signals()?;
    adopted.map_err(|error| Failure::data(format_args!("cannot resume from {path:?}: {error}")))?;
    Ok(games)
}

fn copy_checked(path: &Path, setup: &Match, copy: &mut dyn Write) -> io::Result<usize> {
    let (mut schedule, mut games) = (setup.schedule(), 0);
    for line in game_lines::read(path)? {
        let line = line?;
        let other = |cause| invalid(format!("it is from another match: {cause}"));
        check_terms(&line, setup).map_err(other)?;
        let Some(mut fixture) = schedule.find(|fixture| fixture.index + 1 == line.number) else {
            let (number, games) = (line.number, setup.games);
            return Err(invalid(format!(
                "it has game {number}, and this match only {games}; raise --games"
            )));
        };
        settle(&mut fixture, &line, setup).map_err(other)?;
        json::write_line(&mut *copy, &line)?;
        games += 1;
    }
    Ok(games)
}

fn check_terms(line: &GameLine, setup: &Match) -> std::result::Result<(), String> {
    let is_entrant = |name: &&String| setup.entrants.iter().any(|entrant| entrant.name() == *name);
    if let Some(stranger) = [&line.first, &line.second].into_iter().find(|name| !is_entrant(name)) {
        Err(format!("it has the entrant {stranger:?}"))
    } else if line.board != json::BoardFields::unless_standard(setup.variant) {
        Err(format!("its board is not {}", setup.variant))
    } else if let Some(seed) = line.seed.filter(|&seed| seed != setup.options.seed) {
        Err(format!("its seed is {seed}"))
    } else if line.terms.as_ref().is_some_and(|terms| *terms != setup.terms) {
        Err("its strategies, their order, --gauntlet, --tc or --move-time differ".into())
    } else {
        Ok(())
    }
}

fn settle(
    fixture: &mut Fixture,
    line: &GameLine,
    setup: &Match,
) -> std::result::Result<(), String> {
    let (number, opening) = (line.number, fixture.opening.moves());
    let game = VariantGame::parse(setup.variant, &line.moves)
        .map_err(|error| format!("game {number}: {error}"))?;
    if setup.names(fixture.entrants) != [&line.first, &line.second] {
        Err(format!("game {number} has other players"))
    } else if line.opening_moves != opening.len() || !game.moves().starts_with(opening) {
        Err(format!("game {number} has another opening; see --openings and --seed"))
    } else if fixture
        .settle(game, line.forfeit.clone())
        .is_none_or(|end| result_word(Some(end)) != line.result)
    {
        Err(format!("the moves of game {number} do not lead to its result"))
    } else {
        Ok(())
    }
}

/// The schedule, in which the first `games` of the adopted file at `path` are settled. Any that can
/// no longer be read is played again.
pub fn fixtures(
    path: Option<&Path>,
    games: usize,
    setup: &Match,
) -> impl Iterator<Item = Fixture> + Send {
    // A file's reader cannot move between the threads of a match.
    let ((sender, lines), path) = (mpsc::sync_channel(256), path.map(Path::to_owned));
    thread::spawn(move || {
        let lines = game_lines::as_written(fs::File::open(path?).ok()?).take(games);
        lines.map_while(io::Result::ok).try_for_each(|line| sender.send(line).ok())
    });
    let mut lines = lines.into_iter().peekable();
    setup.schedule().map(move |mut fixture| {
        if let Some(line) = lines.next_if(|line| line.number == fixture.index + 1) {
            let _ = settle(&mut fixture, &line, setup);
        }
        fixture
    })
}
