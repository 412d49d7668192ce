CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL CHECK (state IN ('awake', 'asleep', 'damaged')),
    -- The number of the page that holds its whole state. Earlier ones no longer count.
    first_page INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each room's journal: its whole state, and then the events since.
CREATE TABLE pages (
    room TEXT NOT NULL,
    number INTEGER NOT NULL,
    uptime_ms INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- The latest pages of events, in the order in which they came. Appending them here touches one
-- block of the file for a whole commit, not one for each room. They move to `pages` in bulk.
CREATE TABLE recent (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    number INTEGER NOT NULL,
    uptime_ms INTEGER NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

-- Finished races: the text of each export, cut into pages and compressed with zlib.
CREATE TABLE exports (
    room TEXT NOT NULL,
    race INTEGER NOT NULL,
    page INTEGER NOT NULL,
    pages INTEGER NOT NULL,
    ended_unix_secs INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (room, race, page)
) STRICT;
CREATE INDEX exports_by_age ON exports (ended_unix_secs);

CREATE TABLE heartbeat (uptime_ms INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (0);
