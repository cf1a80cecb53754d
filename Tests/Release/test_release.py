"""What a stranger gets: the installed program, its completions, and the examples in the docs."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "Benchmarks/Terminal"))

from terminal import Terminal  # noqa: E402

NO_SWIFT = "/usr/bin:/bin"
# Today's pages, and the examples that released versions showed, which must still run unchanged.
PATTERNS = ["README.md", "docs/*.md", "Sources/*/*.docc/*.md", "Tests/Release/*/*.md"]
PAGES = [page for pattern in PATTERNS for page in sorted(ROOT.glob(pattern))]
# An example that asks, known by some of its words: the keys for each prompt, and then what it prints.
DIALOGUES = {
    "New user": [("Port", "ada\rplum-Orb41\r\r\r"), ("ada on port 5432", "")],
    "struct Order": [("Extras", "ada\x13"), ('name: "ada"', "")],
    "confirm(": [("Name", "ada\rz\r"), ("ada with zsh?", "y"), ("Created", "")],
    "runBlocking": [("Port", "080\r"), ("✓ Port", "")],
}


def run(*command: str | Path, cwd: Path | None = None, path: str = os.environ["PATH"]) -> str:
    environment = {**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout + result.stderr


def blocks(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


class ReleaseTests(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def unpack_tarball(self) -> Path:
        run("tar", "-xf", *ROOT.glob("dist/*.tar.gz"), "--strip-components=1", "-C", self.folder)
        return self.folder

    def assert_signs_up(self, prefix: Path) -> None:
        program = prefix / "bin/termform"
        self.assertNotIn("swift", run("ldd", program))
        with Terminal([str(program)], env={"PATH": NO_SWIFT, "HOME": str(self.folder)}) as form:
            form.wait_for("Username")
            form.send("ada\tplum-Orb41\tplum-Orb41\t \t\r")
            form.wait_for("Welcome, ada")
            self.assertEqual(form.wait(), 0)
        self.assertIn("--answers FILE", run("man", "--warnings", "-M", prefix / "share/man", "termform"))

    def test_the_tarball_signs_someone_up(self) -> None:
        self.assert_signs_up(self.unpack_tarball())

    def test_the_package_signs_someone_up_and_names_its_libraries(self) -> None:
        [package] = ROOT.glob("dist/*.deb")
        run("dpkg-deb", "--extract", package, self.folder)
        self.assert_signs_up(self.folder / "usr")
        depends = run("dpkg-deb", "--field", package, "Depends")
        for name in "libncursesw6", "libsqlite3", "libcrypt1", "libzxcvbn", "pcre2", "libcurl4":
            self.assertIn(name, depends)
        run("apt-get", "install", "--simulate", package)

    def test_a_clone_installs_and_works_once_it_is_gone(self) -> None:
        run("git", "clone", f"file://{ROOT}", self.folder / "clone")
        run(self.folder / "clone/scripts/install", "--prefix", self.folder / "a prefix")
        shutil.rmtree(self.folder / "clone")
        self.assert_signs_up(self.folder / "a prefix")

    def test_each_shell_completes_commands_options_and_choices(self) -> None:
        share = self.unpack_tarball() / "share"
        setups = {
            "bash --norc": f"source {share}/bash-completion/completions/termform",
            "zsh -f": f"fpath+={share}/zsh/site-functions; autoload compinit; compinit -u",
            "fish -N": f"source {share}/fish/vendor_completions.d/termform.fish",
        }
        steps = [("termform ru\t", "run"), ("x --fo\t", "--format"), ("e\t", "--format env")]
        environment = {"HOME": str(self.folder), "PATH": f"{self.folder}/bin:{NO_SWIFT}"}
        for shell, setup in setups.items():
            with self.subTest(shell), Terminal(shell.split(), cols=200, env=environment) as terminal:
                terminal.send(f"{setup}; expr 6000 + 1000\r")
                terminal.wait_for("7000")
                for keys, completed in steps:
                    terminal.send(keys)
                    terminal.wait_for(f" {completed}")

    def test_the_shell_examples_run(self) -> None:
        """A `jsonc` or `tape` block is a file, named in its first line, for the `sh` blocks after it."""
        path = f"{self.unpack_tarball()}/bin:{NO_SWIFT}"
        for page in PAGES:
            unused = set()
            for language, text in blocks(page):
                if language in ("jsonc", "tape"):
                    name = text.split()[1]
                    (self.folder / name).write_text(text)
                    unused.add(name)
                elif language == "sh":
                    with self.subTest(text):
                        self.run_script(text, path)
                    unused = {name for name in unused if name not in text}
            self.assertEqual(unused, set(), page)

    def run_script(self, script: str, path: str) -> None:
        """An example that shows a form is given a name and a port."""
        command = ["sh", "-ec", f"cd {self.folder}\n{script}"]
        with Terminal(command, env={"PATH": path, "HOME": str(self.folder)}) as terminal:
            if "--format env)" in script:
                terminal.wait_for("Port")
                terminal.send("ada\r\r\r")
            self.assertEqual(terminal.wait(30), 0, terminal.lines())

    def test_a_dependent_package_builds_and_runs_the_swift_examples(self) -> None:
        library = self.folder / "TermForm"
        run("git", "clone", ROOT, library)
        run("git", "tag", "--force", "0.1.0", cwd=library)
        swift = (text for page in PAGES for language, text in blocks(page) if language == "swift")
        examples = list(dict.fromkeys(swift))
        targets = []
        for number, text in enumerate(examples):
            source = self.folder / f"app/Sources/Example{number}/main.swift"
            source.parent.mkdir(parents=True)
            source.write_text(text)
            names = re.findall(r"^import (Signals\w*|Widgets|FormFiles|Tapes)", text, re.MULTILINE)
            products = ", ".join(f'.product(name: "{name}", package: "TermForm")' for name in names)
            targets.append(f'.executableTarget(name: "Example{number}", dependencies: [{products}])')
        (self.folder / "app/Package.swift").write_text(
            "// swift-tools-version: 6.1\nimport PackageDescription\n"
            f'let package = Package(name: "App", targets: [{", ".join(targets)}])\n'
            f'package.dependencies = [.package(url: "file://{library}", from: "0.1.0")]\n'
        )
        self.assertNotIn("warning", run("swift", "build", cwd=self.folder / "app"))

        for number, text in enumerate(examples):
            program = f"{self.folder}/app/.build/debug/Example{number}"
            dialogue = next((steps for words, steps in DIALOGUES.items() if words in text), None)
            if dialogue is None:
                self.assertEqual(run(program).splitlines(), re.findall(r'// prints "(.*)"', text))
                continue
            with Terminal([program]) as form:
                for prompt, keys in dialogue:
                    form.wait_for(prompt)
                    form.send(keys)
                self.assertEqual(form.wait(), 0)


if __name__ == "__main__":
    unittest.main()
