"""The published method, with ordinary I/O: the kept cards in a min-heap."""

import heapq
import sys


def main() -> None:
    health, size, _, *cards = map(int, sys.stdin.read().split())
    kept: list[int] = []
    total = 0
    answers = []
    for held, card in enumerate(cards, 1):
        if total < health or card > kept[0]:
            heapq.heappush(kept, card)
            total += card
            while total - kept[0] >= health:
                total -= heapq.heappop(kept)
        if held >= size:
            answers.append(len(kept) if total >= health else -1)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
