//! Sceneries: the ground, walls and obstacles of a level that names one.

mod kit;

pub(super) use kit::Kit;
