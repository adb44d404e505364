public class CollectCoins {
    /** How many coins can be reached from the square at that row and column. */
    static int collect(char[][] grid, int row, int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Whether the grid has a square at that row and column. */
    static boolean isInside(char[][] grid, int row, int column) {
        if (row < 0 || row >= grid.length || column < 0) {
            return false;
        }
        return column < grid[row].length;
    }

    public static void main(String[] args) {
        char[][] grid = {".$#$".toCharArray(), ".#.#".toCharArray(), "$..#".toCharArray()};
        System.out.println(collect(grid, 0, 0));
    }
}
