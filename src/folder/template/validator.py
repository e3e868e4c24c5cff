"""Ends normally only if the input is legal. gavel needs that to shrink a failing input.

A message that starts with "line 3: " has that line marked for the learner.
"""

import sys

lines = sys.stdin.read().splitlines()
number = 0  # of the line that was taken last


def require(holds: bool, message: str) -> None:
    if not holds:
        sys.exit(f"line {number}: {message}")


def integers(count: int, low: int, high: int) -> list[int]:
    """Takes the next line, which must have that many integers, each from low to high."""
    global number
    number += 1
    require(number <= len(lines), "this line is missing")
    words = lines[number - 1].split()
    require(len(words) == count, f"expected {count} numbers on a line, found {len(words)}")
    for word in words:
        require(word.isascii() and word.removeprefix("-").isdigit(), f"{word} is not an integer")
        require(low <= int(word) <= high, f"{word} is not from {low} to {high}")
    return list(map(int, words))


[n] = integers(1, 1, 1000)
integers(n, -1000, 1000)
number += 1
require(number > len(lines), "there are too many lines")
