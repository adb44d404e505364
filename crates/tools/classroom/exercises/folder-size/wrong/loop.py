from typing import Union

# A file is its size. A folder is a list of all that is in it.
Entry = Union[int, list["Entry"]]


def total_size(entry: Entry) -> int:
    """The sizes of all the files in `entry`, added up."""
    total, waiting = 0, [entry]
    while waiting:
        entry = waiting.pop()
        if isinstance(entry, int):
            total += entry
        else:
            waiting.extend(entry)
    return total
