"""The published method, with ordinary I/O: the k largest waves so far in a min-heap."""

import heapq


def solution(n: int, k: int, enemy: list[int]) -> int:
    passed: list[int] = []
    for held, wave in enumerate(enemy):
        if len(passed) < k:
            heapq.heappush(passed, wave)
            continue
        n -= heapq.heappushpop(passed, wave)
        if n < 0:
            return held
    return len(enemy)


if __name__ == "__main__":
    soldiers, passes = map(int, input().split())
    print(solution(soldiers, passes, list(map(int, input().split()))))
