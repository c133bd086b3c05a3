//! `link4 engine` while it thinks. The replays cover the rest of the protocol.

use crate::program::Conversation;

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
        engine
            .say("position startpos moves a g a g g a g a a g b f b f")
            .say(&format!("go {limit}"));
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
    assert!(engine.say("go depth 3").hear("info time").ends_with("proved"));
    assert!(["bestmove b", "bestmove e"].contains(&&*engine.hear("bestmove")));
}
