-- The player, and their saved games. Records are the protocol's, and carry their own version.

CREATE TABLE profile (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    name     TEXT NOT NULL,
    avatar   TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id       BLOB PRIMARY KEY CHECK (length(id) = 16),
    name     TEXT NOT NULL,
    seed     TEXT NOT NULL,
    tick     INTEGER NOT NULL,
    -- Seconds since 1970, for show: a clock can be set back.
    saved_at INTEGER NOT NULL,
    -- Each save takes the highest of all, so this orders the list.
    revision INTEGER NOT NULL,
    -- Random with each save, so that a process can tell when another has written since it did.
    stamp    INTEGER NOT NULL,
    -- All of the state that is neither an entity nor a region.
    root     BLOB NOT NULL
) STRICT;

CREATE TABLE entities (
    game   BLOB NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    key    BLOB NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (game, key)
) STRICT, WITHOUT ROWID;

-- Only edited regions: the rest grow from the seed.
CREATE TABLE regions (
    game   BLOB NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    x      INTEGER NOT NULL,
    y      INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (game, x, y)
) STRICT;
