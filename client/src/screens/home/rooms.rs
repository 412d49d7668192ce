//! The player's rooms, each with who is there and what is waiting.

use std::{
    task::{self, Waker},
    time::Duration,
};

use egui::{Context, RichText, Ui};
use spider_protocol::{End, Glimpse, Phase, ProblemCode, ServerUrl, Status};
use spider_transport::Client;

use crate::{
    art::Icon,
    screens::{Actions, Route},
    store::{Belonging, KnownRoom, Rooms, Store},
    theme::palette,
    widgets::{self, Answer, Buttons, Confirm},
    words::{self, Explain},
};

/// How many are shown at first, and how many more at each press.
const PAGE: usize = 4;
const PEEK_EVERY: Duration = Duration::from_secs(15);

pub(super) struct RoomList {
    waker: Waker,
    /// `None` until they have been read.
    rows: Option<Vec<Row>>,
    shown: usize,
    /// The row whose Forget is still to be confirmed.
    forgetting: Option<usize>,
}

struct Row {
    room: KnownRoom,
    peek: Option<Client>,
    /// When to peek again, by egui's clock.
    next_peek: f64,
    news: Option<Result<Glimpse, End>>,
}

impl Default for RoomList {
    fn default() -> Self {
        Self::new(Waker::noop().clone())
    }
}

impl RoomList {
    pub(super) fn new(waker: Waker) -> Self {
        Self { waker, rows: None, shown: PAGE, forgetting: None }
    }

    pub(super) fn refresh(&mut self) {
        (self.rows, self.forgetting) = (None, None);
    }

    /// `own_server` is this window's, if it is hosting.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        own_server: Option<&ServerUrl>,
        store: &mut Store,
        out: &mut Actions,
    ) {
        let row = |room| Row { room, peek: None, next_peek: 0.0, news: None };
        let rows =
            self.rows.get_or_insert_with(|| Rooms::existing(store).into_iter().map(row).collect());
        if rows.is_empty() {
            return;
        }
        widgets::card(ui, t!("your-rooms"), |ui| {
            for (index, row) in rows.iter_mut().enumerate().take(self.shown) {
                let seat = &row.room.seat;
                let server =
                    if seat.hosted { own_server } else { Some(&seat.invite.server) }.cloned();
                let is_served = server.is_some();
                row.keep_up(ui.ctx(), server, &self.waker);
                if ui.push_id(index, |ui| row.ui(ui, is_served, out)).inner {
                    self.forgetting = Some(index);
                }
            }
            if rows.len() > self.shown && ui.secondary(t!("more-rooms")).clicked() {
                self.shown += PAGE;
            }
        });
        let Some(row) = self.forgetting.and_then(|index| rows.get(index)) else { return };
        let detail = t!("this-device-will-no", name = row.room.seat.name, title = row.title());
        match Confirm::new(t!("forget-this-room"), &detail, t!("yes-forget-it")).ui(ui.ctx()) {
            Answer::Pending => {}
            Answer::No => self.forgetting = None,
            Answer::Yes => {
                Rooms::forget(store, &row.room.seat);
                self.refresh();
            }
        }
    }
}

impl Row {
    fn keep_up(&mut self, ctx: &Context, server: Option<ServerUrl>, waker: &Waker) {
        let now = ctx.input(|input| input.time);
        let Some(server) = server else { return };
        if self.peek.is_none() && now >= self.next_peek {
            self.peek = Some(Client::peek(server, self.room.seat.hello()));
        }
        if let Some(peek) = &mut self.peek {
            _ = peek.poll(&mut task::Context::from_waker(waker));
            peek.timeout().inspect(|&wait| ctx.request_repaint_after(wait));
            let Status::Ended(end) = peek.session().status() else { return };
            // Asking again for a code that is gone would count as guessing.
            let is_final = matches!(end, End::Refused(why) if why.code == ProblemCode::NoSuchRoom);
            self.next_peek = if is_final { f64::INFINITY } else { now + PEEK_EVERY.as_secs_f64() };
            self.news = Some(peek.session().glimpse().cloned().ok_or_else(|| end.clone()));
            self.peek = None;
        }
        if let Ok(wait) = Duration::try_from_secs_f64(self.next_peek - now) {
            ctx.request_repaint_after(wait);
        }
    }

