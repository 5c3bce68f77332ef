#!/usr/bin/env python3
"""Writes the licences of all that is built into this platform's program: notices.py FILE [FEATURES]. It needs npm."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

# As `cargo metadata` describes it.
Crate = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"(?i)(licen[cs]e|unlicense|copying|copyright|notice)")
# The crate with Lucide's font leaves its licence out, so that comes from Lucide's own package.
LUCIDE = "lucide-static@1.62.0"
# These ask for no notice beside a binary.
SILENT = {"BSL-1.0", "MIT-0", "Zlib"}


def run(program: str, *arguments: str, folder: Path = ROOT) -> str:
    path = shutil.which(program) or sys.exit(f"error: this needs {program}")
    return subprocess.run([path, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def lucide_licence() -> str:
    with tempfile.TemporaryDirectory() as folder:
        name = run("npm", "pack", "--silent", LUCIDE, folder=Path(folder)).strip()
        with tarfile.open(Path(folder, name)) as archive:
            licence = archive.extractfile("package/LICENSE") or sys.exit(f"error: {LUCIDE} has no licence")
            return licence.read().decode().strip()


def crates(features: str) -> list[Crate]:
    """Not our own, nor those that only run during the build."""
    options = ["--locked", "--features", features]
    tree = run("cargo", "tree", *options, "--package=throng", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(run("cargo", "metadata", *options, "--format-version=1"))["packages"]
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def licences(crate: Crate) -> list[str]:
    """Those in its package, or else the standard text of one that it names."""
    folder = Path(crate["manifest_path"]).parent
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".rs"]
    texts = [read(path) for path in files if any(map(NOTICE.match, path.relative_to(folder).parts))]
    if texts:
        return texts
    mit = "Permission" + read(ROOT / "LICENSE-MIT").split("Permission", 1)[1]
    if crate["name"] == "lucide-icons":
        return [mit, lucide_licence()]
    choices = set(re.split(r" OR |/", crate["license"] or ""))
    if "Apache-2.0" in choices:
        return [read(ROOT / "LICENSE-APACHE")]
    if "MIT" in choices:
        return [mit]
    if choices & SILENT:
        return ["Their licences ask for no notice beside a program."]
    sys.exit(f"error: {crate['name']} has no licence file, and there is no text here for `{crate['license']}`")


def credit(crate: Crate) -> str:
    authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"])
    facts = [f"{crate['name']} {crate['version']}", crate["license"], authors and f"by {authors}", crate["repository"]]
    return "; ".join(filter(None, facts))


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    standard_library = "Rust's standard library; MIT OR Apache-2.0; https://github.com/rust-lang/rust"
    users = {read(ROOT / "LICENSE-APACHE"): [standard_library]}
    for crate in crates("".join(sys.argv[2:])):
        for text in dict.fromkeys(licences(crate)):
            users.setdefault(text, []).append(credit(crate))
    if not any("SIL OPEN FONT LICENSE" in text and "Inter" in text for text in users):
        sys.exit("error: Inter's licence was not found")
    parts = ["Throng includes the Inter typeface, Lucide's icons and these libraries. Each licence follows its users."]
    parts += ["\n".join(["=" * 80, *credits, "-" * 80, text]) for text, credits in users.items()]
    Path(sys.argv[1]).write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
