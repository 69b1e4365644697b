-- Recorded matches, and the player's own keys and settings.

CREATE TABLE replays (
    -- The order in which they began.
    number      INTEGER PRIMARY KEY,
    id          BLOB NOT NULL UNIQUE CHECK (length(id) = 16),
    -- Seconds since 1970, for show.
    recorded_at INTEGER NOT NULL,
    -- What the list shows, as of the latest part.
    summary     BLOB NOT NULL
) STRICT;

-- A replay's parts, joined in order, are its `.skreplay` file.
CREATE TABLE replay_parts (
    replay INTEGER NOT NULL REFERENCES replays (number) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bytes  BLOB NOT NULL,
    PRIMARY KEY (replay, number)
) STRICT;

-- Only the actions whose keys are not the usual ones.
CREATE TABLE key_bindings (
    action TEXT PRIMARY KEY,
    -- One a line.
    keys   TEXT NOT NULL
) STRICT;

-- Only those that are not the usual ones.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- The hubs that the player has added.
CREATE TABLE hubs (
    -- The order in which they are shown.
    number  INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE
) STRICT;

-- How the player last chose to show a game on them.
CREATE TABLE hub_listing (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    listing  TEXT NOT NULL
) STRICT;
