public class CollectCoins {
    /** How many coins can be reached from the square at that row and column. */
    static int collect(char[][] grid, int row, int column) {
        if (!isInside(grid, row, column) || grid[row][column] == '#') {
            return 0;
        }
        int coins = 0;
        if (grid[row][column] == '$') {
            coins = 1;
        }
        grid[row][column] = '#'; // No call may come back here.
        coins += collect(grid, row, column + 1);
        coins += collect(grid, row + 1, column);
        coins += collect(grid, row, column - 1);
        coins += collect(grid, row - 1, column);
        return coins;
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
