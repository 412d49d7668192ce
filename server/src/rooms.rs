//! The open rooms, and the way from a `hello` to one of them.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use dashmap::{DashMap, Entry::Vacant};
use spider_protocol::{Hello, Password, Problem, ProblemCode, RoomCode, limits};

use crate::{
    room::{ConnectionId, Entry, Proof},
    room_task::{self, RoomHandle},
    secret::Hash,
    server::Shared,
};

#[derive(Default)]
pub(crate) struct Rooms {
    open: DashMap<RoomCode, RoomHandle>,
    connections: AtomicU64,
}

impl Rooms {
    pub(crate) fn next_connection(&self) -> ConnectionId {
        ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn count(&self) -> usize {
        self.open.len()
    }

    pub(crate) fn forget(&self, code: RoomCode) {
        self.open.remove(&code);
    }
}

/// Finds or opens the room that a `hello` asks for, and does the slow work on its secrets.
pub(crate) async fn admit(
    shared: &Arc<Shared>,
    hello: Hello,
    is_local: bool,
) -> Result<(RoomHandle, Entry), Problem> {
    let password = hello.password.filter(|password| !password.expose().is_empty());
    if password.as_ref().is_some_and(|password| password.expose().len() > limits::PASSWORD_BYTES) {
        let message = format!("A password may be {} bytes at most.", limits::PASSWORD_BYTES);
        return Err(Problem::new(ProblemCode::Limit, message));
    }
    if shared.stopping.is_cancelled() {
        return Err(ProblemCode::Stopping.into());
    }
    let (room, proof) = match hello.room {
        Some(code) => find(shared, code, password).await?,
        None if hello.bot => return Err(Problem::new(ProblemCode::NotNow, "A bot can't host.")),
        None => (open(shared, password).await?, Proof::Right),
    };
    let entry = Entry {
        token: Hash::of_token(hello.token),
        name: hello.name,
        role: hello.role,
        bot: hello.bot,
        proof,
        addresses: shared.invite_urls(is_local),
    };
    Ok((room, entry))
}

async fn find(
    shared: &Shared,
    code: RoomCode,
    password: Option<Password>,
) -> Result<(RoomHandle, Proof), Problem> {
    let room =
        shared.rooms.open.get(&code).map(|room| room.clone()).ok_or(ProblemCode::NoSuchRoom)?;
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

async fn open(shared: &Arc<Shared>, password: Option<Password>) -> Result<RoomHandle, Problem> {
    let password = match password {
        Some(password) => Some(shared.passwords.hash(password).await.ok_or(ProblemCode::Stopping)?),
        None => None,
    };
    loop {
        let code = RoomCode::random(&mut rand::rng());
        if let Vacant(place) = shared.rooms.open.entry(code) {
            return Ok(place.insert(room_task::spawn(shared.clone(), code, password)).clone());
        }
    }
}
