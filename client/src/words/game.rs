//! The cards, the deals and the rules, in words.

use fluent_bundle::FluentValue;
use spider_engine::{Card, Difficulty, Suit, Suits, UndoRule};
use spider_protocol::{BotLevel, DealKind, DealLabel, Ending, Fairness};

use crate::language::Argument;

/// "queen of hearts".
pub(crate) fn card(card: Card) -> String {
    let rank = match card.rank.number() {
        1 => t!("rank-ace"),
        11 => t!("rank-jack"),
        12 => t!("rank-queen"),
        13 => t!("rank-king"),
        _ => card.rank.label(),
    };
    t!("card", rank, suit = suit(card.suit))
}

pub(crate) fn suit(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => t!("suit-spades"),
        Suit::Hearts => t!("suit-hearts"),
        Suit::Diamonds => t!("suit-diamonds"),
        Suit::Clubs => t!("suit-clubs"),
    }
}

/// "2 suits".
pub(crate) fn suits(suits: Suits) -> String {
    t!("count-suits", count = suits.count())
}

impl Argument for Card {
    fn value(&self) -> FluentValue<'_> {
        card(*self).into()
    }
}

impl Argument for Suits {
    fn value(&self) -> FluentValue<'_> {
        suits(*self).into()
    }
}

/// What is known of a winnable deal.
pub(crate) fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Fair => t!("deal-is-fair"),
        Difficulty::Easy => t!("deal-is-easy"),
        Difficulty::Medium => t!("deal-is-medium"),
        Difficulty::Hard => t!("deal-is-hard"),
        Difficulty::Expert => t!("deal-is-expert"),
        _ => t!("deal-is-winnable"),
    }
}

/// "2 suits · winnable".
pub(crate) fn deal(deal: DealLabel) -> String {
    let proof = match (deal.winnable, deal.kind) {
        (true, _) => difficulty(deal.difficulty),
        (false, DealKind::Shuffle) => t!("deal-is-unchecked"),
        (false, _) => t!("deal-has-no-win"),
    };
    let is_secret = matches!(deal.kind, DealKind::Winnable | DealKind::Shuffle);
    let warning = (!is_secret).then(|| t!("deal-is-chosen"));
    Vec::from_iter([&suits(deal.suits), proof].into_iter().chain(warning)).join(" · ")
}

/// As it stands after "Undo:".
pub(crate) fn undo_rule(rule: UndoRule) -> String {
    match rule {
        UndoRule::Unlimited => t!("undo-unlimited").into(),
        UndoRule::Limited { count: 0 } => t!("undo-none").into(),
        UndoRule::Limited { count } => t!("undo-limited", count),
        UndoRule::NotPastReveal => t!("undo-not-past-reveal").into(),
        _ => t!("undo-other").into(),
    }
}

pub(crate) fn bot(level: BotLevel, is_honest: bool) -> &'static str {
    match (level, is_honest) {
        (BotLevel::Easy, false) => t!("easy"),
        (BotLevel::Medium, false) => t!("medium"),
        (_, false) => t!("hard"),
        (BotLevel::Easy, true) => t!("novice"),
        (BotLevel::Medium, true) => t!("adept"),
        (_, true) => t!("master"),
    }
}

pub(crate) fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::TimeUp => t!("time-ran-out"),
        Ending::Host => t!("the-host-ended-the-race"),
        _ => t!("everyone-is-done"),
    }
}

pub(crate) fn fairness(check: Fairness) -> String {
    match check {
        Fairness::Kept(0) => t!("check-kept").into(),
        Fairness::Kept(cards) => t!("check-kept-and-seen", cards),
        Fairness::NoCode => t!("check-no-code").into(),
        Fairness::WrongCode => t!("check-wrong-code").into(),
        Fairness::WrongCards => t!("check-wrong-cards").into(),
        _ => t!("check-not-seen").into(),
    }
}
