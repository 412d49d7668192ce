//! The limits that only the server knows. `docs/limits.md` says what happens past each.

use std::time::Duration;

use spider_protocol::limits::{Rate, SERVER_MESSAGE_BYTES};

const fn rate(burst: u32, every_ms: u64) -> Rate {
    Rate { burst, every: Duration::from_millis(every_ms) }
}

/// The size of one page of an export.
pub(crate) const EXPORT_PAGE_BYTES: usize = 60 << 10;
/// The size of an HTTP request's head.
pub(crate) const REQUEST_BYTES: usize = 32 << 10;
/// Lasting members of a room.
pub(crate) const MEMBERS: usize = 500;
/// Tokens that lead to one member. One more takes the place of the longest unused.
pub(crate) const DEVICES: usize = 10;
/// Claims that wait for a host in one room.
pub(crate) const CLAIMS: usize = 20;
/// How long a claim waits.
pub(crate) const CLAIM_WAITS: Duration = Duration::from_hours(30 * 24);
/// How long the link from `owner-link` works.
pub(crate) const OWNER_LINK_LASTS: Duration = Duration::from_hours(1);
/// Races in one room's history.
pub(crate) const RACES: u32 = 100_000;
/// The moves of all the attempts at one room's open races. Any more close the largest.
pub(crate) const OPEN_MOVES: usize = 200_000;
/// Late attempts under way in one room.
pub(crate) const ATTEMPTS: usize = 32;
/// Settled races that a room holds for those who are looking at their results.
pub(crate) const SETTLED_RACES: usize = 4;
/// Races of which one member has unread news.
pub(crate) const NEWS: usize = 10;
/// Monthly tables of a room's daily.
pub(crate) const MONTHS: usize = 12;
/// Look-ups that one room has waiting.
pub(crate) const LOOK_UPS: usize = 100;
/// Members in one answer to a look-up.
pub(crate) const MEMBERS_A_PAGE: usize = 100;
/// Races in one.
pub(crate) const RACES_A_PAGE: u32 = 20;
/// Seasons in one.
pub(crate) const SEASONS_A_PAGE: u32 = 10;
/// One item in a file of rooms. The largest is a room in the middle of the longest race.
pub(crate) const MOVING_ITEM_BYTES: u64 = 64 << 20;
/// Removed players whose tokens a room remembers after it has dropped them as members.
pub(crate) const REMOVED_SEATS: usize = 256;

/// Connections to a server, unless it is configured otherwise.
pub(crate) const CONNECTIONS: usize = 20_000;
/// Open rooms on a server, unless it is configured otherwise.
pub(crate) const ROOMS: usize = 5000;
/// `WebSockets` from one address: enough for a full room, watchers included, behind one router.
pub(crate) const CONNECTIONS_PER_ADDRESS: usize = 300;
/// More `WebSockets` from one address, for racers who return to their seats.
pub(crate) const SPARE_CONNECTIONS_PER_ADDRESS: usize = 64;
/// Plain HTTP connections from one address. A browser opens up to six.
pub(crate) const REQUESTS_PER_ADDRESS: usize = 400;
/// Open rooms that were opened from one address.
pub(crate) const ROOMS_PER_ADDRESS: usize = 64;
/// Addresses whose past use a server remembers.
pub(crate) const ADDRESSES: usize = 100_000;

/// `hello`s from one address.
pub(crate) const HELLO_RATE: Rate = rate(600, 100);
/// More `hello`s from one address, for racers who return to their seats.
pub(crate) const RACER_HELLO_RATE: Rate = rate(600, 20);
/// Wrong codes and wrong passwords from one address.
pub(crate) const GUESS_RATE: Rate = rate(60, 10_000);
/// Illegal moves by one player that are answered with the whole board.
pub(crate) const BOARD_RATE: Rate = rate(10, 1000);
/// Lines of chat from all of a room's watchers together.
pub(crate) const WATCHER_CHAT_RATE: Rate = rate(40, 200);

/// Bytes waiting to be sent to one client.
pub(crate) const QUEUED_BYTES: usize = 2 * SERVER_MESSAGE_BYTES;
/// Messages and writes that one room holds while it waits for the store.
pub(crate) const HELD_MESSAGES: usize = 20_000;

/// How long changes to places, runs, status and presence are gathered into one message.
pub(crate) const BATCH: Duration = Duration::from_millis(90);
/// How long the other figures of the standings wait for a message to go with.
pub(crate) const FIGURES_BATCH: Duration = Duration::from_millis(490);
/// How long changes to the boards that watchers see are gathered.
pub(crate) const BOARD_BATCH: Duration = Duration::from_millis(250);
/// How long the coming and going of watchers is gathered.
pub(crate) const WATCHER_BATCH: Duration = Duration::from_secs(1);
/// How long a host may be away before someone who is present takes over.
pub(crate) const HOST_AWAY: Duration = Duration::from_secs(60);
/// How long a seat is held for someone who is away, except in a race that they are running.
pub(crate) const SEAT_AWAY: Duration = Duration::from_secs(60 * 60);
/// How long a replay is kept, unless the server is configured otherwise.
pub(crate) const KEEP_REPLAYS: Duration = Duration::from_hours(30 * 24);
/// How long a room is kept after its last visit, likewise.
pub(crate) const KEEP_ROOMS: Duration = Duration::from_hours(365 * 24);
/// The longest that a room which never had a race is kept after its last visit.
pub(crate) const KEEP_UNRACED: Duration = Duration::from_hours(30 * 24);

/// The life of a plain HTTP connection: enough to fetch the browser client over a slow link.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(300);
/// How long a commit may take before the store counts as failing.
pub(crate) const SLOW_COMMIT: Duration = Duration::from_secs(3);

/// The moves past which a room's write takes too long to seal on a thread that other rooms share.
pub(crate) const LARGE_DRAFT_MOVES: usize = 2000;
