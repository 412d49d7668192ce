//! The way from a `hello` to a room: limits, the code and the password.

use std::{sync::Arc, time::SystemTime};

use spider_protocol::{
    ClientMessage, Hello, Password, PersonalKey, Problem, ProblemCode, RoomCode, ServerUrl,
};
use tokio::sync::watch;

use super::{
    Addresses,
    peer::{Peer, Source},
};
use crate::{
    cluster::{Guessing, moving},
    date,
    journal::Writer,
    limits::{self, Address, Quotas, too_many_guesses},
    room::{Arrival, Key, PasswordCheck, Peek},
    runner::{Place, Purpose, RoomHandle, Rooms},
    secret::{Hash, PasswordHash, Passwords},
};

pub(crate) struct Admitter {
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) quotas: Arc<Quotas>,
    pub(crate) addresses: Arc<Addresses>,
    pub(crate) passwords: Passwords,
    pub(crate) writer: Arc<Writer>,
    /// Whether the store is over its cap.
    pub(crate) is_full: watch::Receiver<bool>,
}

/// What is to be done with a first message.
pub(crate) enum Admission {
    Enter(RoomHandle, Purpose),
    /// It is for the node at this address.
    PassOn(ServerUrl, Guessing),
    /// Another node has passed it on, and the client can come to this address instead.
    Redirect(ServerUrl),
}

impl Admitter {
    /// Finds or opens the room that a first message asks for, and does the slow work on its secrets.
    ///
    /// A connection that is over its address's limit comes with the `crowded` problem, and is let in
    /// only for a racer's own seat.
    pub(crate) async fn admit(
        &self,
        first: &ClientMessage,
        peer: Peer,
        crowded: Option<Problem>,
    ) -> Result<Admission, Problem> {
        match *first {
            ClientMessage::Hello(ref hello) => self.admit_hello(hello.clone(), peer, crowded).await,
            ClientMessage::Peek { room, pass } => {
                crowded.map_or_else(|| self.quotas.count_hello(peer.ip.into(), false), Err)?;
                match self.guess(room, None, peer).await? {
                    (Place::Here(room), check) => {
                        let may_guess = check != PasswordCheck::Unchecked;
                        let peek = Peek { pass, may_guess, date: date::now() };
                        Ok(Admission::Enter(room, Purpose::Peek(peek)))
                    }
                    (Place::Node(node), check) => pass_on(node, peer, check),
                }
            }
            _ => Err(Problem::new(ProblemCode::BadMessage, "The first message must be hello.")),
        }
    }

    async fn admit_hello(
        &self,
        hello: Hello,
        peer: Peer,
        crowded: Option<Problem>,
    ) -> Result<Admission, Problem> {
        let (token, address) = (Hash::of_token(hello.token), peer.ip.into());
        let room = hello.room.and_then(|code| self.rooms.get(code));
        let is_racer = room.is_some_and(|room| room.has_racer(token));
        if let Some(problem) = crowded.filter(|_| !is_racer) {
            return Err(problem);
        }
        self.quotas.count_hello(address, is_racer)?;
        let password = hello.password.filter(|password| !password.expose().is_empty());
        if password
            .as_ref()
            .is_some_and(|password| password.expose().len() > limits::PASSWORD_BYTES)
        {
            let message = format!("A password may be {} bytes at most.", limits::PASSWORD_BYTES);
            return Err(Problem::new(ProblemCode::BadMessage, message));
        }
        let (place, check) = match hello.room {
            Some(code) => self.guess(code, password, peer).await?,
            None if hello.bot => {
                return Err(Problem::new(ProblemCode::NotNow, "A bot can't host."));
            }
            None if peer.source == Source::Tunnel => {
                let message = "This is someone's own computer, and only they can open rooms on it. Ask them for an invite.";
                return Err(Problem::new(ProblemCode::NotHost, message));
            }
            None => {
                let room = self.rooms.open(token, address, self.prepare_room(password)).await?;
                (Place::Here(room), PasswordCheck::Right)
            }
        };
        let room = match place {
            Place::Here(room) => room,
            Place::Node(node) => return pass_on(node, peer, check),
        };
        // A wrong guess is answered here, so that it counts only once.
        let may_redirect = matches!(check, PasswordCheck::Right | PasswordCheck::Missing);
        if let Some(direct) = &self.addresses.direct
            && (hello.follows && peer.passed_on.is_some() && may_redirect)
        {
            return Ok(Admission::Redirect(direct.clone()));
        }
        let Hello { name, role, bot, entrance, .. } = hello;
        let key = match hello.room.zip(hello.key) {
            Some((code, key)) => Some(self.check_key(code, key).await?),
            None => None,
        };
        let (date, addresses) =
            (date::now(), self.addresses.for_invites(peer.source == Source::ThisComputer));
        let arrival =
            Arrival { token, name, role, bot, password: check, entrance, key, date, addresses };
        Ok(Admission::Enter(room, Purpose::Seat(Box::new(arrival))))
    }

