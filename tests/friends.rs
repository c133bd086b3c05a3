//! Games with a friend by link, at the prompt.

use crate::program::Home;

/// Ann has played column 4.
const INVITATION: &str =
    "?friend=a4aaaaaaaaaab5jlzhssdxrosp2u6547leploqkswgcafhrq2ovjtb62fmp2jj3yba7i2";

#[test]
fn a_game_by_link_asks_for_the_move_once() {
    let game = Home::empty().run(&format!("open {INVITATION}"), "3\n");
    assert!(game.stdout.contains("Ann plays 4.\nYour move (1-7):"), "{game:?}");
    assert!(game.stdout.contains("You play 3. Send the link to Ann."), "{game:?}");
}
