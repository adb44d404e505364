// What the output alone costs: as many bytes as the solution has, with nothing worked out.
// Usage: limit DISKS, up to 56
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char filler[65536];

static uint64_t size_of_solution(int disks) {
    uint64_t bytes = 0;
    for (int disk = 1; disk <= disks; disk++) {
        bytes = 2 * bytes + (uint64_t)snprintf(NULL, 0, "Move disk %d from A to C\n", disk);
    }
    return bytes;
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        return EXIT_FAILURE;
    }
#ifdef F_SETPIPE_SZ
    // The same wide pipe that `hanoi solve` asks for.
    fcntl(fileno(stdout), F_SETPIPE_SZ, 1024 * 1024);
#endif
    setbuf(stdout, NULL);
    memset(filler, '.', sizeof filler);

    uint64_t bytes = size_of_solution(atoi(argv[1]));
    for (; bytes > sizeof filler; bytes -= sizeof filler) {
        fwrite(filler, sizeof filler, 1, stdout);
    }
    fwrite(filler, (size_t)bytes, 1, stdout);
    return EXIT_SUCCESS;
}
