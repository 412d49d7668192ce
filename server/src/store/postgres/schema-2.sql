-- It keeps every table and function of version 1, so a node of version 0.1.0 goes on running.

-- When a sweep first saw that it was damaged.
ALTER TABLE rooms ADD COLUMN damaged timestamptz;
CREATE INDEX ON rooms (damaged) WHERE state = 'damaged';

-- Readings of the nodes' clocks, in seconds since 1970. See calendar.rs.
CREATE TABLE calendar (trusted bigint NOT NULL, jumped_to bigint, latest bigint NOT NULL);
INSERT INTO calendar
SELECT time, NULL, time
FROM (
    SELECT floor(extract(epoch FROM coalesce(max(ended), now())))::bigint AS time FROM exports
) AS newest;

-- A clock that is behind must not make a race look old.
CREATE FUNCTION dated() RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT greatest(now(), (SELECT to_timestamp(trusted) FROM calendar))
$$;
ALTER TABLE exports ALTER COLUMN ended SET DEFAULT dated();

-- One room's write, beside the group commits: it does not lock the node. Says whether it is stored.
CREATE FUNCTION append_large(
    node bigint, wanted text, wanted_epoch bigint, page_number bigint, page_time bigint,
    body bytea, fate text,
    races bigint[], export_pages integer[], counts integer[], texts bytea[]
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    own rooms;
BEGIN
    -- The lock puts a claim, or a retry, behind a try that is still under way.
    SELECT * INTO own FROM rooms WHERE code = wanted AND epoch = wanted_epoch FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    ELSIF EXISTS (SELECT FROM pages WHERE room = wanted AND number >= page_number) THEN
        RETURN true;
    ELSIF NOT EXISTS (
        SELECT FROM nodes WHERE id = node AND id = own.owner AND lease_until >= clock_timestamp()
    ) THEN
        RETURN false;
    END IF;

    INSERT INTO pages VALUES (wanted, page_number, page_time, body);
    INSERT INTO exports (room, race, page, pages, bytes)
    SELECT wanted, * FROM unnest(races, export_pages, counts, texts);
    IF fate IS NOT NULL THEN
        DELETE FROM pages WHERE room = wanted AND number < page_number;
        UPDATE rooms SET state = fate, owner = CASE fate WHEN 'awake' THEN node END
        WHERE code = wanted;
    END IF;
    RETURN true;
END $$;

-- How each race came out, and each finished season. They are sealed like pages of a journal.
CREATE TABLE records (
    room text NOT NULL,
    kind text NOT NULL,
    number bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (room, kind, number)
);

-- Deleted rooms whose history is still to be cleared away. Their codes are not given out.
CREATE TABLE unlisted (code text PRIMARY KEY);

-- The hash of the key that `owner-link` last made for a room.
CREATE TABLE owner_keys (room text PRIMARY KEY, hash bytea NOT NULL, until timestamptz NOT NULL);

-- When it fell asleep, and so how long it is kept.
ALTER TABLE rooms ADD COLUMN visited timestamptz NOT NULL DEFAULT now();
ALTER TABLE rooms ADD COLUMN has_raced boolean NOT NULL DEFAULT false;
-- Each room of version 1 wakes once, to make records of its races before their exports are swept.
UPDATE rooms SET state = 'awake' WHERE state = 'asleep' AND owner IS NULL;
CREATE INDEX ON rooms (code) WHERE state = 'awake' OR owner IS NOT NULL;
CREATE INDEX ON rooms (has_raced, visited) WHERE state = 'asleep';

CREATE FUNCTION note_visit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.visited = dated();
    NEW.has_raced = EXISTS (SELECT FROM records WHERE room = NEW.code)
        OR EXISTS (SELECT FROM exports WHERE room = NEW.code);
    RETURN NEW;
END $$;
CREATE TRIGGER falls_asleep BEFORE INSERT OR UPDATE OF state ON rooms
FOR EACH ROW WHEN (NEW.state = 'asleep') EXECUTE FUNCTION note_visit();

-- Version 1's functions call it to delete a room with its last race. Only a sweep deletes one now.
CREATE OR REPLACE FUNCTION drop_spent(codes text[]) RETURNS void LANGUAGE plpgsql AS 'BEGIN END';

-- Deletes those of some rooms that no node has, and counts them. Their history is left for sweeps.
CREATE FUNCTION unlist(codes text[]) RETURNS bigint LANGUAGE sql AS $$
    WITH gone AS (
        DELETE FROM rooms WHERE code = ANY (codes) AND owner IS NULL AND state <> 'awake'
        RETURNING code
    ), journals AS (
        DELETE FROM pages USING gone WHERE room = code
    ), keys AS (
        DELETE FROM owner_keys USING gone WHERE room = code
    ), noted AS (
        INSERT INTO unlisted SELECT code FROM gone ON CONFLICT DO NOTHING
    )
    SELECT count(*) FROM gone
$$;

-- The rest of a write, in the statement that appends its page. It can be repeated.
CREATE FUNCTION finish_append(
    codes text[], kinds text[], numbers bigint[], bodies bytea[], deleted text[]
) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF codes <> '{}' THEN
        INSERT INTO records SELECT * FROM unnest(codes, kinds, numbers, bodies) ON CONFLICT DO NOTHING;
    END IF;
    IF deleted <> '{}' THEN
        PERFORM unlist(deleted);
    END IF;
    RETURN true;
END $$;

-- Adds or replaces a record, and its race's export if that is given and has not been swept. Says
-- whether the room is still this epoch's.
CREATE FUNCTION rewrite(
    wanted text, wanted_epoch bigint, record_kind text, record_number bigint, body bytea, texts bytea[]
) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM rooms WHERE code = wanted AND epoch = wanted_epoch FOR SHARE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    INSERT INTO records VALUES (wanted, record_kind, record_number, body)
    ON CONFLICT (room, kind, number) DO UPDATE SET bytes = body;
    IF texts <> '{}' THEN
        INSERT INTO exports
        SELECT wanted, race, new.page - 1, cardinality(texts), ended, new.bytes
        FROM exports, unnest(texts) WITH ORDINALITY AS new (bytes, page)
        WHERE room = wanted AND race = record_number AND exports.page = 0
        ON CONFLICT (room, race, page) DO UPDATE SET pages = excluded.pages, bytes = excluded.bytes;
        DELETE FROM exports WHERE room = wanted AND race = record_number AND page >= cardinality(texts);
    END IF;
    RETURN true;
END $$;

-- One step of a sweep. Its arguments and results are those of `Sweep` and `Swept` in interface.rs.
CREATE FUNCTION sweep_step(
    races_before timestamptz, rooms_before timestamptz, unraced_before timestamptz,
    surplus bigint, most bigint,
    OUT races bigint, OUT surplus_races bigint, OUT surplus_bytes bigint,
    OUT old_rooms bigint, OUT damaged_rooms bigint, OUT has_cleared boolean
) LANGUAGE plpgsql AS $$
DECLARE
    codes text[];
    oldest record;
BEGIN
    WITH old AS (
        DELETE FROM exports WHERE (room, race) IN (
            SELECT room, race FROM exports WHERE ended <= races_before AND page = 0
            ORDER BY ended LIMIT most
        )
        RETURNING page
    )
    SELECT count(*) INTO races FROM old WHERE page = 0;

    surplus_races = 0;
    surplus_bytes = 0;
    FOR oldest IN SELECT room, race FROM exports WHERE page = 0 ORDER BY ended, race LIMIT most LOOP
        EXIT WHEN races > 0 OR surplus_bytes >= surplus;
        WITH gone AS (
            DELETE FROM exports WHERE room = oldest.room AND race = oldest.race RETURNING bytes
        )
        SELECT surplus_bytes + coalesce(sum(octet_length(bytes)), 0) INTO surplus_bytes FROM gone;
        surplus_races = surplus_races + 1;
    END LOOP;

    old_rooms = unlist(ARRAY(
        SELECT code FROM rooms
        WHERE state = 'asleep' AND owner IS NULL
            AND (has_raced AND visited <= rooms_before OR NOT has_raced AND visited <= unraced_before)
        LIMIT most
    ));
    UPDATE rooms SET damaged = dated() WHERE state = 'damaged' AND damaged IS NULL;
    damaged_rooms = unlist(ARRAY(
        SELECT code FROM rooms WHERE state = 'damaged' AND damaged <= rooms_before LIMIT most
    ));

    codes = ARRAY(SELECT code FROM unlisted LIMIT 3 * most);
    has_cleared = codes <> '{}';
    DELETE FROM exports
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM exports WHERE room = ANY (codes) LIMIT 10 * most));
    DELETE FROM records
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM records WHERE room = ANY (codes) LIMIT 10 * most));
    DELETE FROM unlisted WHERE code = ANY (codes)
        AND NOT EXISTS (SELECT FROM exports WHERE room = code)
        AND NOT EXISTS (SELECT FROM records WHERE room = code);

    DELETE FROM nodes
    WHERE lease_until < now() - interval '1 hour' AND NOT EXISTS (SELECT FROM rooms WHERE owner = id);
END $$;
