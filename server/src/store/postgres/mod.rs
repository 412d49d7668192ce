//! The shared store of a cluster. PostgreSQL does all the coordination: see `schema.sql`.

mod database;

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode, ServerUrl};
use tokio_postgres::{Row, types::FromSqlOwned};

use self::database::Database;
pub use self::database::{DatabaseUrl, ParseDatabaseUrlError};
use super::{
    Claim, Commit, Fate, Membership, Page, Result, SWEEP_RACES, Store, StoreError,
    codec::{duration, millis, pack, unpack},
};

/// How long a node keeps its rooms after its last commit.
pub(crate) const LEASE: Duration = Duration::from_secs(4);

pub(crate) struct Postgres {
    database: Database,
    address: ServerUrl,
    node: i64,
    /// How many commits are known to be stored.
    commits: i64,
    /// The rooms that this node owns.
    epochs: HashMap<RoomCode, i64>,
}

impl Postgres {
    /// Other nodes reach this one at `address`. It must be called off the async threads.
    pub(crate) fn open(url: DatabaseUrl, address: ServerUrl) -> Result<Self> {
        Ok(Self {
            database: Database::open(url)?,
            address,
            node: 0,
            commits: 0,
            epochs: HashMap::new(),
        })
    }

    fn end_lease(&mut self) -> Result<()> {
        self.epochs.clear();
        let sql = "UPDATE nodes SET lease_until = least(lease_until, now() - interval '1 ms') WHERE id = $1";
        self.database.query(sql, &[&self.node]).map(drop)
    }
}

fn first<T: FromSqlOwned>(rows: &[Row]) -> Result<T> {
    Ok(rows.first().ok_or_else(|| StoreError::Damaged("a row is missing".into()))?.try_get(0)?)
}

impl Store for Postgres {
    fn join(&mut self) -> Result<Membership> {
        self.end_lease()?;
        let sql = "INSERT INTO nodes (address, lease_until) VALUES ($1, now() + make_interval(secs => $2)) RETURNING id";
        self.node =
            first(&self.database.query(sql, &[&self.address.to_string(), &LEASE.as_secs_f64()])?)?;
        let key = first(&self.database.query("SELECT key FROM cluster_key", &[])?)?;
        Ok(Membership { uptime: Duration::ZERO, cluster: Some((LEASE, key)) })
    }

    fn leave(&mut self) -> Result<()> {
        self.end_lease()
    }

