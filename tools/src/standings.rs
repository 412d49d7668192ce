//! Live standings in a terminal.

use std::{
    io,
    time::{Duration, Instant},
};

use console::{Alignment, Term, pad_str};
use serde::Serialize;
use spider_engine::{DealCode, MAX_PROGRESS};
use spider_protocol::{
    Ending, Member, Name, PlayerId, RaceId, RaceTime, RacerStatus, Role, Series, Standing,
};
use spider_transport::Client;

use crate::output::Output;

/// How often a race is printed where it can't be redrawn in place.
const LOG_EVERY: Duration = Duration::from_secs(1);
const BAR_WIDTH: usize = 14;

#[derive(Serialize)]
struct Line<'a> {
    race: RaceId,
    /// Only in the results, like `code`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<DealCode>,
    standings: Vec<Row<'a>>,
}

/// Unlike a row on the wire, it always has every key.
#[derive(Serialize)]
struct Row<'a> {
    player: PlayerId,
    name: &'a Name,
    bot: bool,
    place: u8,
    won: bool,
    status: RacerStatus,
    time_ms: Option<RaceTime>,
    runs: u8,
    progress: u8,
    score: i32,
    moves: u32,
    undos: u32,
    stock: u8,
}

impl<'a> From<&'a Standing> for Row<'a> {
    fn from(row: &'a Standing) -> Self {
        Self {
            player: row.player,
            name: &row.name,
            bot: row.bot,
            place: row.place,
            won: row.has_finished(),
            status: row.status,
            time_ms: row.time_ms,
            runs: row.runs,
            progress: row.progress,
            score: row.score,
            moves: row.moves,
            undos: row.undos,
            stock: row.stock,
        }
    }
}

pub(crate) struct Scoreboard {
    output: Output,
    terminal: Term,
    shown: String,
    /// When a running race was last shown, if that is what is on the screen.
    race_shown_at: Option<Instant>,
}

impl Scoreboard {
    pub(crate) fn new(output: Output) -> Self {
        Self { output, terminal: Term::stdout(), shown: String::new(), race_shown_at: None }
    }

    /// For when standard output has something else to carry.
    pub(crate) fn on_standard_error(self) -> Self {
        Self { terminal: Term::stderr(), ..self }
    }

    /// Prints the room's state if it has changed.
    pub(crate) fn show(&mut self, client: &Client) -> io::Result<()> {
        let session = client.session();
        let running = session.race().filter(|_| session.results().is_none());
        let in_place = self.terminal.is_term() && !self.output.json;
        let too_soon = self.race_shown_at.is_some_and(|at| at.elapsed() < LOG_EVERY);
        if running.is_some() && too_soon && !in_place && !self.output.json {
            return Ok(());
        }
        let Some(text) = self.render(client)?.filter(|text| *text != self.shown) else {
            return Ok(());
        };
        if in_place && self.race_shown_at.is_some() {
            self.terminal.clear_last_lines(self.shown.lines().count())?;
        }
        self.terminal.write_line(&text)?;
        self.shown = text;
        self.race_shown_at = running.map(|_| Instant::now());
        Ok(())
    }

    fn render(&self, client: &Client) -> io::Result<Option<String>> {
        let session = client.session();
        let (rows, results) = (session.standings(), session.results());
        let race =
            results.map(|results| results.race).or(session.race()).filter(|_| !rows.is_empty());
        if self.output.json {
            let Some(race) = race else { return Ok(None) };
            let (ending, code) = (results.map(|it| it.ending), results.and_then(|it| it.code));
            let line = Line { race, ending, code, standings: rows.iter().map(Row::from).collect() };
            return Ok(Some(serde_json::to_string(&line)?));
        }
        let Some(room) = session.room() else { return Ok(None) };
        let heading = match (results, &room.race) {
            (Some(results), _) => {
                let code =
                    results.code.map(|code| format!(" The deal was {code}.")).unwrap_or_default();
                let check =
                    session.fairness().map(|check| format!("\n{check}")).unwrap_or_default();
                format!(
                    "Race {}: {}.{code}{check}{}",
                    results.race,
                    results.ending,
                    series(session.series())
                )
            }
            (None, Some(race)) => {
                let time = client.race_time().unwrap_or_default();
                let paused = if session.is_paused() { ", paused" } else { "" };
                format!(
                    "Race {}, {time} of {}{paused}, {}",
                    race.clock.race, race.ends_at_ms, race.deal
                )
            }
            (None, None) => return Ok(Some(lobby(&room.members))),
        };
        Ok(race.map(|_| format!("\n{heading}\n{}", table(rows))))
    }
}

fn series(series: &Series) -> String {
    let rows: Vec<_> =
        series.rows.iter().map(|row| format!("{} {}", row.name, row.points)).collect();
    if series.races > 1 {
        format!("\nAfter {} races: {}", series.races, rows.join(", "))
    } else {
        String::new()
    }
}

fn lobby(members: &[Member]) -> String {
    let racers = members.iter().filter(|member| member.role == Role::Racer);
    let racers: Vec<_> = racers
        .map(|member| format!("{}{}", member.name, if member.ready { " (ready)" } else { "" }))
        .collect();
    if racers.is_empty() {
        "No racers yet.".into()
    } else {
        format!("Racers: {}", racers.join(", "))
    }
}

fn table(rows: &[Standing]) -> String {
    let name_of = |row: &Standing| console::measure_text_width(row.name.as_str());
    let width = rows.iter().map(name_of).max().unwrap_or(0).max(4);
    let line = |row: &Standing| {
        let Standing { place, runs, progress, score, moves, stock, .. } = row;
        let name = pad_str(row.name.as_str(), width, Alignment::Left, None);
        let bar = "█".repeat(
            BAR_WIDTH * usize::from(*progress.min(&MAX_PROGRESS)) / usize::from(MAX_PROGRESS),
        );
        let status = match (row.status, row.time_ms) {
            (_, Some(time)) => format!("{time:#}"),
            (RacerStatus::GaveUp, _) => "gave up".into(),
            (RacerStatus::Stuck, _) => "stuck".into(),
            (RacerStatus::Away, _) => "away".into(),
            _ => String::new(),
        };
        let line = format!(
            "{place:>2}  {name}  {runs:>4}  {bar:░<BAR_WIDTH$} {progress:>3}  \
             {score:>5}  {moves:>5}  {stock:>5}  {status}"
        );
        line.trim_end().to_owned()
    };
    let heading =
        format!(" #  {:width$}  Runs  {:BAR_WIDTH$}      Score  Moves  Stock", "Name", "Progress");
    [heading].into_iter().chain(rows.iter().map(line)).collect::<Vec<_>>().join("\n")
}
