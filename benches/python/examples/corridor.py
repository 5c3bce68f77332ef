"""Sweeps the density of a corridor, and plots walking speed beside Weidmann's curve: corridor.py [PICTURE]"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import throng

PEOPLE = 2000
# In steps of 0.05 s.
SETTLING, SAMPLES, BETWEEN = 400, 10, 20


def weidmann(density: NDArray[np.float64]) -> NDArray[np.float64]:
    """From U. Weidmann, Transporttechnik der Fussgänger, ETH Zürich, 1993."""
    return np.asarray(1.34 * (1 - np.exp(-1.913 * (1 / density - 1 / 5.4))))


def mean_speed(density: float) -> float:
    corridor = throng.Simulation(throng.Model("social_force", density=density), PEOPLE)
    corridor.step(SETTLING)
    speeds = []
    for _ in range(SAMPLES):
        corridor.step(BETWEEN)
        speeds.append(corridor["velocity"][:, 0].mean())
    return float(np.mean(speeds))


def main() -> None:
    densities = np.array([0.25, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5])
    speeds = np.array([mean_speed(density) for density in densities])
    print("People a m²  Model, m/s  Weidmann, m/s")
    for row in zip(densities, speeds, weidmann(densities), strict=True):
        print("{:11.2f} {:11.2f} {:14.2f}".format(*row))
    print(f"The root mean square gap is {np.sqrt(np.mean((speeds - weidmann(densities)) ** 2)):.2f} m/s.")

    smooth = np.linspace(0.05, 5.4, 200)
    _, axes = plt.subplots(figsize=(6.4, 3.8), layout="constrained")
    axes.plot(smooth, weidmann(smooth), color="grey", label="Weidmann (1993)")
    axes.plot(densities, speeds, "o-", label="social_force")
    axes.set(xlabel="People a square metre", ylabel="Mean speed along the corridor, m/s")
    axes.legend()
    plt.savefig(sys.argv[1] if len(sys.argv) > 1 else "corridor.png")


if __name__ == "__main__":
    main()
