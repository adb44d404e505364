// Keep the work still to do on a stack, and the recursion becomes a loop.

#include <iostream>
#include <stack>
#include <string>

enum class Kind { Tower, Disk };

struct Task {
    Kind kind;
    int size;
    char from, to, spare;
};

void solve(int disks) {
    std::stack<Task> stack;
    stack.push({Kind::Tower, disks, 'A', 'C', 'B'});
    while (!stack.empty()) {
        auto [kind, size, from, to, spare] = stack.top();
        stack.pop();
        if (kind == Kind::Disk) {
            std::cout << "Move disk " << size << " from " << from << " to "
                      << to << "   (tasks left: " << stack.size() << ")\n";
        } else if (size > 0) {
            stack.push({Kind::Tower, size - 1, spare, to, from}); // Step 3
            stack.push({Kind::Disk, size, from, to, spare});      // Step 2
            stack.push({Kind::Tower, size - 1, from, spare, to}); // Step 1
        }
    }
}

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    solve(disks);
}
