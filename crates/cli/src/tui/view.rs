//! What the view of every screen does.

use play::app::{Action, OpenSession, ScreenSession, View};
use play::stored::Memory;
use play::text::Styled;
use play::{JobError, Refusal};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::canvas::{Canvas, MIN_SIZE};
use super::input::Input;

/// How the full-screen interface shows one screen. It draws its session, and turns input into
/// commands.
pub trait ScreenView: View {
    fn draw(&self, canvas: &mut Canvas<'_>, memory: &Memory);

    fn handle(&mut self, input: Input<'_>, memory: &Memory) -> Response;

    /// How much of the `window` the view takes. It is drawn in the middle.
    fn size(&self, _window: Size) -> Size {
        MIN_SIZE
    }

    /// The line that says how to return to this screen, printed when the program ends. A game needs
    /// none, since its record gives the command that resumes it.
    fn resume_advice(&self) -> Option<String> {
        None
    }

    /// Whether something moves, so that the view needs frames without any input.
    fn is_animating(&self) -> bool {
        false
    }

    /// Moves the animation on by one frame.
    fn advance_animation(&mut self) -> Result<(), JobError> {
        Ok(())
    }
}

/// What must happen after a view has handled an input.
pub enum Response {
    /// Nothing more: the view stays.
    Stay,
    /// The application must carry out this action.
    Perform(Action),
    /// The program ends.
    Quit,
}

impl Response {
    /// What `input` does in a view that has no other use for it: Esc goes back, and `q` quits.
    pub fn default_for(input: Input<'_>) -> Self {
        match input {
            Input::Key(KeyCode::Esc) => Self::Perform(Action::Back),
            Input::Key(KeyCode::Char('q')) => Self::Quit,
            _ => Self::Stay,
        }
    }
}

/// Gives `session` the `command` that a view has read from `input`, and puts any refusal into
/// `notice`. An input that stands for no command gets [the default](Response::default_for).
pub fn send_command<S: ScreenSession>(
    session: &mut OpenSession<S>,
    command: Result<Option<S::Command>, Refusal>,
    input: Input<'_>,
    notice: &mut Option<Styled>,
) -> Response {
    let outcome = match command {
        Ok(Some(command)) => session.handle(command),
        Ok(None) => return Response::default_for(input),
        Err(refusal) => Err(refusal),
    };
    match outcome {
        // The screen says already that the computer is busy.
        Ok(_) | Err(Refusal::Thinking) => {}
        Err(refusal) => *notice = Some(Styled::warning(refusal)),
    }
    Response::Stay
}

/// Writes the two methods of [`View`] for a view that has its session in the field `session`.
macro_rules! session_accessors {
    () => {
        fn session(&self) -> Option<&dyn play::app::DynSession> {
            Some(&self.session)
        }

        fn session_mut(&mut self) -> Option<&mut dyn play::app::DynSession> {
            Some(&mut self.session)
        }
    };
}
pub(super) use session_accessors;
