import sys
from collections import deque

input = sys.stdin.readline

n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
when = [[0] * m for _ in range(n)]
mark = [[False] * m for _ in range(n)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def count_alive():
    cnt = 0
    for row in a:
        for v in row:
            if v > 0:
                cnt += 1
    return cnt


def pick_attacker():
    low, x, y = 10**9, 0, 0
    for i in range(n):
        for j in range(m):
            if a[i][j] <= 0:
                continue
            if a[i][j] < low:
                low, x, y = a[i][j], i, j
            elif a[i][j] == low:
                if when[i][j] > when[x][y]:
                    x, y = i, j
                elif when[i][j] == when[x][y]:
                    if i + j > x + y:
                        x, y = i, j
                    elif i + j == x + y and j > y:
                        x, y = i, j
    return x, y


def pick_target(sx, sy):
    high, p, q = 0, 0, 0
    for i in range(n):
        for j in range(m):
            if a[i][j] <= 0 or (i == sx and j == sy):
                continue
            if a[i][j] > high:
                high, p, q = a[i][j], i, j
            elif a[i][j] == high:
                if when[i][j] < when[p][q]:
                    p, q = i, j
                elif when[i][j] == when[p][q]:
                    if i + j < p + q:
                        p, q = i, j
                    elif i + j == p + q and j < q:
                        p, q = i, j
    return p, q


def laser(sx, sy, ex, ey):
    visited = [[False] * m for _ in range(n)]
    parent = [[None] * m for _ in range(n)]
    visited[sx][sy] = True
    dq = deque([(sx, sy)])
    while dq:
        x, y = dq.popleft()
        for d in range(4):
            nx = (x + dx[d]) % n
            ny = (y + dy[d]) % m
            if not visited[nx][ny] and a[nx][ny] > 0:
                visited[nx][ny] = True
                parent[nx][ny] = (x, y)
                dq.append((nx, ny))
    if not visited[ex][ey]:
        return False

    a[ex][ey] -= a[sx][sy]
    x, y = parent[ex][ey]
    while (x, y) != (sx, sy):
        a[x][y] -= a[sx][sy] // 2
        mark[x][y] = True
        x, y = parent[x][y]
    return True


def bomb(sx, sy, ex, ey):
    dmg = a[sx][sy]
    for i in range(-1, 2):
        for j in range(-1, 2):
            bx = (ex + i) % n
            by = (ey + j) % m
            if bx == sx and by == sy:
                continue
            if i == 0 and j == 0:
                a[bx][by] -= dmg
            else:
                a[bx][by] -= dmg // 2
                mark[bx][by] = True


def repair():
    for i in range(n):
        for j in range(m):
            if a[i][j] > 0 and not mark[i][j]:
                a[i][j] += 1


for t in range(k):
    if count_alive() == 1:
        break
    mark = [[False] * m for _ in range(n)]
    sx, sy = pick_attacker()
    a[sx][sy] += n + m
    when[sx][sy] = t + 1
    ex, ey = pick_target(sx, sy)
    mark[sx][sy] = True
    mark[ex][ey] = True
    if not laser(sx, sy, ex, ey):
        bomb(sx, sy, ex, ey)
    repair()

ans = 0
for i in range(n):
    for j in range(m):
        ans = max(ans, a[i][j])
print(ans)
