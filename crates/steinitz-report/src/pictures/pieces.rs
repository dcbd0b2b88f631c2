//! The pieces of both games as vector paths in a 100 by 100 box, so that a picture needs no font.

/// A chess piece: filled shapes from back to front, then lines drawn on top of them.
pub(crate) struct Figure {
    pub(crate) shapes: &'static [&'static str],
    pub(crate) lines: &'static str,
}

const BASE: &str = "M24 88h52v-5q0-6-6-6H30q-6 0-6 6z";

/// The figure for an upper-case FEN letter.
pub(crate) fn chess(letter: char) -> Option<Figure> {
    let (shapes, lines): (&[&str], _) = match letter {
        'P' => (
            &[
                "M44 50Q44 67 35 78H65Q56 67 56 50z",
                "M38.5 34a11.5 11.5 0 1 1 23 0a11.5 11.5 0 1 1-23 0z",
                "M39 44h22a3.5 3.5 0 0 1 0 7H39a3.5 3.5 0 0 1 0-7z",
                "M28 88h44v-5q0-6-6-6H34q-6 0-6 6z",
            ],
            "",
        ),
        'N' => (
            &[
                "M31 78C31 62 45 58 48 45C43 50 37 50 33 54C29 59 25 59 22 56C16 54 16 50 19 46\
                 C24 39 26 31 34 25L35 13L44 21L50 12L54 21C72 25 76 50 71 78z",
                BASE,
            ],
            "M37 34l-2 2M23 49v.5M57 30Q67 42 64 68",
        ),
        'B' => (
            &[
                "M42 62Q41 71 34 78H66Q59 71 58 62z",
                "M50 19C36 30 28 44 39 59H61C72 44 64 30 50 19z",
                "M37 58h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z",
                "M45 15a5 5 0 1 1 10 0a5 5 0 1 1-10 0z",
                BASE,
            ],
            "M56 34L48 46",
        ),
        'R' => (
            &["M35 38h30l3 40H32z", "M28 16h10v8h7v-8h10v8h7v-8h10v16l-7 7H35l-7-7z", BASE],
            "M38 39h24",
        ),
        'Q' => (
            &[
                "M32 78L16 34L33 54L32 23L44 50L50 18L56 50L68 23L67 54L84 34L68 78z",
                "M11 31a4.5 4.5 0 1 1 0 .1zM27.5 21a4.5 4.5 0 1 1 0 .1z\
                 M45.5 15a4.5 4.5 0 1 1 0 .1zM63.5 21a4.5 4.5 0 1 1 0 .1z\
                 M80 31a4.5 4.5 0 1 1 0 .1z",
                BASE,
            ],
            "M34 67Q50 62 66 67",
        ),
        'K' => (
            &[
                "M47 7h6v6h6v6h-6v12h-6V19h-6v-6h6z",
                "M50 26c-12 0-12 12 0 28c12-16 12-28 0-28z",
                "M32 78C29 65 17 59 17 47C17 32 42 31 50 51C58 31 83 32 83 47C83 59 71 65 68 78z",
                BASE,
            ],
            "M50 52v12M34 68Q50 62 66 68",
        ),
        _ => return None,
    };
    Some(Figure { shapes, lines })
}

/// The strokes of the character on a Janggi piece, and the piece's size relative to a king's.
pub(crate) fn janggi(letter: char, is_cho: bool) -> Option<(&'static str, f64)> {
    Some(match (letter, is_cho) {
        // 楚
        ('K', true) => (
            "M14 19H46M31 6V45M30 21Q24 33 12 40M33 25L43 33M53 19H88M69 6V45M68 21Q62 33 51 40\
             M70 21Q77 33 89 39M14 54H84L77 64M51 54V87M51 71H76M30 64Q27 82 12 93M28 74Q40 92 90 91",
            1.0,
        ),
        // 漢
        ('K', false) => (
            "M12 14L23 22M7 38L18 46M9 88L23 62M32 15H92M47 5V27H76V5M40 38H84V52H40zM38 63H86\
             M31 75H93M62 27V68Q60 87 30 95M63 75Q72 90 93 95",
            1.0,
        ),
        // 車
        ('R', _) => ("M20 20H80M27 34H73V62H27zM27 48H73M12 76H88M50 6V96", 0.86),
        // 包
        ('C', _) => (
            "M36 8Q28 28 12 42M30 24H76Q76 54 72 62Q70 67 62 66M30 42H54V60H30\
             M30 42V80Q30 89 40 89H78Q87 89 88 75",
            0.86,
        ),
        // 馬
        ('N' | 'H', _) => (
            "M78 12H28V60H84Q84 80 80 88Q77 93 68 90M28 28H74M28 44H74M52 12V60M20 72L13 88\
             M34 73L36 86M48 72L52 84M62 70L67 79",
            0.86,
        ),
        // 象
        ('B' | 'E', _) => (
            "M42 5Q34 18 16 28M38 14H62L54 26M26 27H76V44H26zM52 27Q50 46 16 58\
             M44 50Q62 68 55 90Q52 95 42 92M49 58Q36 67 16 72M55 68Q38 82 12 88M80 52L62 63\
             M58 54Q68 78 90 86",
            0.86,
        ),
        // 士
        ('A', _) => ("M12 42H88M50 12V84M24 84H76", 0.72),
        // 卒
        ('P', true) => (
            "M50 5V18M16 20H84M35 30Q30 46 16 56M33 40L44 51M67 30Q63 44 53 53M65 39L84 55\
             M10 71H90M50 60V96",
            0.72,
        ),
        // 兵
        ('P', false) => (
            "M72 10Q52 17 30 19V64M30 38H80M62 38V64M10 64H90M38 75Q30 86 16 92M62 75Q74 82 84 92",
            0.72,
        ),
        _ => return None,
    })
}
