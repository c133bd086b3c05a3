//! `pegdrop open` opens a link from a friend.

use play::friend::{FriendLink, Name};

use crate::commands::interface::Interface;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

/// Opens the game of the link in `text`. A `name` becomes the player's own, for this and later
/// links.
pub fn open_link(
    console: &mut Console,
    interface: Interface,
    text: &str,
    name: Option<Name>,
) -> Result {
    if text.contains('?') && !text.contains(FriendLink::PARAMETER) {
        let advice = "a link to a position opens with: pegdrop link4 explore LINK";
        return Err(Failure::data(format_args!("that is no link from a friend; {advice}")));
    }
    let link: FriendLink = text.parse().map_err(Failure::data)?;

    let mut memory = memory::for_play(console.is_interactive());
    let followed = memory.follow_friend_link(&link);
    memory::print_warnings(&mut memory);
    let slot = followed.map_err(Failure::data)?;
    if name.is_some() {
        let mut settings = memory.settings().clone();
        settings.name = name;
        memory.set_settings(settings);
    }
    interface.open(console, memory, Some(slot.into()))
}
