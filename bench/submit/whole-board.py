# Searches the whole board for each meal, as most learners' programs do.
import sys
from collections import deque

Cell = tuple[int, int]
Place = tuple[int, int, int]  # distance, row, column


def nearest_fish(board: list[list[int]], start: Cell, size: int) -> "Place | None":
    n = len(board)
    seen = [[False] * n for _ in range(n)]
    queue = deque([(0, *start)])
    nearest = None
    while queue:
        distance, r, c = place = queue.popleft()
        if 0 < board[r][c] < size:
            nearest = min(nearest or place, place)
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and board[y][x] <= size:
                seen[y][x] = True
                queue.append((distance + 1, y, x))
    return nearest


n = int(input())
board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if board[r][c] == 9)
board[r][c] = 0
size, eaten, seconds = 2, 0, 0
while fish := nearest_fish(board, (r, c), size):
    steps, r, c = fish
    board[r][c] = 0
    seconds += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
