//! The one port: accepting connections, routes, and the upgrade to a WebSocket.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    body::Body,
    extract::{Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use spider_protocol::limits;
use tokio::{
    net::{TcpListener, TcpStream},
    time::sleep,
};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::{connection, page, server::Shared};

/// The pause after `accept` fails, as it does while file descriptors are exhausted.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let routes = Router::new()
        .route("/", get(page::page))
        .route("/r/{*code}", get(page::page))
        .route("/R/{*code}", get(page::page))
        .route("/assets/{name}", get(page::asset))
        .route("/ws", get(upgrade))
        .route("/healthz", get("ok\n"))
        .with_state(shared.clone());
    while let Some(accepted) = shared.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                let requests = serve_requests(stream, routes.clone().layer(Extension(peer)));
                tokio::spawn(shared.stopping.clone().run_until_cancelled_owned(requests));
            }
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

async fn serve_requests(stream: TcpStream, routes: Router) {
    _ = stream.set_nodelay(true);
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HANDSHAKE)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    if let Err(error) = served.await {
        tracing::debug!(%error, "an HTTP connection failed");
    }
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    mut request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address takes WebSocket connections only.\n")
            .into_response();
    };
    let is_local = peer.ip().is_loopback() && !request.headers().contains_key("x-forwarded-for");
    let upgrading = hyper::upgrade::on(&mut request);
    shared.tasks.clone().spawn(async move {
        // Taking the bare stream back frees hyper's buffers for the life of the socket.
        if let Ok(Ok(parts)) =
            upgrading.await.map(hyper::upgrade::Upgraded::downcast::<TokioIo<TcpStream>>)
        {
            let (stream, unread) = (parts.io.into_inner(), parts.read_buf.to_vec());
            drop(parts.read_buf);
            connection::run(stream, unread, is_local, &shared).await;
        }
    });
    response
}
