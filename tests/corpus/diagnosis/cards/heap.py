import heapq
import sys

input = sys.stdin.readline

H = int(input())
N, Q = map(int, input().split())
hand = list(map(int, input().split()))
heapq.heapify(hand)
total = sum(hand)
out = []


def report():
    global total
    while hand and total - hand[0] >= H:
        total -= heapq.heappop(hand)
    if total >= H:
        out.append(len(hand))
    else:
        out.append(-1)


report()  # 처음 손패
for _ in range(Q):
    card = int(input())
    heapq.heappush(hand, card)
    total += card
    report()
print("\n".join(map(str, out)))
