// A fast program that still visits every move: the bit formula picks a ready-made line, and the
// lines leave in large pieces.
// Usage: tuned DISKS, up to 62
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DISKS 62
#define PIECE 65536

// Copying all 32 bytes is quicker than copying just the text.
typedef struct {
    char text[31];
    unsigned char length;
} Line;

static Line lines[MAX_DISKS][9];
static char piece[PIECE + sizeof(Line)];

static void prepare_lines(int disks) {
    const char *names = disks % 2 == 1 ? "ABC" : "ACB";
    for (int disk = 1; disk <= disks; disk++) {
        for (int pair = 0; pair < 9; pair++) {
            Line *line = &lines[disk - 1][pair];
            line->length = (unsigned char)sprintf(line->text, "Move disk %d from %c to %c\n", disk,
                                                  names[pair / 3], names[pair % 3]);
        }
    }
}

int main(int argc, char *argv[]) {
    int disks = argc == 2 ? atoi(argv[1]) : -1;
    if (disks < 0 || disks > MAX_DISKS) {
        return EXIT_FAILURE;
    }
    prepare_lines(disks);

    const uint64_t last = ((uint64_t)1 << disks) - 1;
    size_t filled = 0;
    for (uint64_t number = 1; number <= last; number++) {
        uint64_t from = (number & (number - 1)) % 3;
        uint64_t to = ((number | (number - 1)) + 1) % 3;
        const Line *line = &lines[__builtin_ctzll(number)][from * 3 + to];
        memcpy(&piece[filled], line, sizeof *line);
        filled += line->length;
        if (filled >= PIECE) {
            fwrite(piece, filled, 1, stdout);
            filled = 0;
        }
    }
    fwrite(piece, filled, 1, stdout);
    return EXIT_SUCCESS;
}
