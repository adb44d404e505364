// A count may not fit, and the compiler itself can find that out.

#include <cstdint>
#include <iostream>
#include <optional>
#include <string>

constexpr std::optional<std::uint64_t> count(int disks) {
    if (disks == 0) {
        return 0;
    }
    auto smaller = count(disks - 1);
    if (!smaller || *smaller > (UINT64_MAX - 1) / 2) {
        return std::nullopt;
    }
    return 2 * *smaller + 1;
}

static_assert(count(64) == UINT64_MAX);

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 63;
    for (int size = disks; size < disks + 3; ++size) {
        if (auto moves = count(size)) {
            std::cout << "count(" << size << ") = " << *moves << '\n';
        } else {
            std::cout << "count(" << size << ") does not fit\n";
        }
    }
}
