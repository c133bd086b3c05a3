//! Tests `link4 solve` and `link4 analyze` as an oracle: a process that another program sends
//! positions to, and reads scores from.

use rstest::rstest;

use crate::program::{Conversation, run, utf16};

#[rstest]
fn each_line_is_answered_before_the_next_is_sent(#[values(1, 3)] threads: usize) {
    let mut oracle = Conversation::start(&format!("link4 solve --threads {threads}"));
    assert_eq!(oracle.say("4453").hear(""), "4453 -2");
    assert_eq!(oracle.say("8").hear(""), "error");
    assert_eq!(oracle.say("475772722323").hear(""), "475772722323 4");
}

#[test]
fn threads_keep_the_order_of_the_lines() {
    let lines = "226744515337\n112233\nx\n475772722323\n121212\n".repeat(20);
    let answers = "226744515337 7\n112233 18\nerror\n475772722323 4\n121212 18\n".repeat(20);

    let on_one_thread = run("link4 solve --no-book --threads 1", lines.as_str());
    assert_eq!(on_one_thread.stdout, answers);
    assert_eq!(run("link4 solve --no-book --threads 4", lines), on_one_thread);
}

#[test]
fn comments_odd_line_ends_and_utf16_do_not_change_the_answers() {
    let text = "\u{feff}# positions\r\n4453\r\n\r\nstart 1 # known\r4\u{a0}4\u{a0}5";
    let expected = run("link4 solve", "4453\nstart\n445\n");
    assert_eq!(run("link4 solve", text), expected);
    assert_eq!(run("link4 solve", utf16(text)), expected);
}

#[rstest]
#[case("solve", "start unknown")]
#[case("analyze --weak", "start unknown")]
#[case("solve --json", r#"{"position":"start","score":null,"result":null,"moves_to_win":null}"#)]
#[case("analyze --json", r#"{"position":"start","scores":null,"best":null}"#)]
fn the_time_limit_holds_for_each_position(#[case] command: &str, #[case] unknown: &str) {
    // With so small a table, the empty board takes far longer than the limit on any machine.
    let flags = "--no-book --hash 1 --threads 1";
    let easy = "7422341735647741166133573473242566";
    let limited = run(&format!("link4 {command} {flags} --time-limit 0.3 start {easy}"), "");
    let easy_answer = run(&format!("link4 {command} {flags} {easy}"), "").stdout;

    assert_eq!(limited.stdout, format!("{unknown}\n{easy_answer}"));
    assert_eq!(limited.code, Some(0));
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("link4 analyze --hash 1000", "4453", "4453")]
#[case("link4 analyze --hash 1000", "4445555422", "4445555422")]
#[case("link4 solve --hash 1000", "44455554221", "44455554221")]
#[case("mastermind", "RRYY", "Exact")]
fn a_look_up_loads_neither_the_transposition_table_nor_the_whole_book(
    #[case] arguments: &str,
    #[case] line: &str,
    #[case] answer: &str,
) {
    let mut program = Conversation::start(arguments);
    program.say(line).hear(answer);
    // The unoptimised program is some megabytes larger than the released one.
    assert!(program.peak_megabytes() < 20);
}
