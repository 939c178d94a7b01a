from heapq import heappush, heappushpop

passes = []


# 첫 번째 시도: 시간 초과
def solution(n, k, enemy):
    return max(r for r in range(len(enemy) + 1) if sum(sorted(enemy[:r])[:-k]) <= n)


# 두 번째 시도
def solution(n, k, enemy):
    print("n =", n, "k =", k)
    for held, wave in enumerate(enemy):
        if held < k:
            heappush(passes, wave)
        elif (n := n - heappushpop(passes, wave)) < 0:
            return held
    return len(enemy)


print(solution(7, 3, [4, 2, 4, 5, 3, 3, 1]))  # 5
n, k = map(int, input("n k: ").split())
print(solution(n, k, eval(input())))
