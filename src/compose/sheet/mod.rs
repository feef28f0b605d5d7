//! What is drawn on a sheet beside its cards.
