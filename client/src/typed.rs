//! Text as people type and paste it.

use spider_engine::{DealCode, ParseCodeError};
use spider_protocol::{Challenge, Invite, LinkError, PersonalLink};

use crate::words::Explain;

#[derive(Clone)]
pub(crate) enum Link {
    Invite(Invite),
    Personal(PersonalLink),
    Challenge(Box<Challenge>),
}

/// Reads a link of any kind. `invite` reads one that is of neither of the other two.
pub(crate) fn link_or(
    text: &str,
    invite: impl FnOnce(&str) -> Result<Invite, LinkError>,
) -> Result<Link, String> {
    if Challenge::is_meant_by(text) {
        return text.parse().map(Box::new).map(Link::Challenge).map_err(|why| why.explain());
    }
    let link = if PersonalLink::is_meant_by(text) {
        text.parse().map(Link::Personal)
    } else {
        invite(text).map(Link::Invite)
    };
    link.map_err(|why| why.explain())
}

pub(crate) fn link(text: &str) -> Result<Link, String> {
    link_or(text, str::parse)
}

/// Reads a deal code, without whatever a sentence or a messenger has put around it.
pub(crate) fn deal_code(text: &str) -> Result<DealCode, ParseCodeError> {
    let bare = text.trim_matches(|c: char| !c.is_alphanumeric());
    // The complaint quotes what was really typed.
    bare.parse().or_else(|_| text.parse())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_deal_code_is_read_out_of_the_punctuation_around_it() {
        for text in ["2-9f3a ", "2-9F3A.", "(2-9f3a),", "“2-9f3a”", "\u{200b}2-9f3a\n"] {
            assert_eq!(super::deal_code(text).unwrap().to_string(), "2-9f3a", "{text}");
        }
    }
}
