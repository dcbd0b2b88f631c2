#!/usr/bin/env python3
"""Publishes the crates to crates.io, each after those that it depends on.

    .ci/publish.py        shows what would be published, and in which order
    .ci/publish.py --go   publishes

Versions that are there already are passed over, so after any stop the same command goes on.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from graphlib import TopologicalSorter
from pathlib import Path

# crates.io takes five new crates at once, and then one in this many seconds.
PAUSE = 600
# The most pauses for one crate. More would mean some other limit.
PATIENCE = 6


@dataclass
class Crate:
    """A package of the workspace that is to be published."""

    name: str
    version: str
    repository: str | None
    needs: set[str]


def run(*words: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Runs a program, and keeps what it prints."""
    return subprocess.run(words, cwd=cwd, text=True, capture_output=True, check=False)


def crates_in_order(root: Path) -> list[Crate]:
    """Each crate comes after all that its published manifest names."""
    listing = run("cargo", "metadata", "--no-deps", "--format-version", "1", cwd=root)
    if listing.returncode:
        sys.exit(listing.stderr)
    crates = {}
    for package in json.loads(listing.stdout)["packages"]:
        # Cargo leaves out a test's dependency that has only a path.
        kept = [d for d in package["dependencies"] if d["kind"] != "dev" or d["req"] != "*"]
        needs = {dependency["name"] for dependency in kept if "path" in dependency}
        if package["publish"] != []:
            name = package["name"]
            crates[name] = Crate(name, package["version"], package["repository"], needs)
    order = TopologicalSorter({name: sorted(crates[name].needs) for name in sorted(crates)})
    return [crates[name] for name in order.static_order()]


def is_published(crate: Crate) -> bool:
    """Asks the registry, from a folder where Cargo cannot take the workspace's crate for it."""
    spec = f"{crate.name}@{crate.version}"
    answer = run("cargo", "info", "--registry", "crates-io", spec, cwd=Path(Path.cwd().anchor))
    if answer.returncode and "could not find" not in answer.stderr:
        sys.exit(f"cannot tell whether {spec} is published:\n{answer.stderr}")
    return answer.returncode == 0


def pause_for(refusal: str) -> float | None:
    """Seconds to wait if the refusal is the rate limit's, which names a time."""
    if "429 Too Many Requests" not in refusal:
        return None
    until = re.search(r"\w{3}, \d+ \w{3} \d{4} [\d:]{8} GMT", refusal)
    return max(parsedate_to_datetime(until[0]).timestamp() - time.time() + 2, 1) if until else PAUSE


def publish(crate: Crate, root: Path) -> None:
    """Cargo returns once the crate is in the index, where the next one needs it."""
    for _ in range(PATIENCE):
        done = run("cargo", "publish", "--locked", "--registry", "crates-io", "-p", crate.name, cwd=root)
        if done.returncode == 0:
            return
        pause = pause_for(done.stderr)
        if pause is None:
            break
        print(f"  crates.io's limit: waiting {pause:.0f} s", flush=True)
        time.sleep(pause)
    sys.exit(f"{done.stderr}\n{crate.name} was not published. The same command goes on from here.")


def main() -> None:
    """Checks all that can be checked before the first upload, which cannot be undone."""
    parser = argparse.ArgumentParser(description="Publishes the crates in dependency order.")
    parser.add_argument("--go", action="store_true", help="publish, and do not only show the plan")
    go, root = parser.parse_args().go, Path(__file__).resolve().parents[1]
    crates = crates_in_order(root)
    if lacking := [crate.name for crate in crates if not crate.repository]:
        sys.exit(
            "Nothing was published: set `repository` under [workspace.package] in Cargo.toml, and\n"
            f"`repository.workspace = true` in the manifests of {', '.join(lacking)}."
        )
    status = run("git", "status", "--porcelain", cwd=root)
    if status.returncode or status.stdout:
        sys.exit(f"Nothing was published: commit your changes first.\n{status.stdout}{status.stderr}")
    for crate in crates:
        is_there = is_published(crate)
        fate = "is there already" if is_there else "goes up now" if go else "would go up"
        print(f"{crate.name} {crate.version} {fate}", flush=True)
        if go and not is_there:
            publish(crate, root)


if __name__ == "__main__":
    main()
