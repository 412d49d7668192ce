use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;
use spider_engine::{DealCode, Difficulty, HouseRules, Suits, UndoRule};
use spider_protocol::{
    BotLevel, ClientMessage, Configure, DealChoice, Hello, Role, ServerUrl, limits,
};
use tokio::io::{AsyncBufReadExt, BufReader, stdin};

use crate::{
    input,
    output::{Answer, Output, note},
    seat::{self, Seat},
    standings::Scoreboard,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server's address, such as localhost:7797
    url: ServerUrl,
    /// How many pace bots to add
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=limits::RACERS as i64))]
    bots: u8,
    /// How many bots to add that see no hidden card
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=limits::RACERS as i64))]
    honest_bots: u8,
    /// The bots' level: easy, medium or hard
    #[arg(long, default_value = "medium", value_parser = level)]
    level: BotLevel,
    /// 1, 2 or 4
    #[arg(long, conflicts_with_all = ["deal", "record"])]
    suits: Option<Suits>,
    /// Race on the deal with this code
    #[arg(long, value_name = "CODE", group = "source")]
    deal: Option<DealCode>,
    /// Race on the deal of the first game record in this file
    #[arg(long, value_name = "FILE", group = "source")]
    record: Option<PathBuf>,
    /// Race on today's daily deal
    #[arg(long, group = "source")]
    daily: bool,
    /// Race on a plain shuffle, which may not be winnable
    #[arg(long, group = "source", conflicts_with = "bots")]
    shuffle: bool,
    /// Race on a deal that is easy, medium, hard or expert, or fair: any of those
    #[arg(long, group = "source", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// The race's length at most
    #[arg(long, value_name = "SECONDS", value_parser = within(limits::TIME_LIMIT_SECS))]
    time_limit: Option<u32>,
    /// How long the rest may play on after the first win
    #[arg(long, value_name = "SECONDS", value_parser = within(limits::GRACE_SECS))]
    grace: Option<u32>,
    /// How far undo is allowed: unlimited, a number, or not-past-reveal
    #[arg(long, value_name = "RULE", value_parser = undo)]
    undo: Option<UndoRule>,
    /// How many complete runs finish the race: 1, 2, 4 or 8
    #[arg(long, value_name = "RUNS", value_parser = finish_line)]
    finish_runs: Option<u8>,
    /// Switch hints off in the app
    #[arg(long)]
    no_hints: bool,
    /// Let the app play out a routine ending for a racer who asks
    #[arg(long)]
    auto_finish: bool,
    /// How many races the series has [default: no end]
    #[arg(long, value_name = "RACES", value_parser = within(limits::SERIES_RACES))]
    series_races: Option<u32>,
    /// How long each race stays open to members who missed it
    #[arg(long, value_name = "SECONDS", value_parser = within(limits::OPEN_SECS))]
    stays_open: Option<u32>,
    /// Show watchers the cards on every board
    #[arg(long)]
    open_boards: bool,
    #[command(flatten)]
    seat: seat::Args,
}

fn level(text: &str) -> Result<BotLevel, &'static str> {
    let named = BotLevel::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(text));
    named.ok_or("the levels are easy, medium and hard")
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let grade =
        Difficulty::GRADES.iter().copied().find(|grade| grade.name().eq_ignore_ascii_case(text));
    (grade.or(text.eq_ignore_ascii_case("fair").then_some(Difficulty::Fair)))
        .ok_or("the difficulties are easy, medium, hard, expert and fair")
}

fn undo(text: &str) -> Result<UndoRule, &'static str> {
    match (text, text.parse()) {
        ("unlimited", _) => Ok(UndoRule::Unlimited),
        ("not-past-reveal", _) => Ok(UndoRule::NotPastReveal),
        (_, Ok(count @ ..=limits::ACTIONS_PER_RACE)) => Ok(UndoRule::Limited { count }),
        _ => Err("the rules are unlimited, a number up to 20000, and not-past-reveal"),
    }
}

fn finish_line(text: &str) -> Result<u8, &'static str> {
    let runs = text.parse().ok().filter(|runs| HouseRules::FINISH_LINES.contains(runs));
    runs.ok_or("a finish line is 1, 2, 4 or 8 runs")
}

fn within(allowed: std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*allowed.start())..=i64::from(*allowed.end()))
}

impl Args {
    fn settings(&self) -> anyhow::Result<Configure> {
        let deal = match (self.deal, &self.record) {
            (Some(code), _) => DealChoice::Code { code },
            (_, Some(file)) => {
                DealChoice::Record { record: Box::new(input::records(file)?.swap_remove(0).deal) }
            }
            _ if self.daily => DealChoice::Daily,
            _ if self.shuffle => DealChoice::Shuffle,
            _ => DealChoice::Winnable,
        };
        Ok(Configure {
            suits: self.suits,
            deal: Some(deal),
            time_limit_secs: self.time_limit,
            grace_secs: self.grace,
            undo: self.undo,
            finish_runs: self.finish_runs,
            hints: Some(!self.no_hints),
            auto_finish: self.auto_finish.then_some(true),
            series_races: self.series_races,
            open_secs: self.stays_open,
            difficulty: self.difficulty,
        })
    }
}

pub(crate) async fn run(args: Args, output: Output) -> anyhow::Result<Answer> {
    let settings = args.settings()?;
    let hello = Hello { role: Role::Watcher, ..args.seat.hello(None, "Host") };
    let mut seat = Seat::take(args.url, hello).await?;
    seat.client.request(&ClientMessage::Configure(settings));
    seat.client.request(&ClientMessage::OpenBoards { open: args.open_boards });
    for _ in 0..args.bots {
        seat.client.request(&ClientMessage::AddBot { level: args.level });
    }
    for _ in 0..args.honest_bots {
        seat.client.request(&ClientMessage::AddHonestBot { level: args.level });
    }
    let link = seat.client.invites().into_iter().next().context("the server named no room")?;
    output.print(&json!({ "link": link, "room": link.room }), || link.to_string())?;
    note("Share that link. Press Enter to start a race, or Ctrl-C to leave.");

    let mut scoreboard = Scoreboard::new(output);
    let mut keys = Some(BufReader::new(stdin()).split(b'\n'));
    let mut started = false;
    // With no keyboard left, it sees its last race out, or lets someone else start the first.
    while !(seat.race_is_over() && (args.seat.once || keys.is_none())) {
        tokio::select! {
            stays = seat.stays() => if !stays? { break },
            Some(line) = async { Some(keys.as_mut()?.next_segment().await) } => match line {
                Ok(Some(_)) => started |= seat.client.request(&ClientMessage::Start),
                Ok(None) | Err(_) => keys = None,
            },
        }
        if keys.is_none() && (!started || seat.refusals > 0) {
            hand_over(&mut seat);
        }
        scoreboard.show(&seat.client)?;
    }
    seat.client.leave().await;
    Ok(Answer::Yes)
}

fn hand_over(seat: &mut Seat) {
    let session = seat.client.session();
    let mut members =
        session.room().filter(|_| session.is_host()).into_iter().flat_map(|room| &room.members);
    if let Some(person) =
        members.find(|member| !member.bot && !member.away && member.role == Role::Racer)
    {
        seat.client.request(&ClientMessage::HandOver { player: person.id });
    }
}
