"""The installed package, as a user calls it."""

import json

import numpy as np
import pytest

import throng

DUEL = """seconds = 1
[[hero]]
[[monster]]
kind = "husk"
at = [0, 10]
still = true
[[action]]
fire = { monster = 0 }
"""


def test_boids_on_arrays_take_the_step_that_numpy_does():
    random = np.random.default_rng(1)
    position = random.uniform(0, 12, (300, 2)).astype(np.float32)
    velocity = random.uniform(-0.1, 0.1, (300, 2)).astype(np.float32)
    model = throng.Model("boids", cohesion=0.01)
    flock = throng.Simulation(model, {"position": position, "velocity": velocity}, size=(12, 12))

    offsets = (position[None] - position[:, None] + 6.0) % 12 - 6
    squares = (offsets**2).sum(axis=2, keepdims=True)
    near = (squares < 4) & ~np.eye(300, dtype=bool)[..., None]
    steering = (near * (0.01 * offsets + 0.05 * (velocity[None] - velocity[:, None]))).sum(axis=1) / near.sum(axis=1)
    wanted = velocity + steering - 0.002 * (near * offsets / (squares + 0.01)).sum(axis=1)
    expected = 0.1 * wanted / np.maximum(np.linalg.norm(wanted, axis=1, keepdims=True), 0.01)

    assert flock.census().neighbours == near.sum() / 300
    assert flock.check() < 1e-4
    flock.step()
    assert (flock.steps, flock.size, flock["velocity"].dtype) == (1, (12, 12), np.float32)
    np.testing.assert_allclose(flock["velocity"], expected, atol=1e-4)
    np.testing.assert_allclose(flock["position"], (position + expected) % 12, atol=1e-4)


def test_a_scenario_steps_and_gives_its_bodies(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    duel = throng.Scenario(tmp_path / "duel.toml")
    assert duel.bodies()["health"].tolist() == [30]
    assert duel.step(50) and not duel.step(50)
    bodies = {name: values.tolist() for name, values in duel.bodies().items()}
    assert bodies == {"id": [0], "kind": ["husk"], "team": [1], "position": [[0, 10]], "health": [20]}
    assert duel.tick == duel.result()["ticks"] == 60


def test_the_labs_results_come_back_and_make_a_report(tmp_path):
    models = [throng.Model("circles", radius=radius) for radius in (1, 2)]
    results = throng.bench([*models, "copy"], 1e3, ticks=3, repeats=1, report=tmp_path / "report")
    assert [(one["workload"], len(one["tick_ms"]["samples"])) for one in results["results"]] == [
        ("circles", 3),
        ("circles", 3),
        ("copy", 3),
    ]
    assert "True neighbours by radius" in (tmp_path / "report/index.html").read_text()
    (tmp_path / "results.json").write_text(json.dumps(results))
    assert throng.load_results(tmp_path / "results.json")["results"] == results["results"]


def test_a_report_spares_a_page_that_is_not_throngs(tmp_path):
    (tmp_path / "index.html").write_text("My thesis")
    with pytest.raises(throng.InputError, match="will not be written over"):
        throng.bench("copy", 10, report=tmp_path)
    assert (tmp_path / "index.html").read_text() == "My thesis"


def test_errors_are_exceptions_that_name_the_cause(tmp_path):
    (tmp_path / "own.toml").write_text("parameters = { radius = 2, density = 1 }\nfields.position = 'vec2f'")
    (tmp_path / "own.wgsl").write_text("fn update(agent: Agent) -> Agent {\n    return agnet;\n}")
    boids = throng.Model("boids")
    for call, cause in [
        (lambda: throng.Model(tmp_path / "own.toml"), "own.wgsl:2"),
        (lambda: throng.Model("boid"), "did you mean `boids`"),
        (lambda: throng.Model("boids", radius=-1), "`radius` is -1"),
        (lambda: throng.Simulation(boids, 0), "`agents` is 0"),
        (lambda: throng.Simulation(boids, 10**9), "holds at most"),
        (lambda: throng.Simulation(boids, {"position": np.zeros((5, 3))}), r"\(5, 2\)"),
        (lambda: throng.Simulation(boids, {"position": [[0, np.nan]]}), "agent 0 has NaN"),
        (lambda: throng.Simulation(boids, 5, adapter="abacus"), "no adapter is called"),
        (lambda: throng.Scenario(tmp_path / "none.toml"), "cannot read"),
        (lambda: throng.bench("melee", 10), "no workload"),
    ]:
        with pytest.raises(throng.InputError, match=cause):
            call()

    last_wins = "var next = agent; for other in neighbours { next.position = other.position; } return next;"
    (tmp_path / "own.wgsl").write_text(f"fn update(agent: Agent) -> Agent {{ {last_wins} }}")
    with pytest.raises(throng.MismatchError, match="over all pairs"):
        throng.Simulation(throng.Model(tmp_path / "own.toml"), 100).check()
