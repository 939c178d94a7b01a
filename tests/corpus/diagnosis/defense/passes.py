import heapq


def solution(n, k, enemy):
    free = []  # 무적권을 쓸 라운드
    for i in range(len(enemy)):
        heapq.heappush(free, enemy[i])
        if len(free) > k:
            n -= heapq.heappop(free)
        if n < 0:
            return i
    return len(enemy)
