import heapq
import sys

input = sys.stdin.readline
goal = int(input())
n, q = map(int, input().split())
hand, total = [], 0


def draw(card):
    global total
    heapq.heappush(hand, card)
    total += card
    while total - hand[0] >= goal:
        total -= heapq.heappop(hand)


for card in map(int, input().split()):
    draw(card)
answers = [len(hand) if total >= goal else -1]
for _ in range(q):
    draw(int(input()))
    answers.append(len(hand) if total >= goal else -1)
print("\n".join(map(str, answers)))
