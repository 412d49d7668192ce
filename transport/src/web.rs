//! The browser's own WebSocket.

use std::{cell::RefCell, rc::Rc};

use futures::channel::mpsc;
use js_sys::{ArrayBuffer, Uint8Array};
use spider_protocol::ServerUrl;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use web_time::Instant;

use crate::{Filter, Report, Stamped};

/// A browser does not tell a page why a connection failed.
const FAILED: &str = "the connection failed";

/// Dropping it sends what is queued, and closes.
pub(crate) struct Socket {
    socket: Option<WebSocket>,
    _handlers: [Closure<dyn FnMut(JsValue)>; 3],
}

impl Socket {
    pub(crate) fn open(
        server: &ServerUrl,
        wanted: Filter,
        reporter: mpsc::Sender<Stamped>,
    ) -> Self {
        let reporter = Rc::new(RefCell::new(reporter));
        let report = move |report| {
            if matches!(&report, Report::Message(bytes) if !wanted(bytes)) {
                return;
            }
            // A page can't slow a server down. If it falls behind, it starts again from a snapshot.
            let mut reporter = reporter.borrow_mut();
            if reporter.try_send((Instant::now(), report)).is_err() {
                reporter.close_channel();
            }
        };
        let handler = |read: fn(JsValue) -> Option<Report>| {
            let report = report.clone();
            Closure::<dyn FnMut(JsValue)>::new(move |event| {
                if let Some(news) = read(event) {
                    report(news);
                }
            })
        };
        let handlers = [
            handler(|_| Some(Report::Opened)),
            handler(read_message),
            handler(|_| Some(Report::Closed(FAILED.into()))),
        ];

        let socket = WebSocket::new(&server.websocket()).ok();
        match &socket {
            Some(socket) => {
                socket.set_binary_type(BinaryType::Arraybuffer);
                socket.set_onopen(Some(handlers[0].as_ref().unchecked_ref()));
                socket.set_onmessage(Some(handlers[1].as_ref().unchecked_ref()));
                socket.set_onclose(Some(handlers[2].as_ref().unchecked_ref()));
            }
            None => report(Report::Closed(FAILED.into())),
        }
        Self { socket, _handlers: handlers }
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        if let Some(socket) = &self.socket {
            _ = socket.send_with_js_u8_array(&Uint8Array::from(&*bytes.into_boxed_slice()));
        }
    }
}

fn read_message(event: JsValue) -> Option<Report> {
    let buffer = event.dyn_into::<MessageEvent>().ok()?.data().dyn_into::<ArrayBuffer>().ok()?;
    Some(Report::Message(Uint8Array::new(&buffer).to_vec()))
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            socket.set_onopen(None);
            socket.set_onmessage(None);
            socket.set_onclose(None);
            _ = socket.close();
        }
    }
}
