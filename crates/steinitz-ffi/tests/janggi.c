/* Drives Janggi through the header, as C and as C++. The argument is a scratch file's path.
 * With `--scores RULES` it reads FENs instead, and prints each one's score for the side to move. */
#include "check.h"

static const char *const ROOK_AGAINST_CANNON = "3k4c/4a4/9/p8/9/9/4P4/9/4K4/R4A3 b - - 7 30";
static const char *const MIDDLEGAME =
    "r1b2a3/4ak3/c1n6/p1p2ppp1/1N5c1/PP7/3P3b1/CR2CR3/3KA3r/1B2A4 b - - 60 49";

/* An engine's own reading of a FEN, which owes nothing to the library's. */
static SteinitzJanggiPoints points_of(const char *fen, uint32_t rules) {
    static const char letters[] = "PABNCRKpabncrk";
    SteinitzJanggiPoints points;
    int rank = 9, file = 0;
    memset(&points, STEINITZ_JANGGI_EMPTY, sizeof points);
    for (; *fen != ' '; fen++) {
        const char *letter = strchr(letters, *fen);
        if (*fen == '/') rank--, file = 0;
        else if (!letter) file += *fen - '0';
        else points.men[9 * rank + file++] = STEINITZ_JANGGI_MAN((letter - letters) / 7, (letter - letters) % 7);
    }
    points.side_to_move = fen[1] == 'w' ? STEINITZ_CHO : STEINITZ_HAN;
    points.halfmove_clock = (uint32_t)atoi(fen + strlen(" w - - "));
    points.rules = rules;
    return points;
}

static SteinitzJanggiBoard board_of(const SteinitzJanggiPoints *points) {
    SteinitzJanggiBoard board;
    memset(&board, 0, sizeof board);
    for (int point = 0; point < 90; point++) {
        int man = points->men[point] - 1;
        if (man < 0) continue;
        board.pieces[man % 8][point / 64] |= (uint64_t)1 << point % 64;
        board.sides[man / 8][point / 64] |= (uint64_t)1 << point % 64;
    }
    board.side_to_move = points->side_to_move;
    board.halfmove_clock = points->halfmove_clock;
    board.rules = points->rules;
    return board;
}

/* The score, on which every way to give the position must agree. */
static int32_t score_of(SteinitzJanggiEvaluator *evaluator, const char *fen, uint32_t rules) {
    const size_t size = offsetof(SteinitzJanggiBoard, rules) + sizeof(uint32_t);
    SteinitzJanggiPoints points = points_of(fen, rules);
    SteinitzJanggiBoard board = board_of(&points), parsed, converted;
    int32_t score, by_board, by_points;
    OK(steinitz_janggi_board_from_fen(fen, rules, &parsed));
    OK(steinitz_janggi_board_from_points(&points, &converted));
    CHECK(memcmp(&board, &parsed, size) == 0 && memcmp(&board, &converted, size) == 0);
    OK(steinitz_janggi_evaluate_fen(evaluator, fen, rules, &score));
    OK(steinitz_janggi_evaluate(evaluator, &board, &by_board));
    OK(steinitz_janggi_evaluate_points(evaluator, &points, &by_points));
    CHECK(by_board == score && steinitz_janggi_score(evaluator, &board) == score);
    CHECK(by_points == score && steinitz_janggi_score_points(evaluator, &points) == score);
    return score;
}

