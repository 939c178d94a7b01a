from heapq import heappop, heappush


def solution(n, k, enemy):
    answer = 0
    spent = 0
    heap = []
    for e in enemy:
        heappush(heap, -e)
        spent += e
        if spent > n:
            if k == 0:
                break
            spent += heappop(heap)
            k -= 1
        answer += 1
    return answer
