//! One typed API for every front end.
