// A move's number, written in binary, says what the move is.

#include <bitset>
#include <cstdint>
#include <iostream>
#include <string>

using Bits = std::bitset<64>;

struct Move {
    std::size_t disk;
    char from, to;
};

Move nth_move(int disks, std::uint64_t number) {
    std::string pegs = disks % 2 == 1 ? "ABC" : "ACB";
    auto disk = Bits(number ^ (number - 1)).count();
    auto leaves = (number & (number - 1)) % 3;
    auto lands = ((number | (number - 1)) % 3 + 1) % 3;
    return {disk, pegs[leaves], pegs[lands]};
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    auto unused_bits = static_cast<std::size_t>(64 - disks);
    for (std::uint64_t number = 1; number < (1ULL << disks); ++number) {
        auto [disk, from, to] = nth_move(disks, number);
        std::cout << Bits(number).to_string().substr(unused_bits)
                  << "  Move disk " << disk << " from " << from << " to " << to
                  << '\n';
    }
}
