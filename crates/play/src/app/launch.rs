//! Which screen each item of the menu opens.

use core_board::VariantGame;

use super::host::Host;
use super::menu::MenuItem;
use super::screen::Screen;
use crate::Record;
use crate::course::CourseSession;
use crate::explore::ExploreSession;
use crate::link4::Link4Record;
use crate::puzzle::{PuzzleSession, Source};
use crate::statistics::StatisticsSession;
use crate::stored::Memory;

impl MenuItem {
    /// The screen that this item opens for a player with this `memory`, or `None` if there is no
    /// game to continue. It asks `host` for a seed and for the date.
    pub fn screen(self, memory: &Memory, host: Host) -> Option<Screen> {
        let settings = memory.settings();
        let seed = (host.random_seed)();
        let empty_board = VariantGame::new(settings.board);
        let today = (host.today)();
        let usual_puzzles = |source| PuzzleSession::for_player(memory, source, None, None);

        Some(match self {
            Self::Continue => Screen::continuing(&memory.to_continue()?),
            Self::Link4 => Record::Link4(settings.link4_from(empty_board, seed)).into(),
            Self::Mastermind => settings.mastermind(seed).into(),
            Self::Crack => settings.crack(seed).into(),
            Self::Puzzles => {
                let difficulty = settings.puzzle_difficulty();
                PuzzleSession::for_player(memory, Source::Seed(seed), difficulty, settings.theme)
                    .into()
            }
            Self::Course => CourseSession::new(memory, None, today, seed).into(),
            Self::Explore => ExploreSession::at_end(&empty_board, seed).into(),
            Self::History => Screen::History,
            Self::Statistics => StatisticsSession::of(memory, today).into(),
            Self::DailyPuzzle => usual_puzzles(Source::Daily(today)).into(),
            Self::DailyCode => settings.daily(today, memory.records()).into(),
            Self::Blunders => usual_puzzles(Source::Blunders).into(),
            Self::Link4ForTwo => Record::Link4(Link4Record::new(None, empty_board, seed)).into(),
            Self::MastermindForTwo => settings.for_two().into(),
        })
    }
}
