//! The HTTP routes, and TLS in front of them.

use std::sync::Arc;

use spider_protocol::ServerUrl;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};

use crate::support::{http::get, process::*, *};

fn asset_paths(page: &str) -> Vec<&str> {
    page.split('"')
        .filter_map(|part| part.strip_prefix('.'))
        .filter(|it| it.starts_with("/assets/"))
        .collect()
}

#[tokio::test]
async fn the_page_is_the_same_for_every_code_and_its_files_are_cached_for_good() {
    let server = server().await;
    assert_eq!(get(server.address(), "/healthz", &[]).await.text(), "ok\n");
    let page = get(server.address(), "/", &[]).await;
    let [ann] = room(&server.local_url(), ["Ann"]).await;
    for (path, up) in [
        (format!("/r/{}", room_of(&ann).unwrap()), "\"./../"),
        ("/r/k7m-2qx/".into(), "\"./../../"),
    ] {
        assert_eq!(get(server.address(), &path, &[]).await.text(), page.text().replace("\"./", up));
    }
    assert!(
        page.head.contains("cache-control: no-cache") && page.head.contains("default-src 'none'")
    );
    assert!(
        !page.text().replace(&server.local_url().to_string(), "").contains("://"),
        "it loads nothing from another host"
    );
    let advice = spider_race_server::missing_browser_client();
    assert!(page.text().contains(advice.unwrap_or("<canvas")));

    let path = asset_paths(page.text())[0];
    for (accepted, sent) in
        [("gzip, br", Some("br")), ("br;q=0, gzip", Some("gzip")), ("identity", None)]
    {
        let asset = get(server.address(), path, &[&format!("Accept-Encoding: {accepted}")]).await;
        let encoding = asset.head.lines().find_map(|line| line.strip_prefix("content-encoding: "));
        assert_eq!((asset.status(), encoding), (200, sent));
        assert!(asset.head.contains("immutable"));
    }
    assert_eq!(get(server.address(), "/assets/../Cargo.toml", &[]).await.status(), 404);
}

