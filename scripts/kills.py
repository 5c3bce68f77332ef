"""Kills Throng at a random moment in each mode, alone and in a party, and checks what it had saved.

kills.py PROGRAM [SEED]

The replay that a killed run leaves, less its last minute, says what must have been paid.
"""

import json
import random
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NAMES = ["Ann", "Bo"]
# The file itself may lag by a second.
MAY_LOSE_SECONDS = 59


def seconds_in(replay: bytes) -> list[int]:
    """Where each record of ticks starts."""
    starts, at = [], replay.find(b"\n") + 1
    while at + 9 <= len(replay):
        length, _, letter = struct.unpack_from("<IIc", replay, at)
        if letter == b"T":
            starts.append(at)
        at += 9 + length
    return starts


def replay_in(folder: Path) -> bytes:
    return b"".join(path.read_bytes() for path in folder.glob("replays/*.replay"))


def start(program: str, folder: Path, seat: int, *arguments: str) -> subprocess.Popen[str]:
    command = [program, *arguments, "--name", NAMES[seat], "--data-dir", str(folder)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def play(program: str, mode: str, folders: list[Path], seconds: int) -> None:
    if len(folders) == 1:
        processes = [start(program, folders[0], 0, "run", mode, "--record", str(folders[0] / "replays/run.replay"))]
    else:
        host = start(program, folders[0], 0, "host", mode, "--headless", "--bind", "127.0.0.1:0")
        invite = next(line.split()[-1] for line in host.stderr or [] if "throng join" in line)
        processes = [host, start(program, folders[1], 1, "join", invite, "--headless")]
    try:
        while len(seconds_in(replay_in(folders[0]))) < seconds:
            if any(process.poll() is not None for process in processes):
                sys.exit(f"error: {mode} ended before it could be killed")
            time.sleep(0.05)
    finally:
        for process in processes:
            process.kill()
            process.wait()


def has_kept_enough(program: str, mode: str, folder: Path, seat: int) -> bool:
    replay, earlier = replay_in(folder), folder / "earlier.replay"
    earlier.write_bytes(replay[: seconds_in(replay)[-MAY_LOSE_SECONDS]])
    result = json.loads(subprocess.check_output([program, "replay", earlier, "--json", "--data-dir", folder]))
    if mode == "stair":
        rules = json.loads(subprocess.check_output([program, "rules", mode, "--json"]))
        owed = result["waves_held"] * rules["career"]["wave"]
    else:
        owed = result["heroes"][seat]["xp"]
    career = json.loads((folder / "careers.json").read_text())["careers"][NAMES[seat]]
    print(f"{mode}, seat {seat}: {owed} XP were earned by {result['ticks'] // 60} s, and {career['xp']} are saved.")
    if mode == "horde" and career["profile"]["lifetime"]["seconds"] < result["horde"]["seconds"]:
        return False
    return bool(career["xp"] >= owed)


def main() -> None:
    program, dice = sys.argv[1], random.Random(sys.argv[2] if len(sys.argv) > 2 else "1")
    games = [("stair", 1)] + [(mode, party) for mode in ("night", "siege", "horde") for party in (1, 2)]
    for mode, party in games:
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, name) for name in NAMES[:party]]
            # A siege earns nothing in its first day.
            play(program, mode, folders, dice.randrange(90, 150) + (90 if mode == "siege" else 0))
            if not all(has_kept_enough(program, mode, folder, seat) for seat, folder in enumerate(folders)):
                sys.exit(f"error: a killed {mode} for {party} lost more than a minute's earnings")


if __name__ == "__main__":
    main()
