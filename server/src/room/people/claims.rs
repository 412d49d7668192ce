//! "I've been here before": a token that the room does not know asks to be one of its members.
//!
//! The name in a claim is only a hint to the host, who chooses the member.

use spider_engine::Timestamp;
use spider_protocol::{Name, PlayerId, Problem, ProblemCode, Rank};

use crate::{
    journal::format::{Claim, Event, MemberChange},
    limits,
    room::core::Core,
    secret::Hash,
};

/// Gives what the asker is to be told.
pub(super) fn file_claim(core: &mut Core, token: Hash, name: &Name, asked: Timestamp) -> Problem {
    let claims = &core.state().roster.claims;
    if claims.len() >= limits::CLAIMS {
        let message = format!(
            "{} requests are already waiting in this room. Ask a host to answer them.",
            limits::CLAIMS
        );
        return Problem::new(ProblemCode::RoomFull, message);
    }
    // It comes from the token, so that an answer to an old claim is unlikely to fit a new one.
    let [high, low, ..] = token.to_bytes();
    let numbers = (1000..10_000).cycle().skip(u16::from_be_bytes([high, low]).into());
    let mut free = numbers.filter(|number| claims.iter().all(|claim| claim.number != *number));
    let claim = Claim { number: free.next().unwrap_or_default(), token, name: name.clone(), asked };
    let answer = waiting(&claim);
    core.decide(Event::Claimed(Box::new(claim)));
    core.announce().memberships();
    answer
}

/// The answer to a token whose claim is still open.
pub(super) fn waiting_claim(core: &Core, is_it: impl Fn(Hash) -> bool) -> Option<Problem> {
    core.state().roster.claims.iter().find(|claim| is_it(claim.token)).map(waiting)
}

fn waiting(claim: &Claim) -> Problem {
    let message = format!("Your request is number {}. A host has yet to answer it.", claim.number);
    Problem { claim: Some(claim.number), ..Problem::new(ProblemCode::ClaimWaiting, message) }
}

pub(super) fn close_old_claims(core: &mut Core, today: Timestamp) {
    let is_old = |claim: &&Claim| today.since(claim.asked) >= limits::CLAIM_WAITS;
    while let Some(number) = core.state().roster.claims.iter().find(is_old).map(|it| it.number) {
        core.decide(Event::ClaimClosed { number });
    }
}

pub(crate) fn answer_claim(
    core: &mut Core,
    by: PlayerId,
    number: u16,
    player: Option<PlayerId>,
) -> Result<(), Problem> {
    let roster = &core.state().roster;
    // A stranger who is alone in a room is its host, and could otherwise become anyone.
    if roster.rank(by) < Rank::Host {
        let message = "Only the owner, or a host whom they have named, can answer that.";
        return Err(Problem::new(ProblemCode::NotHost, message));
    }
    let claim = roster.claims.iter().find(|claim| claim.number == number);
    let gone = || Problem::new(ProblemCode::NotNow, "That request is no longer waiting.");
    let token = claim.ok_or_else(gone)?.token;
    if let Some(player) = player {
        let member = roster.member(player).filter(|member| member.is_person());
        member.ok_or(ProblemCode::NoSuchPlayer)?;
        if player != by && roster.rank(player) >= roster.rank(by) {
            let message = "Only the owner can let someone in as the owner or as another host.";
            return Err(Problem::new(ProblemCode::NotOwner, message));
        }
        core.change_member(player, MemberChange::Used(token));
    }
    core.decide(Event::ClaimClosed { number });
    core.announce().memberships();
    Ok(())
}