#[tokio::test]
async fn a_messenger_finds_a_title_and_the_whole_address_of_a_picture() {
    let server = server().await;
    let picture = async |headers: &[&str]| {
        let page = get(server.address(), "/r/K7M2QX", headers).await;
        assert!(page.text().contains(r#"property="og:title" content="Spider Race""#));
        let (_, rest) = page.text().split_once(r#"property="og:image" content=""#).unwrap();
        rest.split('"').next().unwrap().to_owned()
    };
    let path = picture(&["Host: a.example.org", "X-Forwarded-Proto: https"])
        .await
        .replace("https://a.example.org", "");
    let png = get(server.address(), &path, &[]).await;
    assert!(png.head.contains("image/png") && png.body.starts_with(b"\x89PNG"));
    assert_eq!(picture(&["Host: \"><script>"]).await, format!("./..{path}"));
    server.set_public_url("https://example.org/spider".parse().ok());
    assert_eq!(picture(&[]).await, format!("https://example.org/spider{path}"));
}

#[tokio::test]
async fn a_server_whose_address_has_a_path_answers_with_it_and_without() {
    let server = server().await;
    let public: ServerUrl = format!("{}/Games/spider", server.local_url()).parse().unwrap();
    server.set_public_url(Some(public.clone()));
    let [ann] = room(&public, ["Ann"]).await;
    assert_eq!(ann.invites()[0].to_string(), format!("{public}/r/{}", room_of(&ann).unwrap()));
    enter(&server.local_url(), hello(room_of(&ann), "Bo")).await;
    for (path, status) in
        [("/Games/spider/", 200), ("/Games/spider/healthz", 200), ("/Games/spiders/", 404)]
    {
        assert_eq!(get(server.address(), path, &[]).await.status(), status, "{path}");
    }
    let moved = get(server.address(), "/Games/spider?deal=2-9f3a", &[]).await;
    assert!(moved.head.contains("location: /games/spider/?deal=2-9f3a"), "{}", moved.head);
}

#[tokio::test]
#[ignore = "needs IPv6 on loopback"]
async fn a_race_runs_over_ipv6() {
    let mut config = config();
    config.bind = "[::1]:0".parse().unwrap();
    let server = spider_race_server::Server::start(config).await.unwrap();
    let mut clients = room(&server.local_url(), ["Ann", "Bo"]).await;
    assert!(clients[0].invites()[0].to_string().starts_with("http://[::1]:"));
    short_race(&mut clients, 1).await;
    assert_eq!(places(&results(&mut clients[0]).await.rows), [(1, "Bo"), (2, "Ann")]);
}

#[tokio::test]
async fn metrics_count_what_happens_and_name_nobody() {
    let server = server().await;
    let mut clients = room(&server.local_url(), ["Annabel", "Bo"]).await;
    start(&mut clients, choose(DEAL)).await;
    play(&mut clients[0], &winning_line(DEAL)[..7]).await;
    clients[1].request(&spider_protocol::ClientMessage::Start);
    play(&mut clients[1], &[spider_engine::Move::Deal]).await;

    let metrics = get(server.address(), "/metrics", &[]).await;
    for line in [
        "spider_moves_total 8",
        "spider_connections 2",
        "spider_rooms 1",
        "spider_ack_latency_seconds_count 8",
        "spider_refusals_total{reason=\"not_host\"} 1",
        "# TYPE spider_commit_latency_seconds histogram",
        "# TYPE spider_deals_in_stock gauge",
    ] {
        assert!(
            metrics.text().lines().any(|found| found == line),
            "no {line} in {}",
            metrics.text()
        );
    }
    let secrets = ["Annabel", DEAL, &room_of(&clients[0]).unwrap().to_string()];
    assert!(!secrets.iter().any(|secret| metrics.text().contains(secret)));
}

#[tokio::test]
#[ignore = "needs the browser client: SPIDER_WEB=1 and Rust's wasm target"]
async fn the_browser_client_is_at_most_1_75_mb_over_the_wire() {
    let server = server().await;
    let page = get(server.address(), "/", &[]).await;
    assert!(page.text().contains(".wasm"));
    let mut bytes = page.body.len();
    let is_on_demand = |path: &&str| [".ftl", ".ttf", ".bin"].iter().any(|it| path.ends_with(it));
    for path in asset_paths(page.text()).into_iter().filter(|path| !is_on_demand(path)) {
        bytes += get(server.address(), path, &["Accept-Encoding: gzip"]).await.body.len();
    }
    println!("{bytes} bytes with gzip");
    assert!(bytes <= 1_750_000);
}

#[tokio::test]
async fn an_https_link_races_through_a_tls_proxy_whose_certificate_is_trusted() {
    let rcgen::CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(signing_key.serialize_der().into());
    #[expect(deprecated, reason = "a test needs no post-quantum key exchange")]
    let tls = ServerConfig::builder_with_provider(ring::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let tls = tls.with_single_cert(vec![cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let public = format!("https://{}", listener.local_addr().unwrap());
    let server = server().await;
    server.set_public_url(public.parse().ok());
    let address = server.address();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let accepting = acceptor.accept(client);
            tokio::spawn(async move {
                copy_bidirectional(&mut accepting.await?, &mut TcpStream::connect(address).await?)
                    .await
            });
        }
    });

    let stranger = tools(&["host", &public], "").await;
    assert!(
        stranger.status == 2 && stranger.err.contains("secure connection failed"),
        "{}",
        stranger.err
    );

    let trusted = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&trusted, cert.pem()).unwrap();
    let mut host = command("spider-tools", &["host", &public, "--bots", "1", "--time-limit", "1"]);
    let raced = finish(host.env("SSL_CERT_FILE", trusted.path()), "\n").await;
    assert!(raced.out.starts_with(&format!("{public}/r/")), "{}{}", raced.out, raced.err);
    assert!(raced.out.contains("Race 1: Time ran out."), "{}", raced.out);
}
