/* Drives chess through its header, as C and as C++. The argument is a scratch file's path. */
#include <sys/resource.h>

#include "check.h"

#define BIT(square) ((uint64_t)1 << (square))

static const char *const ROOK_AGAINST_KNIGHT = "4k1n1/6pp/8/8/8/8/PPP5/R3K3 b Q - 7 30";
static const char *const MIDDLEGAME =
    "r1bq1rk1/pp2bppp/2n2n2/3p4/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 60 40";

static SteinitzBoard by_hand(void) {
    SteinitzBoard board;
    memset(&board, 0, sizeof board);
    board.pieces[STEINITZ_PAWN] = BIT(8) | BIT(9) | BIT(10) | BIT(54) | BIT(55);
    board.pieces[STEINITZ_KNIGHT] = BIT(62);
    board.pieces[STEINITZ_ROOK] = board.castling_rooks = BIT(0);
    board.pieces[STEINITZ_KING] = BIT(4) | BIT(60);
    board.sides[STEINITZ_WHITE] = BIT(0) | BIT(4) | BIT(8) | BIT(9) | BIT(10);
    board.sides[STEINITZ_BLACK] = BIT(54) | BIT(55) | BIT(60) | BIT(62);
    board.side_to_move = STEINITZ_BLACK;
    board.halfmove_clock = 7;
    return board;
}

static int32_t score_of(SteinitzEvaluator *evaluator, const char *fen) {
    int32_t score;
    OK(steinitz_evaluate_fen(evaluator, fen, &score));
    return score;
}

static void bitboards_and_fens_agree(SteinitzEvaluator *evaluator) {
    SteinitzBoard board = by_hand(), parsed;
    int32_t score;
    OK(steinitz_board_from_fen(ROOK_AGAINST_KNIGHT, &parsed));
    CHECK(memcmp(&board, &parsed, sizeof board) == 0);
    OK(steinitz_evaluate(evaluator, &board, &score));
    CHECK(score < -100 && score == score_of(evaluator, ROOK_AGAINST_KNIGHT));
    score = score_of(evaluator, "6nk/6pp/8/8/8/QQQ2N2/QQQBBN2/QQQRKR2 w - - 0 90");
    CHECK(score > 2000 && score <= STEINITZ_MAX_SCORE);
}

/* Spoils more and more words of a board, with sparse, dense, empty and full sets. */
static void any_bits_get_a_score(SteinitzEvaluator *evaluator) {
    SteinitzBoard sound, board;
    OK(steinitz_board_from_fen(MIDDLEGAME, &sound));
    int32_t expected = score_of(evaluator, MIDDLEGAME);
    CHECK(steinitz_score(evaluator, &sound) == expected);
    for (int round = 0; round < 200000; round++) {
        uint64_t words[10], bits = random_bits();
        if (round % 20 == 0) board = round % 40 ? sound : by_hand();
        for (uint64_t halvings = random_bits() % 7; halvings--;) bits &= random_bits();
        memcpy(words, &board, sizeof board);
        words[random_bits() % 10] = random_bits() % 8 ? bits : ~bits;
        memcpy(&board, words, sizeof board);
        steinitz_prefetch(evaluator, &board);
        CHECK(abs(steinitz_score(evaluator, &board)) <= STEINITZ_MAX_SCORE);
    }
    CHECK(steinitz_score(evaluator, &sound) == expected);
    board = by_hand();
    CHECK(steinitz_score(evaluator, &board) == score_of(evaluator, ROOK_AGAINST_KNIGHT));
    steinitz_prefetch(NULL, &board);
    CHECK(steinitz_score(NULL, &board) == 0 && steinitz_score(evaluator, NULL) == 0);
}

