import heapq


def solution(n, k, enemy):
    passes = []
    for held, wave in enumerate(enemy):
        heapq.heappush(passes, wave)
        if len(passes) > k:
            n -= heapq.heappop(passes)
        if n < 0:
            return held
    return len(enemy)
