//! The connection to PostgreSQL, for blocking callers. It is made again after any failure.

use std::{collections::HashMap, str::FromStr, time::Duration};

use tokio::{runtime::Handle, task::AbortHandle, time::timeout};
use tokio_postgres::{Client, Row, Statement, config::SslMode, types::ToSql};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::{Result, StoreError, pending};

/// Each takes the schema from its own index, as a version, to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// The advisory lock under which nodes that start together migrate one at a time: "spider".
const MIGRATION_LOCK: i64 = 0x7370_6964_6572;
/// How long a connection or a statement may take.
const PATIENCE: Duration = Duration::from_secs(5);

/// Where a PostgreSQL database is: `postgres://USER:PASSWORD@HOST/NAME?sslmode=…`.
///
/// Its `Debug` hides the password.
#[derive(Clone, Debug)]
pub struct DatabaseUrl(Box<tokio_postgres::Config>);

/// Text that is not a database's URL. It never repeats the password.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ParseDatabaseUrlError(String);

impl FromStr for DatabaseUrl {
    type Err = ParseDatabaseUrlError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        if !["postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme)) {
            return Err(ParseDatabaseUrlError(
                "a database URL looks like postgres://USER:PASSWORD@HOST/NAME".into(),
            ));
        }
        // Certificates are always verified, so the stricter modes mean what `require` does.
        let text = ["sslmode=verify-full", "sslmode=verify-ca"]
            .iter()
            .fold(text.to_owned(), |text, mode| text.replace(mode, "sslmode=require"));
        let config = text.parse().map(Box::new).map_err(StoreError::from);
        config.map(Self).map_err(|error| ParseDatabaseUrlError(error.to_string()))
    }
}

pub(super) struct Database {
    url: DatabaseUrl,
    runtime: Handle,
    link: Option<Link>,
}

struct Link {
    client: Client,
    prepared: HashMap<&'static str, Statement>,
    driver: AbortHandle,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.driver.abort();
    }
}

impl Database {
    pub(super) fn open(url: DatabaseUrl) -> Result<Self> {
        let runtime = Handle::current();
        let link = runtime.block_on(async {
            let mut link = in_time(connect(&url)).await?;
            migrate(&mut link.client).await.map(|()| link)
        })?;
        Ok(Self { url, runtime, link: Some(link) })
    }

    /// Runs one statement, in a transaction of its own.
    pub(super) fn query(
        &mut self,
        sql: &'static str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>> {
        let link = self.link.take().filter(|link| !link.client.is_closed());
        let (rows, link) = self.runtime.block_on(in_time(async {
            let mut link = match link {
                Some(link) => link,
                None => connect(&self.url).await?,
            };
            if !link.prepared.contains_key(sql) {
                link.prepared.insert(sql, link.client.prepare(sql).await?);
            }
            Ok((link.client.query(&link.prepared[sql], params).await?, link))
        }))?;
        self.link = Some(link);
        Ok(rows)
    }
}

async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, work)
        .await
        .unwrap_or_else(|_| Err(StoreError::Failed("the database does not answer".into())))
}

async fn connect(DatabaseUrl(config): &DatabaseUrl) -> Result<Link> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but builds with no other tools"
    )]
    let tls = rustls::ClientConfig::builder_with_provider(
        rustls::crypto::ring::default_provider().into(),
    );
    let tls = tls
        .with_safe_default_protocol_versions()
        .map_err(|error| StoreError::Failed(error.into()))?;
    let tls = MakeRustlsConnect::new(tls.with_root_certificates(roots).with_no_client_auth());
    let connected = match config.connect(tls.clone()).await {
        // A local server's own certificate is rarely trusted, and nobody asked for TLS.
        Err(error)
            if config.get_ssl_mode() == SslMode::Prefer && error.to_string().contains("TLS") =>
        {
            config.clone().ssl_mode(SslMode::Disable).connect(tls).await
        }
        other => other,
    };
    let (client, connection) = connected?;
    Ok(Link { client, prepared: HashMap::new(), driver: tokio::spawn(connection).abort_handle() })
}

async fn migrate(client: &mut Client) -> Result<()> {
    let transaction = client.transaction().await?;
    // A node that freezes here must not keep the others from starting.
    transaction.batch_execute("SET LOCAL idle_in_transaction_session_timeout = '10s'").await?;
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATION_LOCK]).await?;
    transaction
        .batch_execute("CREATE TABLE IF NOT EXISTS spider_schema (version bigint PRIMARY KEY)")
        .await?;
    let version: i64 = transaction
        .query_one("SELECT coalesce(max(version), 0) FROM spider_schema", &[])
        .await?
        .try_get(0)?;
    for (migration, version) in pending(&MIGRATIONS, version)?.iter().zip(version + 1..) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO spider_schema VALUES ($1)", &[&version]).await?;
    }
    Ok(transaction.commit().await?)
}

impl From<tokio_postgres::Error> for StoreError {
    /// Its own message is only "db error" or the like. A detail might quote a row, so none is given.
    fn from(error: tokio_postgres::Error) -> Self {
        let cause =
            std::error::Error::source(&error).map(|cause| format!(": {cause}")).unwrap_or_default();
        Self::Failed(
            error.as_db_error().map_or(format!("{error}{cause}"), |db| db.message().into()).into(),
        )
    }
}
