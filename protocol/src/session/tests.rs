//! A session against a server that each test plays by hand.

use std::{iter, time::Duration};

use spider_engine::{DealCode, Game, HouseRules, IllegalMove, Move, Suits};

use crate::*;

const RACE: RaceId = RaceId(1);
const YOU: PlayerId = PlayerId(1);

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn hello(seed: u64) -> Hello {
    Hello::new(None, SeatToken::from_bytes(u128::from(seed).to_be_bytes()), Name::new("Ann"))
}

struct Rig {
    session: Session,
    now: Duration,
    game: Game,
    next: MoveNumber,
}

impl Rig {
    /// In a race whose clock reads 0, with everything sent so far taken away.
    fn racing() -> Self {
        let game = Game::new("1-1".parse::<DealCode>().unwrap().deal());
        let session = Session::new(ms(0), hello(1));
        let mut rig = Self { session, now: ms(0), game, next: MoveNumber::FIRST };
        rig.welcome();
        rig.outputs();
        rig
    }

    fn welcome(&mut self) {
        self.session.handle_opened();
        let room = "K7M2QX".parse().unwrap();
        self.tell(ServerMessage::Welcome { version: VERSION, room, you: YOU, addresses: vec![] });
        self.tell_race(RACE, 0);
        self.tell(ServerMessage::Board(self.snapshot()));
    }

    fn tell_race(&mut self, race: RaceId, clock_ms: i64) {
        let clock = Clock { race, ms: RaceTime(clock_ms), running: true };
        let deal = DealLabel {
            suits: Suits::One,
            kind: DealKind::Winnable,
            winnable: true,
            difficulty: spider_engine::Difficulty::Any,
        };
        self.tell(ServerMessage::Room(RoomInfo {
            host: Some(YOU),
            name: None,
            owner: None,
            locked: false,
            has_password: false,
            open_boards: false,
            phase: Phase::Racing,
            settings: Settings::for_suits(Suits::One),
            members: Vec::new(),
            race: Some(RaceInfo {
                clock,
                ends_at_ms: RaceTime(60_000),
                deal,
                commitment: None,
                rules: HouseRules::default(),
                pause: None,
                began: None,
                joinable: false,
                stays_open: false,
                late: false,
                day: None,
            }),
        }));
    }

    fn snapshot(&self) -> Snapshot {
        let view = self.game.view();
        let (cards, line) = (view.known().collect(), view.line().collect());
        Snapshot { race: RACE, next: self.next, cards, line, undos: view.undos() }
    }

    #[expect(clippy::needless_pass_by_value, reason = "it reads better")]
    fn tell(&mut self, message: ServerMessage) {
        self.session.handle_message(self.now, &encode(&message));
    }

    fn outputs(&mut self) -> Vec<Output> {
        iter::from_fn(|| self.session.poll_output()).collect()
    }

    fn events(&mut self) -> Vec<Event> {
        iter::from_fn(|| self.session.poll_event()).collect()
    }

    fn sent_moves(&mut self) -> Vec<(u32, Move)> {
        let sent_move = |output| match output {
            Output::Send(bytes) => match decode(&bytes) {
                Ok(ClientMessage::Move { number, play, .. }) => Some((number.0, play)),
                _ => None,
            },
            _ => None,
        };
        self.outputs().into_iter().filter_map(sent_move).collect()
    }

    /// Makes a move on the server, and gives its acknowledgement.
    fn accept(&mut self, play: Move) -> ServerMessage {
        let (number, cards) = (self.next, self.game.play(play).unwrap().to_vec());
        self.next = number.next();
        ServerMessage::Ack { race: RACE, number, cards }
    }

    fn acknowledge(&mut self, play: Move) {
        let ack = self.accept(play);
        self.tell(ack);
    }

    fn play_hint(&mut self) -> Move {
        let hinted = self.table().view().hints()[0].into();
        self.session.play(Input::Move(hinted)).unwrap();
        hinted
    }

