//! One player of a load test.

use std::{collections::VecDeque, rc::Rc, time::Duration};

use anyhow::bail;
use spider_protocol::{
    ClientMessage, Configure, End, Event, Hello, Phase, PlayerId, ProblemCode, RaceId, Role,
    RoomCode, ServerUrl, Status,
};
use spider_transport::Client;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::run::{Run, Timing};
use crate::{output::note, player::Player, seat::hello};

/// How long a server may be down while players are being seated, or are checking their boards.
const PATIENCE: Duration = Duration::from_secs(30);
/// How often a request is repeated, since a crash may have swallowed it.
const NUDGE_EVERY: Duration = Duration::from_millis(500);

/// Standings are read and thrown away: decoding them for thousands of players would make the
/// generator the bottleneck. Our server writes `type` first.
fn is_needed(message: &[u8]) -> bool {
    !message.get(1..).is_some_and(|fields| fields.starts_with(b"\xa4type\xa9standings"))
}

pub(super) struct Racer {
    run: Rc<Run>,
    client: Client,
    /// The number of racers in the room, or `None` for a watcher.
    room_size: Option<u32>,
    player: Player,
    /// The time from one move to the next.
    pause: Duration,
    /// The seat and the race in which `acknowledged` moves were made.
    game: Option<(PlayerId, RaceId)>,
    acknowledged: u64,
    /// Its best progress in that race.
    best: u8,
    /// The last race in which it had cards.
    latest: Option<RaceId>,
    /// Whether that race's results have been compared with the board.
    compared: bool,
    /// When the next move is due. It stays in the past for as long as the move can't be made.
    due: Option<Instant>,
    /// The moves that have yet to be answered.
    waiting: VecDeque<Timing>,
    nudged: Option<Instant>,
    /// When it will next drop its connection on purpose.
    drops_at: Option<Instant>,
}

impl Racer {
    pub(super) async fn enter(
        run: &Rc<Run>,
        number: u32,
        mut urls: Vec<ServerUrl>,
        room: Option<RoomCode>,
        room_size: Option<u32>,
    ) -> anyhow::Result<Self> {
        let role = if room_size.is_some() { Role::Racer } else { Role::Watcher };
        let hello = Hello { role, ..hello(room, &format!("Load {}", number + 1)) };
        let began = Instant::now();
        let mut attempt = 0;
        loop {
            attempt += 1;
            let mut client = Client::connect_filtered(urls[0].clone(), hello.clone(), is_needed)
                .with_spares(urls[1..].iter().cloned());
            while client.session().room().is_none()
                && !matches!(client.session().status(), Status::Ended(_))
            {
                client.changed().await;
            }
            let Status::Ended(end) = client.session().status() else {
                return Ok(Self::new(run.clone(), client, number, room_size));
            };
            let passing = match end {
                End::Refused(problem) if problem.code == ProblemCode::Limit => {
                    bail!("{problem} For a load test, start the server with --no-ip-limits.")
                }
                End::Refused(problem) => {
                    matches!(problem.code, ProblemCode::Stopping | ProblemCode::Unavailable)
                }
                // An address that has never answered is more likely wrong than restarting.
                _ => run.reached.get() || attempt < 8 * urls.len(),
            };
            if !passing || began.elapsed() > PATIENCE {
                bail!("{end}");
            }
            urls.rotate_left(1);
            sleep(NUDGE_EVERY / 2).await;
        }
    }

    fn new(run: Rc<Run>, client: Client, number: u32, room_size: Option<u32>) -> Self {
        run.reached.set(true);
        let (player, waiting) = Default::default();
        Self {
            pause: run.args.pause_of(number),
            run,
            client,
            room_size,
            player,
            game: None,
            acknowledged: 0,
            best: 0,
            latest: None,
            compared: false,
            due: None,
            waiting,
            nudged: None,
            drops_at: None,
        }
    }

    pub(super) fn room(&self) -> Option<RoomCode> {
        self.client.session().hello().room
    }

    pub(super) async fn leave(self) {
        self.client.leave().await;
    }

    pub(super) async fn play(mut self) -> Self {
        while !self.run.is_over(Instant::now()) && self.take_news() {
            self.make_due_moves();
            self.nudge();
            self.drop_connection_if_due();
            let next_move = self.due.filter(|&due| due > Instant::now());
            let wake_at = next_move.unwrap_or_else(|| Instant::now() + NUDGE_EVERY);
            tokio::select! {
                () = self.client.changed() => {}
                () = sleep_until(wake_at.min(self.run.window.get().map_or(wake_at, |(_, ends)| ends))) => {}
            }
        }
        if self.check_board().await.is_none() {
            if !self.run.checks.is_closed() {
                note("The boards could not be checked: the server does not answer.");
            }
            self.run.checks.close();
            self.run.count(|counts| counts.mismatched += 1);
        }
        self
    }

    /// Keeps the counts, and says whether the session goes on.
    fn take_news(&mut self) -> bool {
        while let Some(event) = self.client.poll_event() {
            match event {
                Event::Acknowledged => {
                    self.acknowledged += 1;
                    self.waiting.pop_front().into_iter().for_each(|it| self.run.count_answer(it));
                }
                Event::Diverged { lost } => self.run.count(|counts| {
                    counts.lost += u64::from(lost);
                    counts.mismatched += 1;
                }),
                Event::Reconnected if !self.run.is_over(Instant::now()) => {
                    self.run.count(|counts| counts.reconnects += 1);
                }
                _ => {}
            }
        }
        let session = self.client.session();
        self.waiting.truncate(session.table().map_or(0, spider_protocol::Table::backlog));
        let ended = match session.status() {
            Status::Ended(end) => Some(end),
            _ => None,
        };
        // A seat that has gone, or a race that has been taken back, took its moves with it.
        let is_gone = |&mut (seat, race): &mut (PlayerId, RaceId)| {
            let last_race = session.race().or(session.past_races().last().map(|past| past.race));
            let has_race = session.delay().is_none() || last_race >= Some(race);
            ended.is_some() || !has_race || session.you().is_some_and(|you| you.id != seat)
        };
        if self.game.take_if(is_gone).is_some() {
            note(ended.map_or("The server has forgotten a race.".into(), End::to_string));
            self.run.count(|counts| {
                counts.lost += std::mem::take(&mut self.acknowledged);
                counts.mismatched += 1;
            });
        }
        let ended = ended.is_some();
        self.follow_race();
        !ended
    }

