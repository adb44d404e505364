from typing import Union

# A file is its size. A folder is a list of all that is in it.
Entry = Union[int, list["Entry"]]


def total_size(entry: Entry) -> int:
    """The sizes of all the files in `entry`, added up."""
    if isinstance(entry, int):
        return entry
    total = 0
    for child in entry:
        total += total_size(child)
    return total


if __name__ == "__main__":
    print(total_size([3, [4, 5], []]))
