from collections import deque

N, M, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
last = [[0] * M for _ in range(N)]

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def standing():
    return [(r, c) for r in range(N) for c in range(M) if board[r][c] > 0]


def weak_key(p):
    r, c = p
    return (board[r][c], -last[r][c], -(r + c), -c)


def strong_key(p):
    r, c = p
    return (-board[r][c], last[r][c], r + c, c)


def find_path(start, goal):
    queue = deque([(start, [start])])
    seen = {start}
    while queue:
        (r, c), path = queue.popleft()
        if (r, c) == goal:
            return path
        for dr, dc in MOVES:
            nr, nc = (r + dr) % N, (c + dc) % M
            if (nr, nc) in seen or board[nr][nc] <= 0:
                continue
            seen.add((nr, nc))
            queue.append(((nr, nc), path + [(nr, nc)]))
    return None


def damage(p, amount):
    r, c = p
    board[r][c] = max(0, board[r][c] - amount)


for turn in range(1, K + 1):
    towers = standing()
    if len(towers) <= 1:
        break

    attacker = sorted(towers, key=weak_key)[0]
    others = [p for p in towers if p != attacker]
    target = sorted(others, key=strong_key)[0]
    ar, ac = attacker
    tr, tc = target
    board[ar][ac] += N + M
    last[ar][ac] = turn
    power = board[ar][ac]

    involved = {attacker, target}
    route = find_path(attacker, target)
    if route:
        # 레이저 공격
        damage(target, power)
        for p in route[1:-1]:
            damage(p, power // 2)
            involved.add(p)
    else:
        # 포탄 공격
        damage((tr, tc), power)
        for dr, dc in AROUND:
            cell = ((tr + dr) % N, (tc + dc) % M)
            if cell == attacker:
                continue
            damage(cell, power // 2)
            involved.add(cell)

    # 정비
    for r, c in standing():
        if (r, c) not in involved:
            board[r][c] += 1

print(max(max(row) for row in board))
