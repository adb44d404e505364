public class PaintBucket {
    /** Gives the colour to the square at that row and column, and to its whole area. */
    static void paint(int[][] grid, int row, int column, int colour) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Paints the squares of the old colour that can be reached from here. */
    static void spread(int[][] grid, int row, int column, int old, int colour) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Whether the grid has a square at that row and column. */
    static boolean isInside(int[][] grid, int row, int column) {
        if (row < 0 || row >= grid.length || column < 0) {
            return false;
        }
        return column < grid[row].length;
    }

    public static void main(String[] args) {
        int[][] picture = {{1, 1, 2, 1}, {3, 1, 2, 1}, {1, 1, 1, 2}};
        paint(picture, 0, 0, 7);
        for (int[] row : picture) {
            String line = "";
            for (int colour : row) {
                line += colour;
            }
            System.out.println(line);
        }
    }
}
