//! [`BoardView`](crate::BoardView) for other crates' boards, each behind its feature.

#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "cozy-chess")]
mod cozy_chess;
#[cfg(any(feature = "shakmaty", feature = "shakmaty-0_30"))]
mod shakmaty;
