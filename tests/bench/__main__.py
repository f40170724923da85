"""`scripts/bench`: prints the table in docs/speed.md.

A part is any module here with `measure(folder, scale)`, plain or async, that returns `Result`s.
`folder` is empty and thrown away afterwards. `scale` is 1, or far less for `--quick`.
"""

import argparse
import asyncio
import inspect
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

QUICK_SCALE = 0.02


def find_parts():
    names = sorted(file.stem for file in Path(__file__).parent.glob("[a-z]*.py"))
    modules = {name: import_module(f"tests.bench.{name}") for name in names}
    return {name: module.measure for name, module in modules.items() if hasattr(module, "measure")}


def main():
    parts = find_parts()
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--quick", action="store_true", help="a short run that proves no target")
    parser.add_argument("--only", choices=parts, action="append", help="may be repeated")
    options = parser.parse_args()
    machine = f"{platform.system()} {platform.machine()}, {len(os.sched_getaffinity(0))} cores"
    print(f"{machine}, Python {platform.python_version()}")
    print("\n| What | Measured | At most | Target |\n| --- | --- | --- | --- |")
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as folder:
            results = parts[name](Path(folder), QUICK_SCALE if options.quick else 1)
            if inspect.iscoroutine(results):
                results = asyncio.run(results)
            print(*results, sep="\n", flush=True)


if __name__ == "__main__":
    main()
