//! Two friends play by links, each with a disk of their own.

use core_board::Variant;
use core_scoring::Rules;
use play::app::DynSession;
use play::friend::{FriendLink, LinkError, Name};
use play::link4::{Command, Link4Record};
use play::{Record, Refusal, Session};
use rstest::rstest;

use crate::disk::Disk;
use crate::front_end::{TestApp, command, drops, guess, link4, mastermind, to_link4};

/// Ann has played column 4. Links that have been sent must always open, so this text never changes.
const INVITATION: &str =
    "?friend=a4aaaaaaaaaab5jlzhssdxrosp2u6547leploqkswgcafhrq2ovjtb62fmp2jj3yba7i2";
/// Ann's challenge to break YOBR, which never changes either.
const CHALLENGE: &str = "?friend=a4aaaaaaaaaab5jly3rsxubyrokdmffqlfjlsfss62mvhtz6zovjp6gezgxoe6\
    bygetypthwtovdfk537yonablak2267hni4lofiiz5yoamgaopawqpqvhkma65nlvhzxqhfeandzbyq6u3kmtc7n\
    tgfc6ge3wsptk24pyfc74cdkep";

/// Starts a program on `disk`, and opens `link` in it.
fn open(disk: &Disk, link: &str) -> Result<TestApp, LinkError> {
    let mut app = disk.start();
    app.follow_friend_link(&link.parse()?)?;
    Ok(app)
}

/// Plays `column`, and returns the link that the player called `name` then has to send.
fn reply(app: &mut TestApp, column: &str, name: &str) -> String {
    command(app, drops(column));
    FriendLink::to_send(link4(app).current(), name.parse().ok()).unwrap().to_string()
}

/// Returns the disk of Ann, who has sent the invitation.
fn anns_disk() -> Disk {
    let disk = Disk::default();
    let mut app = disk.start_with(Record::Link4(Link4Record::by_link(Variant::STANDARD, 7)));
    assert_eq!(reply(&mut app, "4", "Ann"), INVITATION);
    disk
}

#[test]
fn each_friend_has_one_stored_game_from_the_first_link_to_the_last() {
    let [ann, bob] = [anns_disk(), Disk::default()];
    let mut link = INVITATION.to_owned();
    for _ in 0..3 {
        link = reply(&mut open(&bob, &link).unwrap(), "1", "Bob");
        link = reply(&mut open(&ann, &link).unwrap(), "4", "Ann");
    }

    let mut app = open(&bob, &link).unwrap();
    assert_eq!(link4(&app).status().state.spans()[0].1, "Ann wins.");
    to_link4(&mut app, Command::Review);
    for (disk, friend) in [(&ann, "Bob"), (&bob, "Ann")] {
        let [title] = &disk.titles()[..] else { panic!("{:?}", disk.titles()) };
        assert!(title.starts_with(&format!("Link 4 by link with {friend}")), "{title}");
    }
}

#[test]
fn a_game_goes_on_after_an_export_and_an_import() {
    let new_device = Disk::default();
    new_device.importing(&[&anns_disk().export()]);
    let link = reply(&mut open(&Disk::default(), INVITATION).unwrap(), "3", "Bob");
    assert_eq!(link4(&open(&new_device, &link).unwrap()).game().to_string(), "43");
}

#[test]
fn a_link_that_does_not_follow_changes_nothing() {
    let [ann, bob] = [anns_disk(), Disk::default()];
    let bobs_reply = reply(&mut open(&bob, INVITATION).unwrap(), "3", "Bob");
    let other_reply = reply(&mut open(&Disk::default(), INVITATION).unwrap(), "5", "Eve");
    reply(&mut open(&ann, &bobs_reply).unwrap(), "4", "Ann");
    let stored = ann.export();

    assert_eq!(open(&ann, &bobs_reply).err(), Some(LinkError::Stale(2, 3)));
    assert_eq!(open(&ann, &other_reply).err(), Some(LinkError::Mismatch));
    assert_eq!(open(&Disk::default(), &bobs_reply).err(), Some(LinkError::Foreign));
    assert_eq!(ann.export(), stored);
}

#[rstest]
fn every_cut_and_every_changed_character_is_noticed(#[values(INVITATION, CHALLENGE)] link: &str) {
    for index in "?friend=".len()..link.len() {
        assert_eq!(link[..index].parse::<FriendLink>(), Err(LinkError::Damaged));
        for symbol in ('a'..='z').chain('2'..='7').filter(|&it| !link[index..].starts_with(it)) {
            let changed = format!("{}{symbol}{}", &link[..index], &link[index + 1..]);
            assert_eq!(changed.parse::<FriendLink>(), Err(LinkError::Damaged), "{changed}");
        }
    }
}

#[rstest]
#[case("Your move: https://example.org/games/", ".")]
#[case("<https://example.org/games/", "&utm_source=mail>")]
fn a_link_is_found_in_a_message_and_answered_at_its_site(
    #[case] before: &str,
    #[case] after: &str,
) {
    let mut app = open(&Disk::default(), &format!("{before}{INVITATION}{after}")).unwrap();
    assert!(reply(&mut app, "3", "Bob").starts_with("https://example.org/games/?friend="));
}

#[rstest]
fn there_is_no_help_during_a_game(
    #[values(Command::Hint, Command::KeepHints(true), Command::Review, Command::Undo)]
    help: Command,
) {
    let mut session = (**link4(&open(&Disk::default(), INVITATION).unwrap())).clone();
    assert_eq!(session.handle(help).err(), Some(Refusal::NoHelpByLink));
}

#[test]
fn nobody_moves_for_their_friend() {
    let mut session = (**link4(&anns_disk().start_with_newest())).clone();
    assert_eq!(session.handle(drops("1").next().unwrap()).err(), Some(Refusal::FriendsTurn));
}

#[test]
fn a_challenge_always_opens_its_first_try() {
    let rules = Rules::default();
    let link =
        FriendLink::challenge(rules, rules.parse_code("YOBR").unwrap(), "Ann".parse().ok(), 7);
    assert_eq!(link.unwrap().to_string(), CHALLENGE);

    let disk = Disk::default();
    guess(&mut open(&disk, CHALLENGE).unwrap(), "RRRR");
    let mut app = open(&disk, CHALLENGE).unwrap();
    guess(&mut app, "YOBR");
    assert_eq!(mastermind(&app).share()[1], "pegdrop Mastermind challenge (4x5) 2/10");
    assert_eq!(disk.titles().len(), 1);
}

#[rstest]
#[case(" Zoë <3 ", Some("Zoë <3"))]
#[case("", None)]
#[case("Ann\u{1b}[2J", None)]
#[case("Ann\u{202e}", None)]
#[case("a name of twenty-five 123", None)]
fn a_name_is_one_short_line_of_text(#[case] text: &str, #[case] expected: Option<&str>) {
    assert_eq!(text.parse::<Name>().ok().map(|name| name.to_string()).as_deref(), expected);
}
