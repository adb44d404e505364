// To move a tower, move a smaller tower twice.

#include <iostream>
#include <string>

void solve(int disks, char from, char to, char spare) {
    if (disks == 0) {
        return;
    }
    solve(disks - 1, from, spare, to);
    std::cout << "Move disk " << disks << " from " << from
              << " to " << to << '\n';
    solve(disks - 1, spare, to, from);
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    solve(disks, 'A', 'C', 'B');
}
