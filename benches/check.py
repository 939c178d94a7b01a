"""Races the whole job of finding a bug: `banrye check` against online-judge-tools.

Usage: python3 benches/check.py   (needs `oj`: pip install online-judge-tools, on Python 3.11)
"""

import json
import os
import shlex
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from diagnosis import CORPUS, programs_in, written
from measure import BANRYE, PEERS, WORK, Command, build_banrye, build_cpp, heading, row

# oj gets this many seconds to find a bug, and this many to show its rate.
PATIENCE, RATE_SECONDS = 20, 10
RUNS = 3
RIGHT = {"Python": "turret/sorted.py", "Java": "turret/Main.java", "C++": "turret/distance.cpp"}
BUGS = [
    ("Python, common", "shell-hits-attacker-sorted-py"),
    ("Java, common", "shell-hits-attacker-java"),
    ("C++, common", "shell-hits-attacker-cpp"),
    ("Python, rare", "path-cap-18-sorted-py"),
    ("Java, rare", "path-cap-20-java"),
    ("C++, rare", "min-sentinel-5000-cpp"),
]


@dataclass
class Hunt:
    seconds: float
    inputs: int
    counterexample: str | None


def plain_command(source: Path) -> Command:
    """How the file runs with no tool around it."""
    if source.suffix == ".cpp":
        return [build_cpp(source)]
    if source.suffix == ".java":
        classes = WORK / "classes" / source.stem
        classes.mkdir(parents=True, exist_ok=True)
        subprocess.run(["javac", shutil.copy(source, classes / "Main.java")], check=True)
        return ["java", "-cp", str(classes), "Main"]
    return [sys.executable, str(source)]


def with_banrye(source: Path, seed: int) -> Hunt:
    """The time is for the whole report: search, shrinking and diagnosis."""
    command = [BANRYE, "check", "turret", str(source), "--json", "--seed", str(seed)]
    start = time.perf_counter()
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    inputs = [failure["input"] for failure in report["failures"]]
    return Hunt(time.perf_counter() - start, report["cases"], inputs[0] if inputs else None)


def without_update_check(cache: Path) -> dict[str, str]:
    """oj has no flag for it, but does not ask while its cache holds a recent answer."""
    answer = {"time": int(time.time()), "version": "0.0.0"}
    packages = ("online-judge-tools", "online-judge-api-client")
    (cache / "online-judge-tools").mkdir()
    (cache / "online-judge-tools/pypi.json").write_text(json.dumps(dict.fromkeys(packages, answer)))
    return {**os.environ, "XDG_CACHE_HOME": str(cache)}


def with_oj(command: Command, patience: int) -> Hunt:
    with tempfile.TemporaryDirectory() as name, Path(name, "log").open("w+") as log:
        oj = ["oj", "generate-input", "-j", str(os.cpu_count()), "-d", name, str(WORK / "generate")]
        oj += ["--hack", shlex.join(command), "--hack-expected", str(WORK / "turret")]
        env = without_update_check(Path(name))
        start = time.perf_counter()
        with subprocess.Popen(oj, env=env, stdout=log, stderr=log, start_new_session=True) as run:
            try:
                if run.wait(patience) != 0:
                    raise SystemExit("oj failed")
            except subprocess.TimeoutExpired:
                os.killpg(run.pid, signal.SIGKILL)
        seconds = time.perf_counter() - start
        log.seek(0)
        found = [path.read_text() for path in Path(name).glob("*.in")]
        return Hunt(seconds, log.read().count("generate input..."), found[0] if found else None)


def summary(hunts: list[Hunt]) -> list[str]:
    """The median time, and the median counterexample by turrets."""
    games = [hunt.counterexample.split() for hunt in hunts if hunt.counterexample]
    if len(games) * 2 < len(hunts):
        inputs = sum(hunt.inputs for hunt in hunts) // len(hunts)
        return [f"over {PATIENCE}", f"none in {inputs:,} inputs"]
    sizes = sorted((len(game) - 3 - game.count("0"), *game[:3]) for game in games)
    turrets, rows, columns, turns = sizes[(len(sizes) - 1) // 2]
    seconds = statistics.median(hunt.seconds for hunt in hunts)
    return [f"{seconds:.1f}", f"{rows}×{columns}, {turrets} turrets, K = {turns}"]


def main() -> None:
    build_banrye()
    build_cpp(PEERS / "generate.cpp")
    build_cpp(PEERS / "turret.cpp")

    heading("right solution", "banrye inputs/s", "oj inputs/s", "ratio", "banrye seconds")
    for language, base in RIGHT.items():
        ours = with_banrye(CORPUS / base, 1)
        theirs = with_oj(plain_command(CORPUS / base), RATE_SECONDS)
        mine, other = (hunt.inputs / hunt.seconds for hunt in (ours, theirs))
        row(language, f"{mine:,.0f}", f"{other:,.0f}", f"{mine / other:.0f}", f"{ours.seconds:.1f}")

    programs = {program["name"]: program for program in programs_in(CORPUS / "listed.toml")}
    heading("bug", "banrye seconds", "its counterexample", "oj seconds", "its counterexample")
    for label, name in BUGS:
        source = written(programs[name])
        command = plain_command(source)
        # Neither side is charged for compiling.
        with_banrye(source, 0)
        our_hunts = [with_banrye(source, seed + 1) for seed in range(RUNS)]
        row(label, *summary(our_hunts), *summary([with_oj(command, PATIENCE) for _ in range(RUNS)]))


if __name__ == "__main__":
    main()
