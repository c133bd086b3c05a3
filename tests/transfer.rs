//! `export` and `import`.

use rstest::rstest;

use crate::program::Home;

#[test]
fn an_export_fills_another_folder_once() {
    let (old, new) = (Home::of_version_1(), Home::empty());
    let export = old.run("export", "").stdout;
    assert_eq!(new.run("import -", &*export).stdout, "Imported 8 games and the settings.\n");
    assert!(
        new.run("import -", export.replace('\n', "\r\n")).stdout.contains("8 were here already")
    );
    assert_eq!(new.run("export", "").stdout, export);
}

#[rstest]
#[case("", "it has no games")]
#[case("GAME\n{\"format\":", "line 2: it is damaged: it is not JSON")]
#[case("GAME\n\n[1]", "line 3: it is damaged")]
#[case("GAME\n{\"format\":\"pegdrop-game\",\"version\":2}", "line 2: it is from a newer pegdrop")]
fn one_bad_record_refuses_a_whole_import(#[case] text: &str, #[case] cause: &str) {
    let (export, home) = (Home::of_version_1().run("export", "").stdout, Home::empty());
    let run = home.run("import -", text.replace("GAME", export.lines().last().unwrap()));
    assert!(run.code == Some(1) && run.stderr.contains(cause), "{run:?}");
    assert_eq!(home.run("history --json", "").stdout, "");
}

#[rstest]
#[case("link4 --two-player", "4\n", "5\n")]
#[case("mastermind --seed 1", "RRRR\n", "give up\n")]
#[case("mastermind crack", "1 0\n", "1 0\n")]
fn of_two_copies_of_a_game_the_later_is_kept(
    #[case] game: &str,
    #[case] first: &str,
    #[case] more: &str,
) {
    let (here, there) = (Home::empty(), Home::empty());
    here.run(game, first);
    let earlier = here.run("export", "").stdout;
    there.run("import -", &*earlier);
    there.run("continue", more);
    let later = there.run("export", "").stdout;
    here.run("import -", &*later);
    there.run("import -", &*earlier);
    assert_ne!(earlier, later);
    assert_eq!([here, there].map(|home| home.run("export", "").stdout), [later.clone(), later]);
}
