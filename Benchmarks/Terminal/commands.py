"""Time termform as a whole process, through each way in, on small and large inputs: commands.py TERMFORM"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path

from terminal import Terminal

ROOT = Path(__file__).resolve().parents[2]
TERMFORM = os.path.abspath(sys.argv[1])
misses: list[str] = []


def row(work: str, figure: str, target: str = "", is_met: bool = True) -> None:
    if not is_met:
        misses.append(work)
    print(f"| {work} | {figure} | {target and target + (': met' if is_met else ': MISSED')} |", flush=True)


def once(arguments: list[str], status: int = 0) -> float:
    start = time.perf_counter()
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    child = os.posix_spawn(TERMFORM, [TERMFORM, *arguments], os.environ, file_actions=silence)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == status, arguments
    return 1000 * (time.perf_counter() - start)


def milliseconds(*commands: list[str], runs: int = 9, status: int = 0) -> list[float]:
    """The median time of each command. They take turns."""
    rounds = [[once(command, status) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def mebibytes(arguments: list[str]) -> float:
    result = subprocess.run(["time", "-f", "%M", TERMFORM, *arguments], capture_output=True, check=True)
    return int(result.stderr) / 1024


def write(name: str, content: object) -> str:
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return name


def large_form(count: int) -> str:
    kinds: list[dict[str, object]]
    kinds = [{"pattern": "[0-9]+"}, {"type": "integer"}, {"type": "select", "options": ["42", "43"]}]
    fields = [{"name": f"f{index}", "required": True, **kinds[index % 3]} for index in range(count)]
    return write(f"form{count}.json", {"fields": fields})


def typed(arguments: list[str], prompt: str, keys: str) -> float:
    """From every key at once to the exit."""
    with Terminal([TERMFORM, *arguments], capture=True) as form:
        form.wait_for(prompt)
        start = time.perf_counter()
        form.send(keys)
        while not form.stdout():
            form._read(0.0005)
        elapsed = 1000 * (time.perf_counter() - start)
        assert form.wait(120) == 0
        return elapsed


def answers() -> None:
    values = write("few.json", {"DB_USER": "app", "DB_PASSWORD": "x", "ALERT_EMAIL": "a@example.com"})
    ordinary = ["run", f"{ROOT}/Examples/service-env/form.json", "--answers", values]
    version, run = milliseconds(["--version"], ordinary, runs=200)
    figure = f"{run:.2f} ms; `--version` {version:.2f} ms"
    row("`--answers`, nine fields", figure, "1.5×", run <= 1.5 * version)

    small, large = (
        ["run", large_form(count), "--answers", write(f"{count}.json", {f"f{i}": 42 for i in range(count)})]
        for count in (500, 5000)
    )
    for unit, (few, many) in ("ms", milliseconds(small, large)), ("MiB", map(mebibytes, (small, large))):
        row("`--answers`, 500 and 5,000 fields", f"{few:.1f} and {many:.1f} {unit}", "12×", many <= 12 * few)


def other_ways_in() -> None:
    for way in "Full screen", "`--plain`", "`--replay`":
        times = []
        for count in 500, 5000:
            arguments = ["run", large_form(count)]
            if way == "`--replay`":
                tape = write("many.tape", 'Type "42" Enter\n' * count + "Enter")
                times += milliseconds(arguments + ["--replay", tape], runs=3)
            else:
                options = ["--plain"] if way == "`--plain`" else []
                times.append(min(typed(arguments + options, "f0", "42\r" * count + "\r") for _ in range(3)))
        row(f"{way}, 500 and 5,000 fields", f"{times[0]:.1f} and {times[1]:.1f} ms")

    scenario = Path(ROOT, "Tests/Tapes/taken-then-free.tape")
    unhashed = write("unhashed.tape", scenario.read_text().removesuffix("Enter\n"))
    without, whole = milliseconds(["--replay", unhashed], ["--replay", str(scenario)], runs=30)
    row("`--replay` of the 41-key signup, hashing aside", f"{without:.1f} ms", "37 ms ÷ 4", without <= 37 / 4)
    row("The same, with hashing", f"{whole:.1f} ms")


def growth() -> None:
    """Work that once grew faster than its size, at one size and ten times it."""

    def answered(fields: list[dict[str, object]], values: dict[str, object]) -> float:
        arguments = ["run", write("g.json", {"fields": fields}), "--answers", write("a.json", values)]
        return milliseconds(arguments, runs=3)[0]

    def when_lists_options(size: int) -> float:
        options = [f"o{index}" for index in range(20 * size)]
        listed: dict[str, object] = {"name": "m", "type": "multiselect", "options": options}
        return answered([listed, {"name": "x", "when": {"m": options[::10]}}], {"m": options[1::10]})

    def when_for_each_option(size: int) -> float:
        options = [f"o{index}" for index in range(size - 1)]
        listed: dict[str, object] = {"name": "m", "type": "multiselect", "options": options}
        followers: list[dict[str, object]] = [{"name": name, "when": {"m": name}} for name in options]
        return answered([listed, *followers], {"m": options})

    def when_names_all(size: int) -> float:
        names: dict[str, object] = {f"f{index}": True for index in range(size - 1)}
        switches: list[dict[str, object]] = [{"name": name, "type": "switch"} for name in names]
        return answered([*switches, {"name": "x", "when": names}], names)

    def reversed_chain(size: int) -> float:
        chain = [{"name": f"f{index}", "when": {f"f{index + 1}": "y"}} for index in range(size - 1)]
        form = write("g.json", {"fields": [*chain, {"name": "f" + str(size - 1)}]})
        return min(typed(["run", form, "--plain"], ":", "y\r" * size + "\r") for _ in range(3))

    def unbracketed(size: int) -> float:
        form = write("g.json", {"fields": [{"name": "f0", "pattern": "x*"}]})
        return min(typed(["run", form], "f0", "x" * (200 * size) + "\r\r") for _ in range(3))

    def long_label(size: int) -> float:
        form = write("g.json", {"fields": [{"name": "a", "label": "word " * (40 * size)}]})
        tape = write("g.tape", 'Type "x" Expect not "?"\n' * 100)
        return milliseconds(["run", form, "--replay", tape], runs=3)[0]

    cases: list[tuple[str, Callable[[int], float]]] = [
        ("A `when` that lists a tenth of 10,000 and 100,000 options", when_lists_options),
        ("A `when` for each of 500 and 5,000 options", when_for_each_option),
        ("A `when` that names 500 and 5,000 fields", when_names_all),
        ("`--plain`, 500 and 5,000 `when`s chained in reverse", reversed_chain),
        ("100 kB and 1 MB typed, with no paste brackets", unbracketed),
        ("100 keys beside a label of 100 kB and 1 MB", long_label),
    ]
    for work, measure in cases:
        few, many = measure(500), measure(5000)
        row(work, f"{few:.1f} and {many:.1f} ms", "15×", many <= 15 * few)

    tapes = [["--replay", write(f"{count}.tape", "Tab\n" * count)] for count in (400_000, 4_000_000)]
    few, many = map(mebibytes, tapes)
    row("A tape of 1.6 and 16 MB", f"{few:.1f} and {many:.1f} MiB", "15×", many <= 15 * few)

    def peak_on_terminal(side: int) -> float:
        with Terminal([TERMFORM, "gallery"]) as form:
            form.wait_for("Controls")
            termios.tcsetwinsize(form._master, (side, side))
            form.idle(0.5)
            status = Path(f"/proc/{form.pid}/status").read_text()
            return int(status.split("VmHWM:")[1].split()[0]) / 1024

    few, many = peak_on_terminal(300), peak_on_terminal(3000)
    row("A terminal 300 and 3,000 cells square", f"{few:.1f} and {many:.1f} MiB", "15×", many <= 15 * few)


def completion() -> None:
    """The folder is listed at the first key, and Tab waits for that."""
    Path("many").mkdir()
    for index in range(100_000):
        Path(f"many/f{index:06}").touch()
    with Terminal([TERMFORM, "input", "--type", "path", "--default", "many/"]) as question:
        question.wait_for("many/")
        slowest = 1000 * question.slowest_echo("f09999", after="┃ many/")
        question.wait_for("f099990")
    row("The slowest echo while completing among 100,000 files", f"{slowest:.1f} ms", "16 ms", slowest <= 16)


def refusals() -> None:
    one = write("one.json", {"fields": [{"name": "a"}]})
    options = {"fields": [{"name": "a", "type": "select", "options": [str(n) for n in range(100_001)]}]}
    for limit, arguments, status in [
        ("5,000 fields", ["run", large_form(5001)], 2),
        ("100,000 options", ["run", write("options.json", options)], 2),
        ("4 MiB of form", ["run", write("big.json", " " * (5 << 20))], 2),
        ("1 MiB in a field", ["run", one, "--answers", write("long.json", {"a": "x" * (3 << 20)})], 3),
        ("16 MiB of tape", ["--replay", write("big.tape", "Tab\n" * (5 << 20))], 2),
    ]:
        [taken] = milliseconds(arguments, status=status)
        row(f"Refusing more than {limit}", f"{taken:.1f} ms", "100 ms", taken <= 100)


def large_store() -> None:
    look_up = ["--db", "accounts.db", "--replay", write("name.tape", 'Type "ada" Sleep 1 Expect "available"')]
    [empty] = milliseconds(look_up)
    fill = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
              INSERT INTO accounts SELECT 'user' || i, hex(randomblob(36)), '2027-01-01T00:00:00Z' FROM n"""
    subprocess.run(["sqlite3", "accounts.db", fill], check=True)
    listing = ["accounts", "--db", "accounts.db"]
    full, listed = milliseconds(look_up, listing, runs=5)
    row("A look-up among no accounts and a million", f"{empty:.1f} and {full:.1f} ms")
    row("`accounts`, a million", f"{listed:.0f} ms, {mebibytes(listing):.1f} MiB")


def main() -> int:
    print("\n| Whole process | Figure | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in answers, other_ways_in, growth, completion, refusals, large_store:
            part()
    print(flush=True)
    subprocess.run([sys.executable, f"{ROOT}/Benchmarks/Terminal/peers/scripted.py"], check=True)
    return min(len(misses), 1)


if __name__ == "__main__":
    sys.exit(main())
