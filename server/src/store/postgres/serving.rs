//! What a running node asks of the database.

use std::{
    slice,
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode};

use super::{
    node::{LEASE, Node, Postgres},
    rows::{self, Columns, fenced, first, only},
};
use crate::store::{
    Calendar, Claim, Commit, LARGE_BYTES, Membership, Record, RecordKind, Result, RoomStatus,
    SWEEP_STEP, Store, StoreError, Sweep, Swept, Write,
    codec::{millis, pack, unix_secs, unpack},
    lock,
};

impl Store for Postgres {
    fn join(&self) -> Result<Membership> {
        self.end_lease()?;
        let sql = "INSERT INTO nodes (address, lease_until) VALUES ($1, now() + make_interval(secs => $2)) RETURNING id";
        let lease = LEASE.as_secs_f64();
        let id = first(&self.commits.query(sql, &[&self.address.to_string(), &lease])?)?;
        *lock(&self.node) = Node { id, ..Node::default() };
        let key = first(&self.commits.query("SELECT key FROM cluster_key", &[])?)?;
        Ok(Membership {
            large_bytes: LARGE_BYTES,
            uptime: Duration::ZERO,
            cluster: Some((LEASE, key)),
        })
    }

    fn leave(&self) -> Result<()> {
        self.end_lease()
    }

    fn commit(&self, Commit { writes, heartbeat }: &Commit) -> Result<()> {
        let (mut codes, mut epochs, mut numbers, mut times, mut bodies, mut statuses) =
            <(Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();

        for write in writes {
            codes.push(write.room.to_string());
            epochs.push(self.epoch(write.room)?);
            numbers.push(write.page.number as i64);
            times.push(millis(write.page.at));
            bodies.push(&write.page.bytes[..]);
            statuses.push(write.status.map(RoomStatus::name));
        }
        let Columns { export_rooms, exports, records, deleted } = Columns::of(writes)?;
        let id = self.id();
        let number = lock(&self.node).commits + 1;
        let stored = self.commits.query(
            "SELECT CASE WHEN append($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) \
             THEN finish_append($16, $17, $18, $19, $20) ELSE false END",
            &[
                &id,
                &number,
                &heartbeat.map(millis),
                &LEASE.as_secs_f64(),
                &codes,
                &epochs,
                &numbers,
                &times,
                &bodies,
                &statuses,
                &export_rooms, &exports.0, &exports.1, &exports.2, &exports.3, &records.0, &records.1, &records.2, &records.3, &deleted,
            ],
        )?;
        fenced(&stored)?;
        lock(&self.node).commits = number;
        writes.iter().for_each(|write| self.let_sleep(write));
        Ok(())
    }

    /// Players usually return for a room at once. These are the ones that nobody has returned for.
    fn orphans(&self) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM rooms LEFT JOIN nodes ON id = owner \
                   WHERE (state = 'awake' OR owner IS NOT NULL) AND state <> 'damaged' \
                   AND (owner IS NULL OR lease_until < now() - interval '1 minute') \
                   ORDER BY random() LIMIT 50";
        Ok(rows::codes(&self.look_ups.query(sql, &[])?))
    }

    fn reserve(&self, room: RoomCode) -> Result<bool> {
        let sql = "INSERT INTO rooms (code, state, owner) SELECT $1, 'asleep', $2 \
                   WHERE NOT EXISTS (SELECT FROM unlisted WHERE code = $1) \
                   ON CONFLICT DO NOTHING RETURNING epoch";
        let id = self.id();
        let rows = self.look_ups.query(sql, &[&room.to_string(), &id])?;
        if !rows.is_empty() {
            self.own(id, room, first(&rows)?);
        }
        Ok(!rows.is_empty())
    }

    fn claim(&self, room: RoomCode, uptime: Duration) -> Result<Claim> {
        let (code, id) = (room.to_string(), self.id());
        let rows = self.look_ups.query(
            "SELECT * FROM claim($1, $2, $3)",
            &[&code, &id, &(uptime.as_millis() as i64)],
        )?;
        let Some(row) = rows.first() else { return Ok(Claim::NoRoom) };
        if let Some(address) = row.try_get::<_, Option<&str>>(0)? {
            return address
                .parse()
                .map(Claim::Elsewhere)
                .map_err(|error| StoreError::Failed(Box::new(error)));
        }
        let (epoch, offset_ms) = (row.try_get(1)?, row.try_get(2)?);
        let pages = self.pages(room)?;
        if pages.is_empty() {
            // Its code was reserved by a node that then stored nothing.
            self.look_ups.query(
                "DELETE FROM rooms WHERE code = $1 AND epoch = $2 AND state = 'asleep'",
                &[&code, &epoch],
            )?;
            return Ok(Claim::NoRoom);
        }
        self.own(id, room, epoch);
        Ok(Claim::Here { pages, offset_ms })
    }

    fn release(&self, room: RoomCode) -> Result<()> {
        let epoch = self.disown(room);
        let sql = "UPDATE rooms SET owner = NULL WHERE code = $1 AND epoch = $2";
        self.look_ups.query(sql, &[&room.to_string(), &epoch]).map(drop)
    }

    fn set_aside(&self, room: RoomCode) -> Result<()> {
        let epoch = self.disown(room);
        let sql = "UPDATE rooms SET state = 'damaged', damaged = NULL, owner = NULL \
                   WHERE code = $1 AND epoch = $2";
        self.look_ups.query(sql, &[&room.to_string(), &epoch]).map(drop)
    }

