/** Mark each square that you visit, and never visit it again. */
public class Grids {
    static int fill(char[][] grid, int row, int column) {
        if (!isOpen(grid, row, column)) {
            return 0;
        }
        grid[row][column] = 'o'; // Mark it before the calls.
        int right = fill(grid, row, column + 1);
        int down = fill(grid, row + 1, column);
        int left = fill(grid, row, column - 1);
        int up = fill(grid, row - 1, column);
        return 1 + right + down + left + up;
    }

    static boolean escape(char[][] grid, int row, int column) {
        if (row == grid.length) {
            return true; // We are below the last row, so we are out.
        }
        if (!isOpen(grid, row, column)) {
            return false;
        }
        grid[row][column] = 'x';
        boolean found = escape(grid, row, column + 1)
                || escape(grid, row + 1, column)
                || escape(grid, row, column - 1)
                || escape(grid, row - 1, column);
        if (found) {
            grid[row][column] = '*';
        }
        return found;
    }

    static boolean isOpen(char[][] grid, int row, int column) {
        if (row < 0 || row >= grid.length) {
            return false;
        }
        if (column < 0 || column >= grid[row].length) {
            return false;
        }
        return grid[row][column] == '.';
    }

    static final String[] MAZE = {
        ".....#.", // We start at the top left.
        ".#.#.#.", // A dot is an open square,
        ".#.####", // and # is a wall.
        "...#...", // A taller grid repeats these rows.
        ".###.#.", // The way out is at the bottom.
    };

    static char[][] maze(int rows) {
        char[][] grid = new char[rows][];
        for (int row = 0; row < rows; row++) {
            grid[row] = MAZE[row % MAZE.length].toCharArray();
        }
        return grid;
    }

    static void show(char[][] grid) {
        for (char[] row : grid) {
            System.out.println(new String(row));
        }
    }

    public static void main(String[] args) {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        char[][] grid = maze(rows);
        System.out.println("Squares filled: " + fill(grid, 0, 0));
        show(grid);

        grid = maze(rows);
        if (escape(grid, 0, 0)) {
            System.out.println("A way out:");
        } else {
            System.out.println("No way out:");
        }
        show(grid);
    }
}