    fn commit(&mut self, Commit { writes, heartbeat }: &Commit) -> Result<()> {
        let (mut codes, mut epochs, mut numbers, mut times, mut bodies, mut fates) =
            <(Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
        let mut exports = <(Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
        for write in writes {
            codes.push(write.room.to_string());
            epochs.push(*self.epochs.get(&write.room).ok_or(StoreError::Ousted)?);
            numbers.push(write.page.number as i64);
            times.push(millis(write.page.at));
            bodies.push(&write.page.bytes[..]);
            fates.push(write.fate.map(Fate::name));
            for (race, text) in &write.exports {
                let pages = pack(text)?;
                let count = pages.len() as i32;
                let row =
                    |(page, bytes)| (write.room.to_string(), i64::from(race.0), page, count, bytes);
                exports.extend((0_i32..).zip(pages).map(row));
            }
        }
        let (export_codes, races, export_pages, counts, texts) = exports;
        let stored = self.database.query(
            "SELECT append($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
            &[
                &self.node,
                &(self.commits + 1),
                &heartbeat.map(millis),
                &LEASE.as_secs_f64(),
                &codes,
                &epochs,
                &numbers,
                &times,
                &bodies,
                &fates,
                &export_codes,
                &races,
                &export_pages,
                &counts,
                &texts,
            ],
        )?;
        if !first::<bool>(&stored)? {
            return Err(StoreError::Ousted);
        }
        self.commits += 1;
        writes
            .iter()
            .filter(|write| write.fate == Some(Fate::Asleep))
            .for_each(|write| _ = self.epochs.remove(&write.room));
        Ok(())
    }

    /// Players usually return for a room at once. These are the ones that nobody has returned for.
    fn orphans(&mut self) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM rooms LEFT JOIN nodes ON id = owner \
                   WHERE (state <> 'damaged' AND lease_until < now() - interval '1 minute') \
                   OR (state = 'awake' AND owner IS NULL) ORDER BY random() LIMIT 50";
        let rows = self.database.query(sql, &[])?;
        Ok(rows.iter().filter_map(|row| row.try_get::<_, &str>(0).ok()?.parse().ok()).collect())
    }

    fn reserve(&mut self, room: RoomCode) -> Result<bool> {
        let sql = "INSERT INTO rooms (code, state, owner) VALUES ($1, 'asleep', $2) ON CONFLICT DO NOTHING RETURNING epoch";
        let rows = self.database.query(sql, &[&room.to_string(), &self.node])?;
        if !rows.is_empty() {
            self.epochs.insert(room, first(&rows)?);
        }
        Ok(!rows.is_empty())
    }

    fn claim(&mut self, room: RoomCode, uptime: Duration) -> Result<Claim> {
        let code = room.to_string();
        let rows = self.database.query(
            "SELECT * FROM claim($1, $2, $3)",
            &[&code, &self.node, &(uptime.as_millis() as i64)],
        )?;
        let Some(row) = rows.first() else { return Ok(Claim::NoRoom) };
        if let Some(address) = row.try_get::<_, Option<&str>>(0)? {
            return address
                .parse()
                .map(Claim::Elsewhere)
                .map_err(|error| StoreError::Failed(Box::new(error)));
        }
        let (epoch, offset_ms) = (row.try_get(1)?, row.try_get(2)?);
        let sql = "SELECT number, uptime_ms, bytes FROM pages WHERE room = $1 ORDER BY number";
        let page = |row: &Row| {
            Ok(Page {
                number: row.try_get::<_, i64>(0)?.unsigned_abs(),
                at: duration(row.try_get(1)?),
                bytes: row.try_get(2)?,
            })
        };
        let pages: Vec<Page> =
            self.database.query(sql, &[&code])?.iter().map(page).collect::<Result<_>>()?;
        if pages.is_empty() {
            // Its code was reserved by a node that then stored nothing.
            self.database.query(
                "DELETE FROM rooms WHERE code = $1 AND epoch = $2 AND state = 'asleep'",
                &[&code, &epoch],
            )?;
            return Ok(Claim::NoRoom);
        }
        self.epochs.insert(room, epoch);
        Ok(Claim::Here { pages, offset_ms })
    }

    fn release(&mut self, room: RoomCode) -> Result<()> {
        let epoch = self.epochs.remove(&room);
        let sql = "UPDATE rooms SET owner = NULL WHERE code = $1 AND epoch = $2";
        self.database.query(sql, &[&room.to_string(), &epoch]).map(drop)
    }

    fn set_aside(&mut self, room: RoomCode) -> Result<()> {
        let epoch = self.epochs.remove(&room);
        let sql = "UPDATE rooms SET state = 'damaged', owner = NULL WHERE code = $1 AND epoch = $2";
        self.database.query(sql, &[&room.to_string(), &epoch]).map(drop)
    }

    fn export(&mut self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>> {
        let sql =
            "SELECT bytes, pages FROM exports WHERE room = $1 AND race = $2 AND page = $3::bigint";
        let rows =
            self.database.query(sql, &[&room.to_string(), &i64::from(race.0), &i64::from(page)])?;
        rows.first()
            .map(|row| Ok((unpack(row.try_get(0)?)?, row.try_get::<_, i32>(1)?.unsigned_abs())))
            .transpose()
    }

    fn sweep(&mut self, before: SystemTime) -> Result<bool> {
        first(&self.database.query(
            "SELECT sweep($1, $2)",
            &[&before.max(SystemTime::UNIX_EPOCH), &(SWEEP_RACES as i64)],
        )?)
    }
}
