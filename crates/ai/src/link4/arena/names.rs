//! Naming the entrants of a match, so that a report can tell them apart.

use super::match_error::{MAX_ENTRANTS, MIN_ENTRANTS, MatchError};

/// The name that an entrant asks for; see [`entrant_names`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntrantName {
    /// The user chose this name, so it is kept as it is.
    Chosen(String),
    /// The user chose none, and this is the name of the entrant's strategy.
    OfStrategy(String),
}

/// Returns a different name for each of the `requested` ones, in their order. A strategy that
/// occurs again is numbered by how often it has occurred.
///
/// ```
/// use ai::link4::arena::{EntrantName, entrant_names};
///
/// let requested = ["random", "careful", "random"].map(|name| EntrantName::OfStrategy(name.into()));
/// assert_eq!(entrant_names(&requested)?, ["random", "careful", "random (2)"]);
/// # Ok::<(), ai::link4::arena::MatchError>(())
/// ```
///
/// # Errors
/// Unless there are 2 to 32 entrants, or if two would still have the same name.
pub fn entrant_names(requested: &[EntrantName]) -> Result<Vec<String>, MatchError> {
    let mut names = Vec::new();
    for (index, request) in requested.iter().enumerate() {
        let occurrence = requested[..=index].iter().filter(|&other| other == request).count();
        names.push(match request {
            EntrantName::OfStrategy(name) if occurrence > 1 => format!("{name} ({occurrence})"),
            EntrantName::OfStrategy(name) | EntrantName::Chosen(name) => name.clone(),
        });
    }

    check_entrants(&names)?;
    Ok(names)
}

/// Checks that a match can have entrants with these `names`: their number, and that they differ.
pub(super) fn check_entrants(names: &[String]) -> Result<(), MatchError> {
    if names.len() < MIN_ENTRANTS {
        return Err(MatchError::TooFewEntrants(names.len()));
    }
    if names.len() > MAX_ENTRANTS {
        return Err(MatchError::TooManyEntrants(names.len()));
    }
    for (index, name) in names.iter().enumerate() {
        if names[..index].contains(name) {
            return Err(MatchError::DuplicateName(name.clone()));
        }
    }
    Ok(())
}
