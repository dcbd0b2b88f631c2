//! [`BoardView`](crate::BoardView) for other crates' boards, each behind its feature.

#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "cozy-chess")]
mod cozy_chess;
#[cfg(feature = "shakmaty")]
mod shakmaty;
