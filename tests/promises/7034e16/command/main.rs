//! What the `pegdrop` command of the release 7034e16 promised beyond the release before it: scripts
//! written against it keep working, and what its users stored still opens.
//!
//! This folder is never edited. If a test here fails, a promise is broken, so mend the change.
//! Each test runs one file of `scripts/`, which holds commands and the release's own answers.

mod output;
mod sandbox;
mod script;
mod stored_games;

use output::Promised;
use sandbox::Sandbox;

/// Declares a test for each script, given the script's name and the lines that it compares.
macro_rules! scripts {
    ($($(#[$attribute:meta])* $name:ident: $promised:ident,)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            script::check(stringify!($name), Promised::$promised, Sandbox::new);
        }
    )*};
}

scripts! {
    solve: EveryLine,
    convert: EveryLine,
    links: EveryLine,
    review: EveryLine,
    explain: EveryLine,
    puzzles: EveryLine,
    sample_and_grade: EveryLine,
    arena: GameEvents,
    games_files: EveryLine,
    codebreaking: EveryLine,
    engine: EngineAnswers,
    #[cfg(unix)]
    bots: GameEvents,
    #[ignore = "needs Python"]
    python_agents: GameEvents,
    link4_games: GameEvents,
    mastermind_games: GameEvents,
    resume_commands: GameEvents,
    flags: NoLine,
    failures: NoLine,
}
