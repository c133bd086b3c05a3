//! The state of advice that is computed only when a player asks for it.

/// The state of a hint, a review or another result that a job computes on request.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Request<T> {
    /// Nobody has asked for it since the game last changed.
    #[default]
    Off,
    /// It has been asked for, and its job has not finished.
    Waiting,
    /// Its job has finished with this result.
    Ready(T),
}

impl<T> Request<T> {
    /// Returns the result, if it is ready.
    pub fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(result) => Some(result),
            Self::Off | Self::Waiting => None,
        }
    }

    /// Returns whether the result has been asked for, whether or not it is ready.
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Off)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }
}
