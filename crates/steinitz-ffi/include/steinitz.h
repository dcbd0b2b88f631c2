/* The Steinitz evaluations of chess and Janggi. Link with libsteinitz_ffi. MIT OR Apache-2.0.
 *
 * Every function that can fail returns a status, and then leaves the evaluator as it was.
 * steinitz_message() says why. Strings are UTF-8 and end in a zero byte.
 * An evaluator serves one thread at a time, so create one per thread. */
#ifndef STEINITZ_H
#define STEINITZ_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* No static score is larger, in either direction. The rest of an int16_t is free for mates. */
#define STEINITZ_MAX_SCORE 20000

typedef int32_t SteinitzStatus;
enum {
    STEINITZ_OK = 0,
    STEINITZ_NULL_POINTER = 1, /* a pointer argument is NULL */
    STEINITZ_BAD_ARGUMENT = 2, /* an unknown name, or text that is not UTF-8 */
    STEINITZ_BAD_POSITION = 3, /* a malformed FEN, or a board that breaks the rules */
    STEINITZ_BAD_WEIGHTS = 4,  /* malformed weights, or weights for another stack */
    STEINITZ_IO_ERROR = 5,     /* the file cannot be read */
    STEINITZ_INTERNAL_ERROR = 6 /* a bug in the library; free the evaluator */
};

/* The cause of this thread's last failure, or the warnings of its last load. Never NULL; valid
 * until the thread's next call that fails or loads weights. */
const char *steinitz_message(void);

/* The library's version, such as "0.1.0". */
const char *steinitz_version(void);

/* ---- Chess ---- */

enum { STEINITZ_WHITE, STEINITZ_BLACK };
enum {
    STEINITZ_PAWN, STEINITZ_KNIGHT, STEINITZ_BISHOP, STEINITZ_ROOK, STEINITZ_QUEEN, STEINITZ_KING
};

/* A position. Bitboards have a1 in bit 0, h1 in bit 7 and h8 in bit 63. */
typedef struct SteinitzBoard {
    uint64_t pieces[6];      /* both sides' men of each kind, from STEINITZ_PAWN */
    uint64_t sides[2];       /* each side's men, from STEINITZ_WHITE */
    uint64_t castling_rooks; /* the rooks that may still castle */
    uint32_t side_to_move;   /* STEINITZ_WHITE or STEINITZ_BLACK */
    uint32_t halfmove_clock; /* 0 if you keep none; at most 65535 */
} SteinitzBoard;

/* One line of an explanation. */
typedef struct SteinitzPart {
    const char *name;
    uint64_t squares; /* the squares that it and its own parts speak of */
    int32_t score;    /* centipawns for White */
    uint32_t depth;   /* 0 for the total, 1 for a term, and so on */
} SteinitzPart;

typedef struct SteinitzEvaluator SteinitzEvaluator;

/* Makes an evaluator for the stack "standard", "classic", "fast" or "material", with its
 * built-in weights. A NULL stack means the strongest. On failure *evaluator is NULL. */
SteinitzStatus steinitz_create(const char *stack, SteinitzEvaluator **evaluator);

/* Frees an evaluator. NULL is allowed. */
void steinitz_free(SteinitzEvaluator *evaluator);

/* Replace the weights with those of a TOML weight file, given as its text or its path. After
 * success, steinitz_message() holds any warnings, one a line, such as a term left out. */
SteinitzStatus steinitz_load_weights(SteinitzEvaluator *evaluator, const char *toml);
SteinitzStatus steinitz_load_weights_file(SteinitzEvaluator *evaluator, const char *path);

/* Give the score in centipawns for the side to move. They allocate nothing unless they fail.
 * A FEN has all six fields, with rook files for Chess960 castling. */
SteinitzStatus steinitz_evaluate(SteinitzEvaluator *evaluator, const SteinitzBoard *board,
                                 int32_t *score);
SteinitzStatus steinitz_evaluate_fen(SteinitzEvaluator *evaluator, const char *fen, int32_t *score);

/* For a search: the same score as steinitz_evaluate, without its checks and so as fast as from Rust.
 * A board that is no position gets a meaningless score within STEINITZ_MAX_SCORE, and does no
 * harm to memory or to later scores. A NULL argument gives 0. */
int32_t steinitz_score(SteinitzEvaluator *evaluator, const SteinitzBoard *board);

/* A hint that the board will be scored soon, such as right after a move is made. It starts to
 * fetch the board's cache slot, and changes no score. */
void steinitz_prefetch(const SteinitzEvaluator *evaluator, const SteinitzBoard *board);

/* Fills a board from a FEN, to explain it or to test your own conversion against. */
SteinitzStatus steinitz_board_from_fen(const char *fen, SteinitzBoard *board);

/* Takes White's score apart. The first part is the total, and each part is followed by its own
 * parts, which add up to it. The evaluator owns the array and its names, until it next explains
 * or is freed. */
SteinitzStatus steinitz_explain(SteinitzEvaluator *evaluator, const SteinitzBoard *board,
                                const SteinitzPart **parts, size_t *count);

/* Gives a hash table, such as "pawns", about this many bytes, up to 1 GiB. Scores never depend
 * on it. */
SteinitzStatus steinitz_set_cache_size(SteinitzEvaluator *evaluator, const char *name, size_t bytes);

/* Whether scores fade as the halfmove clock runs out, as they do by default. */
SteinitzStatus steinitz_set_clock_scaling(SteinitzEvaluator *evaluator, int on);

/* The name of the processor path that the evaluator chose, valid until it is freed. */
SteinitzStatus steinitz_path(SteinitzEvaluator *evaluator, const char **name);

