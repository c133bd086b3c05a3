//! `link4 solve` and `link4 analyze` as another program uses them.

use rstest::rstest;

use crate::program::{Conversation, run};

#[rstest]
fn each_line_is_answered_before_the_next_is_sent(#[values(1, 3)] threads: usize) {
    let mut oracle = Conversation::start(&format!("link4 solve --threads {threads}"));
    for (line, answer) in [("4453", "4453 -2"), ("8", "error"), ("475772722323", "475772722323 4")]
    {
        assert_eq!(oracle.say(line).hear(""), answer);
    }
}

#[test]
fn threads_keep_the_order_of_the_lines() {
    let lines = "226744515337\n112233\nx\n475772722323\n121212\n".repeat(20);
    let [one, four] = [1, 4]
        .map(|threads| run(&format!("link4 solve --no-book --threads {threads}"), lines.clone()));
    assert_eq!(
        one.stdout,
        "226744515337 7\n112233 18\nerror\n475772722323 4\n121212 18\n".repeat(20)
    );
    assert_eq!(one, four);
}

#[test]
fn a_saved_file_reads_like_a_clean_one() {
    let text = "\u{feff}# positions\r\n4453\r\n\r\nstart 1 # known\r4\u{a0}4\u{a0}5";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16] {
        assert_eq!(run("link4 solve", bytes), run("link4 solve", "4453\nstart\n445\n"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_book_look_up_does_not_pay_for_the_table() {
    let mut oracle = Conversation::start("link4 analyze --hash 1000");
    oracle.say("4453").hear("4453");
    assert!(oracle.peak_megabytes() < 20);
}
