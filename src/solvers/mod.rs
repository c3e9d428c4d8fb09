//! The computer's players and solvers, and what they share.

pub(crate) mod pilot;
pub(crate) mod puzzle;
pub(crate) mod rival;
pub(crate) mod route;
