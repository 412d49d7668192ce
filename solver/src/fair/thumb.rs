//! Rules of thumb, which a player's search follows beside the chance of winning.
//!
//! The chance alone is a poor guide. It hardly falls for a mess that can still be tidied, and
//! hardly moves in a game that is as good as won.

use super::{
    features::{FEATURES, GAPS, HEAD, LAST, LENGTH, NEEDS, PLACES, SHAPE, STAGE, TURNED, WANTED},
    network::{Network, ONE, STAGES, Sum, THUMB},
    stack::Footing,
};

/// The first of a column's face-down cards cost most.
const FACE_DOWN: [i16; 6] = [0, -39, -70, -99, -126, -153];
const COLUMN: i16 = 50;

/// A network that knows only these rules.
pub(super) fn rules_of_thumb() -> Network {
    let mut rows = vec![Sum::ZERO; FEATURES + STAGES];
    let mut set = |(feature, merit): (usize, i16)| rows[feature].0[THUMB] = merit;
    let footing = |footing: i16| [-25, -26, -37, -17][footing as usize];
    let is_settled = |on, rank| on == Footing::Table as i16 && rank == 12;
    HEAD.map(|[on, rank]| if is_settled(on, rank) { -5 } else { footing(on) - (rank - 6) / 2 })
        .for_each(&mut set);
    LENGTH.map(|[_, links]| links * links / 4).for_each(&mut set);
    NEEDS.map(|[placed, scarcity]| 3 * (1 - placed) * (scarcity - 3)).for_each(&mut set);
    SHAPE.map(|[face_down, ..]| COLUMN + FACE_DOWN[face_down as usize]).for_each(&mut set);
    LAST.map(|[_, rank]| if rank == 0 { -11 } else { 0 }).for_each(&mut set);
    WANTED.map(|[_, unseen]| -4 * unseen).for_each(&mut set);
    TURNED.map(|[face_down]| COLUMN + 22 + FACE_DOWN[face_down as usize]).for_each(&mut set);
    GAPS.map(|[gaps]| 100 * gaps + 12 * gaps.min(1)).for_each(&mut set);
    PLACES.map(|[turned, eighths]| 9 * turned * (eighths - 4)).for_each(&mut set);
    STAGE.map(|[_, runs]| 60 * runs).for_each(&mut set);
    Network { rows, calibration: [0, ONE as i16] }
}
