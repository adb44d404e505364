// A struct remembers the waiting moves, and a function gives the next one.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DISKS = 64 };

typedef struct {
    int disk;
    char from, to, spare;
} Move;

typedef struct {
    Move waiting[MAX_DISKS];
    int height;
} Moves;

// Follows step 1 down to disk 1. The move of each disk has to wait.
static void uncover(Moves *moves, int disks, char from, char to, char spare) {
    if (disks > 0) {
        assert(moves->height < MAX_DISKS);
        moves->waiting[moves->height++] = (Move){disks, from, to, spare};
        uncover(moves, disks - 1, from, spare, to);
    }
}

// Call this only while a move is waiting.
static Move next(Moves *moves) {
    Move step = moves->waiting[--moves->height];
    uncover(moves, step.disk - 1, step.spare, step.to, step.from);
    return step;
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 3;
    Moves moves = {.height = 0};
    uncover(&moves, disks, 'A', 'C', 'B');
    while (moves.height > 0) {
        Move step = next(&moves);
        printf("Move disk %d from %c to %c\n", step.disk, step.from, step.to);
    }

    Moves legend = {.height = 0};
    uncover(&legend, 64, 'A', 'C', 'B');
    int first = next(&legend).disk;
    int second = next(&legend).disk;
    printf("The legend starts with disks %d and %d\n", first, second);
    return 0;
}
