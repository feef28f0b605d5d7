//! Moved to `pictures`.
