// Wrong on purpose: 65 disks do not fit, so this does not compile.

#include <cstdint>

// True if doubling and adding one has room at every step.
constexpr bool fits(int disks, std::uint64_t moves = 0) {
    if (disks == 0) {
        return true;
    }
    return moves <= (UINT64_MAX - 1) / 2 && fits(disks - 1, 2 * moves + 1);
}

static_assert(fits(64));
static_assert(fits(65), "the count must fit in 64 bits");

int main() {}
