// Each peg is a stack, and each move is a pop and a push.

#include <array>
#include <cassert>
#include <iostream>
#include <string>
#include <vector>

using Pegs = std::array<std::vector<int>, 3>;

std::string show(const std::vector<int> &peg) {
    std::string text;
    for (int disk : peg) {
        text += (text.empty() ? "" : ", ") + std::to_string(disk);
    }
    return "[" + text + "]";
}

void solve(int disks, int from, int to, int spare, Pegs &pegs) {
    if (disks == 0) {
        return;
    }
    solve(disks - 1, from, spare, to, pegs);
    assert(!pegs[from].empty());
    int disk = pegs[from].back();
    assert(pegs[to].empty() || disk < pegs[to].back());
    pegs[from].pop_back();
    pegs[to].push_back(disk);
    std::cout << "Move disk " << disk << " from " << "ABC"[from]
              << " to " << "ABC"[to] << '\n';
    std::cout << "    [" << show(pegs[0]) << ", " << show(pegs[1]) << ", "
              << show(pegs[2]) << "]\n";
    solve(disks - 1, spare, to, from, pegs);
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    Pegs pegs;
    for (int disk = disks; disk > 0; disk--) {
        pegs[0].push_back(disk);
    }
    solve(disks, 0, 2, 1, pegs);
}
