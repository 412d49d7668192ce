//! Setting a connection up, and running statements on it.

use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};

use crate::{
    limits,
    store::{Result, StoreError},
};

/// Few blocks are needed twice, and the system has a cache of its own.
const CACHE_KIB: i32 = 256;

pub(super) fn configure(db: &mut Connection) -> Result<()> {
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Another program may hold the database for a moment without pausing any race.
    db.busy_timeout(limits::SLOW_COMMIT)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.set_prepared_statement_cache_capacity(32);
    Ok(())
}

/// Unlike rusqlite's own transactions, it does not compile its statements anew each time.
pub(super) fn in_transaction<T>(
    db: &Connection,
    job: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T> {
    struct RollBack<'a>(&'a Connection);
    impl Drop for RollBack<'_> {
        fn drop(&mut self) {
            if !self.0.is_autocommit() {
                _ = self.0.execute_batch("ROLLBACK");
            }
        }
    }
    let _unless_committed = RollBack(db);
    run(db, "BEGIN IMMEDIATE", [])?;
    let answer = job(db)?;
    run(db, "COMMIT", []).map(|_| answer)
}

/// Gives the number of rows that it changed.
pub(super) fn run(db: &Connection, sql: &str, params: impl Params) -> Result<usize> {
    Ok(db.prepare_cached(sql)?.execute(params)?)
}

pub(super) fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // With no code, it is a value of the wrong type or a row that is missing.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.into())
            }
            Some(_) => Self::Failed(error.into()),
        }
    }
}