static void any_bits_get_a_score(SteinitzJanggiEvaluator *evaluator) {
    SteinitzJanggiPoints points = points_of(MIDDLEGAME, 0);
    SteinitzJanggiBoard board = board_of(&points);
    int32_t expected = score_of(evaluator, MIDDLEGAME, 0);
    for (int round = 0; round < 50000; round++) {
        uint64_t words[sizeof board / 8], bits = random_bits();
        if (round % 40 == 0) {
            points = points_of(round % 80 ? MIDDLEGAME : ROOK_AGAINST_CANNON, 0);
            board = board_of(&points);
        }
        for (uint64_t halvings = random_bits() % 7; halvings--;) bits &= random_bits();
        memcpy(words, &board, sizeof board);
        words[random_bits() % (sizeof board / 8)] = random_bits() % 8 ? bits : ~bits;
        memcpy(&board, words, sizeof board);
        ((uint8_t *)&points)[random_bits() % sizeof points] = (uint8_t)random_bits();
        steinitz_janggi_prefetch(evaluator, &board);
        CHECK(abs(steinitz_janggi_score(evaluator, &board)) <= STEINITZ_MAX_SCORE);
        CHECK(abs(steinitz_janggi_score_points(evaluator, &points)) <= STEINITZ_MAX_SCORE);
    }
    CHECK(score_of(evaluator, MIDDLEGAME, 0) == expected);
}

static void parts_add_up(SteinitzJanggiEvaluator *evaluator) {
    SteinitzJanggiBoard board;
    const SteinitzJanggiPart *parts;
    size_t count;
    int32_t sum = 0;
    int has_rook = 0, has_cannon = 0;
    OK(steinitz_janggi_board_from_fen(ROOK_AGAINST_CANNON, 0, &board));
    OK(steinitz_janggi_explain(evaluator, &board, &parts, &count));
    for (size_t i = 1; i < count; i++) {
        if (parts[i].depth == 1) sum += parts[i].score;
        if (strcmp(parts[i].name, "material") != 0) continue;
        has_rook |= parts[i].points[0] & 1;
        has_cannon |= parts[i].points[1] >> (89 - 64) & 1;
    }
    CHECK(has_rook && has_cannon && strcmp(parts[0].name, "total") == 0 && parts[0].score == sum);
    CHECK(sum > 100 && sum == -score_of(evaluator, ROOK_AGAINST_CANNON, 0));
}

static void bad_arguments_are_refused(SteinitzJanggiEvaluator *evaluator) {
    const SteinitzJanggiPoints sound = points_of(ROOK_AGAINST_CANNON, 0);
    SteinitzJanggiPoints points;
    SteinitzJanggiBoard board;
    int32_t score;
#define BAD_POINTS(change, cause) \
    points = sound, change;       \
    FAILS(steinitz_janggi_evaluate_points(evaluator, &points, &score), STEINITZ_BAD_POSITION, cause); \
    FAILS(steinitz_janggi_board_from_points(&points, &board), STEINITZ_BAD_POSITION, cause)
#define BAD_BOARD(change, cause)      \
    board = board_of(&sound), change; \
    FAILS(steinitz_janggi_evaluate(evaluator, &board, &score), STEINITZ_BAD_POSITION, cause)
    BAD_POINTS(points.men[40] = 'R', "`men[40]` is out of range: 82");
    BAD_POINTS(points.men[89] = 8, "`men[89]`");
    BAD_POINTS(points.men[13] = STEINITZ_JANGGI_EMPTY, "Cho has no king");
    BAD_POINTS(points.men[1] = STEINITZ_JANGGI_MAN(STEINITZ_CHO, STEINITZ_JANGGI_ADVISOR), "b1 is outside");
    BAD_POINTS(points.men[9] = STEINITZ_JANGGI_MAN(STEINITZ_HAN, STEINITZ_JANGGI_ROOK), "in check");
    BAD_POINTS(points.rules = 4, "`rules`");
    BAD_BOARD(board.side_to_move = 2, "`side_to_move`");
    BAD_BOARD(board.halfmove_clock = 65536, "`halfmove_clock`");
    BAD_BOARD(board.pieces[STEINITZ_JANGGI_HORSE][0] = 1, "a1 must have one kind and one side");
    BAD_BOARD(board.sides[STEINITZ_HAN][0] |= 1, "a1 must have");
    BAD_BOARD(board.sides[STEINITZ_HAN][0] |= 2, "b1 must have");
    BAD_BOARD(board.sides[STEINITZ_HAN][1] |= board.pieces[STEINITZ_JANGGI_HORSE][1] = 1 << 26, "bit 90");
    FAILS(steinitz_janggi_evaluate_fen(evaluator, "8/8/8/8/8/8/8/K6k w - - 0 1", 0, &score),
          STEINITZ_BAD_POSITION, "10 ranks");
    FAILS(steinitz_janggi_evaluate_fen(evaluator, MIDDLEGAME, 9, &score), STEINITZ_BAD_POSITION, "`rules`");
    FAILS(steinitz_janggi_evaluate(evaluator, NULL, &score), STEINITZ_NULL_POINTER, "`board`");
    FAILS(steinitz_janggi_evaluate_points(evaluator, &sound, NULL), STEINITZ_NULL_POINTER, "`score`");
    FAILS(steinitz_janggi_evaluate_points(NULL, &sound, &score), STEINITZ_NULL_POINTER, "`evaluator`");
    CHECK(steinitz_janggi_score(evaluator, NULL) == 0 && steinitz_janggi_score_points(NULL, &sound) == 0);
}

