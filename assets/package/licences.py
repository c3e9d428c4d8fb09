#!/usr/bin/env python3
"""Prints the licences of all that is compiled in for a target: `licences.py TARGET`.

It fails if it finds no text for a crate, so that no download goes out without one.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

PROJECT: Path = Path(__file__).resolve().parents[2]
LICENCE_FILE: re.Pattern[str] = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.I)
PAD_DATABASE: tuple[str, str] = ("SDL_GameControllerDB", "SDL_GameControllerDB/LICENSE")
# Other people's work that a crate carries, with a licence of its own.
CARRIED: dict[str, tuple[str, str]] = {
    "gilrs": PAD_DATABASE,
    "gilrs-azul": PAD_DATABASE,
    "maudio-sys": ("miniaudio", "native/miniaudio/LICENSE"),
}
# Crates that ship no text, and another crate that ships the same licence, which names no holder.
SAME_TEXT_AS: dict[str, str] = {"clipboard-win": "error-code"}


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.PIPE, text=True).stdout


def crates(target: str) -> list[dict]:
    # The metadata alone would also list crates behind features that are off.
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    found = [crate for crate in metadata["packages"] if (crate["name"], f"v{crate['version']}") in used]
    if len(found) != len(used):
        sys.exit("cargo's tree and its metadata disagree")
    return sorted(found, key=lambda crate: crate["name"])


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")


def folder(crate: dict) -> Path:
    return Path(crate["manifest_path"]).parent


def mit(copyright_line: str) -> str:
    return re.sub(r"Copyright .*", lambda _: copyright_line, read(PROJECT / "LICENSE"), count=1)


def texts(crate: dict, by_name: dict[str, dict]) -> list[str]:
    source = by_name[SAME_TEXT_AS[crate["name"]]] if crate["name"] in SAME_TEXT_AS else crate
    files = [path for path in sorted(folder(source).iterdir()) if LICENCE_FILE.match(path.name)]
    if found := [read(path) for path in files if path.is_file()]:
        return found
    if "MIT" in re.split(r" OR |/", crate["license"] or ""):
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return [mit(f"Copyright (c) {holders}")]
    sys.exit(f"{crate['name']} ships no text for its licence, {crate['license']}")


def title(crate: dict) -> str:
    # Some licences require saying where the source is.
    source = crate["repository"] or crate["homepage"] or sys.exit(f"{crate['name']} names no source")
    return f"{crate['name']} {crate['version']} ({crate['license']}) {source}"


def main(target: str) -> None:
    used = crates(target)
    by_name = {crate["name"]: crate for crate in used}
    # Many crates have the very same text, which is printed once.
    covered: dict[str, list[str]] = {
        read(PROJECT / "assets/fonts/LICENSE.txt"): ["The Noto Sans font, copyright 2012 Google Inc."],
        mit("Copyright (c) 2004, 2005 Tristan Grimmer"): ["The ProggyClean font, within macroquad"],
    }
    for crate in used:
        for text in texts(crate, by_name):
            covered.setdefault(text, []).append(title(crate))
        if crate["name"] in CARRIED:
            work, path = CARRIED[crate["name"]]
            covered.setdefault(read(folder(crate) / path), []).append(f"{work}, within {crate['name']}")
    print("snakefield includes the work below. Each crate is listed with the address of its source.")
    for text, works in covered.items():
        print("", "=" * 79, *works, "=" * 79, "", text, sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.reconfigure(encoding="utf-8")
    main(sys.argv[1])
