//! Wire and file messages, compression and limits.
