// Take the three pairs of pegs in turn, and make the legal move between each.

#include <array>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

struct Move {
    int disk;
    char from;
    char to;
};

std::vector<Move> solve(int disks, char from, char to, char spare) {
    std::map<char, std::vector<int>> towers;
    for (int disk = disks; disk > 0; --disk) {
        towers[from].push_back(disk);
    }
    const auto [next, last] = disks % 2 == 1 ? std::pair{to, spare} : std::pair{spare, to};
    const std::array pairs{std::pair{from, next}, std::pair{from, last}, std::pair{next, last}};

    std::vector<Move> moves;
    while (moves.size() < (std::size_t{1} << disks) - 1) {
        auto [one, other] = pairs[moves.size() % 3];
        if (towers[one].empty() ||
            (!towers[other].empty() && towers[other].back() < towers[one].back())) {
            std::swap(one, other);
        }
        moves.push_back({towers[one].back(), one, other});
        towers[other].push_back(towers[one].back());
        towers[one].pop_back();
    }
    return moves;
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    for (const auto &[disk, from, to] : solve(disks, 'A', 'C', 'B')) {
        std::cout << "Move disk " << disk << " from " << from << " to " << to << '\n';
    }
}
