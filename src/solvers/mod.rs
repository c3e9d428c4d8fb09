//! The computer's players and solvers, and the base that they share.
//!
//! | Part of the base | Its job |
//! |---|---|
//! | [`graph`] | Numbers some lanes and lists the steps between them, so tiles need no special case |
//! | [`blocks`] | Finds the cut cells of a graph, and from them a bound on any route |
//! | [`budget`] | Counts work, and says when to pause and when to stop |
//! | [`Flood`](crate::rules::Flood) | Searches breadth first. The engine uses it too |
//! | [`Locks`](crate::rules::Locks) | Says whether a door or the exit may be entered |

mod blocks;
mod budget;
mod graph;
pub(crate) mod pilot;
pub(crate) mod puzzle;
pub(crate) mod rival;
pub(crate) mod route;
#[cfg(test)]
mod tests;
pub(crate) mod trip;
mod ways;
