//! The native transport: discovery, connections, identity.
