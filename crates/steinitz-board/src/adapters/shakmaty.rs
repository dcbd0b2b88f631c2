use crate::{BoardView, Color, Piece};

/// Each version of the crate has types of its own, which are read alike.
macro_rules! adapt {
    ($shakmaty:ident) => {
        const _: () = {
            use $shakmaty::{Chess, Position, Role};

            impl BoardView for Chess {
                #[inline(always)]
                fn pieces(&self, piece: Piece) -> u64 {
                    self.board().by_role(Role::ALL[piece.index()]).0
                }

                #[inline(always)]
                fn side(&self, color: Color) -> u64 {
                    self.board().by_color($shakmaty::Color::from_white(color == Color::White)).0
                }

                #[inline(always)]
                fn side_to_move(&self) -> Color {
                    self.turn().fold_wb(Color::White, Color::Black)
                }

                #[inline(always)]
                fn castling_rooks(&self) -> u64 {
                    self.castles().castling_rights().0
                }

                #[inline(always)]
                fn halfmove_clock(&self) -> u16 {
                    self.halfmoves().try_into().unwrap_or(u16::MAX)
                }
            }
        };
    };
}

#[cfg(feature = "shakmaty")]
adapt!(shakmaty);
#[cfg(feature = "shakmaty-0_30")]
adapt!(shakmaty_0_30);
