import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/** An iterator makes each move only when somebody asks for it. */
public class IteratorMoves {
    record Move(int disk, char from, char to, char spare) {}

    static class Moves implements Iterator<Move> {
        private final Deque<Move> waiting = new ArrayDeque<>();

        Moves(int disks, char from, char to, char spare) {
            uncover(disks, from, to, spare);
        }

        @Override
        public boolean hasNext() {
            return !waiting.isEmpty();
        }

        @Override
        public Move next() {
            Move step = waiting.pop();
            uncover(step.disk() - 1, step.spare(), step.to(), step.from());
            return step;
        }

        /** Follows step 1 down to disk 1. The move of each disk has to wait. */
        private void uncover(int disks, char from, char to, char spare) {
            if (disks > 0) {
                waiting.push(new Move(disks, from, to, spare));
                uncover(disks - 1, from, spare, to);
            }
        }
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        Moves moves = new Moves(disks, 'A', 'C', 'B');
        while (moves.hasNext()) {
            Move step = moves.next();
            System.out.printf("Move disk %d from %c to %c%n",
                    step.disk(), step.from(), step.to());
        }

        Moves legend = new Moves(64, 'A', 'C', 'B');
        Move first = legend.next();
        Move second = legend.next();
        System.out.printf("The legend starts with disks %d and %d%n",
                first.disk(), second.disk());
    }
}
