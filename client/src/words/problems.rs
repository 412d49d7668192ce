//! Refusals and errors, in words. Each is told by its kind, and not by its English message.

use spider_engine::{IllegalMove, ParseCodeError};
use spider_protocol::{Challenge, ChallengeError, End, LinkError, PlayError, Problem, ProblemCode};

pub(crate) trait Explain {
    fn explain(&self) -> String;
}

impl Explain for IllegalMove {
    fn explain(&self) -> String {
        let text = match *self {
            Self::WrongRank { card, onto } => return t!("illegal-wrong-rank", card, onto),
            Self::NoPlace(card) => return t!("illegal-no-place", card),
            Self::Won => t!("illegal-won"),
            Self::NothingToUndo => t!("illegal-nothing-to-undo"),
            Self::NoUndosLeft => t!("illegal-no-undos-left"),
            Self::UndoPastReveal => t!("illegal-undo-past-reveal"),
            Self::StockEmpty => t!("illegal-stock-empty"),
            Self::EmptyColumn => t!("illegal-empty-column"),
            Self::NoSuchColumn => t!("illegal-no-such-column"),
            Self::SameColumn => t!("illegal-same-column"),
            Self::NoCards => t!("illegal-no-cards"),
            Self::FaceDown => t!("illegal-face-down"),
            Self::MixedSuits => t!("illegal-mixed-suits"),
            Self::OutOfOrder => t!("illegal-out-of-order"),
            Self::OntoAce => t!("illegal-onto-ace"),
            Self::Unknown => t!("illegal-unknown"),
            _ => summary(ProblemCode::IllegalMove),
        };
        text.into()
    }
}

impl Explain for PlayError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Illegal(why) => return why.explain(),
            Self::NotRacing => t!("play-not-racing"),
            Self::Paused => t!("play-paused"),
            Self::Backlog => t!("play-backlog"),
            _ => summary(ProblemCode::NotNow),
        };
        text.into()
    }
}

impl Explain for Problem {
    /// The server's own message is English, and often says more than the code. A language chooses
    /// which of the two to show, and may show both where the code alone says too little.
    fn explain(&self) -> String {
        use ProblemCode::{BadMessage, BadSettings, Limit, NotNow, Other};
        let (summary, detail) = (summary(self.code), &self.message);
        match (self.code, self.claim) {
            (_, Some(number)) => t!("problem-claim-number", number),
            _ if detail.as_str() == self.code.to_string() => summary.into(),
            (BadMessage | BadSettings | Limit | NotNow | Other, _) => {
                t!("problem-with-detail", summary, detail)
            }
            _ => t!("problem", summary, detail),
        }
    }
}

fn summary(code: ProblemCode) -> &'static str {
    match code {
        ProblemCode::Version => t!("problem-version"),
        ProblemCode::BadMessage => t!("problem-bad-message"),
        ProblemCode::UnknownMessage => t!("problem-unknown-message"),
        ProblemCode::NoSuchRoom => t!("problem-no-such-room"),
        ProblemCode::PasswordNeeded => t!("problem-password-needed"),
        ProblemCode::WrongPassword => t!("problem-wrong-password"),
        ProblemCode::RoomFull => t!("problem-room-full"),
        ProblemCode::RoomLocked => t!("problem-room-locked"),
        ProblemCode::Removed => t!("problem-removed"),
        ProblemCode::Replaced => t!("problem-replaced"),
        ProblemCode::RoomClosed => t!("problem-room-closed"),
        ProblemCode::Stopping => t!("problem-stopping"),
        ProblemCode::Unavailable => t!("problem-unavailable"),
        ProblemCode::NotHost => t!("problem-not-host"),
        ProblemCode::NotNow => t!("problem-not-now"),
        ProblemCode::NoSuchPlayer => t!("problem-no-such-player"),
        ProblemCode::BadSettings => t!("problem-bad-settings"),
        ProblemCode::IllegalMove => t!("problem-illegal-move"),
        ProblemCode::OutOfOrder => t!("problem-out-of-order"),
        ProblemCode::NotRacing => t!("problem-not-racing"),
        ProblemCode::Paused => t!("problem-paused"),
        ProblemCode::NoSuchRace => t!("problem-no-such-race"),
        ProblemCode::Limit => t!("problem-limit"),
        ProblemCode::NotOwner => t!("problem-not-owner"),
        ProblemCode::NotAMember => t!("problem-not-a-member"),
        ProblemCode::WrongKey => t!("problem-wrong-key"),
        ProblemCode::ClaimWaiting => t!("problem-claim-waiting"),
        _ => t!("problem-other"),
    }
}

impl Explain for End {
    fn explain(&self) -> String {
        match self {
            Self::Refused(problem) => problem.explain(),
            Self::Unreachable(reason) => t!("end-unreachable", reason),
            _ => t!("end-left").into(),
        }
    }
}

impl Explain for LinkError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Code(_) => t!("link-code"),
            Self::Address => t!("link-address"),
            Self::Key => t!("link-key"),
            Self::Path => t!("link-path"),
            _ => t!("link-invite"),
        };
        text.into()
    }
}

impl Explain for ChallengeError {
    fn explain(&self) -> String {
        let text = match self {
            Self::TooLong => return t!("challenge-too-long", most = Challenge::MOST_CHARS),
            Self::Cut => t!("challenge-cut"),
            Self::Newer => t!("challenge-newer"),
            Self::Illegal => t!("challenge-illegal"),
            _ => t!("challenge-altered"),
        };
        text.into()
    }
}

impl Explain for ParseCodeError {
    fn explain(&self) -> String {
        t!("not-a-deal-code", detail = self.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn a_problem_is_told_by_its_code_with_the_english_detail_only_where_the_code_is_vague() {
        let full = Problem::new(ProblemCode::RoomFull, "This room is full: it has 32 racers.");
        let early = Problem::new(ProblemCode::NotNow, "Nobody is ready to race.");
        assert_eq!(full.explain(), "This room is full: it has 32 racers.");

        let german = Language::among(&["de".into()]);
        german.learn(include_bytes!("../../languages/de.ftl"));
        german.speak();
        assert_eq!(full.explain(), "Dieser Raum ist voll.");
        assert_eq!(early.explain(), "Das geht gerade nicht. (Nobody is ready to race.)");
    }
}
