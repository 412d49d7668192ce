//! In a browser the session is driven from the socket's callbacks, and the client shows a copy.
//!
//! A hidden tab draws no frames, and Chrome runs a chain of timers there only once a minute. But
//! callbacks still run at once, and a timer that is set from one starts a new chain.
//!
//! Only callbacks look at the time. While someone types on a slow device, Chrome runs nothing but
//! input and frames, and a frame would take the messages that are waiting for silence.

mod socket;
mod timer;

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
    task::{Context, Poll, Waker},
};

use spider_protocol::{Event, ServerUrl, Session, limits};
use web_time::Instant;

pub(crate) use self::socket::{Connector, Socket};
use self::timer::Timer;
use crate::{Filter, Report, driver::Driver};

pub(crate) struct Runner {
    live: Rc<RefCell<Live>>,
    /// As they were at the last poll or action. A callback can't change what is lent out.
    session: Session,
    server: ServerUrl,
}

/// What the callbacks share with the client.
struct Live {
    driver: Driver,
    timer: Timer,
    /// The latest, if the page is so far behind that some must go.
    events: VecDeque<Event>,
    /// Whether anything has happened since the last poll.
    changed: bool,
    waker: Option<Waker>,
}

impl Live {
    /// Follows every change.
    fn settle(&mut self) {
        self.driver.carry_out();
        self.timer.set(self.driver.timeout());
        self.events.extend(std::iter::from_fn(|| self.driver.session.poll_event()));
        self.events.drain(..self.events.len().saturating_sub(limits::QUEUED_MESSAGES));
    }
}

/// The browser has called, with the socket's report or else for the timer.
fn call_back(live: &Weak<RefCell<Live>>, report: Option<Report>) {
    let Some(shared) = live.upgrade() else { return };
    let mut live = shared.borrow_mut();
    if let Some(report) = report {
        live.driver.handle_report(Instant::now(), report);
    }
    while live.driver.handle_timeout() {}
    live.settle();
    live.changed = true;
    let waker = live.waker.take();
    // Whoever is woken may poll at once.
    drop(live);
    if let Some(waker) = waker {
        waker.wake();
    }
}

impl Runner {
    pub(crate) fn new(server: ServerUrl, session: Session, wanted: Filter) -> Self {
        let live = Rc::new_cyclic(|live| {
            let (for_socket, for_timer) = (live.clone(), live.clone());
            let listener = Rc::new(move |report| {
                if !matches!(&report, Report::Message(bytes) if !wanted(bytes)) {
                    call_back(&for_socket, Some(report));
                }
            });
            RefCell::new(Live {
                driver: Driver::new(server.clone(), session.clone(), Connector { listener }),
                timer: Timer::new(move || call_back(&for_timer, None)),
                events: VecDeque::new(),
                changed: false,
                waker: None,
            })
        });
        Self { live, session, server }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn server(&self) -> &ServerUrl {
        &self.server
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Driver) -> T) -> T {
        read(&self.live.borrow().driver)
    }

    /// Makes a change, and carries out what follows from it.
    pub(crate) fn act<T>(&mut self, change: impl FnOnce(&mut Driver) -> T) -> T {
        let mut live = self.live.borrow_mut();
        let outcome = change(&mut live.driver);
        live.settle();
        self.session.clone_from(&live.driver.session);
        self.server.clone_from(&live.driver.server);
        outcome
    }

    pub(crate) fn poll_event(&mut self) -> Option<Event> {
        self.live.borrow_mut().events.pop_front()
    }

    pub(crate) fn poll(&mut self, context: &mut Context<'_>) -> Poll<()> {
        let mut live = self.live.borrow_mut();
        live.waker = Some(context.waker().clone());
        if !std::mem::take(&mut live.changed) {
            return Poll::Pending;
        }
        drop(live);
        self.act(|_| Poll::Ready(()))
    }
}