    fn table(&self) -> &Table {
        self.session.table().unwrap()
    }

    /// Lets time pass until the session next acts.
    fn wait(&mut self) -> Duration {
        let before = self.now;
        self.now = self.session.poll_timeout().unwrap();
        self.session.handle_timeout(self.now);
        self.now - before
    }
}

#[test]
fn moves_are_shown_and_sent_without_waiting() {
    let mut rig = Rig::racing();
    let (first, second) = (rig.play_hint(), rig.play_hint());
    assert_eq!(rig.table().view().moves(), 2);
    assert_eq!(rig.sent_moves(), [(1, first), (2, second)]);
    rig.acknowledge(first);
    rig.acknowledge(second);
    assert_eq!((rig.table().view(), rig.table().backlog()), (rig.game.view(), 0));
}

#[test]
fn input_after_an_unanswered_deal_waits_for_its_cards() {
    let mut rig = Rig::racing();
    rig.session.play(Move::Deal.into()).unwrap();
    rig.session.play(Move::Undo.into()).unwrap();
    assert_eq!(rig.sent_moves(), [(1, Move::Deal)]);
    rig.acknowledge(Move::Deal);
    assert_eq!(rig.sent_moves(), [(2, Move::Undo)]);

    // The row is known now, so dealing it again holds nothing up.
    rig.session.play(Move::Deal.into()).unwrap();
    rig.session.play(Move::Undo.into()).unwrap();
    assert_eq!(rig.sent_moves().len(), 2);
}

#[test]
fn a_tap_on_an_unknown_card_waits_and_then_means_what_it_would_have() {
    let mut rig = Rig::racing();
    let Move::Shift(turning) = rig.play_hint() else { panic!("the first hint is a shift") };
    let tap = Input::Tap { from: turning.from.into(), count: 1 };
    rig.session.play(tap).unwrap();
    assert_eq!((rig.sent_moves().len(), rig.table().backlog()), (1, 2));

    rig.acknowledge(turning.into());
    match tap.resolve(rig.game.view()) {
        Ok(meant) => assert_eq!(rig.sent_moves(), [(2, meant)]),
        Err(why) => assert_eq!(rig.events(), [Event::Acknowledged, Event::Illegal(why)]),
    }
}

#[test]
fn an_illegal_move_is_refused_without_asking_the_server() {
    let mut rig = Rig::racing();
    assert_eq!(rig.session.play(Move::Undo.into()), Err(IllegalMove::NothingToUndo.into()));
    assert_eq!(rig.outputs(), []);
}

#[test]
fn a_refusal_with_later_moves_in_flight_ends_on_the_servers_board() {
    let mut rig = Rig::racing();
    rig.play_hint();
    rig.play_hint();
    rig.outputs();
    let refusal = |number, code: ProblemCode, board| ServerMessage::Refused {
        race: RACE,
        number: MoveNumber(number),
        problem: code.into(),
        board,
    };
    rig.tell(refusal(1, ProblemCode::IllegalMove, Some(rig.snapshot())));
    assert_eq!(rig.table().view(), rig.game.view());

    rig.session.play(Move::Deal.into()).unwrap();
    rig.tell(refusal(2, ProblemCode::OutOfOrder, None));
    assert_eq!(rig.sent_moves(), [(1, Move::Deal)]);
    rig.acknowledge(Move::Deal);
    assert_eq!(rig.table().view(), rig.game.view());
    assert_eq!(
        rig.events(),
        [Event::Refused(ProblemCode::IllegalMove.into()), Event::Acknowledged]
    );
}

