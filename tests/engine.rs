//! Tests `link4 engine` while it thinks, and after bad requests.
//!
//! The scripts in `replays/` cover the rest of its protocol, the Universal Game Interface (UGI).

use rstest::rstest;

use crate::program::{Conversation, run};

#[test]
fn an_endless_search_answers_isready_and_waits_for_stop() {
    let mut engine = Conversation::start("link4 engine");
    engine.say("position startpos moves a a b b c c").say("go infinite").hear("info time");
    assert_eq!(engine.say("isready").hear(""), "readyok");
    assert_eq!(engine.say("stop").hear(""), "bestmove d");
    assert_eq!(engine.say("quit").exit_code(), Some(0));
}

#[test]
fn any_limit_gives_a_move_that_does_not_claim_a_proof() {
    for limit in ["movetime 0", "nodes 1", "p1time 0 p2time -5 p1inc 0 p2inc 0"] {
        let mut engine = Conversation::start("link4 engine");
        engine.say("position startpos moves a g a g g a g a a g b f b f");
        engine.say(&format!("go {limit}"));
        assert!(engine.hear("info time").ends_with("estimated"), "{limit}");
        assert_eq!(engine.hear("bestmove").split(' ').count(), 2);
    }
}

#[test]
fn a_fen_and_a_depth_are_obeyed() {
    let mut engine = Conversation::start("link4 engine --strategy minimax");
    engine.say("position fen 7/7/7/7/2yy3/2rr3 r 3");
    assert!(engine.say("go depth 1").hear("info time").ends_with("estimated"));
    engine.hear("bestmove");

    // Three moves ahead, the engine sees that either end of its row wins.
    assert!(engine.say("go depth 3").hear("info time").ends_with("proved"));
    let answer = engine.hear("bestmove");
    assert!(answer == "bestmove b" || answer == "bestmove e", "{answer}");
}

#[rstest]
#[case::bad_fen(b"position fen 7/7/7/7/7/7 y 1".to_vec())]
#[case::full_column(b"moves a a a a a a a".to_vec())]
#[case::not_utf8(b"position startpos moves d \xe9".to_vec())]
#[case::garbled(b"\xe9position startpos".to_vec())]
#[case::overlong([&b"position startpos"[..], &[b' '; 5000], b"moves d"].concat())]
fn after_a_refused_position_nothing_is_answered_for_an_earlier_one(#[case] line: Vec<u8>) {
    let input =
        [b"position startpos moves d\n", &line[..], b"\nmoves d\nquery gameover\ngo depth 1\n"];
    let output = run("link4 engine --strategy careful", input.concat()).stdout;
    let answers: Vec<_> =
        output.lines().filter(|line| !line.starts_with("info string error")).collect();
    assert_eq!(answers, ["response true", "bestmove none"]);
}

#[test]
fn moves_on_a_line_of_their_own_go_on_from_the_position() {
    let input = "position startpos\nmoves a1 a2 b1\nmoves b2 c c\ngo\n";
    let output = run("link4 engine", input).stdout;
    assert!(output.ends_with("score mate 1 string proved\nbestmove d\n"), "{output}");
}

/// Returns the number after `name` in an `info` line.
fn info_field(info: &str, name: &str) -> i64 {
    let mut words = info.split(' ').skip_while(|&word| word != name);
    words.nth(1).unwrap().parse().unwrap()
}

/// Has `engine` solve a fixed position, and returns the number of nodes that it searched.
fn nodes_to_solve(engine: &mut Conversation) -> i64 {
    engine.say("position startpos moves d g e g g b g b b c b c f");
    let info = engine.say("go").hear("nodes");
    assert!(info_field(&info, "nps") > 0, "{info}");
    assert_ne!(info_field(&info, "mate"), 0, "{info}");
    info_field(&info, "nodes")
}

#[test]
fn a_new_game_clears_the_transposition_table_and_info_counts_the_nodes() {
    let mut engine = Conversation::start("link4 engine");
    let first = nodes_to_solve(engine.say("isready"));
    let repeated = nodes_to_solve(engine.say("isready"));
    let in_new_game = nodes_to_solve(engine.say("uginewgame"));

    assert!(repeated < first / 4, "{first} {repeated}");
    assert!(in_new_game > first / 2, "{first} {in_new_game}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_game_does_not_wait_for_the_memory_of_a_large_table() {
    let mut engine = Conversation::start("link4 engine");
    engine.say("setoption name Hash value 2000").say("uginewgame").say("isready").hear("readyok");
    assert!(engine.peak_megabytes() < 60);
}

#[test]
fn on_another_board_it_answers_by_the_clock_or_on_stop_and_claims_no_proof() {
    let mut engine = Conversation::start("link4 engine --move-time 20");
    engine.say("setoption name Columns value 10").say("setoption name rows value 9");
    engine.say("position startpos moves e 10 a");
    for request in ["go", "go movetime 20", "go nodes 1000", "go infinite\nstop"] {
        assert!(engine.say(request).hear("info time").ends_with("estimated"), "{request}");
        engine.hear("bestmove");
    }

    // A win at once is proved on any board.
    engine.say("position startpos moves j a j a j b");
    let info = engine.say("go movetime 60000").hear("info time");
    assert!(info.ends_with("mate 1 string proved"), "{info}");
    assert_eq!(engine.hear("bestmove"), "bestmove j");
}
