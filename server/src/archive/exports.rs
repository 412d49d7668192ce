use spider_protocol::{Problem, ProblemCode, RaceId, RoomCode};

use crate::{
    journal::Writer,
    store::{self, Store},
};

/// A page of a race's export, and how many pages it has.
pub(crate) async fn read_export(
    writer: &Writer,
    room: RoomCode,
    race: RaceId,
    page: u32,
) -> Result<(String, u32), Problem> {
    let found = writer.ask(move |store, _| store.export(room, race, page)).await?;
    Ok(found.ok_or(ProblemCode::NoSuchRace)?)
}

/// Which of these races have lost their exports.
pub(crate) async fn find_swept(writer: &Writer, room: RoomCode, races: Vec<RaceId>) -> Vec<RaceId> {
    let swept = writer.ask(move |store, _| {
        let kept = store.exported(room, &races)?;
        Ok(races.into_iter().filter(|race| !kept.contains(race)).collect())
    });
    swept.await.unwrap_or_default()
}

/// `None` if it has been swept, even in the middle of this.
pub(crate) fn whole_export(
    store: &dyn Store,
    room: RoomCode,
    race: RaceId,
) -> store::Result<Option<String>> {
    let (mut text, mut page, mut pages) = (String::new(), 0, 1);
    while page < pages {
        let Some((part, count)) = store.export(room, race, page)? else { return Ok(None) };
        text += &part;
        (page, pages) = (page + 1, count);
    }
    Ok(Some(text))
}
