"""Times a model in Throng and in other tools in alternating rounds, and checks each against the same oracle."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import boids
import circles
from timing import TOLERANCE, read

HERE = Path(__file__).parent
OURS = "Throng"
TRIAL_SIZE = 10_648
TURNS = (1, 2, 4)
# Each one's oracle, and its usual size.
MODELS = {"circles": (circles.worst_error, 97_336), "boids": (boids.worst_error, 100_000)}


def output_of(*command: object) -> bytes:
    done = subprocess.run([str(part) for part in command], capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"error: {' '.join(map(str, command))} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def bench(model: str, folder: Path, *flags: object) -> bytes:
    throng = ["cargo", "run", "--release", "--locked", "--manifest-path", HERE / "../../Cargo.toml", "--bin", "throng"]
    return output_of(*throng, "--", "bench", model, "--repeats", 1, "--json", "--data-dir", folder, *flags)


def run_peer(model: str, peer: tuple[str, ...], start: Path, a_turn: int) -> dict[str, float]:
    os.environ["A_TURN"] = str(a_turn)
    said = output_of(sys.executable, HERE / f"{model}_in_{peer[0]}.py", peer[1], start, *peer[2:])
    return dict(json.loads(said.splitlines()[-1]))


def quickest_turn(model: str, peer: tuple[str, ...], trial: Path) -> int:
    return min(TURNS, key=lambda a_turn: run_peer(model, peer, trial, a_turn)["ms"])


def race(model: str, size: int, rounds: int, peers: list[tuple[str, ...]], folder: Path) -> None:
    start, trial = folder / "start.npy", folder / "trial.npy"
    for path, agents in [(start, size), (trial, min(size, TRIAL_SIZE))]:
        bench(model, folder, "--monsters", agents, "--ticks", 1, "--dump", path, "--every", 1)
    errors = {OURS: MODELS[model][0](read(str(start), 0), read(str(start), 1))}
    turns = {peer: quickest_turn(model, peer, trial) for peer in peers}
    times: dict[str, list[float]] = {}
    for nth in range(rounds):
        ours = json.loads(bench(model, folder, "--monsters", size))
        times.setdefault(OURS, []).append(ours["results"][0]["tick_ms"]["mean"])
        for peer, a_turn in turns.items():
            name = f"{peer[0].title()}, {peer[1]}, {a_turn} a turn" + (", with Throng's search" if peer[2:] else "")
            found = run_peer(model, peer, start, a_turn)
            times.setdefault(name, []).append(found["ms"])
            errors[name] = found["error"]
        print(f"Round {nth + 1} of {rounds} is done.", file=sys.stderr)

    kind = "a software driver" if ours["adapter"]["software"] else "a GPU"
    print(f"{model} at {ours['results'][0]['monsters']:,}. Throng ran on {ours['adapter']['driver']}, {kind}.\n")
    print("| Program | Mean step, ms | Range | Throng / it | Worst error |\n|---|--:|--:|--:|--:|")
    for name, own in times.items():
        ratio = median(one / other for one, other in zip(times[OURS], own, strict=True))
        print(f"| {name} | {median(own):.2f} | {min(own):.2f} to {max(own):.2f} | {ratio:.2f} | {errors[name]:.5f} |")
    if wrong := [name for name, error in errors.items() if error > TOLERANCE]:
        sys.exit(f"error: further than {TOLERANCE} from the oracle: {'; '.join(wrong)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run peers", description=__doc__)
    parser.add_argument("model", nargs="?", default="circles", choices=MODELS, help="(default: %(default)s)")
    parser.add_argument("--monsters", type=int, help="(default: about 100,000)")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N", help="(default: 5)")
    parser.add_argument("--cuda", action="store_true", help="run the peers on CUDA, and not on the CPU")
    arguments = parser.parse_args()
    device = "cuda" if arguments.cuda else "cpu"
    taichis = [("taichi", device), ("taichi", "vulkan")]
    warps = [("warp", device)] if arguments.model == "circles" else []
    peers = [*taichis, *warps, *((*taichi, "cut") for taichi in taichis)]
    with tempfile.TemporaryDirectory() as folder:
        race(arguments.model, arguments.monsters or MODELS[arguments.model][1], arguments.rounds, peers, Path(folder))


if __name__ == "__main__":
    main()