/* ---- Janggi ----
 *
 * Points are numbered 9 * rank + file, from 0 for a1, Cho's left-hand corner, to 89 for i10.
 * A set of points is two words: [0] holds the points from 0 to 63, and [1] those from 64 on. */

enum { STEINITZ_CHO, STEINITZ_HAN };
enum {
    STEINITZ_JANGGI_PAWN, STEINITZ_JANGGI_ADVISOR, STEINITZ_JANGGI_ELEPHANT, STEINITZ_JANGGI_HORSE,
    STEINITZ_JANGGI_CANNON, STEINITZ_JANGGI_ROOK, STEINITZ_JANGGI_KING
};

/* The rule sets, which Fairy-Stockfish calls janggi, janggitraditional, janggimodern and
 * janggicasual. A score depends on whether they count points, and whether they have bikjang. */
enum {
    STEINITZ_JANGGI_TOURNAMENT, STEINITZ_JANGGI_TRADITIONAL, STEINITZ_JANGGI_MODERN,
    STEINITZ_JANGGI_CASUAL
};

/* A position as bitboards. */
typedef struct SteinitzJanggiBoard {
    uint64_t pieces[7][2];   /* both sides' men of each kind, from STEINITZ_JANGGI_PAWN */
    uint64_t sides[2][2];    /* each side's men, from STEINITZ_CHO */
    uint32_t side_to_move;   /* STEINITZ_CHO or STEINITZ_HAN */
    uint32_t halfmove_clock; /* half-moves since a capture, or 0 if you keep none; at most 65535 */
    uint32_t rules;          /* such as STEINITZ_JANGGI_TOURNAMENT, which is 0 */
} SteinitzJanggiBoard;

/* What stands on a point: STEINITZ_JANGGI_MAN(STEINITZ_HAN, STEINITZ_JANGGI_ROOK), or nothing. */
#define STEINITZ_JANGGI_EMPTY 0
#define STEINITZ_JANGGI_MAN(side, kind) ((uint8_t)(8 * (side) + (kind) + 1))

/* A position point by point, for an engine with a mailbox, or with bitboards of another width. */
typedef struct SteinitzJanggiPoints {
    uint8_t men[90];
    uint32_t side_to_move; /* these three as in SteinitzJanggiBoard */
    uint32_t halfmove_clock;
    uint32_t rules;
} SteinitzJanggiPoints;

/* One line of an explanation. */
typedef struct SteinitzJanggiPart {
    const char *name;
    uint64_t points[2]; /* the points that it and its own parts speak of */
    int32_t score;      /* centipawns for Cho; a point of the count is 50 */
    uint32_t depth;     /* 0 for the total, 1 for a term, and so on */
} SteinitzJanggiPart;

typedef struct SteinitzJanggiEvaluator SteinitzJanggiEvaluator;

/* Each of these does what its namesake does for chess. The stacks are "standard", "parametric",
 * "classic" and "material". A FEN is Fairy-Stockfish's or WinBoard's, and comes with its rules. */
SteinitzStatus steinitz_janggi_create(const char *stack, SteinitzJanggiEvaluator **evaluator);
void steinitz_janggi_free(SteinitzJanggiEvaluator *evaluator);
SteinitzStatus steinitz_janggi_load_weights(SteinitzJanggiEvaluator *evaluator, const char *toml);
SteinitzStatus steinitz_janggi_load_weights_file(SteinitzJanggiEvaluator *evaluator, const char *path);
SteinitzStatus steinitz_janggi_evaluate(SteinitzJanggiEvaluator *evaluator,
                                        const SteinitzJanggiBoard *board, int32_t *score);
SteinitzStatus steinitz_janggi_evaluate_fen(SteinitzJanggiEvaluator *evaluator, const char *fen,
                                            uint32_t rules, int32_t *score);
int32_t steinitz_janggi_score(SteinitzJanggiEvaluator *evaluator, const SteinitzJanggiBoard *board);
void steinitz_janggi_prefetch(const SteinitzJanggiEvaluator *evaluator,
                              const SteinitzJanggiBoard *board);
SteinitzStatus steinitz_janggi_board_from_fen(const char *fen, uint32_t rules,
                                              SteinitzJanggiBoard *board);
SteinitzStatus steinitz_janggi_explain(SteinitzJanggiEvaluator *evaluator,
                                       const SteinitzJanggiBoard *board,
                                       const SteinitzJanggiPart **parts, size_t *count);
SteinitzStatus steinitz_janggi_set_cache_size(SteinitzJanggiEvaluator *evaluator, const char *name,
                                              size_t bytes);
SteinitzStatus steinitz_janggi_set_clock_scaling(SteinitzJanggiEvaluator *evaluator, int on);
SteinitzStatus steinitz_janggi_path(SteinitzJanggiEvaluator *evaluator, const char **name);

/* steinitz_janggi_evaluate and steinitz_janggi_score, for a position given point by point. */
SteinitzStatus steinitz_janggi_evaluate_points(SteinitzJanggiEvaluator *evaluator,
                                               const SteinitzJanggiPoints *points, int32_t *score);
int32_t steinitz_janggi_score_points(SteinitzJanggiEvaluator *evaluator,
                                     const SteinitzJanggiPoints *points);

/* Checks such a position and fills a board from it, to explain it or to test your own conversion. */
SteinitzStatus steinitz_janggi_board_from_points(const SteinitzJanggiPoints *points,
                                                 SteinitzJanggiBoard *board);

#ifdef __cplusplus
}
#endif

#endif
