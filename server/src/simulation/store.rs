//! A store for one room, which fails and loses its lease when it is told to.

use std::{
    collections::BTreeMap,
    sync::{Mutex, mpsc::Sender},
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode};

use super::plant::Plant;
use crate::{
    room::{
        ConnectionId,
        tests::disk::{Disk, export_page},
    },
    store::*,
};

/// Small enough that most whole rooms are large writes, and most pages of events are not.
const LARGE_BYTES: usize = 600;

/// What a server does to the world. They are logged in the order in which they happen.
pub(super) enum Effect {
    /// All of it at once.
    Stored(Commit),
    Sent(ConnectionId, Vec<u8>),
    Closed(ConnectionId),
}

pub(super) struct FaultyStore {
    pub(super) contents: Mutex<Contents>,
    log: Sender<Effect>,
    uptime: Duration,
    is_shared: bool,
    plant: Option<Plant>,
}

#[derive(Default)]
pub(super) struct Contents {
    pub(super) failing: bool,
    /// Whether the lease has run out.
    pub(super) ousted: bool,
    /// Whether the room has been claimed under the present lease.
    owned: bool,
    pages: Vec<JournalPage>,
    exports: BTreeMap<RaceId, String>,
    /// What a planted fault has kept out of the log.
    withheld: Option<Commit>,
}

impl FaultyStore {
    pub(super) fn new(
        disk: &Disk,
        heartbeat: Duration,
        is_shared: bool,
        plant: Option<Plant>,
        log: Sender<Effect>,
    ) -> Self {
        let (pages, exports) = (disk.pages.clone(), disk.exports.clone());
        let uptime = pages.iter().map(|page| page.at).fold(heartbeat, Duration::max);
        let contents = Mutex::new(Contents { pages, exports, ..Contents::default() });
        Self { contents, log, uptime, is_shared, plant }
    }

    fn working(&self) -> Result<std::sync::MutexGuard<'_, Contents>> {
        let contents = lock(&self.contents);
        if contents.failing { Err(StoreError::Failed("it is down".into())) } else { Ok(contents) }
    }

    fn store(&self, commit: Commit, is_large: bool) -> Result<()> {
        let mut contents = self.working()?;
        if contents.ousted || !(contents.owned || commit.writes.is_empty()) {
            return Err(StoreError::Ousted);
        }
        for write in commit.writes.iter().cloned() {
            contents.pages.retain(|_| write.status.is_none());
            contents.pages.push(write.page);
            contents.exports.extend(write.exports);
        }
        let logged = match self.plant {
            Some(Plant::EagerReceipt) => [contents.withheld.replace(commit), None],
            Some(Plant::Overtaken) if is_large => [contents.withheld.replace(commit), None],
            _ => [Some(commit), contents.withheld.take()],
        };
        logged.into_iter().flatten().for_each(|commit| _ = self.log.send(Effect::Stored(commit)));
        Ok(())
    }
}

impl Store for FaultyStore {
    fn join(&self) -> Result<Membership> {
        let mut contents = self.working()?;
        (contents.ousted, contents.owned) = (false, false);
        let cluster = self.is_shared.then(|| (Duration::from_secs(4), String::new()));
        Ok(Membership { uptime: self.uptime, large_bytes: LARGE_BYTES, cluster })
    }

    fn commit(&self, Commit { writes, heartbeat }: &Commit) -> Result<()> {
        self.store(Commit { writes: writes.clone(), heartbeat: *heartbeat }, false)
    }

    fn write_large(&self, write: &Write) -> Result<()> {
        self.store(Commit { writes: vec![write.clone()], heartbeat: None }, true)
    }

    fn claim(&self, _: RoomCode, _: Duration) -> Result<Claim> {
        let mut contents = self.working()?;
        if contents.ousted {
            return Err(StoreError::Ousted);
        }
        contents.owned = true;
        Ok(Claim::Here { pages: contents.pages.clone(), offset_ms: 0 })
    }

    fn export(&self, _: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>> {
        Ok(self.working()?.exports.get(&race).and_then(|text| export_page(text, page)))
    }

    fn exported(&self, _: RoomCode, races: &[RaceId]) -> Result<Vec<RaceId>> {
        let disk = self.working()?;
        Ok(races.iter().copied().filter(|race| disk.exports.contains_key(race)).collect())
    }

    fn release(&self, _: RoomCode) -> Result<()> {
        self.working()?.owned = false;
        Ok(())
    }

    fn leave(&self) -> Result<()> {
        Ok(())
    }

    // The room exists from the start, is never damaged or old, and its history is only written.

    fn orphans(&self) -> Result<Vec<RoomCode>> {
        unreachable!()
    }

    fn reserve(&self, _: RoomCode) -> Result<bool> {
        unreachable!()
    }

    fn records(&self, _: RoomCode, _: RecordKind, _: u32, _: u32) -> Result<Vec<Record>> {
        unreachable!()
    }

    fn rewrite(&self, _: RoomCode, _: &Record, _: Option<&str>) -> Result<()> {
        unreachable!()
    }

    fn is_owner_key(&self, _: RoomCode, _: [u8; 32], _: SystemTime) -> Result<bool> {
        unreachable!()
    }

    fn used_bytes(&self) -> Result<u64> {
        unreachable!()
    }

    fn set_aside(&self, _: RoomCode) -> Result<()> {
        unreachable!()
    }

    fn note_time(&self, _: SystemTime) -> Result<Calendar> {
        unreachable!()
    }

    fn sweep(&self, _: &Sweep) -> Result<Swept> {
        unreachable!()
    }
}
