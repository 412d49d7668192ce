//! The open rooms, and the way to them from the store.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use dashmap::DashMap;
use spider_protocol::{Problem, ProblemCode, RoomCode};
use tokio::sync::Mutex;

use crate::{
    quotas::{Address, Holding, Permit},
    room::{ConnectionId, Room, Setting},
    room_task::{self, RoomHandle},
    secret::PasswordHash,
    server::Shared,
    store::{self, Store, StoreError},
};

#[derive(Default)]
pub(crate) struct Rooms {
    open: DashMap<RoomCode, RoomHandle>,
    /// Held from reading a room in the store to listing it, so that none is ever loaded twice.
    waking: Mutex<()>,
    connections: AtomicU64,
}

impl Rooms {
    pub(crate) fn next_connection(&self) -> ConnectionId {
        ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn count(&self) -> usize {
        self.open.len()
    }

    pub(crate) fn get(&self, code: RoomCode) -> Option<RoomHandle> {
        self.open.get(&code).map(|room| room.clone())
    }

    pub(crate) fn forget(&self, code: RoomCode) {
        self.open.remove(&code);
    }
}

/// Lists a room and starts its task, unless its code is taken.
pub(crate) fn launch(shared: &Arc<Shared>, room: Room, permit: Permit) -> RoomHandle {
    let entry = shared.rooms.open.entry(room.code());
    entry.or_insert_with(|| room_task::spawn(shared.clone(), room, permit)).clone()
}

pub(crate) async fn open(
    shared: &Arc<Shared>,
    password: Option<PasswordHash>,
    permit: Permit,
) -> Result<RoomHandle, Problem> {
    loop {
        let code = RoomCode::random(&mut rand::rng());
        if shared.writer.ask(move |store| store.is_free(code)).await?
            && let dashmap::Entry::Vacant(place) = shared.rooms.open.entry(code)
        {
            let room = Room::open(
                setting(code, shared.writer.uptime.borrow().read(), shared.config.countdown),
                password,
            );
            return Ok(place.insert(room_task::spawn(shared.clone(), room, permit)).clone());
        }
    }
}

/// Finds a room that is open, or wakes one that is only in the store.
pub(crate) async fn find(
    shared: &Arc<Shared>,
    code: RoomCode,
    address: Address,
) -> Result<RoomHandle, Problem> {
    if let Some(room) = shared.rooms.get(code) {
        return Ok(room);
    }
    let _waking = shared.rooms.waking.lock().await;
    if let Some(room) = shared.rooms.get(code) {
        return Ok(room);
    }
    let setting = setting(code, shared.writer.uptime.borrow().read(), shared.config.countdown);
    let room = shared
        .writer
        .ask(move |store| load(store, setting))
        .await?
        .ok_or(ProblemCode::NoSuchRoom)?;
    Ok(launch(shared, room, shared.quotas.hold(Holding::Room, Some(address))?))
}

/// Every room that was open when the server last stopped.
pub(crate) fn load_awake(
    store: &mut dyn Store,
    now: Duration,
    countdown: Duration,
) -> store::Result<Vec<Room>> {
    let codes = store.awake_rooms()?.into_iter();
    codes.filter_map(|code| load(store, setting(code, now, countdown)).transpose()).collect()
}

/// A room that is damaged is set aside.
fn load(store: &mut dyn Store, setting: Setting) -> store::Result<Option<Room>> {
    let damage = match store.journal(setting.code) {
        Ok(None) => return Ok(None),
        Ok(Some(pages)) => match Room::restore(setting, &pages) {
            Ok(room) => return Ok(Some(room)),
            Err(damage) => damage.to_string(),
        },
        Err(StoreError::Damaged(damage)) => damage.to_string(),
        Err(error) => return Err(error),
    };
    tracing::error!(damage, "a damaged room was set aside");
    store.set_aside(setting.code).map(|()| None)
}

fn setting(code: RoomCode, now: Duration, countdown: Duration) -> Setting {
    Setting { code, now, countdown, seed: rand::random() }
}
