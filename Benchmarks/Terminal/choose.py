"""Hold `termform choose` to its targets beside fzf and fzy: choose.py TERMFORM FZF LINES [SEED]"""

import shlex
import statistics
import sys
from pathlib import Path

from pickbench import Picker, measure, table
from terminal import Terminal

# A measure, and the greatest ratio of ours to the better peer's.
TARGETS = [
    ("start to found, ms", 1 / 2),
    ("query to found, ms", 1 / 2),
    ("filter, rare, ms", 1 / 2),
    ("filter, common, ms", 1 / 2),
    ("peak memory, MiB", 1),
]


def slowest_echo(termform: str, source: Path) -> float:
    """The median, over several starts, of the slowest of the keys that are typed while a list loads."""
    slowest = []
    for _ in range(5):
        command = f"exec {termform} choose < {shlex.quote(str(source))}"
        with Terminal(["sh", "-c", command], 30, 120) as picker:
            picker.wait_for("┃")
            slowest.append(1000 * picker.slowest_echo("usrshr", after="┃ "))
    return statistics.median(slowest)


def main() -> int:
    termform, fzf = map(shlex.quote, sys.argv[1:3])
    source = Path(sys.argv[3])
    pickers = [
        Picker("termform", f"{termform} choose", f"{termform} choose --filter"),
        Picker("fzf", fzf, f"{fzf} --filter"),
        Picker("fzy", "fzy", "fzy -e"),
    ]
    results = measure(source, pickers, rounds=5, seed=int(sys.argv[4]) if sys.argv[4:] else 1)
    print(f"\n{table(results)}\n")

    ours = results["termform"]
    verdicts = []
    for name, ratio in TARGETS:
        limit = ratio * min(results["fzf"][name], results["fzy"][name])
        verdicts.append((f"{name}: at most {limit:.3g}", ours[name] <= limit))
    verdicts.append(("ranking: at least fzf's", ours["ranking"] >= results["fzf"]["ranking"]))
    echo = slowest_echo(termform, source)
    verdicts.append((f"slowest echo while loading, {echo:.1f} ms: at most 16", echo <= 16))
    for target, is_met in verdicts:
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    return 0 if all(is_met for _, is_met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