    fn glimpse(&self) -> Option<&Glimpse> {
        self.news.as_ref()?.as_ref().ok()
    }

    fn title(&self) -> String {
        let name = self.glimpse().map_or(&self.room.name, |glimpse| &glimpse.name);
        words::room_title(name.as_ref(), self.room.seat.invite.room)
    }

    /// Says whether the player asked to forget it.
    fn ui(&self, ui: &mut Ui, is_served: bool, out: &mut Actions) -> bool {
        let (title, seat) = (self.title(), &self.room.seat);
        let you = self.glimpse().map_or(&seat.name, |glimpse| &glimpse.you);
        let forget = widgets::split(
            ui,
            |ui| widgets::sentence(ui, widgets::strong(&title)),
            |ui| {
                let forget = widgets::icon_button(ui, Icon::Close, &t!("forget-title", title));
                if ui.primary(t!("open-room")).accessible_name(t!("open-title", title)).clicked() {
                    out.go(Route::Resume(seat.clone()));
                }
                forget.clicked()
            },
        );
        ui.add_space(-6.0);
        let state = if is_served { self.state() } else { t!("open-it-to-host").into() };
        let is_in = match &self.news {
            Some(Ok(_)) => true,
            Some(Err(End::Refused(why))) if why.code == ProblemCode::NoSuchRoom => false,
            _ => self.room.belonging == Belonging::Member,
        };
        widgets::caption(
            ui,
            words::sentences([is_in.then(|| t!("you-are-you", you)), Some(state)]),
        );
        if let Some(waiting) = self.waiting() {
            ui.add_space(-6.0);
            ui.label(RichText::new(waiting).size(13.0).color(palette(ui).accent));
        }
        forget
    }

    fn state(&self) -> String {
        match &self.news {
            None => t!("looking-in").into(),
            Some(Ok(Glimpse { here, phase, .. })) => {
                let (names, count) = (words::names(here), here.len());
                match phase {
                    _ if count == 0 && *phase != Phase::Racing => t!("nobody-is-there").into(),
                    Phase::Racing => t!("there-racing", names, count),
                    _ => t!("there", names, count),
                }
            }
            Some(Err(End::Refused(why))) => match why.code {
                ProblemCode::NoSuchRoom => t!("it-has-been-deleted").into(),
                ProblemCode::NotAMember if self.room.belonging == Belonging::Claimed => {
                    t!("your-request-was-declined").into()
                }
                // A server of version 0.1.0 can't be peeked at.
                ProblemCode::BadMessage => String::new(),
                _ => why.explain(),
            },
            Some(Err(_)) => t!("it-cant-be-reached").into(),
        }
    }

    fn waiting(&self) -> Option<String> {
        let (glimpse, room) = (self.glimpse()?, &self.room);
        let number = |race: Option<spider_protocol::RaceId>| race.map_or(0, |race| race.0);
        let missed = room
            .player
            .map_or(0, |_| number(glimpse.last_race).saturating_sub(number(room.seen_race)));
        let news = [
            (room.belonging == Belonging::Claimed).then(|| t!("a-host-has-let").into()),
            glimpse.playing.then(|| t!("you-are-in-a-race").into()),
            glimpse.daily.then(|| t!("todays-daily-is-waiting").into()),
            (glimpse.to_play > 0).then(|| t!("open-races-to-play", count = glimpse.to_play)),
            (glimpse.news > 0).then(|| t!("your-results-have-changed").into()),
            (missed > 0).then(|| t!("races-since", count = missed)),
            (glimpse.claims > 0).then(|| t!("requests-to-answer", count = glimpse.claims)),
        ];
        Some(words::sentences(news)).filter(|text| !text.is_empty())
    }
}
