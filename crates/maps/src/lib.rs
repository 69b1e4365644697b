//! Map files in and out, from bytes and a resolver.
