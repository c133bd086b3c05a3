//! What a review teaches: the move that decided the game, and why a blunder is one.

use ai::link4::{JudgedMove, Quality, Reason, VariantReview, Verdict};
use core_board::{Outcome, Player};

use super::plan_words::{Side, cell_name, describe};
use super::players::Seats;
use super::review_cursor::ShownMove;
use super::words::name;
use crate::text::capitalized;

/// If the rules of `parity` hold a draw only after more of the mover's moves than this, they do not
/// explain it.
const MOST_MOVES_TO_A_DRAW: usize = 4;

/// Returns the index of the last proved blunder in `review`, if there is one.
///
/// Against the computer, a blunder of the human is preferred to a later one of the computer.
pub fn turning_point(review: &VariantReview, seats: Seats) -> Option<usize> {
    let is_human_blunder = |judged: &JudgedMove| {
        judged.proved_quality() == Some(Quality::Blunder)
            && seats == Seats::HumanIs(judged.position.mover())
    };
    review.moves.iter().rposition(is_human_blunder).or(review.turning_point())
}

/// Returns whether the quality of any move in `review` is only an estimate.
pub fn has_estimate(review: &VariantReview) -> bool {
    !review.moves.iter().all(JudgedMove::is_proved)
}

/// Returns the index of the move on which `review` opens: its [`turning_point`], or else the first
/// move of a human.
pub fn opening_move(review: &VariantReview, seats: Seats) -> usize {
    let is_humans = |judged: &JudgedMove| seats.is_human(judged.position.mover());
    turning_point(review, seats).or(review.moves.iter().position(is_humans)).unwrap_or(0)
}

fn outcome(review: &VariantReview) -> Option<Outcome> {
    let last = review.moves.last()?;
    last.position.play(last.column).ok()?.outcome()
}

/// Returns a sentence on what decided the game in `review`.
pub fn summary(review: &VariantReview, seats: Seats) -> String {
    if let Some(index) = turning_point(review, seats) {
        let role = if review.turning_point() != Some(index) {
            "was your last blunder"
        } else if outcome(review).is_some() {
            "decided the game"
        } else {
            "is the latest blunder"
        };
        return format!(
            "Move {} {role}: column {} was better.",
            index + 1,
            review.moves[index].best
        );
    }
    if has_estimate(review) {
        return "No blunder is proved.".into();
    }

    let is_lost_for_human = |judged: &JudgedMove| {
        seats == Seats::HumanIs(judged.position.mover())
            && judged.best_value.leaning() == Verdict::Loss
    };
    if review.moves.iter().any(is_lost_for_human) {
        "This game was never yours to save: the computer had a win from the start.".into()
    } else {
        "No move changed the result.".into()
    }
}

/// Returns how many moves of each human kept the result, among those that had a win or a draw to
/// keep. It reads like `Kept the result: You 5 of 6 (83%)`.
pub fn kept_results(review: &VariantReview, seats: Seats) -> String {
    let mut shares = Vec::new();
    for player in Player::ALL.into_iter().filter(|&player| seats.is_human(player)) {
        let (kept, total) = review.kept_results(player);
        if let Some(percent) = (100 * kept + total / 2).checked_div(total) {
            shares.push(format!("{} {kept} of {total} ({percent}%)", name(player, seats)));
        }
    }
    if shares.is_empty() {
        return "No proved move had a win or a draw to keep".into();
    }
    format!("Kept the result: {}", shares.join(", "))
}

/// Returns the words that go with the line that is `shown`, for a screen with room for only one.
pub fn explanation(shown: &ShownMove<'_>, seats: Seats) -> Option<String> {
    if shown.is_better_line {
        return what_was_better(shown, seats);
    }
    if shown.plan().is_some() {
        return why_it_loses(shown, seats);
    }
    // Those words go with the better line, so this only points to them.
    what_was_better(shown, seats)
        .map(|_| "This lets a win slip. The better move shows how it goes.".into())
}

/// Returns how the opponent wins after the `shown` move, if it is a blunder that loses and its
/// verdict does not say all.
pub fn why_it_loses(shown: &ShownMove<'_>, seats: Seats) -> Option<String> {
    let judged = shown.judged();
    let plan = shown.coaching?.plan.as_ref()?;
    let lesson = judged.lesson()?;
    // A double threat is worth spelling out, unless the verdict has named another one.
    let is_same_double_threat =
        lesson.reason == Reason::AllowsDoubleThreat && lesson.column == Some(plan.line[0]);
    if lesson.reason != Reason::Deep && !is_same_double_threat {
        return None;
    }

    let mut text = describe(plan, seats);
    let needed_cells = plan.building_cells();
    let opened_cell = plan.board.landing(judged.column);
    if let Some(cell) = opened_cell.filter(|cell| needed_cells.first() == Some(cell)) {
        text = format!(
            "The move gives {} the cell {}. {text}",
            Side::new(plan.winner(), seats).name(),
            cell_name(cell)
        );
    }
    Some(text)
}

/// Returns what the best move would have achieved, if the `shown` move is a blunder and there is
/// more to say than its value.
pub fn what_was_better(shown: &ShownMove<'_>, seats: Seats) -> Option<String> {
    let judged = shown.judged();
    let coaching = shown.coaching?;
    if let Some(plan) = &coaching.missed_plan {
        if judged.lesson()?.reason == Reason::MissedWin {
            return None;
        }
        let first = plan.line[0];
        let remark = if first == judged.best { "" } else { " too, and more simply" };
        return Some(format!("Column {first} wins{remark}. {}", describe(plan, seats)));
    }

    // On other boards, a win may have been missed whose plan was not proved in time.
    if judged.best_value.verdict() != Some(Verdict::Draw) {
        return None;
    }
    let plan = coaching.plan.as_ref()?;
    let opponent = Side::new(plan.winner(), seats);
    let moves_before_rules = coaching.draw_from.map(|moves| moves.div_ceil(2));
    let moves_before_rules = moves_before_rules.filter(|&moves| moves <= MOST_MOVES_TO_A_DRAW);
    let mut text = format!("Column {} holds the draw", judged.best);
    match judged.position.landing(judged.best) {
        Some(cell) if plan.winning_cells().contains(&cell) => {
            text += &format!(", by taking {}, which {}.", cell_name(cell), opponent.does("need"));
        }
        _ if moves_before_rules.is_none() => return None,
        _ => text.push('.'),
    }
    if let Some(moves) = moves_before_rules {
        let when = match moves {
            1 => "from there".into(),
            _ => format!(
                "after {moves} moves by {} in its line",
                Side::new(judged.position.mover(), seats).name()
            ),
        };
        let claim =
            format!("{when}, the rules of parity never lose, whatever {}.", opponent.does("do"));
        text = format!("{text} {}", capitalized(claim));
    }
    Some(text)
}