#[test]
fn after_a_reconnect_only_the_moves_that_the_server_missed_are_resent() {
    let mut rig = Rig::racing();
    let (arrived, missed) = (rig.play_hint(), rig.play_hint());
    rig.accept(arrived);
    rig.session.handle_closed(rig.now, "cut");
    rig.outputs();
    rig.session.play(Move::Undo.into()).unwrap();
    assert_eq!((rig.session.status().clone(), rig.outputs()), (Status::Reconnecting(0), vec![]));

    rig.wait();
    rig.welcome();
    assert_eq!(rig.sent_moves(), [(2, missed), (3, Move::Undo)]);
    assert_eq!(rig.events(), [Event::Reconnected, Event::Acknowledged]);
    rig.acknowledge(missed);
    rig.acknowledge(Move::Undo);
    assert_eq!(rig.table().view(), rig.game.view());
}

#[test]
fn a_server_that_forgot_an_acknowledged_move_is_reported_and_followed() {
    let mut rig = Rig::racing();
    let before = rig.snapshot();
    let played = rig.play_hint();
    rig.acknowledge(played);
    rig.tell(ServerMessage::Board(before));
    assert_eq!(rig.events(), [Event::Acknowledged, Event::Diverged { lost: 1 }]);
    assert_eq!(rig.table().view().moves(), 0);
}

#[test]
fn moves_of_an_old_race_are_never_sent_in_a_new_one() {
    let mut rig = Rig::racing();
    rig.session.handle_closed(rig.now, "cut");
    rig.play_hint();
    rig.tell_race(RaceId(2), -3000);
    assert!(rig.session.table().is_none());
    assert_eq!(rig.session.play(Move::Deal.into()), Err(PlayError::NotRacing));
    assert_eq!(rig.sent_moves(), []);
}

#[test]
fn a_silently_dead_connection_is_noticed_and_retries_back_off_with_jitter() {
    let mut rig = Rig::racing();
    rig.wait();
    assert_eq!(rig.wait(), Duration::from_secs(5));
    assert_eq!(rig.session.status(), &Status::Reconnecting(0));

    let waits = [250, 500, 1000, 2000, 2000, 2000].map(|longest| {
        let wait = rig.wait();
        assert!((ms(longest / 2)..ms(longest)).contains(&wait), "{wait:?}");
        assert_eq!(rig.outputs().last(), Some(&Output::Connect));
        rig.session.handle_closed(rig.now, "refused");
        wait
    });
    assert_ne!(waits[4], waits[5]);
}

#[test]
fn a_busy_connection_is_pinged_far_less_often_than_a_quiet_one() {
    for (chatter_ms, pings) in [(1000, 3), (6000, 10)] {
        let mut rig = Rig::racing();
        for now in (0..54_500).step_by(500) {
            rig.now = ms(now);
            rig.session.handle_timeout(rig.now);
            if now % chatter_ms == 0 {
                rig.tell(ServerMessage::Unknown);
            }
        }
        assert_eq!(rig.outputs().len(), pings);
    }
}

#[test]
fn a_first_attempt_that_fails_ends_the_session_but_a_resumed_one_goes_on() {
    let (mut new, mut resumed) = (Session::new(ms(0), hello(1)), Session::resume(ms(0), hello(1)));
    new.handle_closed(ms(1), "refused");
    resumed.handle_closed(ms(1), "refused");
    assert_eq!(new.status(), &Status::Ended(End::Unreachable(Text::new("refused"))));
    assert_eq!((new.poll_timeout(), resumed.status()), (None, &Status::Reconnecting(1)));
}

#[test]
fn the_race_clock_is_corrected_for_delay_and_ignores_slow_messages() {
    // Each way takes 100 ms, so the reading of 0 that has just arrived is that old.
    let mut rig = Rig::racing();
    rig.wait();
    let pong = |sent, at| {
        let clock = Some(Clock { race: RACE, ms: RaceTime(at), running: true });
        ServerMessage::Pong { sent, clock }
    };
    rig.now = ms(200);
    rig.tell(pong(0, 200));
    assert_eq!(rig.session.race_time(ms(1000)), Some(RaceTime(1100)));

    rig.now = ms(9000);
    rig.tell(pong(5_000_000, 5200));
    assert_eq!(rig.session.race_time(ms(9000)), Some(RaceTime(9100)));
    assert_eq!(rig.session.delay(), Some(ms(4000)));
}

