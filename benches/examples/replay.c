/* replay.rs through the C interface. The arguments are the trace, and "score" or "evaluate". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "steinitz.h"

enum { BATCH = 2000, PASSES = 3 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int argc, char **argv) {
    SteinitzEvaluator *evaluator;
    FILE *trace = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (!trace || steinitz_create("standard", &evaluator)) return 1;
    char fen[256];
    size_t count = 0;
    while (fgets(fen, sizeof fen, trace)) count++;
    rewind(trace);
    size_t batches = (count + BATCH - 1) / BATCH;
    SteinitzBoard *boards = calloc(count, sizeof *boards);
    double *best = calloc(batches, sizeof *best);
    if (!boards || !best) return 1;
    for (size_t i = 0; i < count && fgets(fen, sizeof fen, trace); i++)
        if (steinitz_board_from_fen(strtok(fen, "\n"), &boards[i])) return 1;

    int is_checked = strcmp(argv[2], "evaluate") == 0;
    long long sum = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        for (size_t batch = 0; batch < batches; batch++) {
            double start = now();
            for (size_t i = batch * BATCH; i < count && i < (batch + 1) * BATCH; i++) {
                int32_t score;
                if (!is_checked) score = steinitz_score(evaluator, &boards[i]);
                else if (steinitz_evaluate(evaluator, &boards[i], &score)) return 1;
                sum += score;
            }
            double seconds = now() - start;
            if (pass == 0 || seconds < best[batch]) best[batch] = seconds;
        }
    }
    printf("%lld\n", sum);
    for (size_t batch = 0; batch < batches; batch++) printf("%.9f\n", best[batch]);
    return 0;
}
