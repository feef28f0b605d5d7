//! A page of frames to draw faces in.
