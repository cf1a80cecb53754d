"""Time each feature of a form file through each way in, at one size and ten times it: features.py TERMFORM

The words come from a new seed at every run, so that nothing can be tuned to them.
"""

import os
import random
import re
import string
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from dataclasses import dataclass

from commands import TERMFORM, milliseconds, write
from terminal import Terminal

Fields = list[dict[str, object]]
SUBMIT = "\x13"
TAPE_KEYS = {"\r": "Enter", "\t": "Tab", "\x01": "Ctrl+A", SUBMIT: "Ctrl+S"}


@dataclass
class Job:
    fields: Fields
    answers: dict[str, object]
    keys: str
    lines: str


def words(count: int) -> list[str]:
    """Words that all differ, and of which none holds another."""
    letters = string.ascii_lowercase
    return ["".join(random.choices(letters, k=5)) + f"{index:06}" for index in range(count)]


def one_line_each(fields: Fields, texts: list[str]) -> Job:
    named = [{"name": f"f{index}", **field} for index, field in enumerate(fields)]
    keys = "".join(text + "\r" for text in texts)
    return Job(named, {f"f{index}": text for index, text in enumerate(texts)}, keys, keys)


def typed_values(count: int) -> Job:
    texts = {"date": "4 Mar 2027", "path": "/usr/share", "ip": "2001:db8::1", "url": "https://a.example/b"}
    kinds = random.choices(list(texts), k=count)
    fields: Fields = [{"type": kind, "required": True} for kind in kinds]
    return one_line_each(fields, [texts[kind] for kind in kinds])


def groups(count: int) -> Job:
    names = words(count)
    group = {"type": "group", "fields": [{"name": "a"}, {"name": "b"}]}
    fields: Fields = [{"name": name, **group} for name in names]
    keys = "".join(f"{name}\r{name}\r" for name in names)
    return Job(fields, {name: {"a": name, "b": name} for name in names}, keys, keys)


def rows(count: int) -> Job:
    names = words(count)
    fields: Fields = [{"name": "row", "repeat": True, "required": True}]
    keys, lines = ("".join(f"{add}\r{name}\r" for name in names) for add in ("", "y"))
    return Job(fields, {"row": names}, keys, lines + "n\r")


def text_area(count: int) -> Job:
    text = "\r".join(" ".join(words(4)) for _ in range(count))
    fields: Fields = [{"name": "text", "type": "textarea"}]
    return Job(fields, {"text": text.replace("\r", "\n")}, text, text + "\r.\r")


def described_options(count: int) -> Job:
    names = words(count)
    options = [{"value": name, "label": name.upper(), "description": name[::-1]} for name in names]
    return one_line_each([{"type": "select", "options": options}], [random.choice(names)])


def many_ticked(count: int) -> Job:
    names = words(count)
    fields: Fields = [{"name": "some", "type": "multiselect", "options": names}]
    return Job(fields, {"some": names}, "\x01", ",".join(names) + "\r")


def sourced_options(count: int) -> Job:
    names = words(count)
    source = {"command": ["cat", write("options.txt", "\n".join(names))]}
    return one_line_each([{"type": "select", "options": source}], [random.choice(names)])


def suggestions(count: int) -> Job:
    names = words(count)
    return one_line_each([{"suggestions": names}], [random.choice(names)])


def derived_defaults(count: int) -> Job:
    source = {"command": ["printenv", "FORM_title"], "uses": ["title"]}
    fields: Fields = [{"name": "title", "required": True}]
    fields += [{"name": name, "default": source, "required": True} for name in words(count)]
    keys = "abc\r" + "\r" * count
    return Job(fields, {"title": "abc"}, keys, keys)


def checks(count: int) -> Job:
    return one_line_each([{"check": {"command": ["true"], "debounce": 0}}] * count, words(count))


FEATURES: list[tuple[str, int, Callable[[int], Job]]] = [
    ("dates, paths and addresses", 200, typed_values),
    ("groups", 200, groups),
    ("rows", 200, rows),
    ("lines of a text area", 200, text_area),
    ("described options", 4000, described_options),
    ("options, all ticked", 4000, many_ticked),
    ("options from a command", 4000, sourced_options),
    ("suggestions", 4000, suggestions),
    ("derived defaults", 20, derived_defaults),
    ("checks", 20, checks),
]


def on_terminal(arguments: list[str], keys: str, expected: bytes) -> float:
    """From starting to the result, with every key sent as soon as the terminal is raw."""
    start = time.perf_counter()
    with Terminal([TERMFORM, *arguments], capture=True) as form:
        while form.termios()[0] & termios.IXON:
            form._read(0.0002)
        form.send(keys)
        while not form.stdout() and time.perf_counter() < start + 60:
            form._read(0.0005)
        elapsed = 1000 * (time.perf_counter() - start)
        assert form.wait() == 0 and form.stdout() == expected, arguments
        return elapsed


def tape(keys: str) -> str:
    pieces = re.split(f"([{''.join(TAPE_KEYS)}])", keys)
    return "\n".join(TAPE_KEYS.get(piece, f'Type "{piece}"') for piece in pieces if piece)


def ways_in(job: Job) -> list[float]:
    run = ["run", write("form.json", {"fields": job.fields})]
    answered = [*run, "--answers", write("answers.json", job.answers)]
    expected = subprocess.run([TERMFORM, *answered], capture_output=True, check=True).stdout
    keys = job.keys + SUBMIT
    times = milliseconds(answered, [*run, "--replay", write("keys.tape", tape(keys))], runs=3)
    for options, typed in ([], keys), (["--inline"], keys), (["--plain"], job.lines + "\r"):
        times.append(min(on_terminal(run + options, typed, expected) for _ in range(3)))
    return times


def main() -> int:
    print("\n| Feature, ms | `--answers` | `--replay` | Full screen | Inline | Plain | Growth, at most 15× |")
    print("|---" * 7 + "|")
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, size, job in FEATURES:
            pairs = list(zip(ways_in(job(size)), ways_in(job(10 * size))))
            growth = max(many / few for few, many in pairs)
            misses += growth > 15
            cells = " | ".join(f"{few:.0f}, {many:.0f}" for few, many in pairs)
            verdict = "met" if growth <= 15 else "MISSED"
            print(f"| {size:,} and {10 * size:,} {name} | {cells} | {growth:.1f}×: {verdict} |", flush=True)
    return min(misses, 1)


if __name__ == "__main__":
    sys.exit(main())
