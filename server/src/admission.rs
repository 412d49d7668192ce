//! The way from a `hello` to a room: limits, the code and the password.

use std::sync::Arc;

use spider_protocol::{Hello, Password, Problem, ProblemCode, RoomCode, limits};

use crate::{
    peer::Peer,
    quotas::{Address, Holding, too_many_guesses},
    room::{Entry, Proof},
    room_task::RoomHandle,
    rooms,
    secret::Hash,
    server::Shared,
};

/// Finds or opens the room that a `hello` asks for, and does the slow work on its secrets.
pub(crate) async fn admit(
    shared: &Arc<Shared>,
    hello: Hello,
    peer: Peer,
) -> Result<(RoomHandle, Entry), Problem> {
    shared.quotas.count_hello(peer.address)?;
    let password = hello.password.filter(|password| !password.expose().is_empty());
    if password.as_ref().is_some_and(|password| password.expose().len() > limits::PASSWORD_BYTES) {
        let message = format!("A password may be {} bytes at most.", limits::PASSWORD_BYTES);
        return Err(Problem::new(ProblemCode::BadMessage, message));
    }
    let (room, proof) = match hello.room {
        Some(code) => guess(shared, code, password, peer.address).await?,
        None if hello.bot => return Err(Problem::new(ProblemCode::NotNow, "A bot can't host.")),
        None => (open(shared, password, peer.address).await?, Proof::Right),
    };
    let entry = Entry {
        token: Hash::of_token(hello.token),
        name: hello.name,
        role: hello.role,
        bot: hello.bot,
        proof,
        addresses: shared.invite_urls(peer.is_local),
    };
    Ok((room, entry))
}

/// An address that has guessed too often learns nothing more, not even whether a code exists.
/// But a seat's own token still gets it back, so a neighbour can't lock a racer out.
async fn guess(
    shared: &Arc<Shared>,
    code: RoomCode,
    password: Option<Password>,
    address: Address,
) -> Result<(RoomHandle, Proof), Problem> {
    if !shared.quotas.begin_guess(address) {
        return Ok((shared.rooms.get(code).ok_or_else(too_many_guesses)?, Proof::Unchecked));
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
) -> Result<(RoomHandle, Proof), Problem> {
    let room = rooms::find(shared, code, address).await?;
    let proof = match (room.password, password) {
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
    Ok((room, proof))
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
