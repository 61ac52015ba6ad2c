"""Runs the hydrology engine on a made-up site. Run `python -m benchmarks.hydrology AREAS PONDS`."""

import random
import sys

from swdocs.engineering.hydrology.network import DischargePoint, Network, Node, run_network
from swdocs.engineering.hydrology.outlet_pipe import OutletPipe
from swdocs.engineering.hydrology.outlets import Orifice, Riser, Spillway
from swdocs.engineering.hydrology.pond import Exfiltration, Pond, StageArea
from swdocs.engineering.hydrology.runoff import Subarea
from swdocs.engineering.hydrology.storms import Storm
from swdocs.engineering.hydrology.unit_hydrograph import DrainageArea

STORMS = (Storm("2-year", 2.6), Storm("10-year", 3.9), Storm("100-year", 5.5))
PONDS_IN_SERIES = 5
STEPS_FT = (0, 5)


def site(areas: int, ponds: int) -> Network:
    """Chains of wet ponds and infiltration basins, each with a full outlet structure.

    The chains take turns: one is level, so that its ponds back up into one another, and the next steps down.
    """
    chance = random.Random(1)
    nodes: list[Node] = [DischargePoint("Outfall")]
    for number in range(ponds):
        wet = number % 2 == 0
        chain, position = divmod(number, PONDS_IN_SERIES)
        floor = 100 + STEPS_FT[chain % len(STEPS_FT)] * position
        nodes.append(
            Pond(
                f"Pond {number}",
                [StageArea(floor + foot, 30_000 + 3_000 * foot) for foot in range(9)],
                [
                    Orifice(6, floor + (2 if wet else 0.5)),
                    Riser(floor + 4, 36),
                    Spillway(20, floor + 6.5, breadth_ft=10),
                ],
                drains_to=f"Pond {number - 1}" if position else "Outfall",
                outlet_pipe=OutletPipe(18, floor, 60 + number % 50, 0.01, 0.013),
                exfiltration=None if wet else Exfiltration(0.5),
                permanent_pool_ft=floor + 2 if wet else None,
            )
        )
    for number in range(areas):
        land = [Subarea(chance.uniform(0.5, 2), 98), Subarea(chance.uniform(0.5, 2), 61)]
        target = f"Pond {number % ponds}"
        nodes.append(DrainageArea(f"Area {number}", land, chance.uniform(5, 30), target, "flow"))
    return Network(nodes)


if __name__ == "__main__":
    run_network(site(*map(int, sys.argv[1:])), STORMS)
