/* What the test programs share. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "steinitz.h"

#define CHECK(condition)                                                                     \
    do {                                                                                     \
        if (!(condition)) {                                                                  \
            fprintf(stderr, "line %d: %s (%s)\n", __LINE__, #condition, steinitz_message()); \
            exit(1);                                                                         \
        }                                                                                    \
    } while (0)
#define OK(call) CHECK((call) == STEINITZ_OK)
#define FAILS(call, status, cause) CHECK((call) == (status) && strstr(steinitz_message(), cause))

static uint64_t random_bits(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state ^ state >> 29;
}
