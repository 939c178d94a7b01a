"""Races `banrye solve` against the published methods.

Usage: python3 benches/solve.py [WORD]...   (only the rows whose names have every word)
"""

import random
import re
import subprocess
import sys
from pathlib import Path

from measure import (
    BANRYE,
    PEERS,
    ROOT,
    WORK,
    Command,
    build_banrye,
    build_cpp,
    heading,
    peak_megabytes,
    race,
    row,
)
from workloads import WORKLOADS, Workload


def input_of(work: Workload) -> Path:
    path = WORK / (re.sub(r"\W+", "-", work.name) + ".in")
    if not path.exists() or path.stat().st_mtime < (ROOT / "benches/workloads.py").stat().st_mtime:
        path.write_text(work.make(random.Random(work.name)))
    return path


def with_form(command: Command, work: Workload) -> Command:
    return [*command, "--batch"] if work.batch else command


def ours(work: Workload) -> Command:
    return with_form([BANRYE, "solve", work.problem], work)


def against_cpp(workloads: list[Workload]) -> None:
    peers = {source.stem: build_cpp(source) for source in PEERS.glob("*.cpp")}
    heading("work", "banrye ms", "C++ ms", "times faster", "banrye MB", "C++ MB")
    for work in workloads:
        path = input_of(work)
        commands = [ours(work), with_form([peers[work.problem]], work)]
        mine, theirs = race([(command, path) for command in commands], 3)
        peaks = [f"{peak_megabytes(command, path):.1f}" for command in commands]
        row(work.name, f"{mine * 1000:.1f}", f"{theirs * 1000:.1f}", f"{theirs / mine:.1f}", *peaks)


def list_against_plain(work: Workload) -> None:
    plain = input_of(work)
    soldiers, passes, *waves = plain.read_text().split()
    listed = WORK / "list.in"
    listed.write_text(f"{soldiers}, {passes}, [{', '.join(waves)}]\n")
    plain_time, list_time = race([(ours(work), plain), (ours(work), listed)], 3)
    heading("work", "plain ms", "as a list ms", "ratio")
    row(
        work.name,
        f"{plain_time * 1000:.1f}",
        f"{list_time * 1000:.1f}",
        f"{list_time / plain_time:.2f}",
    )


def against_python_and_java(workloads: list[Workload]) -> None:
    subprocess.run(["javac", "-d", WORK, *PEERS.glob("*.java")], check=True)
    heading("work", "banrye ms", "Java ms", "times faster", "Python ms", "times faster")
    for work in workloads:
        java = with_form(["java", "-cp", str(WORK), work.problem.title()], work)
        python = with_form([sys.executable, str(PEERS / f"{work.problem}.py")], work)
        mine, *others = race(
            [(command, input_of(work)) for command in (ours(work), java, python)], 5
        )
        cells = [cell for time in others for cell in (f"{time * 1000:,.0f}", f"{time / mine:,.0f}")]
        row(work.name, f"{mine * 1000:.1f}", *cells)


def main() -> None:
    words = sys.argv[1:]
    build_banrye()
    build_cpp(ROOT / "benches" / "peak.cpp")
    against_cpp([work for work in WORKLOADS if all(word in work.name for word in words)])
    if not words:
        list_against_plain(WORKLOADS[0])
        against_python_and_java([work for work in WORKLOADS if work.headline])


if __name__ == "__main__":
    main()
