//! A race as a file. Once it has settled, the room makes that once, and the store serves it.

use spider_engine::HouseRules;
use spider_protocol::{Entry, Export, Standing};

use super::{race::Race, racer::Racer, standings::standings};
use crate::journal::format::Terms;

pub(crate) fn export(race: &Race) -> Export {
    Export {
        deal: race.terms.dealt.source.deal(),
        entries: in_order(race).map(|it| entry(race, it)).collect(),
    }
}

/// One page of the export of a race that is still open. Each is one racer's line, so
/// the count of pages changes whenever the file does.
pub(crate) fn provisional_page(race: &Race, page: u32) -> Option<String> {
    let entry = Entry { provisional: true, ..entry(race, in_order(race).nth(page as usize)?) };
    Some(Export { deal: race.terms.dealt.source.deal(), entries: vec![entry] }.to_string())
}

fn in_order(race: &Race) -> impl Iterator<Item = (&Racer, Standing)> {
    let mut placed: Vec<_> = race.racers.iter().zip(standings(race, |_| false)).collect();
    placed.sort_by_key(|(_, row)| row.place);
    placed.into_iter()
}

fn entry(race: &Race, (racer, row): (&Racer, Standing)) -> Entry {
    let Terms { id, settings, dealt, entrants, began, .. } = &race.terms;
    let rules = HouseRules::from(settings.rules);
    let entrant = entrants.iter().find(|entrant| entrant.id == racer.id);
    Entry {
        race: Some(*id),
        player: Some(racer.id),
        name: Some(row.name),
        bot: racer.bot,
        colour: entrant.and_then(|it| it.colour),
        level: entrant.and_then(|it| it.level).map(Into::into),
        honest: dealt.honest.contains_key(&racer.id),
        place: Some(row.place),
        status: Some(row.status),
        code: dealt.source.code(),
        commitment: race.commitment,
        finish_runs: Some(rules.finish_runs),
        undo: Some(rules.undo),
        began: *began,
        day: race.day(),
        provisional: false,
        late: racer.late,
        newcomer: racer.newcomer,
        ending: race.ended.map(|end| end.ending.into()),
        ended_ms: race.ended.map(|end| end.at),
        start_ms: racer.attempt.start(),
        moves: racer.attempt.moves().into(),
        times_ms: racer.attempt.times().into(),
    }
}
