//! `pegdrop link4 learn` opens the course, or lists its lessons.

use play::course::CourseSession;

use crate::args::link4::LearnArgs;
use crate::commands::interface::Interface;
use crate::line;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::{clock, machine, memory};

pub fn run(console: &mut Console, interface: Interface, args: &LearnArgs) -> Result {
    let memory = if args.list {
        memory::load_and_print_warnings()
    } else {
        memory::for_play(console.is_interactive())
    };
    let session = CourseSession::new(&memory, args.lesson, clock::today(), machine::random_seed());

    if args.list {
        line::print_lessons(console, &session)
    } else {
        interface.open(console, memory, Some(session.into()))
    }
}
