// A uint64_t wraps with no warning, so check for room before each step.

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Puts the count in *moves, or returns false if it does not fit.
static bool count(int disks, uint64_t *moves) {
    if (disks == 0) {
        *moves = 0;
        return true;
    }
    uint64_t smaller;
    if (!count(disks - 1, &smaller) || smaller > (UINT64_MAX - 1) / 2) {
        return false;
    }
    *moves = 2 * smaller + 1;
    return true;
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 63;
    for (int size = disks; size < disks + 3; size++) {
        uint64_t moves;
        if (count(size, &moves)) {
            printf("count(%d) = %" PRIu64 "\n", size, moves);
        } else {
            printf("count(%d) does not fit\n", size);
        }
    }
    return 0;
}