static void parts_add_up(SteinitzEvaluator *evaluator) {
    SteinitzBoard board = by_hand();
    const SteinitzPart *parts;
    size_t count;
    OK(steinitz_explain(evaluator, &board, &parts, &count));
    CHECK(count > 1 && strcmp(parts[0].name, "total") == 0 && parts[0].squares & BIT(62));
    CHECK(parts[0].score == -score_of(evaluator, ROOK_AGAINST_KNIGHT));
    for (size_t parent = 0; parent < count; parent++) {
        int32_t sum = 0;
        size_t i = parent + 1;
        for (; i < count && parts[i].depth > parts[parent].depth; i++)
            if (parts[i].depth == parts[parent].depth + 1) sum += parts[i].score;
        CHECK(parts[parent].name[0] && (i == parent + 1 || sum == parts[parent].score));
    }
}

static void settings_take_effect(void) {
    SteinitzEvaluator *evaluator;
    const char *path;
    OK(steinitz_create(NULL, &evaluator));
    OK(steinitz_path(evaluator, &path));
    printf("steinitz %s, %s path\n", steinitz_version(), path);
    int32_t before = score_of(evaluator, MIDDLEGAME);
    OK(steinitz_set_cache_size(evaluator, "pawns", 0));
    CHECK(score_of(evaluator, MIDDLEGAME) == before);
    FAILS(steinitz_set_cache_size(evaluator, "prawns", 64), STEINITZ_BAD_ARGUMENT, "prawns");
    FAILS(steinitz_set_cache_size(evaluator, "pawns", SIZE_MAX), STEINITZ_BAD_ARGUMENT, "GiB");

    const char *fresh = "4k1n1/6pp/8/8/8/8/PPP5/R3K3 w - - 0 60";
    const char *stale = "4k1n1/6pp/8/8/8/8/PPP5/R3K3 w - - 90 60";
    CHECK(score_of(evaluator, stale) < score_of(evaluator, fresh));
    OK(steinitz_set_clock_scaling(evaluator, 0));
    CHECK(score_of(evaluator, stale) == score_of(evaluator, fresh));
    steinitz_free(evaluator);
}

static void weights_load(SteinitzEvaluator *material, const char *path) {
    const char *toml = "format = 1\ngame = 'chess'\nstack = 'material'\n"
                       "[weights.material.rook]\nmg = 550\neg = 550\n";
    FAILS(steinitz_load_weights_file(material, path), STEINITZ_IO_ERROR, path);
    FAILS(steinitz_load_weights(material, "rook ="), STEINITZ_BAD_WEIGHTS, "line 1");
    CHECK(score_of(material, ROOK_AGAINST_KNIGHT) == -300);
    OK(steinitz_load_weights(material, toml));
    CHECK(strstr(steinitz_message(), "queen"));
    CHECK(score_of(material, ROOK_AGAINST_KNIGHT) == -350);

    SteinitzEvaluator *other;
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(toml, file) >= 0 && fclose(file) == 0);
    OK(steinitz_create("material", &other));
    OK(steinitz_load_weights_file(other, path));
    CHECK(score_of(other, ROOK_AGAINST_KNIGHT) == -350);
    steinitz_free(other);
    OK(steinitz_create("classic", &other));
    FAILS(steinitz_load_weights_file(other, path), STEINITZ_BAD_WEIGHTS, "material");
    steinitz_free(other);
    CHECK(remove(path) == 0);
}