    async fn check_key(&self, room: RoomCode, key: PersonalKey) -> Result<Key, Problem> {
        let (hash, now) = (Hash::of_key(key), SystemTime::now());
        let asking =
            self.writer.ask(move |store, _| store.is_owner_key(room, hash.to_bytes(), now));
        Ok(if asking.await? { Key::Owner } else { Key::Member(hash) })
    }

    /// Gives the hash of a new room's password, if the server has space for one.
    async fn prepare_room(
        &self,
        password: Option<Password>,
    ) -> Result<Option<PasswordHash>, Problem> {
        if *self.is_full.borrow() {
            let message = "This server has no space for another room. Its rooms go on as before.";
            return Err(Problem::new(ProblemCode::RoomFull, message));
        }
        let Some(password) = password else { return Ok(None) };
        Ok(Some(self.passwords.hash(password).await.ok_or(ProblemCode::Stopping)?))
    }

    /// An address that has guessed too often learns nothing more, not even whether a code exists.
    /// But a seat's own token still gets it back, so a neighbour can't lock a racer out.
    async fn guess(
        &self,
        code: RoomCode,
        password: Option<Password>,
        peer: Peer,
    ) -> Result<(Place<RoomHandle>, PasswordCheck), Problem> {
        let address = peer.ip.into();
        if peer.passed_on == Some(Guessing::Barred) || !self.quotas.begin_guess(address) {
            return Ok((
                self.rooms.find(code, Some(address)).await.map_err(|_| too_many_guesses())?,
                PasswordCheck::Unchecked,
            ));
        }
        let found = self.check_password(code, password, address).await;
        let wrong = match &found {
            Ok((_, check)) => *check == PasswordCheck::Wrong,
            Err(problem) => problem.code == ProblemCode::NoSuchRoom,
        };
        if !wrong {
            self.quotas.refund_guess(address);
        }
        found
    }

    async fn check_password(
        &self,
        code: RoomCode,
        password: Option<Password>,
        address: Address,
    ) -> Result<(Place<RoomHandle>, PasswordCheck), Problem> {
        let place = self.rooms.find(code, Some(address)).await?;
        let stored = if let Place::Here(room) = &place { room.password } else { None };
        let check = match (stored, password) {
            (None, _) => PasswordCheck::Right,
            (Some(_), None) => PasswordCheck::Missing,
            (Some(stored), Some(given)) => {
                if self.passwords.matches(given, stored).await {
                    PasswordCheck::Right
                } else {
                    PasswordCheck::Wrong
                }
            }
        };
        Ok((place, check))
    }
}

fn pass_on(node: ServerUrl, peer: Peer, check: PasswordCheck) -> Result<Admission, Problem> {
    match check {
        // The room has moved on. A second hop could become a loop, so the client starts again.
        _ if peer.passed_on.is_some() => Err(moving()),
        PasswordCheck::Unchecked => Ok(Admission::PassOn(node, Guessing::Barred)),
        _ => Ok(Admission::PassOn(node, Guessing::Allowed)),
    }
}
