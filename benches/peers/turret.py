"""The published method, with ordinary I/O: a scan and a breadth-first search each turn.

Any argument selects the many-games form.
"""

import sys
from collections import deque

Cell = tuple[int, int]


def laser_path(board: list[list[int]], attacker: Cell, target: Cell) -> list[Cell] | None:
    n, m = len(board), len(board[0])
    parent = {attacker: attacker}
    queue = deque([attacker])
    while queue:
        here = row, column = queue.popleft()
        if here == target:
            path = []
            while (here := parent[here]) != attacker:
                path.append(here)
            return path
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = cell = (row + down) % n, (column + right) % m
            if board[r][c] > 0 and cell not in parent:
                parent[cell] = here
                queue.append(cell)
    return None


def play() -> int:
    n, m, turns = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    last = [[0] * m for _ in range(n)]
    for turn in range(1, turns + 1):
        standing = [
            (board[r][c], -last[r][c], -r - c, -c, (r, c))
            for r in range(n)
            for c in range(m)
            if board[r][c] > 0
        ]
        if len(standing) < 2:
            break
        attacker, target = min(standing)[4], max(standing)[4]
        board[attacker[0]][attacker[1]] += n + m
        last[attacker[0]][attacker[1]] = turn
        power = board[attacker[0]][attacker[1]]
        hit = laser_path(board, attacker, target)
        if hit is None:
            near = (-1, 0, 1)
            around = [((target[0] + r) % n, (target[1] + c) % m) for r in near for c in near]
            hit = [cell for cell in around if cell not in (attacker, target)]
        board[target[0]][target[1]] -= power
        for r, c in hit:
            board[r][c] -= power // 2
        took_part = {attacker, target, *hit}
        for *_, (r, c) in standing:
            if (r, c) not in took_part:
                board[r][c] += 1
    return max(map(max, board))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        for game in range(int(input())):
            print(f"#{game + 1} {play()}")
    else:
        print(play())
