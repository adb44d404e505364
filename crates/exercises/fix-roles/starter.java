public class FixRoles {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** The part that each peg plays in one call. */
    record Roles(char from, char to, char spare) {
        /** The roles for taking the smaller tower off the largest disk. */
        Roles uncover() {
            return new Roles(from, spare, to);
        }

        /** The roles for putting it back on. */
        Roles cover() {
            return new Roles(from, spare, to);
        }
    }

    static void play(int disks, Roles roles, Visit visit) {
        if (disks == 0) {
            return;
        }
        play(disks - 1, roles.uncover(), visit);
        visit.move(disks, roles.from(), roles.to());
        play(disks - 1, roles.cover(), visit);
    }

    /** Moves `disks` disks from `from` to `to`. */
    static void solve(int disks, char from, char to, char spare, Visit visit) {
        play(disks, new Roles(from, to, spare), visit);
    }

    public static void main(String[] args) {
        solve(2, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
