//! Three real nodes on a real PostgreSQL.

use std::{
    fs,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use futures::future::join_all;
use serde_json::Value;
use spider_engine::Move;
use spider_protocol::*;
use spider_race_server::Server;
use spider_transport::Client;
use tokio::time::sleep;

use crate::support::{http::get, postgres::Database, process::*, proxy::Proxy, raw::Raw, *};

struct Cluster {
    nodes: Vec<Running>,
    urls: Vec<ServerUrl>,
    database: Database,
}

fn node(bind: &str, database: &str) -> tokio::process::Command {
    let mut node =
        command("spider-race-server", &["--bind", bind, "--database", database, "--no-ip-limits"]);
    node.env("RUST_LOG", "off");
    node
}

impl Cluster {
    /// The nodes start together, on an empty database.
    async fn start() -> Self {
        let database = Database::start();
        let nodes = join_all(
            (0..3).map(async |_| Running::server(&mut node("127.0.0.1:0", &database.url)).await),
        );
        let (nodes, urls) = nodes.await.into_iter().unzip();
        Self { nodes, urls, database }
    }

    async fn start_again(&mut self, index: usize) {
        self.nodes[index].child.wait().await.unwrap();
        self.nodes[index] =
            Running::server(&mut node(&self.urls[index].authority(), &self.database.url)).await.0;
    }

    /// Ann races on the first node, which owns the room. Bo comes in through the second.
    async fn race(&self) -> [Client; 2] {
        let ann =
            enter(&self.urls[0], hello(None, "Ann")).await.with_spares([self.urls[2].clone()]);
        let bo = enter(&self.urls[1], hello(room_of(&ann), "Bo")).await;
        let mut clients = [ann, bo];
        start(&mut clients, choose(DEAL)).await;
        for client in &mut clients {
            play(client, &[Move::Deal]).await;
        }
        clients
    }

    /// Runs a load across the nodes while something goes wrong, and checks that nothing is lost.
    async fn survives(mut self, seconds: u32, trouble: impl AsyncFnOnce(&mut Self)) {
        let mut load =
            command("spider-tools", &["load", "--json", "--players", "96", "--time-limit", "8"]);
        let mut load = Running::start(
            load.args(["--seconds", &seconds.to_string()])
                .args(self.urls.iter().map(ServerUrl::to_string)),
        );
        let _two_seconds = (load.line().await, load.line().await, load.line().await);
        trouble(&mut self).await;
        let report: Value = serde_json::from_str(&load.last_line().await).unwrap();
        println!("{report}");
        let count = |key: &str| report[key].as_u64().unwrap();
        assert_eq!((count("lost"), count("mismatched")), (0, 0));
        assert!(
            count("acked") > 500 && count("reconnects") >= 30 && count("races") >= 12,
            "{report}"
        );
        // An export is stored with its race's result, and the table's key allows only one.
        let unbroken = "SELECT count(*) FROM (SELECT FROM exports WHERE page = 0 GROUP BY room HAVING count(*) = max(race)) AS rooms";
        assert_eq!(self.database.query(unbroken), "12");
    }
}

/// How long until Bo's next move is acknowledged, and by how much the race's clock went on.
async fn gap_after(bo: &mut Client, fault: impl Future<Output = ()>) -> (Duration, i64) {
    let (began, before) = (Instant::now(), bo.race_time().unwrap());
    fault.await;
    return_of(bo).await;
    play(bo, &[Move::Undo]).await;
    (began.elapsed(), bo.race_time().unwrap().0 - before.0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_killed_nodes_race_goes_on_elsewhere_with_the_gap_off_the_clock() {
    let mut cluster = Cluster::start().await;
    let [mut ann, mut bo] = cluster.race().await;
    let (gap, counted_ms) =
        gap_after(&mut bo, async { cluster.nodes[0].child.kill().await.unwrap() }).await;
    println!("{gap:?}, of which {counted_ms} ms counted");
    assert!(gap < Duration::from_secs(10) && (-1500..1000).contains(&counted_ms));
    return_of(&mut ann).await;
    assert!(ann.session().is_host() && ann.session().table().unwrap().view().moves() == 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_late_attempt_goes_on_at_another_node_and_its_race_settles_once() {
    let mut cluster = Cluster::start().await;
    let [mut ann] = room(&cluster.urls[0], ["Ann"]).await;
    let mut bo = enter(&cluster.urls[1], hello(room_of(&ann), "Bo")).await;
    start(std::slice::from_mut(&mut ann), open_for_an_hour(DEAL)).await;
    play(&mut ann, &[Move::Deal]).await;
    ann.request(&ClientMessage::GiveUp { race: RaceId(1) });
    results(&mut bo).await;
    begin(&mut bo, RaceId(1)).await;
    play(&mut bo, &[Move::Deal]).await;
    let (_, counted_ms) =
        gap_after(&mut bo, async { cluster.nodes[0].child.kill().await.unwrap() }).await;
    assert!((-1500..1000).contains(&counted_ms), "{counted_ms}");
    play(&mut bo, &winning_line(DEAL)).await;
    assert_eq!(places(&results(&mut bo).await.rows), [(1, "Bo"), (2, "Ann")]);
    let stored = "SELECT (SELECT count(*) FROM records) || ' ' || (SELECT count(*) FROM exports)";
    assert_eq!(cluster.database.query(stored), "1 1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_node_that_is_told_to_stop_hands_its_rooms_over() {
    let cluster = Cluster::start().await;
    let [_ann, mut bo] = cluster.race().await;
    let (gap, _) = gap_after(&mut bo, cluster.nodes[0].signal("TERM")).await;
    println!("{gap:?}");
    assert!(gap < Duration::from_secs(3), "it is sooner than a lease could have run out");
}

/// A room's own node, with a direct address that is reached through the proxy, and another node.
pub(crate) async fn two_nodes(database: &Database) -> ([Server; 2], Proxy) {
    let mut config = config();
    config.database = Some(database.url.parse().unwrap());
    let proxy = Proxy::to(None).await;
    config.direct_url = Some(proxy.url.clone());
    let other = Server::start(config.clone()).await.unwrap();
    config.public_url = Some(other.local_url());
    let owner = Server::start(config).await.unwrap();
    *proxy.server.lock().unwrap() = Some(owner.address());
    ([owner, other], proxy)
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_client_goes_straight_to_its_rooms_node_and_is_passed_on_where_that_fails() {
    let database = Database::start();
    let ([owner, other], direct) = two_nodes(&database).await;
    let [ann] = room(&owner.local_url(), ["Ann"]).await;
    let bo = enter(&other.local_url(), hello(room_of(&ann), "Bo")).await;
    assert_eq!((direct.links().len(), bo.server()), (1, &other.local_url()));

    let mut released = Raw::connect(&other.local_url()).await;
    released.send(&ClientMessage::Hello(hello(room_of(&ann), "Cy"))).await;
    assert!(matches!(released.next(Some).await, ServerMessage::Welcome { .. }));

    *direct.server.lock().unwrap() = None;
    let di = enter(&other.local_url(), hello(room_of(&ann), "Di")).await;
    assert_eq!((direct.links().len(), di.session().room().unwrap().members.len()), (1, 4));
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn races_pause_visibly_while_the_database_is_away() {
    let cluster = Cluster::start().await;
    let [_ann, mut bo] = cluster.race().await;
    let outage = async {
        cluster.database.stop();
        until(&mut bo, Session::is_stalled).await;
        assert_eq!(
            get(cluster.urls[0].authority().parse().unwrap(), "/healthz", &[]).await.status(),
            503
        );
        let stopped_at = bo.race_time().unwrap();
        sleep(Duration::from_secs(6)).await;
        cluster.database.start_again("");
        stopped_at
    };
    let stopped_at = outage.await;
    return_of(&mut bo).await;
    play(&mut bo, &[Move::Deal]).await;
    assert!(bo.race_time().unwrap().since(stopped_at) < Duration::from_secs(3));
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn nothing_is_lost_when_a_node_is_killed() {
    Cluster::start()
        .await
        .survives(22, async |cluster| cluster.nodes[0].child.kill().await.unwrap())
        .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn nothing_is_lost_when_a_node_is_frozen_past_its_lease() {
    let freeze = async |cluster: &mut Cluster| {
        cluster.nodes[1].signal("STOP").await;
        sleep(Duration::from_secs(13)).await;
        cluster.nodes[1].signal("CONT").await;
    };
    Cluster::start().await.survives(30, freeze).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn nothing_is_lost_in_a_rolling_restart() {
    let roll = async |cluster: &mut Cluster| {
        for index in 0..3 {
            cluster.nodes[index].signal("TERM").await;
            cluster.start_again(index).await;
            sleep(Duration::from_secs(3)).await;
        }
    };
    Cluster::start().await.survives(20, roll).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn nothing_is_lost_when_the_database_restarts() {
    let restart = async |cluster: &mut Cluster| {
        for outage_secs in [0, 5] {
            cluster.database.stop();
            sleep(Duration::from_secs(outage_secs)).await;
            cluster.database.start_again("");
            sleep(Duration::from_secs(3)).await;
        }
    };
    Cluster::start().await.survives(28, restart).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_node_uses_tls_to_its_database_and_trusts_no_stranger() {
    let database = Database::start();
    let rcgen::CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let [certificate, key] =
        ["server.crt", "server.key"].map(|name| database.folder.path().join("data").join(name));
    for (path, text) in [(&certificate, cert.pem()), (&key, signing_key.serialize_pem())] {
        fs::write(path, text).unwrap();
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
        database.adopt(path);
    }
    database.stop();
    database.start_again("-l");

    let required = format!("{}?sslmode=verify-full", database.url);
    let refused = finish(&mut node("127.0.0.1:0", &required), "").await;
    assert!(refused.status == 1 && refused.err.contains("certificate"), "{}", refused.err);
    let mut unasked = node("127.0.0.1:0", &database.url);
    let (unasked, _) =
        Running::server(unasked.env("RUST_LOG", "warn").stderr(Stdio::piped())).await;
    let log = unasked.log().await;
    assert!(
        log.contains("this connection is in plain text") && log.contains("certificate"),
        "{log}"
    );

    let stranger = database.folder.path().join("stranger.crt");
    let other = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    fs::write(&stranger, other.cert.pem()).unwrap();
    let rooted = |path: &Path| format!("{}?sslrootcert={}", database.url, path.display());
    for (path, cause) in [
        (stranger.as_path(), "certificate"),
        (&key, "holds no PEM certificate"),
        (&stranger.with_extension("missing"), "stranger.missing"),
    ] {
        // The file is trusted in place of the system's roots, and not beside them.
        let mut node = node("127.0.0.1:0", &rooted(path));
        let refused = finish(node.env("SSL_CERT_FILE", &certificate), "").await;
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }

    let named = |url: &str, name| node("127.0.0.1:0", &format!("{url}&application_name={name}"));
    let _by_file = Running::server(&mut named(&rooted(&certificate), "file")).await;
    let _by_system =
        Running::server(named(&required, "system").env("SSL_CERT_FILE", &certificate)).await;
    let encrypted = "SELECT application_name, bool_and(ssl) FROM pg_stat_ssl \
                     JOIN pg_stat_activity USING (pid) WHERE application_name IN ('file', 'system') \
                     GROUP BY 1 ORDER BY 1";
    assert_eq!(database.query(encrypted), "file|t\nsystem|t");
}

#[tokio::test]
async fn a_wildcard_node_address_and_a_wrong_database_url_are_refused_plainly() {
    for (url, node_address, cause) in [
        (
            "postgres://spider@127.0.0.1:1/spider",
            "0.0.0.0:7797",
            "Other nodes can't reach this one at http://0.0.0.0:7797",
        ),
        (
            "postgres://spider:hunter2@127.0.0.1:1/spider",
            "127.0.0.1:7797",
            "Can't use the database: error connecting",
        ),
        ("mysql://spider:hunter2@127.0.0.1/spider", "127.0.0.1:7797", "a database URL looks like"),
    ] {
        let refused =
            finish(node("127.0.0.1:0", url).args(["--node-address", node_address]), "").await;
        assert!(
            refused.status == 1 && refused.err.contains(cause) && !refused.err.contains("hunter2"),
            "{}",
            refused.err
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_room_sleeps_is_peeked_at_and_wakes_on_any_node_with_its_history() {
    let cluster = Cluster::start().await;
    crate::lasting::a_name_is_taken_out_of_history(&cluster.urls[0], &cluster.urls[1]).await;

    let [ann] = room(&cluster.urls[0], ["Ann"]).await;
    let mut member = leave(ann).await;
    for url in cluster.urls.iter().cycle().take(6) {
        let mut peek = Client::peek(url.clone(), member.clone());
        assert_eq!(end_of(&mut peek).await, End::Left);
        let ann = enter(url, member).await;
        assert!(ann.session().is_host());
        member = leave(ann).await;
    }
}
