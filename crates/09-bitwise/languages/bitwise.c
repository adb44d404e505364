// A move's number, written in binary, says what the move is.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int disk;
    char from, to;
} Move;

static Move nth_move(int disks, uint64_t number) {
    const char *pegs = disks % 2 == 1 ? "ABC" : "ACB";
    int disk = 1;
    for (uint64_t rest = number; rest % 2 == 0; rest /= 2) {
        disk++;
    }
    uint64_t leaves = (number & (number - 1)) % 3;
    uint64_t lands = ((number | (number - 1)) % 3 + 1) % 3;
    return (Move){disk, pegs[leaves], pegs[lands]};
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 3;
    for (uint64_t number = 1; number < (UINT64_C(1) << disks); number++) {
        Move step = nth_move(disks, number);
        for (int place = disks - 1; place >= 0; place--) {
            putchar((number >> place) & 1 ? '1' : '0');
        }
        printf("  Move disk %d from %c to %c\n", step.disk, step.from, step.to);
    }
    return 0;
}
