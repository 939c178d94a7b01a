"""The seeded inputs of the `solve` benchmark."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Board = list[list[int]]
Rng = random.Random


@dataclass(frozen=True)
class Workload:
    name: str
    problem: str
    make: Callable[[Rng], str]
    batch: bool = False
    # Also measured against Python and Java.
    headline: bool = False


def line(values: Iterable[int], separator: str = " ") -> str:
    return separator.join(map(str, values)) + "\n"


def uniform(rng: Rng, count: int, largest: int) -> list[int]:
    return rng.choices(range(1, largest + 1), k=count)


def defense(waves: list[int], soldiers: int = 10**9) -> str:
    return f"{soldiers} {len(waves) // 2}\n{line(waves)}"


def cards(values: list[int], health: int = 10**9) -> str:
    half = len(values) // 2
    return f"{health}\n{half} {half}\n" + line(values[:half]) + line(values[half:], "\n")


def turret(board: Board) -> str:
    return f"{len(board)} {len(board[0])} 1000\n" + "".join(map(line, board))


def rows(values: list[int], side: int) -> Board:
    return [values[start : start + side] for start in range(0, len(values), side)]


def random_powers(rng: Rng, side: int, broken: float = 0) -> list[int]:
    return [0 if rng.random() < broken else rng.randint(0, 5000) for _ in range(side * side)]


def maze(rng: Rng, side: int, wall: int = 5000) -> Board:
    """A spanning tree of corridors. Powers above 5000 keep them standing for the whole game."""
    board = [[0] * side for _ in range(side)]
    board[0][0] = rng.randint(1, 5000)
    stack = [(0, 0)]
    while stack:
        r, c = stack[-1]
        steps = ((r, c + 2), (r + 2, c), (r, c - 2), (r - 2, c))
        fresh = [(y, x) for y, x in steps if 0 <= y < side and 0 <= x < side and not board[y][x]]
        if not fresh:
            stack.pop()
            continue
        y, x = rng.choice(fresh)
        board[y][x] = rng.randint(wall - 4999, wall)
        board[(r + y) // 2][(c + x) // 2] = rng.randint(wall - 4999, wall)
        stack.append((y, x))
    return board


BOARDS: dict[str, Callable[[Rng, int], Board]] = {
    "random": lambda rng, side: rows(random_powers(rng, side), side),
    "sorted": lambda rng, side: rows(sorted(random_powers(rng, side)), side),
    "reversed": lambda rng, side: rows(sorted(random_powers(rng, side), reverse=True), side),
    "all equal": lambda _, side: rows([5000] * side * side, side),
    "half broken": lambda rng, side: rows(random_powers(rng, side, 0.5), side),
    "a third broken": lambda rng, side: rows(random_powers(rng, side, 1 / 3), side),
    "maze": maze,
    "lasting maze": lambda rng, side: maze(rng, side, 10**9),
}

ORDERS: dict[str, Callable[[list[int]], list[int]]] = {
    "random": lambda values: values,
    "sorted": sorted,
    "reversed": lambda values: sorted(values, reverse=True),
    "all equal": lambda values: [max(values)] * len(values),
}


def lists(problem: str, order: str, largest: int, headline: bool) -> Workload:
    def make(rng: Rng) -> str:
        if problem == "defense":
            return defense(ORDERS[order](uniform(rng, 10**6, largest)))
        return cards(ORDERS[order](uniform(rng, 600_000, largest)))

    return Workload(f"{problem}, up to {largest:,}, {order}", problem, make, headline=headline)


def boards(shape: str) -> list[Workload]:
    def batch(rng: Rng) -> str:
        return "1000\n" + "".join(turret(BOARDS[shape](rng, 10)) for _ in range(1000))

    return [
        Workload(f"turret, 1,000 of 10×10, {shape}", "turret", batch, True, shape == "random"),
        Workload(
            f"turret, 500×500, {shape}", "turret", lambda rng: turret(BOARDS[shape](rng, 500))
        ),
    ]


RANGES = [("defense", 5000), ("defense", 10**6), ("cards", 10**4), ("cards", 10**9)]

WORKLOADS = [
    *(
        lists(problem, order, largest, order == "random" and largest <= 10**4)
        for problem, largest in RANGES
        for order in ORDERS
    ),
    Workload(
        "defense, ten times", "defense", lambda rng: defense(uniform(rng, 10**7, 5000), 10**10)
    ),
    Workload(
        "cards, ten times", "cards", lambda rng: cards(uniform(rng, 6 * 10**6, 10**4), 10**10)
    ),
    *(workload for shape in BOARDS for workload in boards(shape)),
]
