//! The way from a `hello` to a room: limits, the code and the password.

use std::sync::Arc;

use spider_protocol::{Hello, Password, Problem, ProblemCode, RoomCode, ServerUrl, limits};

use crate::{
    forward::MOVING,
    peer::Peer,
    quotas::{Address, Holding, too_many_guesses},
    room::{Arrival, Proof},
    room_task::RoomHandle,
    rooms::{self, Place},
    secret::Hash,
    server::Shared,
};

/// What is to be done with a `hello`.
pub(crate) enum Way {
    Enter(RoomHandle, Box<Arrival>),
    /// It is for the node at this address, which is told whether the client may guess.
    PassOn(ServerUrl, bool),
}

/// Finds or opens the room that a `hello` asks for, and does the slow work on its secrets.
pub(crate) async fn admit(shared: &Arc<Shared>, hello: Hello, peer: Peer) -> Result<Way, Problem> {
    shared.quotas.count_hello(peer.ip.into())?;
    let password = hello.password.filter(|password| !password.expose().is_empty());
    if password.as_ref().is_some_and(|password| password.expose().len() > limits::PASSWORD_BYTES) {
        let message = format!("A password may be {} bytes at most.", limits::PASSWORD_BYTES);
        return Err(Problem::new(ProblemCode::BadMessage, message));
    }
    let (place, proof) = match hello.room {
        Some(code) => guess(shared, code, password, peer).await?,
        None if hello.bot => return Err(Problem::new(ProblemCode::NotNow, "A bot can't host.")),
        None => (Place::Here(open(shared, password, peer.ip.into()).await?), Proof::Right),
    };
    let Hello { name, role, bot, token, .. } = hello;
    match place {
        Place::Here(room) => {
            let (token, addresses) = (Hash::of_token(token), shared.invite_urls(peer.is_local));
            Ok(Way::Enter(room, Box::new(Arrival { token, name, role, bot, proof, addresses })))
        }
        // The room has moved on. A second hop could become a loop, so the client starts again.
        Place::Node(_) if peer.passed_on.is_some() => {
            Err(Problem::new(ProblemCode::Unavailable, MOVING))
        }
        Place::Node(node) => Ok(Way::PassOn(node, proof != Proof::Unchecked)),
    }
}

/// An address that has guessed too often learns nothing more, not even whether a code exists.
/// But a seat's own token still gets it back, so a neighbour can't lock a racer out.
async fn guess(
    shared: &Arc<Shared>,
    code: RoomCode,
    password: Option<Password>,
    peer: Peer,
) -> Result<(Place<RoomHandle>, Proof), Problem> {
    let address = peer.ip.into();
    if peer.passed_on == Some(false) || !shared.quotas.begin_guess(address) {
        return Ok((
            rooms::find(shared, code, address).await.map_err(|_| too_many_guesses())?,
            Proof::Unchecked,
        ));
    }
    let found = check(shared, code, password, address).await;
    let wrong = match &found {
        Ok((_, proof)) => *proof == Proof::Wrong,
        Err(problem) => problem.code == ProblemCode::NoSuchRoom,
    };
    if !wrong {
        shared.quotas.refund_guess(address);
    }
    found
}

async fn check(
    shared: &Arc<Shared>,
    code: RoomCode,
    password: Option<Password>,
    address: Address,
) -> Result<(Place<RoomHandle>, Proof), Problem> {
    let place = rooms::find(shared, code, address).await?;
    let stored = if let Place::Here(room) = &place { room.password } else { None };
    let proof = match (stored, password) {
        (None, _) => Proof::Right,
        (Some(_), None) => Proof::Missing,
        (Some(stored), Some(given)) => {
            if shared.passwords.matches(given, stored).await {
                Proof::Right
            } else {
                Proof::Wrong
            }
        }
    };
    Ok((place, proof))
}

async fn open(
    shared: &Arc<Shared>,
    password: Option<Password>,
    address: Address,
) -> Result<RoomHandle, Problem> {
    let permit = shared.quotas.hold(Holding::Room, Some(address))?;
    let password = match password {
        Some(password) => Some(shared.passwords.hash(password).await.ok_or(ProblemCode::Stopping)?),
        None => None,
    };
    rooms::open(shared, password, permit).await
}
