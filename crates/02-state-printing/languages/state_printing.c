// Each peg is a stack, and each move is a pop and a push.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define ROOM 64

typedef struct {
    int disks[ROOM];
    int height;
} Peg;

static void push(Peg *peg, int disk) {
    assert(peg->height < ROOM);
    assert(peg->height == 0 || disk < peg->disks[peg->height - 1]);
    peg->disks[peg->height++] = disk;
}

static int pop(Peg *peg) {
    assert(peg->height > 0);
    return peg->disks[--peg->height];
}

static void print_pegs(const Peg pegs[]) {
    for (int peg = 0; peg < 3; peg++) {
        printf(peg == 0 ? "    [[" : "], [");
        for (int index = 0; index < pegs[peg].height; index++) {
            printf(index == 0 ? "%d" : ", %d", pegs[peg].disks[index]);
        }
    }
    printf("]]\n");
}

static void solve(int disks, int from, int to, int spare, Peg pegs[]) {
    if (disks == 0) {
        return;
    }
    solve(disks - 1, from, spare, to, pegs);
    int disk = pop(&pegs[from]);
    push(&pegs[to], disk);
    printf("Move disk %d from %c to %c\n", disk, 'A' + from, 'A' + to);
    print_pegs(pegs);
    solve(disks - 1, spare, to, from, pegs);
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 3;
    Peg pegs[3] = {0};
    for (int disk = disks; disk > 0; disk--) {
        push(&pegs[0], disk);
    }
    solve(disks, 0, 2, 1, pegs);
    return 0;
}