#[test]
fn an_unknown_message_is_skipped_and_nonsense_drops_the_connection() {
    let mut rig = Rig::racing();
    rig.tell(ServerMessage::Unknown);
    assert_eq!(rig.session.status(), &Status::Online);

    let cheat = Snapshot { line: vec![Move::Undo], ..rig.snapshot() };
    let unasked = ServerMessage::Ack { race: RACE, number: MoveNumber(9), cards: vec![] };
    for bytes in [vec![0xc1], encode(&ServerMessage::Board(cheat)), encode(&unasked)] {
        let mut rig = Rig::racing();
        rig.session.handle_message(rig.now, &bytes);
        assert_eq!(rig.session.status(), &Status::Reconnecting(0));
        assert_eq!(rig.table().view(), rig.game.view());
    }
}

#[test]
fn a_server_whose_every_welcome_is_unreadable_is_given_up_as_another_version() {
    let mut rig = Rig::racing();
    for _ in 0..4 {
        assert!(!matches!(rig.session.status(), Status::Ended(_)));
        rig.welcome();
        rig.session.handle_message(rig.now, b"\x81\xa4type\xa4room");
    }
    assert_eq!(rig.session.status(), &Status::Ended(End::Refused(ProblemCode::Version.into())));
}

#[test]
fn the_backlog_has_a_limit() {
    let mut rig = Rig::racing();
    for _ in 0..limits::UNANSWERED_MOVES {
        rig.session.play(Move::Deal.into()).unwrap();
    }
    assert_eq!(rig.session.play(Move::Deal.into()), Err(PlayError::Backlog));
}

/// Opens the connection that was asked for, and says where it leads and whether its hello follows.
fn connect(rig: &mut Rig) -> (Option<String>, bool) {
    assert!(iter::from_fn(|| rig.session.poll_output()).any(|it| it == Output::Connect));
    rig.session.handle_opened();
    let Some(Output::Send(bytes)) = rig.session.poll_output() else { panic!("nothing was sent") };
    let Ok(ClientMessage::Hello(hello)) = decode(&bytes) else { panic!("that is no hello") };
    (rig.session.redirect().map(ToString::to_string), hello.follows)
}

const NODE: &str = "https://two.example.org";

fn redirected() -> Rig {
    let session = Session::new(ms(0), hello(1)).following_redirects();
    let mut rig = Rig { session, ..Rig::racing() };
    assert_eq!(connect(&mut rig), (None, true));
    rig.tell(ServerMessage::Redirect { address: NODE.parse().unwrap() });
    assert_eq!(connect(&mut rig), (Some(NODE.into()), false));
    rig
}

#[test]
fn a_session_goes_where_it_is_sent_and_asks_again_once_that_connection_is_lost() {
    let mut rig = redirected();
    rig.welcome();
    rig.session.handle_closed(ms(0), "the node has stopped");
    rig.session.handle_timeout(ms(250));
    assert_eq!(connect(&mut rig), (None, true));
}

#[test]
fn a_node_that_is_shut_silent_or_stopping_is_given_up_for_the_usual_address() {
    let faults: [fn(&mut Rig); 3] = [
        |rig| rig.session.handle_closed(ms(0), "nothing is listening"),
        |rig| rig.session.handle_timeout(ms(3000)),
        |rig| rig.tell(ServerMessage::Bye { problem: ProblemCode::Stopping.into(), retry: true }),
    ];
    for fault in faults {
        let mut rig = redirected();
        fault(&mut rig);
        assert_eq!((connect(&mut rig), rig.session.status()), ((None, false), &Status::Connecting));
        rig.tell(ServerMessage::Redirect { address: NODE.parse().unwrap() });
        assert_eq!(rig.session.poll_output(), None);
    }
}
