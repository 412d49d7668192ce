//! What a member is told of a room's history.

use std::cmp::Reverse;

use spider_engine::Suits;
use spider_protocol::{
    BotLevel, Found, HeadStart, MemberRow, PlayerId, Problem, ProblemCode, Profile, Rival, Season,
    Tally,
};
use spider_racing::{Career, Course, Finish, Ledger, Performance, Rivalry};

use super::records::Records;
use crate::{
    journal::{
        Kept,
        format::{Member, Outcome, RaceRecord, RecordRow, Roster, SeasonRecord},
    },
    limits,
    room::Question,
};

/// Head starts are proposed in steps of this many seconds.
const HEAD_START_STEP: u32 = 5;

pub(super) fn add_race(ledger: &mut Ledger, race: &RaceRecord) {
    let people = || race.rows.iter().filter(|row| !row.bot && row.has_moved);
    let first_start = people().map(|row| row.start).min().unwrap_or_default();
    let performance = |row: &RecordRow| Performance {
        player: row.player.0,
        place: row.place,
        wait: row.start.since(first_start),
        progress: row.progress,
        finish: match row.outcome {
            Some(Outcome::Finished(at)) => Finish::Reached(at.since(row.start)),
            Some(Outcome::GaveUp | Outcome::Stuck) => Finish::Stopped,
            None => Finish::CutOff(row.stopped.since(row.start)),
        },
    };
    let course = Course { suits: race.deal.suits, finish_runs: race.finish_runs };
    ledger.add(course, &people().map(performance).collect::<Vec<_>>());
}

pub(super) fn members(roster: &Roster, ledger: &Ledger, after: Option<PlayerId>) -> Found {
    let mut people = roster.members.iter().filter(|&(&id, it)| Some(id) > after && !it.is_bot);
    let page = people.by_ref().take(limits::MEMBERS_A_PAGE);
    let members = page.map(|(&id, member)| member_row(roster, ledger, id, member)).collect();
    Found::Members { members, more: people.next().is_some() }
}

pub(super) fn profile(
    roster: &Roster,
    ledger: &Ledger,
    player: PlayerId,
) -> Result<Found, Problem> {
    let member = roster.member(player).ok_or(ProblemCode::NoSuchPlayer)?;
    let newcomer = Career::default();
    let career = ledger.career(player.0).unwrap_or(&newcomer);
    let tally = |suits| {
        let spider_racing::Tally { races, wins, best } = career.tally(suits);
        (races > 0).then(|| Tally { suits, races, wins, best_ms: best.map(Into::into) })
    };
    let rival = |(other, Rivalry { ahead, behind })| {
        let player = PlayerId(other);
        Some(Rival { player, name: roster.member(player)?.name.clone(), ahead, behind })
    };
    let mut rivals: Vec<_> = career.rivals().filter_map(rival).collect();
    rivals.sort_by_key(|rival| Reverse(rival.ahead + rival.behind));
    rivals.truncate(limits::RACERS);
    Ok(Found::Profile(Box::new(Profile {
        member: member_row(roster, ledger, player, member),
        tallies: Suits::ALL.iter().copied().filter_map(tally).collect(),
        rivals,
        form: career.form().collect(),
    })))
}

fn member_row(roster: &Roster, ledger: &Ledger, player: PlayerId, member: &Member) -> MemberRow {
    MemberRow {
        player,
        name: member.name.clone(),
        colour: member.colour,
        rank: roster.rank(player),
        removed: member.is_removed,
        last_seen: member.last_seen,
        rating: ledger.career(player.0).and_then(Career::rating),
    }
}

pub(super) fn even(Question { racers, settings, .. }: &Question, ledger: &Ledger) -> Found {
    let course = Course { suits: settings.suits, finish_runs: settings.rules.finish_runs };
    let whole_game = BotLevel::Medium.target(course.suits);
    let typical = whole_game * course.finish_runs.into() / spider_engine::RUNS_TO_WIN as u32;
    let players: Vec<_> = racers.iter().map(|player| player.0).collect();
    let leads = ledger.even_head_starts(&players, course, typical);
    let head_starts = racers.iter().zip(leads).map(|(&player, lead)| {
        let steps = (lead / HEAD_START_STEP).as_secs_f64().round() as u32;
        HeadStart { player, secs: (steps * HEAD_START_STEP).min(*limits::HEAD_START_SECS.end()) }
    });
    Found::Even { head_starts: head_starts.collect() }
}

pub(super) fn seasons(page: &Records<SeasonRecord>, roster: &Roster) -> Found {
    let season = |season: &SeasonRecord| Season {
        number: season.number(),
        ended: season.ended,
        table: season.table.to_wire(roster),
    };
    Found::Seasons { seasons: page.kept.iter().map(season).collect(), more: page.rest.is_some() }
}
