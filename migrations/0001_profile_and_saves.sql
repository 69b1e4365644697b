-- The player, their saved games and campaigns, and those they played with.
-- Records are the protocol's, and carry their own version.

CREATE TABLE profile (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    name     TEXT NOT NULL,
    avatar   TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id       BLOB PRIMARY KEY CHECK (length(id) = 16),
    name     TEXT NOT NULL,
    mode     TEXT NOT NULL CHECK (mode IN ('explore', 'tabletop')),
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

-- A game's table, or one board of its campaign.
CREATE TABLE shelves (
    id    INTEGER PRIMARY KEY,
    game  BLOB NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- The board's id, or empty for the table.
    board BLOB NOT NULL CHECK (length(board) IN (0, 8)),
    UNIQUE (game, board)
) STRICT;

-- Compressed: one for each region and piece, and a few for the rest.
CREATE TABLE records (
    shelf  INTEGER NOT NULL REFERENCES shelves (id) ON DELETE CASCADE,
    key    TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (shelf, key)
) STRICT;

-- Only on the game master's device.
CREATE TABLE campaigns (
    game   BLOB PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The list of boards, and the key that proves the role.
    head   BLOB NOT NULL,
    -- The board whose terrain the table has, and so does not store again.
    lender BLOB CHECK (length(lender) = 8)
) STRICT;

-- What the list of boards shows without reading them.
CREATE TABLE covers (
    shelf     INTEGER PRIMARY KEY REFERENCES shelves (id) ON DELETE CASCADE,
    width     INTEGER NOT NULL,
    height    INTEGER NOT NULL,
    thumbnail BLOB NOT NULL
) STRICT;

-- Tokens and imported art, once for all games. One that no shelf uses is deleted.
CREATE TABLE pictures (
    hash  BLOB PRIMARY KEY CHECK (length(hash) = 32),
    bytes BLOB NOT NULL
) STRICT;

-- A picture may be named before it arrives, so `hash` is no foreign key.
CREATE TABLE picture_uses (
    shelf INTEGER NOT NULL REFERENCES shelves (id) ON DELETE CASCADE,
    hash  BLOB NOT NULL,
    PRIMARY KEY (hash, shelf)
) STRICT, WITHOUT ROWID;

-- The player's own, on a campaign.
CREATE TABLE notes (
    game BLOB PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    text TEXT NOT NULL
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
