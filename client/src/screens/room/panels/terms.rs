use spider_protocol::RaceInfo;

use crate::{
    screens::controls,
    words::{self, race_title},
};

/// A late attempt also says which race it is at.
pub(crate) fn terms(race: &RaceInfo) -> String {
    let terms = controls::terms(&words::deal(race.deal), race.rules);
    if race.late { format!("{} · {terms}", race_title(race.clock.race, race.day)) } else { terms }
}
