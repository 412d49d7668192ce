//! Every limit, in one place. `docs/limits.md` says what happens past each.

use std::{ops::RangeInclusive, time::Duration};

/// The size of a message from a client. The largest, a deal given as a record, is about 500 bytes.
pub const CLIENT_MESSAGE_BYTES: usize = 4096;
/// The size of a message from a server. The largest is a snapshot of a very long game.
pub const SERVER_MESSAGE_BYTES: usize = 512 << 10;
/// How deeply maps and arrays may nest in a message.
pub const MESSAGE_DEPTH: usize = 12;

/// The length of a name, in characters as a reader counts them.
pub const NAME_CHARS: usize = 20;
/// The length of other text that is shown to players, counted likewise.
pub const TEXT_CHARS: usize = 300;
/// The length of a password, in bytes.
pub const PASSWORD_BYTES: usize = 256;

/// Racers in a room, bots included.
pub const RACERS: usize = 32;
/// Watchers in a room.
pub const WATCHERS: usize = 200;
/// Removed players that a room remembers, in order to refuse them.
pub const REMOVED_SEATS: usize = 256;
/// Moves, deals and undos by one player in one race.
pub const ACTIONS_PER_RACE: u32 = 20_000;
/// A race's time limit, in seconds.
pub const TIME_LIMIT_SECS: RangeInclusive<u32> = 1..=4 * 3600;
/// How long the rest may play on after the first win, in seconds.
pub const GRACE_SECS: RangeInclusive<u32> = 0..=4 * 3600;

/// Moves that a client keeps while it waits for the server.
pub const UNANSWERED_MOVES: usize = 100;
/// Messages waiting to be sent to one client, or to be read by one.
pub const QUEUED_MESSAGES: usize = 512;

/// The time from Start to the cards.
pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long changes to standings and presence are gathered into one message.
pub const BATCH: Duration = Duration::from_millis(80);
/// How long a host may be away before someone who is present takes over.
pub const HOST_AWAY: Duration = Duration::from_secs(60);
/// How long a seat is held for someone who is away, except in a race that they are running.
pub const SEAT_AWAY: Duration = Duration::from_secs(60 * 60);

/// The time that a new connection has for its request, and then again for its `hello`.
pub const HANDSHAKE: Duration = Duration::from_secs(10);
/// The silence after which a server pings a client. After as long again, it drops the client.
pub const QUIET: Duration = Duration::from_secs(10);
/// How long one side waits for its last messages to reach the other.
pub const FAREWELL: Duration = Duration::from_secs(1);
