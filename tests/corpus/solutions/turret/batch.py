from collections import deque

for case in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    power = {}
    for r in range(n):
        for c, value in enumerate(map(int, input().split())):
            if value:
                power[r, c] = value
    fired = dict.fromkeys(power, 0)


    def laser(start, goal):
        before = {start: None}
        queue = deque([start])
        while queue and goal not in before:
            r, c = queue.popleft()
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):  # 우, 하, 좌, 상
                cell = (r + dr) % n, (c + dc) % m
                if cell in power and cell not in before:
                    before[cell] = r, c
                    queue.append(cell)
        if goal not in before:
            return None
        path = set()
        while goal != start:
            path.add(goal)
            goal = before[goal]
        return path


    for turn in range(1, k + 1):
        if len(power) == 1:
            break
        order = sorted(power, key=lambda p: (power[p], -fired[p], -sum(p), -p[1]))
        attacker, target = order[0], order[-1]
        power[attacker] += n + m
        fired[attacker] = turn
        hit = laser(attacker, target)
        if hit is None:  # 포탄 공격
            hit = {((target[0] + a) % n, (target[1] + b) % m) for a in (-1, 0, 1) for b in (-1, 0, 1)}
            hit.discard(attacker)
        damage = power[attacker]
        for cell in order:
            if cell in hit:
                power[cell] -= damage if cell == target else damage // 2
                if power[cell] <= 0:
                    del power[cell]
            elif cell != attacker:
                power[cell] += 1

    print(f"#{case} {max(power.values())}")