static void bad_arguments_are_refused(SteinitzEvaluator *evaluator) {
    SteinitzEvaluator *none = evaluator;
    SteinitzBoard board = by_hand();
    const SteinitzPart *parts;
    const char *name;
    size_t count;
    int32_t score = 12345;

    FAILS(steinitz_create("modern", &none), STEINITZ_BAD_ARGUMENT, "modern");
    CHECK(none == NULL);
    steinitz_free(none);
    FAILS(steinitz_create("fast", NULL), STEINITZ_NULL_POINTER, "evaluator");
    FAILS(steinitz_evaluate(NULL, &board, &score), STEINITZ_NULL_POINTER, "evaluator");
    FAILS(steinitz_evaluate(evaluator, NULL, &score), STEINITZ_NULL_POINTER, "board");
    FAILS(steinitz_evaluate(evaluator, &board, NULL), STEINITZ_NULL_POINTER, "score");
    FAILS(steinitz_evaluate_fen(evaluator, NULL, &score), STEINITZ_NULL_POINTER, "fen");
    FAILS(steinitz_board_from_fen(MIDDLEGAME, NULL), STEINITZ_NULL_POINTER, "board");
    FAILS(steinitz_explain(evaluator, &board, NULL, &count), STEINITZ_NULL_POINTER, "parts");
    FAILS(steinitz_explain(evaluator, &board, &parts, NULL), STEINITZ_NULL_POINTER, "count");
    FAILS(steinitz_load_weights(evaluator, NULL), STEINITZ_NULL_POINTER, "toml");
    FAILS(steinitz_load_weights_file(evaluator, NULL), STEINITZ_NULL_POINTER, "path");
    FAILS(steinitz_set_cache_size(evaluator, NULL, 64), STEINITZ_NULL_POINTER, "name");
    FAILS(steinitz_set_clock_scaling(NULL, 1), STEINITZ_NULL_POINTER, "evaluator");
    FAILS(steinitz_path(NULL, &name), STEINITZ_NULL_POINTER, "evaluator");
    FAILS(steinitz_evaluate_fen(evaluator, "\xff", &score), STEINITZ_BAD_ARGUMENT, "UTF-8");
    FAILS(steinitz_evaluate_fen(evaluator, "8/8 w", &score), STEINITZ_BAD_POSITION, "2 ranks");

    board.side_to_move = 2;
    FAILS(steinitz_evaluate(evaluator, &board, &score), STEINITZ_BAD_POSITION, "side_to_move");
    board = by_hand(), board.halfmove_clock = 65536;
    FAILS(steinitz_evaluate(evaluator, &board, &score), STEINITZ_BAD_POSITION, "halfmove_clock");
    board = by_hand(), board.pieces[STEINITZ_QUEEN] = BIT(0);
    FAILS(steinitz_evaluate(evaluator, &board, &score), STEINITZ_BAD_POSITION, "overlap on a1");
    board = by_hand(), board.pieces[STEINITZ_KING] ^= BIT(60), board.sides[1] ^= BIT(60);
    FAILS(steinitz_explain(evaluator, &board, &parts, &count), STEINITZ_BAD_POSITION, "no king");
    CHECK(score == 12345);
}

/* It comes last, since the limit stays. */
static void a_cache_beyond_the_memory_is_an_error(void) {
    const struct rlimit limit = {512 << 20, 512 << 20};
    SteinitzEvaluator *evaluator;
    OK(steinitz_create(NULL, &evaluator));
    int32_t before = score_of(evaluator, MIDDLEGAME);
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
    FAILS(steinitz_set_cache_size(evaluator, "pawns", 1 << 30), STEINITZ_BAD_ARGUMENT, "no memory");
    CHECK(score_of(evaluator, MIDDLEGAME) == before);
    steinitz_free(evaluator);
}

int main(int argc, char **argv) {
    const char *const stacks[] = {"standard", "classic", "fast", "material"};
    CHECK(argc == 2 && steinitz_message()[0] == 0);
    for (size_t i = 0; i < 4; i++) {
        SteinitzEvaluator *evaluator;
        OK(steinitz_create(stacks[i], &evaluator));
        bitboards_and_fens_agree(evaluator);
        any_bits_get_a_score(evaluator);
        parts_add_up(evaluator);
        bad_arguments_are_refused(evaluator);
        if (strcmp(stacks[i], "material") == 0) weights_load(evaluator, argv[1]);
        steinitz_free(evaluator);
    }
    settings_take_effect();
    a_cache_beyond_the_memory_is_an_error();
    return 0;
}
