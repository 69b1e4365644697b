-- The player, their saved games, and those they played with.
-- Records are the protocol's, and carry their own version.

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
    -- Where the other members were last reached, one a line.
    contacts TEXT NOT NULL,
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

-- Other players' comings and goings, in order. They outlast the game's save.
CREATE TABLE visits (
    id      INTEGER PRIMARY KEY,
    game    BLOB NOT NULL CHECK (length(game) = 16),
    player  BLOB NOT NULL CHECK (length(player) = 32),
    name    TEXT NOT NULL,
    passage TEXT NOT NULL CHECK (passage IN ('joined', 'left')),
    at      INTEGER NOT NULL
) STRICT;

-- The sum of each player's visits, which stays when the oldest of those go.
CREATE TABLE companions (
    player     BLOB PRIMARY KEY CHECK (length(player) = 32),
    name       TEXT NOT NULL,
    avatar     TEXT NOT NULL,
    times      INTEGER NOT NULL,
    last_at    INTEGER NOT NULL,
    -- The id of their latest visit, which orders the list.
    last_visit INTEGER NOT NULL
) STRICT;

CREATE TABLE mutes (
    player BLOB PRIMARY KEY CHECK (length(player) = 32)
) STRICT;
