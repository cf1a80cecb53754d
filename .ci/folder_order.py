"""Fails if a folder names a top-level type that a later folder of its target declares.

The order is that of the tables in docs/architecture.md, and a target's loose files come last.
Members that an extension adds are not seen.

Usage: folder_order.py ROOT
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LOOSE = "."
TOP_LEVEL_TYPE = re.compile(
    r"^(?:@\w+(?:\(.*?\))? +|(?:public|package|open|final|indirect) +)*"
    r"(?:class|struct|enum|protocol|actor|typealias) +(\w+)",
    re.MULTILINE,
)
ANY_TYPE = re.compile(r"\b(?:class|struct|enum|typealias|associatedtype) +(\w+)")
MENTION = re.compile(r"(?<![\w.])[A-Z]\w+")


def folder_orders(page: str) -> Iterator[tuple[str, list[str]]]:
    """Each target that has a table of folders, and those folders from the bottom up."""
    for section in page.split("\n## "):
        if "| Folder |" in section:
            first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
            yield section.split("\n")[0], [*re.findall(r"`(\w+)`", first_cells), LOOSE]


def code(path: Path) -> str:
    """A file without its comments, and with only the interpolations of its strings."""
    text = re.sub(r"^ *//.*", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return re.sub(r'"(?:\\.|[^"\\\n])*"', lambda string: " ".join(re.findall(r"\\\(.*?\)", string[0])), text)


def faults(target: Path, order: list[str]) -> Iterator[str]:
    files = {path: code(path) for path in sorted(target.rglob("*.swift"))}
    folders = {path: LOOSE if path.parent == target else path.relative_to(target).parts[0] for path in files}
    if mismatched := sorted({*folders.values(), LOOSE} ^ set(order)):
        yield f"{target}: its folders and its table differ in {', '.join(mismatched)}"
        return
    homes = {name: folders[path] for path, text in files.items() for name in TOP_LEVEL_TYPE.findall(text)}
    for path, text in files.items():
        later = order[order.index(folders[path]) + 1 :]
        # A file's own types hide others of the same name.
        passed_over = set(ANY_TYPE.findall(text))
        for number, line in enumerate(text.split("\n"), 1):
            for name in MENTION.findall(line):
                if homes.get(name) in later and name not in passed_over:
                    passed_over.add(name)
                    yield f"{path}:{number}: {name} is in a later folder, {homes[name]}"


def main(root: Path) -> int:
    page = root / "docs/architecture.md"
    orders = dict(folder_orders(page.read_text(encoding="utf-8")))
    found = [fault for target, order in orders.items() for fault in faults(root / "Sources" / target, order)]
    if not orders:
        found.append(f"{page}: has no table of folders")
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
