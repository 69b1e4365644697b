//! The art as source, and the baker that packs it.
