"""`scripts/bench`: prints the table in docs/speed.md.

A part is any module here with `measure(folder, scale)`, plain or async, that returns `Result`s.
`folder` is empty and thrown away afterwards. `scale` is 1, or far less for `--quick`.
A full run leaves out a part that sets `ONLY_BY_NAME`. A request that fails, fails the run.
"""

import argparse
import asyncio
import inspect
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from time import perf_counter

QUICK_SCALE = 0.02


def find_parts():
    names = sorted(file.stem for file in Path(__file__).parent.glob("[a-z]*.py"))
    modules = {name: import_module(f"tests.bench.{name}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "measure")}


def main():
    parts = find_parts()
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--quick", action="store_true", help="a short run that proves no target")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(parts)}")
    options = parser.parse_args()
    if unknown := set(options.names) - set(parts):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(parts)}")
    names = options.names or [
        name for name in parts if options.quick or not getattr(parts[name], "ONLY_BY_NAME", False)
    ]
    machine = f"{platform.system()} {platform.machine()}, {len(os.sched_getaffinity(0))} cores"
    print(f"{machine}, Python {platform.python_version()}")
    print("\n| What | Measured | At most | Target |\n| --- | --- | --- | --- |")
    has_errors, began = False, perf_counter()
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            results = parts[name].measure(Path(folder), QUICK_SCALE if options.quick else 1)
            if inspect.iscoroutine(results):
                results = asyncio.run(results)
            print(*results, sep="\n", flush=True)
        has_errors |= any(result.errors for result in results)
    print(f"\nThat took {perf_counter() - began:.0f} s.")
    sys.exit("Some requests failed." if has_errors else 0)


if __name__ == "__main__":
    main()
