"""Format Python, templates, CSS and JavaScript, with no Node. `scripts/format` runs this."""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import cssbeautifier
import jsbeautifier

LONGEST_LINE = 120
_SUFFIXES = (".py", ".html", ".css", ".js")
_SOURCES = ("manage.py", "play", "scripts", "shutbox_site", "static", "templates", "tests")
_LAYOUT = {"indent_size": 2, "end_with_newline": True, "max_preserve_newlines": 2, "eol": "\n"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/format", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail instead")
    parser.add_argument("paths", nargs="*", type=Path, default=[Path(name) for name in _SOURCES])
    options = parser.parse_args()
    if missing := [str(path) for path in options.paths if not path.exists()]:
        parser.error(f"there is no {', '.join(missing)}")
    problems = list(_format(_files_in(options.paths), options.check))
    sys.exit("\n".join(problems) or None)


def _files_in(paths: list[Path]) -> list[Path]:
    found = [file for path in paths for file in (path.rglob("*") if path.is_dir() else [path])]
    return sorted(f for f in found if f.suffix in _SUFFIXES and f.parts[:2] != ("tests", "data"))


def _format(files: list[Path], only_check: bool) -> Iterator[str]:
    python = [file for file in files if file.suffix == ".py"]
    templates = [file for file in files if file.suffix == ".html"]
    if python and not _run("ruff", "format", "-q", *(["--check"] if only_check else []), *python):
        yield "Some Python is not formatted."
    layout = ["--check"] if only_check else ["--reformat", "--quiet", "--warn"]
    if templates and not _run("djlint", *layout, *templates):
        yield "Some templates are not formatted."
    for file in files:
        if file.suffix in (".css", ".js"):
            yield from _beautify(file, only_check)
        if file.suffix != ".py":
            yield from _long_lines(file)


def _run(tool: str, *arguments: str | Path) -> bool:
    return subprocess.run([sys.executable, "-m", tool, *arguments]).returncode == 0


def _beautify(file: Path, only_check: bool) -> Iterator[str]:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".css":
        tidy = cssbeautifier.beautify(text, _LAYOUT | {"space_around_combinator": True})
    else:
        tidy = jsbeautifier.beautify(text, _LAYOUT | {"brace_style": "collapse,preserve-inline"})
    if tidy != text and only_check:
        yield f"{file} is not formatted."
    elif tidy != text:
        file.write_text(tidy, encoding="utf-8")


def _long_lines(file: Path) -> Iterator[str]:
    """No formatter breaks these, because a break can change what a page shows."""
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
        if len(line) > LONGEST_LINE:
            yield f"{file}:{number} has {len(line)} characters. Break it at {LONGEST_LINE}."


if __name__ == "__main__":
    main()
