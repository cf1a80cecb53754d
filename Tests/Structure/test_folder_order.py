"""The check of folder order passes a sound tree, and fails each kind of unsound one."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / ".ci/folder_order.py"
SOUND = {
    "docs/architecture.md": "# Page\n## App\n| Folder | Holds |\n|---|---|\n| `Low` | |\n| `High` | |\n",
    "Sources/App/Low/Brick.swift": '// Part of a Wall.\nstruct Brick { let name = "Wall" }\n',
    "Sources/App/High/Wall.swift": "@MainActor public struct Wall { let bricks: [Brick] }\n",
    "Sources/App/House.swift": "struct House { let wall: Wall }\n",
}


def check(files: dict[str, str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)


class FolderOrderTests(unittest.TestCase):
    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(check(SOUND).returncode, 0)

    def test_an_unsound_tree_fails(self) -> None:
        for name, text, words in [
            ("Sources/App/Low/Up.swift", "\nlet wall: Wall", "Up.swift:2: Wall is in a later folder"),
            ("Sources/App/High/Up.swift", 'let text = "\\(House.self)"', "House is in a later folder"),
            ("Sources/App/New/Door.swift", "struct Door {}", "differ in New"),
            ("docs/architecture.md", "# Page", "no table"),
        ]:
            with self.subTest(name):
                run = check({**SOUND, name: text})
                self.assertEqual(run.returncode, 1)
                self.assertIn(words, run.stderr)


if __name__ == "__main__":
    unittest.main()
