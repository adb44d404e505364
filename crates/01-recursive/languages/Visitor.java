/** The caller decides what happens to each move. */
public class Visitor {
    interface Visit {
        void move(int disk, char from, char to);
    }

    static void solve(int disks, char from, char to, char spare, Visit visit) {
        if (disks == 0) {
            return;
        }
        solve(disks - 1, from, spare, to, visit);
        visit.move(disks, from, to);
        solve(disks - 1, spare, to, from, visit);
    }

    public static void main(String[] args) {
        solve(3, 'A', 'C', 'B', (disk, from, to) -> {
            if (disk == 1) {
                System.out.println(from + " to " + to);
            }
        });
    }
}