    fn export(&self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>> {
        let sql =
            "SELECT bytes, pages FROM exports WHERE room = $1 AND race = $2 AND page = $3::bigint";
        let rows =
            self.look_ups.query(sql, &[&room.to_string(), &i64::from(race.0), &i64::from(page)])?;
        rows.first()
            .map(|row| Ok((unpack(row.try_get(0)?)?, row.try_get::<_, i32>(1)?.unsigned_abs())))
            .transpose()
    }

    fn exported(&self, room: RoomCode, races: &[RaceId]) -> Result<Vec<RaceId>> {
        let sql = "SELECT race FROM exports \
                   WHERE room = $1 AND race = ANY ($2::bigint[]) AND page = 0 ORDER BY race";
        let races: Vec<_> = races.iter().map(|race| i64::from(race.0)).collect();
        let found = self.look_ups.query(sql, &[&room.to_string(), &races])?;
        found.iter().map(|row| rows::number(row).map(RaceId)).collect()
    }

    fn records(
        &self,
        room: RoomCode,
        kind: RecordKind,
        before: u32,
        most: u32,
    ) -> Result<Vec<Record>> {
        let sql = "SELECT number, bytes FROM records WHERE room = $1 AND kind = $2 AND number < $3 \
                   ORDER BY number DESC LIMIT $4";
        let (before, most) = (i64::from(before), i64::from(most));
        let found = self.look_ups.query(sql, &[&room.to_string(), &kind.name(), &before, &most])?;
        found
            .iter()
            .map(|row| Ok(Record { kind, number: rows::number(row)?, bytes: row.try_get(1)? }))
            .collect()
    }

    fn rewrite(
        &self,
        room: RoomCode,
        Record { kind, number, bytes }: &Record,
        export: Option<&str>,
    ) -> Result<()> {
        let (epoch, pages) = (self.epoch(room)?, pack(export.unwrap_or_default())?);
        fenced(&self.look_ups.query(
            "SELECT rewrite($1, $2, $3, $4, $5, $6)",
            &[&room.to_string(), &epoch, &kind.name(), &i64::from(*number), bytes, &pages],
        )?)
    }

    fn is_owner_key(&self, room: RoomCode, hash: [u8; 32], now: SystemTime) -> Result<bool> {
        let sql = "SELECT FROM owner_keys WHERE room = $1 AND hash = $2 AND until > $3";
        Ok(!self.look_ups.query(sql, &[&room.to_string(), &&hash[..], &now])?.is_empty())
    }

    fn write_large(&self, write: &Write) -> Result<()> {
        let Columns { exports, records, deleted, .. } = Columns::of(slice::from_ref(write))?;
        let stored = self.long_work.query(
            "SELECT CASE WHEN append_large($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) \
             THEN finish_append($12, $13, $14, $15, $16) ELSE false END",
            &[
                &self.id(),
                &write.room.to_string(),
                &self.epoch(write.room)?,
                &(write.page.number as i64),
                &millis(write.page.at),
                &write.page.bytes,
                &write.status.map(RoomStatus::name),
                &exports.0,
                &exports.1,
                &exports.2,
                &exports.3,
                &records.0,
                &records.1,
                &records.2,
                &records.3,
                &deleted,
            ],
        )?;
        fenced(&stored)?;
        self.let_sleep(write);
        Ok(())
    }

    /// If two nodes do this at once, one of the readings is lost, which does no harm.
    fn note_time(&self, now: SystemTime) -> Result<Calendar> {
        let rows = self.long_work.query("SELECT trusted, jumped_to, latest FROM calendar", &[])?;
        let row = only(&rows)?;
        let (trusted, jumped_to, latest) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
        let new = Calendar { trusted, jumped_to, latest }.after_reading(unix_secs(now));
        let sql = "UPDATE calendar SET trusted = $1, jumped_to = $2, latest = $3";
        self.long_work.query(sql, &[&new.trusted, &new.jumped_to, &new.latest]).map(|_| new)
    }

    /// The size of its files would not do, since that stays the same when rows are deleted.
    fn used_bytes(&self) -> Result<u64> {
        let sql = "SELECT coalesce(sum(octet_length(bytes)), 0) FROM (SELECT bytes FROM exports \
                   UNION ALL SELECT bytes FROM records UNION ALL SELECT bytes FROM pages) AS held";
        first(&self.long_work.query(sql, &[])?).map(i64::unsigned_abs)
    }

    fn sweep(&self, sweep: &Sweep) -> Result<Swept> {
        let rows = self.long_work.query(
            "SELECT * FROM sweep_step($1, $2, $3, $4, $5)",
            &[
                &sweep.races_before,
                &sweep.rooms_before,
                &sweep.unraced_before,
                &(sweep.surplus_bytes as i64),
                &(SWEEP_STEP as i64),
            ],
        )?;
        let row = only(&rows)?;
        let count = |column: usize| row.try_get(column).map(i64::unsigned_abs);
        let (races, surplus_races, surplus_bytes) = (count(0)?, count(1)?, count(2)?);
        let more = races + surplus_races > 0 || row.try_get(5)?;
        Ok(Swept {
            races,
            surplus_races,
            surplus_bytes,
            rooms: count(3)?,
            damaged_rooms: count(4)?,
            more,
        })
    }
}
