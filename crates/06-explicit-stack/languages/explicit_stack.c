// Keep the work still to do on a stack, and the recursion becomes a loop.

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    enum { TOWER, DISK } kind;
    int size;
    char from, to, spare;
} Task;

static void solve(int disks) {
    Task *stack = calloc(2 * (size_t)disks + 1, sizeof(Task));
    if (stack == NULL) {
        perror("no room for the stack");
        exit(EXIT_FAILURE);
    }
    int height = 0;
    stack[height++] = (Task){TOWER, disks, 'A', 'C', 'B'};
    while (height > 0) {
        Task task = stack[--height];
        int size = task.size;
        char from = task.from, to = task.to, spare = task.spare;
        if (task.kind == DISK) {
            printf("Move disk %d from %c to %c", size, from, to);
            printf("   (tasks left: %d)\n", height);
        } else if (size > 0) {
            // Step 3, then step 2, then step 1.
            stack[height++] = (Task){TOWER, size - 1, spare, to, from};
            stack[height++] = (Task){DISK, size, from, to, spare};
            stack[height++] = (Task){TOWER, size - 1, from, spare, to};
        }
    }
    free(stack);
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? atoi(argv[1]) : 3;
    solve(disks);
    return 0;
}
