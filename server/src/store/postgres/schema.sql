-- A node serves rooms for as long as its lease lasts. One that has lost it returns as a new row.
CREATE TABLE nodes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address text NOT NULL,
    lease_until timestamptz NOT NULL,
    uptime_ms bigint NOT NULL DEFAULT 0,
    last_commit bigint NOT NULL DEFAULT 0
);

CREATE TABLE rooms (
    code text PRIMARY KEY,
    state text NOT NULL CHECK (state IN ('awake', 'asleep', 'damaged')),
    owner bigint REFERENCES nodes,
    -- It grows with every claim, and fences every append.
    epoch bigint NOT NULL DEFAULT 1,
    -- The room's own time, less its owner's uptime.
    offset_ms bigint NOT NULL DEFAULT 0
);
CREATE INDEX ON rooms (owner);

CREATE TABLE pages (
    room text NOT NULL,
    number bigint NOT NULL,
    uptime_ms bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE exports (
    room text NOT NULL,
    race bigint NOT NULL,
    page integer NOT NULL,
    pages integer NOT NULL,
    ended timestamptz NOT NULL DEFAULT now(),
    bytes bytea NOT NULL,
    PRIMARY KEY (room, race, page)
);
CREATE INDEX ON exports (ended);

-- With this, a node proves to another that a connection is being passed on.
CREATE TABLE cluster_key (key text NOT NULL);
INSERT INTO cluster_key VALUES (gen_random_uuid());

-- Each function is called as one autocommit statement, so a node that freezes holds no lock.

-- Deletes those of some rooms that are asleep and have no races left to show.
CREATE FUNCTION drop_spent(codes text[]) RETURNS void LANGUAGE sql AS $$
    WITH spent AS (
        DELETE FROM rooms
        WHERE code = ANY (codes) AND state = 'asleep' AND owner IS NULL
            AND NOT EXISTS (SELECT FROM exports WHERE room = code)
        RETURNING code
    )
    DELETE FROM pages USING spent WHERE room = code
$$;

-- One group commit, which also renews the lease. Says whether it is stored.
CREATE FUNCTION append(
    node bigint, commit_number bigint, uptime bigint, lease_secs float8,
    codes text[], epochs bigint[], numbers bigint[], times bigint[], bodies bytea[], fates text[],
    export_codes text[], races bigint[], export_pages integer[], counts integer[], texts bytea[]
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    own nodes;
BEGIN
    -- The lock puts a retry behind any earlier try that is still under way. So an outcome that
    -- the node never heard of is read here, and nothing is ever written twice.
    SELECT * INTO own FROM nodes WHERE id = node FOR NO KEY UPDATE;
    IF NOT FOUND OR own.lease_until < clock_timestamp() THEN
        RETURN false;
    ELSIF own.last_commit >= commit_number THEN
        RETURN true;
    END IF;

    -- Without FOR SHARE, a claim could replay the journal while these pages were still in flight.
    PERFORM FROM rooms WHERE code = ANY (codes) FOR SHARE;
    IF EXISTS (
        SELECT FROM unnest(codes, epochs) AS wanted (code, epoch)
        WHERE NOT EXISTS (
            SELECT FROM rooms
            WHERE (rooms.code, rooms.epoch, rooms.owner) = (wanted.code, wanted.epoch, node)
        )
    ) THEN
        RETURN false;
    END IF;

    INSERT INTO pages SELECT * FROM unnest(codes, numbers, times, bodies);
    INSERT INTO exports (room, race, page, pages, bytes)
    SELECT * FROM unnest(export_codes, races, export_pages, counts, texts);
    IF array_remove(fates, NULL) <> '{}' THEN
        WITH whole AS (
            SELECT DISTINCT ON (code) * FROM unnest(codes, numbers, fates) AS page (code, number, fate)
            WHERE fate IS NOT NULL ORDER BY code, number DESC
        ), replaced AS (
            DELETE FROM pages USING whole WHERE room = whole.code AND pages.number < whole.number
        )
        UPDATE rooms SET state = fate, owner = CASE fate WHEN 'awake' THEN node END
        FROM whole WHERE rooms.code = whole.code AND (state <> fate OR fate = 'asleep');
        PERFORM drop_spent(codes);
    END IF;

    UPDATE nodes SET
        last_commit = commit_number,
        uptime_ms = greatest(uptime_ms, uptime),
        lease_until = clock_timestamp() + make_interval(secs => lease_secs)
    WHERE id = node;
    RETURN true;
END $$;

-- Gives the address of a room's owner if that lives, and otherwise makes the node its owner.
CREATE FUNCTION claim(wanted text, node bigint, uptime bigint)
RETURNS TABLE (address text, epoch bigint, offset_ms bigint) LANGUAGE plpgsql AS $$
DECLARE
    seen rooms;
    holder nodes;
BEGIN
    LOOP
        SELECT * INTO seen FROM rooms WHERE code = wanted AND state <> 'damaged';
        IF NOT FOUND THEN
            RETURN;
        END IF;
        -- Node before room, as in append. The lock waits out a renewal that is in flight.
        SELECT * INTO holder FROM nodes WHERE id = seen.owner FOR SHARE;
        IF holder.id <> node AND holder.lease_until >= clock_timestamp() THEN
            RETURN QUERY SELECT holder.address, NULL::bigint, NULL::bigint;
            RETURN;
        END IF;
        -- The room's time goes on from its last owner's last sign of life.
        RETURN QUERY UPDATE rooms SET
            owner = node,
            epoch = seen.epoch + 1,
            offset_ms = greatest(
                0,
                holder.uptime_ms + seen.offset_ms,
                (SELECT max(uptime_ms) FROM pages WHERE room = wanted)
            ) - uptime
        WHERE code = wanted AND rooms.epoch = seen.epoch
        RETURNING NULL::text, rooms.epoch, rooms.offset_ms;
        EXIT WHEN FOUND;
    END LOOP;
END $$;

-- Deletes some of the races that ended before a time, and nodes that nothing needs any longer.
CREATE FUNCTION sweep(before timestamptz, most bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    codes text[];
BEGIN
    WITH old AS (
        DELETE FROM exports WHERE (room, race) IN (
            SELECT room, race FROM exports WHERE ended <= before AND page = 0 LIMIT most
        )
        RETURNING room, page
    )
    SELECT array_agg(room) INTO codes FROM old WHERE page = 0;
    PERFORM drop_spent(codes);
    DELETE FROM nodes
    WHERE lease_until < now() - interval '1 hour' AND NOT EXISTS (SELECT FROM rooms WHERE owner = id);
    RETURN coalesce(cardinality(codes), 0) = most;
END $$;
