"""Finds the design drawdown time of a practice, against which its maintenance tasks check it."""

import math

from swdocs.analysis.case import Case
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.project.model.practices import Practice


def computed_drawdown_hours(case: Case, practice: Practice) -> int | None:
    """Return the longest drawdown in the design storms, rounded up to an hour, or None if it is unknown.

    It is known only where the plan rests on swdocs's own routing, which the appendix then shows.
    """
    if case.hydrology.is_reported(practice, "after"):
        return None
    hours = []
    for years in case.ordinance.design_storms.years:
        routing = case.hydrology.after.result(practice, years)
        if not isinstance(routing, PondResult) or not routing.reliable or routing.drawdown_h is None:
            return None
        hours.append(routing.drawdown_h)
    # The plan prints each storm's time to a tenth of an hour, so 24.04 hours must not become 25.
    return math.ceil(round(max(hours), 1)) or None
