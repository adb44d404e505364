from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

Visit = Callable[[int, str, str], None]


@dataclass
class Roles:
    """The part that each peg plays in one call."""

    source: str
    target: str
    spare: str

    def uncover(self) -> Roles:
        """The roles for taking the smaller tower off the largest disk."""
        return Roles(source=self.source, target=self.spare, spare=self.target)

    def cover(self) -> Roles:
        """The roles for putting it back on."""
        return Roles(source=self.source, target=self.spare, spare=self.target)


def play(disks: int, roles: Roles, visit: Visit) -> None:
    if disks == 0:
        return
    play(disks - 1, roles.uncover(), visit)
    visit(disks, roles.source, roles.target)
    play(disks - 1, roles.cover(), visit)


def solve(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to `target`."""
    play(disks, Roles(source, target, spare), visit)


if __name__ == "__main__":
    solve(2, "A", "C", "B", print)
