//! Serving the browser client.

use std::{
    collections::HashMap,
    fmt, fs,
    io::{self, Read},
    path::Path,
    sync::{Arc, OnceLock},
};

use axum::{
    Router,
    extract::{self, State},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use bytes::Bytes;
#[cfg(feature = "page")]
use spider_page::{ADVICE, FILES};
use spider_protocol::ServerUrl;
use tokio::task::spawn_blocking;

use super::{Addresses, peer};

/// The most folders that a room's link may seem to have.
const DEPTH: usize = 16;

#[cfg(not(feature = "page"))]
const FILES: &[(&str, &[u8])] = &[(
    "index.html",
    b"<!doctype html><html lang=\"en\"><title>Spider Race</title>\
      <p>This server has no browser client. Join it from the app.",
)];
#[cfg(not(feature = "page"))]
const ADVICE: Option<&str> =
    Some("This build has no browser client. Build spider-race-server with its feature `page`.");

/// Nothing is loaded from any other host. eframe sets style attributes, and the hash
/// is that of the style element which rfd adds with its file picker.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
                      style-src 'self' 'sha256-9tSqG2Th9gNn6sbn1ZYMSqakJLznxnsamRDeigez2Mo='; \
                      style-src-attr 'unsafe-inline'; \
                      img-src 'self'; manifest-src 'self'; worker-src 'self'; \
                      base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

/// If this build can't serve the browser client, advice on how to get one that can.
pub fn missing_browser_client() -> Option<&'static str> {
    ADVICE
}

/// Writes the browser client into a folder, for solo play and challenges from any static host.
/// `address` is where the folder will be, which only a link's picture needs.
#[doc(hidden)]
pub fn write_page(folder: &Path, address: Option<&ServerUrl>) -> io::Result<()> {
    ADVICE.map_or(Ok(()), |advice| Err(io::Error::other(advice)))?;
    let page = Page::BUILT_IN;
    fs::create_dir_all(folder.join("assets"))?;
    for (name, bytes) in page.unpack() {
        fs::write(folder.join("assets").join(name), bytes)?;
    }
    // These come last, so that a host never serves a page whose parts are not there yet.
    let html = page.html(0, address).replace(" data-has-server", "");
    fs::write(folder.join("index.html"), html)?;
    for name in ["app.webmanifest", "worker.js"] {
        fs::write(folder.join(name), page.file(name).unwrap_or_default())?;
    }
    Ok(())
}

/// The browser client's files by name, as `spider-page` packs them.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Page(pub &'static [(&'static str, &'static [u8])]);

impl Page {
    pub(crate) const BUILT_IN: Self = Self(FILES);

    pub(super) fn routes(self, addresses: Arc<Addresses>) -> Router {
        Router::new()
            .route("/", get(html))
            .route("/r/{*code}", get(html))
            .route("/R/{*code}", get(html))
            .route("/me/{*code}", get(html))
            .route("/ME/{*code}", get(html))
            .route("/assets/{name}", get(asset))
            .route("/worker.js", get(fixed))
            .route("/app.webmanifest", get(fixed))
            .with_state(Arc::new(Site { page: self, addresses, unpacked: OnceLock::new() }))
    }

    /// The page names its parts from `./`, so that it works under any path. This is it for an
    /// address `depth` folders down. A messenger needs the whole address of the picture.
    fn html(self, depth: usize, site: Option<&ServerUrl>) -> String {
        let mut page =
            String::from_utf8_lossy(self.file("index.html").unwrap_or_default()).into_owned();
        if let Some(site) = site {
            page = page.replace("content=\"./", &format!("content=\"{site}/"));
        }
        page.replace("\"./", &format!("\"./{}", "../".repeat(depth)))
    }

    fn file(self, name: &str) -> Option<&'static [u8]> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, bytes)| bytes)
    }

    fn unpack(self) -> HashMap<&'static str, Bytes> {
        let unpack = |&(name, packed): &(&'static str, &[u8])| {
            let (name, mut bytes) = (name.strip_suffix(".gz")?, Vec::new());
            flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).ok()?;
            Some((name, bytes.into()))
        };
        self.0.iter().filter_map(unpack).collect()
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|(name, _)| name)).finish()
    }
}

struct Site {
    page: Page,
    addresses: Arc<Addresses>,
    /// No browser asks for these, so they are made only once some other client does.
    unpacked: OnceLock<HashMap<&'static str, Bytes>>,
}

/// The same for every room, so that it tells nobody which codes exist.
async fn html(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> impl IntoResponse {
    let is_secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let asked_for = || peer::host(&request, if is_secure { "https" } else { "http" });
    let address = site.addresses.public_urls().into_iter().next().or_else(asked_for);
    let depth = uri.path().matches('/').skip(1).take(DEPTH).count();
    // Nor is anything sent to one, but for the nodes of a cluster, of which none knows the others.
    let nodes = site.addresses.direct.as_ref().map_or("", |_| " ws: wss:");
    let policy =
        [(header::CONTENT_SECURITY_POLICY, format!("{POLICY}; connect-src 'self'{nodes}"))];
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (policy, headers, Html(site.page.html(depth, address.as_ref())))
}

/// A file whose name must stay the same, and which a browser therefore checks each time.
async fn fixed(State(site): State<Arc<Site>>, uri: Uri) -> impl IntoResponse {
    let name = uri.path().trim_start_matches('/');
    let headers = [(header::CONTENT_TYPE, media_type(name)), (header::CACHE_CONTROL, "no-cache")];
    site.page.file(name).map(|bytes| (headers, bytes)).ok_or(StatusCode::NOT_FOUND)
}

async fn asset(
    State(site): State<Arc<Site>>,
    extract::Path(name): extract::Path<String>,
    request: HeaderMap,
) -> Response {
    let packed = |suffix| site.page.file(&format!("{name}.{suffix}"));
    let (Some(brotli), Some(gzip)) = (packed("br"), packed("gz")) else {
        return (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")]).into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, media_type(&name)),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let encodings = [("br", brotli), ("gzip", gzip)];
    if let Some((encoding, bytes)) = encodings.into_iter().find(|(it, _)| accepts(&request, it)) {
        return (headers, [(header::CONTENT_ENCODING, encoding)], bytes).into_response();
    }
    let unpack = move || site.unpacked.get_or_init(|| site.page.unpack()).get(&*name).cloned();
    match spawn_blocking(unpack).await {
        Ok(Some(bytes)) => (headers, bytes).into_response(),
        _ => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lists =
        request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|item| {
        let (name, weight) = item.split_once(";").unwrap_or((item, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
