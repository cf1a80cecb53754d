"""What a stranger gets: the installed program, its completions, and the examples in the docs."""

import json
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
Dialogue = list[tuple[str, str]]
DIALOGUES: dict[str, Dialogue] = {
    "port=$(termform input": [("Port", "080\r"), ("✓ Port", "")],
    "name=$(termform input": [("User name", "root"), ("uid=0", "\x15grace\r"), ("✓ User name", "")],
    "shell=$(": [("/bin/bash", "/bin/sh\r"), ("docker", " \r"), ("Use /bin/sh?", "y")],
    "account.json --format env": [("/bin/sh", "grace\x13"), ("grace gets /bin/sh", "")],
    "user.json --format env": [("Port", "ada\r\r\r"), ("ada on port 5432", "")],
    "New user": [("Port", "ada\rplum-Orb41\r\r\r"), ("ada on port 5432", "")],
    "struct Order": [("Extras", "ada\x13"), ('name: "ada"', "")],
    "confirm(": [("Name", "ada\rz\r"), ("ada with zsh?", "y"), ("Created", "")],
    "runBlocking": [("Port", "080\r"), ("✓ Port", "")],
}
# For each library, an expression that needs it.
LIBRARY_USES = {
    "Signals": "Just(1).map { $0 + 1 }",
    "SignalsTesting": "Just(1).test(demand: .unlimited).values",
    "SignalsFoundation": "Timer.publish(every: 1, on: .main, in: .common)",
    "SignalsHTTP": "HTTPResponse(status: 200)",
    "Widgets": 'Replay(Form("Form", [TextField("Name")])).screen',
    "FormFiles": 'TextField("Name", rules: [try .pattern("[a-z]+")])',
    "Tapes": 'try Form("Form", [TextField("Name")]).record(to: "form.tape")',
}


def run(*command: str | Path, cwd: Path | None = None, path: str = os.environ["PATH"]) -> str:
    environment = {**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout + result.stderr


def blocks(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def dialogue_for(example: str) -> Dialogue:
    return next((steps for words, steps in DIALOGUES.items() if words in example), [])


def converse(terminal: Terminal, dialogue: Dialogue) -> None:
    for prompt, keys in dialogue:
        terminal.wait_for(prompt)
        terminal.send(keys)


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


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

    def test_lintian_finds_no_error_or_warning(self) -> None:
        [package] = ROOT.glob("dist/*.deb")
        run("lintian", "--no-cfg", "--no-override", "--fail-on", "error,warning", package)

    def test_the_tarball_credits_what_is_inside_the_program(self) -> None:
        credits = (self.unpack_tarball() / "share/doc/termform/copyright").read_text()
        for name in "The TermForm authors", "Swift runtime", "libstdc++":
            self.assertIn(name, credits)

    def test_the_changelog_and_the_pages_name_the_programs_version(self) -> None:
        version = run(ROOT / "dist/termform", "--version").split()[1]
        self.assertEqual(re.findall(r"^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text(), re.M)[0], version)
        for page in ROOT.glob("docs/*.md"):
            named = re.findall(r"termform[-_/](\d+\.\d+\.\d+)", page.read_text(), re.IGNORECASE)
            self.assertLessEqual(set(named), {version}, page)

    def test_every_link_in_the_manual_leads_somewhere(self) -> None:
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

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
        command = ["sh", "-ec", f"cd {self.folder}\n{script}"]
        with Terminal(command, env={"PATH": path, "HOME": str(self.folder)}) as terminal:
            converse(terminal, dialogue_for(script))
            self.assertEqual(terminal.wait(30), 0, terminal.lines())

    def build_app(self, dependency: str, programs: dict[str, tuple[list[str], str]]) -> Path:
        """Builds programs, each given as its libraries and its source, and returns their folder."""
        app, targets = self.folder / "app", []
        for name, (libraries, text) in programs.items():
            source = app / f"Sources/{name}/main.swift"
            source.parent.mkdir(parents=True)
            source.write_text(text)
            products = ", ".join(f'.product(name: "{library}", package: "TermForm")' for library in libraries)
            targets.append(f'.executableTarget(name: "{name}", dependencies: [{products}])')
        (app / "Package.swift").write_text(
            "// swift-tools-version: 6.1\nimport PackageDescription\n"
            f'let package = Package(name: "App", targets: [{", ".join(targets)}])\n'
            f"package.dependencies = [{dependency}]\n"
        )
        self.assertNotIn("warning", run("swift", "build", cwd=app))
        return app / ".build/debug"

    def test_a_dependent_package_builds_against_each_library_alone(self) -> None:
        """By path, since SwiftPM hides the warnings of a dependency that it has fetched."""
        products = json.loads(run("swift", "package", "dump-package", cwd=ROOT))["products"]
        self.assertCountEqual([each["name"] for each in products if "library" in each["type"]], LIBRARY_USES)
        programs = {}
        for library, use in LIBRARY_USES.items():
            modules = {"SignalsFoundation": ["Foundation"], "Tapes": ["Widgets"]}.get(library, []) + [library]
            imports = "".join(f"import {module}\n" for module in modules)
            programs[f"Uses{library}"] = ([library], f"{imports}print({use})\n")
        built = self.build_app(f'.package(name: "TermForm", path: "{ROOT}")', programs)
        for name in programs:
            run(built / name, cwd=self.folder)

    def test_a_dependent_package_builds_and_runs_the_swift_examples(self) -> None:
        library = self.folder / "TermForm"
        run("git", "clone", ROOT, library)
        run("git", "tag", "--force", "0.2.0", cwd=library)
        swift = (text for page in PAGES for language, text in blocks(page) if language == "swift")
        imports = re.compile(rf"^import ({'|'.join(LIBRARY_USES)})$", re.MULTILINE)
        programs = {
            f"Example{number}": (imports.findall(text), text)
            for number, text in enumerate(dict.fromkeys(swift))
        }
        built = self.build_app(f'.package(url: "file://{library}", exact: "0.2.0")', programs)

        current = {text for page in PAGES if ROOT / "Tests" not in page.parents for _, text in blocks(page)}
        for name, (_, text) in programs.items():
            if dialogue := dialogue_for(text):
                cancelling = [(dialogue[0][0], "\x1b")]
                for steps in [dialogue, cancelling] if text in current else [dialogue]:
                    with Terminal([str(built / name)]) as form:
                        converse(form, steps)
                        self.assertEqual(form.wait(), 0)
            else:
                self.assertEqual(run(built / name).splitlines(), re.findall(r'// prints "(.*)"', text))


if __name__ == "__main__":
    unittest.main()
