import java.util.Arrays;

public class FixEndless {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Moves the disks of `tower`, which are listed largest first, from `from` to `to`. */
    static void solve(int[] tower, char from, char to, char spare, Visit visit) {
        if (tower.length == 0) {
            return;
        }
        int[] slice = Arrays.copyOfRange(tower, 0, tower.length);
        solve(slice, from, spare, to, visit);
        visit.move(tower[0], from, to);
        solve(slice, spare, to, from, visit);
    }

    public static void main(String[] args) {
        solve(new int[] {2, 1}, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
