import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
_NOT_IN_A_DOWNLOAD = shutil.ignore_patterns(".*", "__pycache__", "screenshots")


def download(folder):
    """The project as a teacher unzips it, under the kind of name that her browser gives it."""
    return Path(shutil.copytree(ROOT, folder / "Zoë's shut the box (1)", ignore=_NOT_IN_A_DOWNLOAD))


def read_until(stream, words):
    """The first line that has these words."""
    seen = []
    for line in stream:
        if words in line:
            return line
        seen.append(line)
    raise AssertionError("".join(seen))
