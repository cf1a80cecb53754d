"""Time the signup beside its peers in one run, and hold it to its targets: targets.py TERMFORM FLOOR"""

import json
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
# A measure, the peer it is held against, and the greatest ratio of ours to theirs.
TARGETS = [
    ("first frame ms", "dialog", 1.5),
    ("echo ms", "C loop", 1.3),
    ("CPU ms/key", "urwid", 1 / 8),
    ("bytes/key", "prompt_toolkit", 1 / 2),
    ("burst ms", "whiptail", 1 / 4),
    ("paste ms", "Textual", 1 / 2),
    ("Esc to exit ms", "urwid", 1 / 2.5),
    ("peak RSS MiB", "prompt_toolkit", 1 / 2.5),
    ("idle wake-ups", "dialog", 1),
]


def main() -> int:
    termform, floor = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        forms = {"termform": [termform, "--db", f"{folder}/db"], "C loop": [floor]}
        forms |= {name: ["sh", f"{HERE}/peers/signup_{name}.sh"] for name in ("dialog", "whiptail")}
        for name in "urwid", "prompt_toolkit", "Textual":
            forms[name] = [sys.executable, f"{HERE}/peers/signup_{name.lower()}.py"]
        contestants = [f"{name}={shlex.join(command)}" for name, command in forms.items()]
        bench = [sys.executable, str(HERE / "formbench.py"), "--words", "2", "--json", f"{folder}/json"]
        subprocess.run(bench + contestants, check=True)
        samples = json.loads(Path(folder, "json").read_text())

    print("\n| Measure | termform | Peer | Target |\n|---|---|---|---|")
    misses = 0
    for measure, peer, ratio in TARGETS:
        ours, theirs = (statistics.median(samples[name][measure]) for name in ("termform", peer))
        is_met = ours <= theirs * ratio
        misses += not is_met
        verdict = f"at most {theirs * ratio:.3g}: {'met' if is_met else 'MISSED'}"
        print(f"| {measure} | {ours:.3g} | {peer} {theirs:.3g} | {verdict} |")
    return min(misses, 1)


if __name__ == "__main__":
    sys.exit(main())
