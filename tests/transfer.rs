//! Tests `export` and `import`, which take stored games from one folder to another.

use rstest::rstest;

use crate::program::{Home, Run};

fn export(home: &Home) -> String {
    home.run("export", "").stdout
}

fn import(home: &Home, text: &str) -> Run {
    home.run("import -", text)
}

#[test]
fn an_export_fills_another_folder_once() {
    let exported = export(&Home::of_version_1());
    let home = Home::empty();
    assert_eq!(import(&home, &exported).stdout, "Imported 8 games and the settings.\n");

    let again = import(&home, &exported.replace('\n', "\r\n"));
    assert!(again.stdout.contains("8 were here already"), "{again:?}");
    assert_eq!(export(&home), exported);
}

/// In each text, `GAME` stands for a valid stored game.
#[rstest]
#[case("", "it has no games")]
#[case("GAME\n{\"format\":", "line 2: it is damaged: it is not JSON")]
#[case("GAME\n\n[1]", "line 3: it is damaged")]
#[case("GAME\n{\"format\":\"pegdrop-game\",\"version\":99}", "line 2: it is from a newer pegdrop")]
fn one_bad_record_refuses_a_whole_import(#[case] text: &str, #[case] cause: &str) {
    let exported = export(&Home::of_version_1());
    let valid_game = exported.lines().last().unwrap();

    let home = Home::empty();
    import(&home, &text.replace("GAME", valid_game)).assert_fails_with(cause);
    assert_eq!(home.run("history --json", "").stdout, "");
}

#[rstest]
#[case("link4 --two-player", "4\n", "5\n")]
#[case("mastermind --seed 1", "RRRR\n", "give up\n")]
#[case("mastermind crack", "1 0\n", "1 0\n")]
fn of_two_copies_of_a_game_the_later_is_kept(
    #[case] arguments: &str,
    #[case] first_input: &str,
    #[case] later_input: &str,
) {
    // A game starts in one folder, and goes on in another.
    let first_home = Home::empty();
    first_home.run(arguments, first_input);
    let earlier = export(&first_home);

    let second_home = Home::empty();
    import(&second_home, &earlier);
    second_home.run("continue", later_input);
    let later = export(&second_home);
    assert_ne!(earlier, later);

    import(&first_home, &later);
    assert_eq!(export(&first_home), later);
    import(&second_home, &earlier);
    assert_eq!(export(&second_home), later);
}
