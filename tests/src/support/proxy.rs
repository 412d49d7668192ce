//! A TCP relay on loopback that can record, swallow and cut what passes through it.

use std::{
    net::SocketAddr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use spider_protocol::ServerUrl;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    task::JoinHandle,
};

/// One direction of one connection.
#[derive(Default)]
pub(crate) struct Flow {
    swallowing: AtomicBool,
    passed: Mutex<Vec<u8>>,
}

impl Flow {
    /// From now on, bytes vanish and the connection stays open.
    pub(crate) fn swallow(&self) {
        self.swallowing.store(true, SeqCst);
    }

    pub(crate) fn passed(&self) -> Vec<u8> {
        self.passed.lock().unwrap().clone()
    }

    async fn carry(&self, mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin) {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer).await {
            if !self.swallowing.load(SeqCst) {
                self.passed.lock().unwrap().extend(&buffer[..count]);
                _ = to.write_all(&buffer[..count]).await;
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) up: Arc<Flow>,
    pub(crate) down: Arc<Flow>,
    task: Arc<JoinHandle<()>>,
}

impl Link {
    pub(crate) fn cut(&self) {
        self.task.abort();
    }
}

pub(crate) struct Proxy {
    pub(crate) url: ServerUrl,
    links: Arc<Mutex<Vec<Link>>>,
    /// With none, each connection is closed at once.
    pub(crate) server: Arc<Mutex<Option<SocketAddr>>>,
}

impl Proxy {
    pub(crate) async fn to(server: impl Into<Option<SocketAddr>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, server) =
            (listener.local_addr().unwrap().into(), Mutex::new(server.into()).into());
        let proxy = Self { url, links: Arc::default(), server };
        let (links, server) = (proxy.links.clone(), proxy.server.clone());
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let Some(server) = *server.lock().unwrap() else { continue };
                let (up, down) = <(Arc<Flow>, Arc<Flow>)>::default();
                let flows = (up.clone(), down.clone());
                let task = tokio::spawn(async move {
                    let Ok(mut server) = TcpStream::connect(server).await else { return };
                    _ = (client.set_nodelay(true), server.set_nodelay(true));
                    let ((from_client, to_client), (from_server, to_server)) =
                        (client.split(), server.split());
                    tokio::select! {
                        () = flows.0.carry(from_client, to_server) => {}
                        () = flows.1.carry(from_server, to_client) => {}
                    }
                });
                links.lock().unwrap().push(Link { up, down, task: task.into() });
            }
        });
        proxy
    }

    /// Every connection so far, oldest first.
    pub(crate) fn links(&self) -> Vec<Link> {
        self.links.lock().unwrap().clone()
    }

    pub(crate) fn latest(&self) -> Link {
        self.links().pop().unwrap()
    }
}