    fn follow_race(&mut self) {
        let session = self.client.session();
        let Some((you, table)) = session.you().zip(session.table()) else { return };
        if self.latest != Some(table.race()) {
            self.run.started.update(|count| count + u32::from(self.latest.is_none()));
            self.latest = Some(table.race());
            (self.game, self.acknowledged, self.compared) =
                (Some((you.id, table.race())), 0, false);
            (self.player, self.best) = (Player::default(), 0);
            self.due = Some(Instant::now() + self.pause.mul_f64(rand::random()));
        }
        if let Some(row) =
            session.your_standing().filter(|_| session.results().is_some() && !self.compared)
        {
            self.compared = true;
            let view = table.view();
            let agrees =
                (row.score, row.moves, row.undos) == (view.score(), view.moves(), view.undos());
            self.run.count(|counts| {
                counts.mismatched += u64::from(!agrees);
                counts.races += u64::from(session.is_host());
            });
        }
    }

    /// A move that can't be made on time is made as soon as it can, and is timed from when it was due.
    fn make_due_moves(&mut self) {
        while let Some(due) = self.due.filter(|&due| due <= Instant::now()) {
            let session = self.client.session();
            let Some(view) = session
                .table()
                .map(spider_protocol::Table::view)
                .filter(|view| session.is_racing() && !view.board().is_won())
            else {
                self.due = None;
                return;
            };
            let next = (!view.awaits_deal() && !session.is_paused())
                .then(|| self.player.choose(view, &mut rand::rng()));
            let sent = Instant::now();
            if next.flatten().is_none_or(|next| self.client.play(next).is_err()) {
                return;
            }
            let progress =
                self.client.session().table().map_or(0, |it| it.view().board().progress());
            let has_gained = progress > self.best;
            self.best = self.best.max(progress);
            if self.run.is_measured(due) {
                self.run.count(|counts| {
                    counts.sent += 1;
                    counts.gains += u64::from(has_gained);
                });
            }
            self.waiting.push_back(Timing { due, sent });
            self.due = Some(due + self.pause);
        }
    }

    fn drop_connection_if_due(&mut self) {
        let Some(secs) = self.run.args.reconnect_every else { return };
        let wait = || Duration::from_secs(secs.into()).mul_f64(rand::random_range(0.5..1.5));
        if *self.drops_at.get_or_insert_with(|| Instant::now() + wait()) <= Instant::now() {
            self.drops_at = None;
            self.client.reconnect();
        }
    }

    /// Asks for the next race, and as the host starts it once the room is full.
    fn nudge(&mut self) {
        let session = self.client.session();
        let Some(((room, you), size)) = session.room().zip(session.you()).zip(self.room_size)
        else {
            return;
        };
        if room.phase != Phase::Lobby
            || self.nudged.is_some_and(|at| at.elapsed() < NUDGE_EVERY / 5)
        {
            return;
        }
        let all_here = room.members.len() as u32 == size + self.run.args.watchers;
        let all_ready =
            all_here && room.members.iter().filter(|member| member.ready).count() as u32 == size;
        let (suits, time_limit_secs) = (Some(self.run.args.suits), self.run.args.time_limit);
        // The first win ends a race, so that nobody sits idle.
        let settings =
            Configure { suits, time_limit_secs, grace_secs: Some(0), ..Configure::default() };
        let request = match (you.ready, session.is_host()) {
            (false, _) => ClientMessage::Ready { ready: true },
            (_, true) if room.settings.grace_secs > 0 => ClientMessage::Configure(settings),
            (_, true) if all_ready && self.run.seated.get() => ClientMessage::Start,
            _ => return,
        };
        self.client.request(&request);
        self.nudged = Some(Instant::now());
    }

    /// Waits for every answer, and then asks afresh for the server's own board.
    async fn check_board(&mut self) -> Option<()> {
        timeout(PATIENCE, self.settle()).await.ok()?;
        let run = self.run.clone();
        let _turn = run.checks.acquire().await.ok()?;
        if self.game.is_some() {
            self.client.reconnect();
        }
        timeout(PATIENCE, self.settle()).await.ok()
    }

    async fn settle(&mut self) {
        while self.take_news() && self.game.is_some() && !self.is_settled() {
            self.client.changed().await;
        }
    }

    /// A pong comes after all that a welcome brings, so a known delay means that the board has come.
    fn is_settled(&self) -> bool {
        let session = self.client.session();
        session.delay().is_some() && session.table().is_none_or(|table| table.backlog() == 0)
    }
}

#[cfg(test)]
mod tests {
    use spider_protocol::{ServerMessage, encode};

    use super::*;

    #[test]
    fn only_standings_are_skipped() {
        assert!(!is_needed(&encode(&ServerMessage::Standings { race: RaceId(1), rows: vec![] })));
        assert!(is_needed(&encode(&ServerMessage::Stalled { stalled: true, clock: None })));
    }
}
