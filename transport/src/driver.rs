//! A session with its socket and its clock, on either platform.

use std::{collections::VecDeque, time::Duration};

use spider_protocol::{Output, ServerUrl, Session};
use web_time::Instant;

use crate::{
    Report,
    platform::{Connector, Socket},
};

pub(crate) struct Driver {
    pub(crate) session: Session,
    pub(crate) server: ServerUrl,
    /// Other addresses of the same service, which retries take in turn.
    pub(crate) spares: VecDeque<ServerUrl>,
    /// When the session's time was zero.
    pub(crate) origin: Instant,
    pub(crate) socket: Option<Socket>,
    connector: Connector,
}

impl Driver {
    pub(crate) fn new(server: ServerUrl, session: Session, connector: Connector) -> Self {
        let (spares, origin) = (VecDeque::new(), Instant::now());
        Self { session, server, spares, origin, socket: None, connector }
    }

    pub(crate) fn handle_report(&mut self, at: Instant, report: Report) {
        let at = at.saturating_duration_since(self.origin);
        match report {
            Report::Opened => self.session.handle_opened(),
            Report::Message(bytes) => self.session.handle_message(at, &bytes),
            Report::Closed(reason) => self.session.handle_closed(at, &reason),
        }
        self.carry_out();
    }

    /// Does what is due, and says whether there was anything.
    pub(crate) fn handle_timeout(&mut self) -> bool {
        let is_due = self.timeout() == Some(Duration::ZERO);
        if is_due {
            self.session.handle_timeout(self.origin.elapsed());
            self.carry_out();
        }
        is_due
    }

    pub(crate) fn timeout(&self) -> Option<Duration> {
        Some(self.session.poll_timeout()?.saturating_sub(self.origin.elapsed()))
    }

    /// Gives up the seat, and hands over the socket on which that was said.
    pub(crate) fn leave(&mut self) -> Option<Socket> {
        self.session.leave();
        let socket = self.socket.take();
        while let Some(output) = self.session.poll_output() {
            if let (Output::Send(bytes), Some(socket)) = (output, &socket) {
                socket.send(bytes);
            }
        }
        socket
    }

    pub(crate) fn carry_out(&mut self) {
        while let Some(output) = self.session.poll_output() {
            match (output, &self.socket) {
                (Output::Connect, _) => self.connect(),
                (Output::Send(bytes), Some(socket)) => socket.send(bytes),
                (Output::Send(_), None) => {}
                (Output::Disconnect, _) => self.socket = None,
            }
        }
    }

    fn connect(&mut self) {
        let redirect = self.session.redirect();
        if let Some(next) = self.spares.pop_front_if(|_| redirect.is_none()) {
            self.spares.push_back(std::mem::replace(&mut self.server, next));
        }
        match self.connector.open(redirect.unwrap_or(&self.server)) {
            Ok(socket) => self.socket = Some(socket),
            Err(reason) => self.session.handle_closed(self.origin.elapsed(), reason),
        }
    }
}
