// To move a tower, move a smaller tower twice.

#include <stdio.h>
#include <stdlib.h>

static void solve(int disks, char from, char to, char spare) {
    if (disks == 0) {
        return;
    }
    solve(disks - 1, from, spare, to);
    printf("Move disk %d from %c to %c\n", disks, from, to);
    solve(disks - 1, spare, to, from);
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 3;
    solve(disks, 'A', 'C', 'B');
    return 0;
}
