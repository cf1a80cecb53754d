"""Time the signup beside its peers in one run, and hold it to its targets: targets.py TERMFORM FLOOR"""

import json
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from terminal import Terminal

HERE = Path(__file__).parent
# The nearest that these two come to the signup: they have no live validation.
DIALOG = shlex.split(
    "dialog --stdout --insecure --max-input 4096 --mixedform 'Sign up' 12 60 3"
    " Username 1 1 '' 1 12 40 4000 0  Password 2 1 '' 2 12 40 64 1  Repeat 3 1 '' 3 12 40 64 1"
)
WHIPTAIL = shlex.split("whiptail --title 'Sign up' --inputbox Username 9 46")
# A measure, the peer it is held against, and the greatest ratio of ours to theirs.
TARGETS = [
    ("echo ms", "C loop", 1.3),
    ("CPU ms/key", "urwid", 1 / 8),
    ("bytes/key", "prompt_toolkit", 1 / 2),
    ("burst ms", "whiptail", 1 / 4),
    ("paste ms", "Textual", 1 / 2),
    ("Esc to exit ms", "urwid", 1 / 2.5),
    ("peak RSS MiB", "prompt_toolkit", 1 / 2.5),
    ("idle wake-ups", "dialog", 1),
]


def row(measure: str, ours: float, peer: str, theirs: float, ratio: float) -> bool:
    is_met = ours <= theirs * ratio
    verdict = f"at most {theirs * ratio:.3g}: {'met' if is_met else 'MISSED'}"
    print(f"| {measure} | {ours:.3g} | {peer} {theirs:.3g} | {verdict} |")
    return is_met


def first_frame(command: list[str]) -> float:
    with Terminal(command) as form:
        return 1000 * form.wait_for("Username")


def judge_starts(termform: str, signups: dict[str, list[str]]) -> list[bool]:
    """A start is short and noisy, so it gets many more turns than the other measures."""
    pairs = {name: (command, DIALOG) for name, command in signups.items()}
    pairs["confirm"] = [termform, "confirm", "Username?"], ["dialog", "--yesno", "Username?", "8", "60"]
    pairs["input"] = [termform, "input", "Username"], ["dialog", "--inputbox", "Username", "8", "60"]
    menu = ["dialog", "--no-items", "--menu", "Pick", "12", "60", "3", "Username", "b", "c"]
    pairs["choose"] = [termform, "choose", "Username", "b", "c"], menu
    verdicts = []
    for name, pair in pairs.items():
        rounds = [[first_frame(command) for command in pair] for _ in range(100)]
        ours, theirs = map(statistics.median, zip(*rounds))
        verdicts.append(row(f"{name}: first frame ms", ours, "dialog", theirs, 1.5))
    return verdicts


def main() -> int:
    termform, floor = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        signup = [termform, "--db", f"{folder}/db"]
        signups = {"termform": signup, "inline": [*signup, "--inline"]}
        forms = {**signups, "C loop": [floor], "dialog": DIALOG, "whiptail": WHIPTAIL}
        for name in "urwid", "prompt_toolkit", "Textual":
            forms[name] = [sys.executable, f"{HERE}/peers/signup_{name.lower()}.py"]
        contestants = [f"{name}={shlex.join(command)}" for name, command in forms.items()]
        bench = [sys.executable, str(HERE / "formbench.py"), "--words", "2", "--json", f"{folder}/json"]
        subprocess.run(bench + contestants, check=True)
        samples = json.loads(Path(folder, "json").read_text())

        print("\n| Measure | Ours | Peer | Target |\n|---|---|---|---|")
        verdicts = judge_starts(termform, signups)
    for name in signups:
        for measure, peer, ratio in TARGETS:
            ours, theirs = (statistics.median(samples[each][measure]) for each in (name, peer))
            verdicts.append(row(f"{name}: {measure}", ours, peer, theirs, ratio))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
