//! The site's view of each screen. A view draws its session of `play` as HTML, and turns the
//! actions of its controls into commands for that session.

mod bad_link;
mod challenge;
mod consent;
mod course;
mod crack;
mod explore;
mod history;
mod home;
mod link4;
mod mastermind;
mod puzzle;
mod review;
mod screen_view;
mod statistics;

use play::app::Screen;
use play::stored::Memory;

pub use self::bad_link::BadLinkView;
pub use self::challenge::ChallengeView;
pub use self::screen_view::{Reaction, ScreenView};

/// The view that shows `screen`. A view reads the memory while it draws, so none needs it here.
pub fn make_view(screen: Screen, _: &Memory) -> Box<dyn ScreenView> {
    match screen {
        Screen::Menu(_) => Box::new(home::HomeView),
        Screen::History => Box::new(history::HistoryView::new()),
        Screen::Consent(game) => Box::new(consent::ConsentView { game }),
        Screen::Link4(session) => Box::new(link4::Link4View { session }),
        Screen::Mastermind(session) => Box::new(mastermind::MastermindView::new(session)),
        Screen::Crack(session) => Box::new(crack::CrackView::new(session)),
        Screen::Explore(session) => Box::new(explore::ExploreView::new(session)),
        Screen::Puzzles(session) => Box::new(puzzle::PuzzleView { session }),
        Screen::Course(session) => Box::new(course::CourseView { session }),
        Screen::Statistics(session) => Box::new(statistics::StatisticsView { session }),
        _ => Box::new(BadLinkView::Unreadable("the site cannot show this screen".into())),
    }
}