static void weights_load(const char *path) {
    const char *const toml = "format = 1\ngame = \"janggi\"\nstack = \"material\"\n"
                             "[weights.material.rook]\nmg = 750\neg = 750\n";
    SteinitzJanggiEvaluator *evaluator;
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(toml, file) >= 0 && fclose(file) == 0);
    OK(steinitz_janggi_create("material", &evaluator));
    /* Han has 1.5 points and a cannon against a rook, at 50 a point. */
    CHECK(score_of(evaluator, ROOK_AGAINST_CANNON, 0) == 75 + 350 - 650);
    OK(steinitz_janggi_load_weights_file(evaluator, path));
    FAILS(steinitz_janggi_load_weights(evaluator, "format = 1\ngame = \"chess\"\nstack = \"material\""),
          STEINITZ_BAD_WEIGHTS, "chess");
    CHECK(score_of(evaluator, ROOK_AGAINST_CANNON, 0) == 75 + 350 - 750);
    steinitz_janggi_free(evaluator);
}

static void settings_take_effect(void) {
    SteinitzJanggiEvaluator *evaluator;
    const char *path;
    FAILS(steinitz_janggi_create("fast", &evaluator), STEINITZ_BAD_ARGUMENT, "parametric");
    OK(steinitz_janggi_create(NULL, &evaluator));
    int32_t score = score_of(evaluator, MIDDLEGAME, STEINITZ_JANGGI_TOURNAMENT);
    CHECK(score_of(evaluator, MIDDLEGAME, STEINITZ_JANGGI_CASUAL) != score);
    OK(steinitz_janggi_set_cache_size(evaluator, "palace", 0));
    CHECK(score_of(evaluator, MIDDLEGAME, 0) == score);
    OK(steinitz_janggi_set_clock_scaling(evaluator, 0));
    CHECK(score_of(evaluator, MIDDLEGAME, 0) != score);
    OK(steinitz_janggi_path(evaluator, &path));
    CHECK(strcmp(path, "bmi2") == 0 || strcmp(path, "portable") == 0);
    steinitz_janggi_free(evaluator);
    steinitz_janggi_free(NULL);
}

int main(int argc, char **argv) {
    const char *const stacks[] = {"standard", "parametric", "classic", "material"};
    SteinitzJanggiEvaluator *evaluator;
    if (argc == 3 && strcmp(argv[1], "--scores") == 0) {
        char fen[256];
        OK(steinitz_janggi_create(NULL, &evaluator));
        while (fgets(fen, sizeof fen, stdin)) printf("%d\n", score_of(evaluator, fen, (uint32_t)atoi(argv[2])));
        steinitz_janggi_free(evaluator);
        return 0;
    }
    CHECK(argc == 2);
    for (size_t i = 0; i < 4; i++) {
        OK(steinitz_janggi_create(stacks[i], &evaluator));
        any_bits_get_a_score(evaluator);
        parts_add_up(evaluator);
        bad_arguments_are_refused(evaluator);
        steinitz_janggi_free(evaluator);
    }
    weights_load(argv[1]);
    settings_take_effect();
    return 0;
}
