//! Advice that a player has to ask for.

/// Where a hint or a review stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Request<T> {
    /// Nobody has asked for it since the game last changed.
    #[default]
    Off,
    /// Its job has not come back yet.
    Waiting,
    /// Here it is.
    Ready(T),
}

impl<T> Request<T> {
    /// The result, if it has come.
    pub fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(result) => Some(result),
            Self::Off | Self::Waiting => None,
        }
    }

    /// Whether it has been asked for, with or without a result yet.
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Off)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }
}
