def is_safe(columns: list[int], column: int) -> bool:
    row = len(columns)
    return all(abs(c - column) not in (0, row - r) for r, c in enumerate(columns))


def place(board: list[list[int]], columns: list[int]) -> bool:
    row = len(columns)
    if row == len(board):
        return True
    for column in range(len(board)):
        if is_safe(columns, column):
            columns.append(column)
            board[row][column] = 1
            print(f"board={board} columns={columns} row={row} column={column}")
            if place(board, columns):
                return True
            board[row][column] = 0
            columns.pop()
            print(f"board={board} columns={columns} row={row} column={column}")
    return False


place([[0] * 4 for _ in range(4)], [])
