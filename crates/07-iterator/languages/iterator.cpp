// An object remembers the waiting moves, and gives them one at a time.

#include <iostream>
#include <optional>
#include <stack>
#include <string>

struct Move {
    int disk;
    char from, to, spare;
};

class Moves {
public:
    Moves(int disks, char from, char to, char spare) {
        uncover(disks, from, to, spare);
    }

    std::optional<Move> next() {
        if (waiting.empty()) {
            return std::nullopt;
        }
        Move step = waiting.top();
        waiting.pop();
        uncover(step.disk - 1, step.spare, step.to, step.from);
        return step;
    }

private:
    std::stack<Move> waiting;

    // Follows step 1 down to disk 1. The move of each disk has to wait.
    void uncover(int disks, char from, char to, char spare) {
        if (disks > 0) {
            waiting.push({disks, from, to, spare});
            uncover(disks - 1, from, spare, to);
        }
    }
};

int main(int argc, char *argv[]) {
    int disks = argc > 1 ? std::stoi(argv[1]) : 3;
    Moves moves(disks, 'A', 'C', 'B');
    while (auto step = moves.next()) {
        std::cout << "Move disk " << step->disk << " from " << step->from
                  << " to " << step->to << '\n';
    }

    Moves legend(64, 'A', 'C', 'B');
    int first = legend.next().value().disk;
    int second = legend.next().value().disk;
    std::cout << "The legend starts with disks " << first << " and " << second
              << '\n';
}
