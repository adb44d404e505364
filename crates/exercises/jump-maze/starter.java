public class JumpMaze {
    /** A number that no square holds at the start. */
    static final int MARK = -1;

    /** Whether some jumps lead from the square at that row and column to a 0. */
    static boolean solvable(int[][] grid, int row, int column) {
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
        int[][] grid = {{2, 2, 1}, {0, 1, 2}, {2, 1, 2}};
        System.out.println(solvable(grid, 0, 0));
    }
}
