public class Ruler {
    interface Visit {
        void mark(int height);
    }

    /** Gives `visit` the height of each mark, from left to right. The tallest is `height`. */
    static void ruler(int height, Visit visit) {
        if (height == 0) {
            return;
        }
        ruler(height - 1, visit);
        visit.mark(height);
        ruler(height - 1, visit);
    }

    public static void main(String[] args) {
        ruler(3, (height) -> {
            System.out.println(height);
        });
    }
}
