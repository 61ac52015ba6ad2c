"""The geometry of a boundary. The point of beginning is the origin, and a point is (east, north)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

# A written description is computed from an adjusted survey, so only rounding should keep it from closing.
_LEAST_TOLERANCE_FT = 0.1
_TOLERANCE_PER_FOOT = 1 / 10_000
_TOUCHING_FT = 0.005
# To find crossings, an arc is replaced by chords that each span at most this angle.
_ARC_STEP = math.radians(3)

_Point = tuple[float, float]


@dataclass(frozen=True)
class Course:
    """A line, or a curve's chord.

    `turn` is a curve's central angle in radians, positive to the right. It is 0 for a line, and None for a
    curve whose shape is not known, for the reason in `doubt`.
    """

    azimuth: float
    feet: float
    turn: float | None = 0.0
    doubt: str = ""
    more_or_less: bool = False
    taken_as_due: bool = False
    assumed_tangent: bool = False

    @property
    def leaving_azimuth(self) -> float | None:
        return None if self.turn is None else self.azimuth + math.degrees(self.turn) / 2

    @property
    def length_ft(self) -> float:
        """Along the arc, where that is known."""
        return self.feet * self.turn / 2 / math.sin(self.turn / 2) if self.turn else self.feet

    @property
    def segment_sq_ft(self) -> float:
        """The area between chord and arc: positive where the arc lies to the left of the chord."""
        if not self.turn:
            return 0.0
        return (self.length_ft / self.turn) ** 2 * (self.turn - math.sin(self.turn)) / 2

    def points_from(self, start: _Point) -> Iterator[_Point]:
        """Yield `start` and, for a curve of known shape, points along its arc. The end is left out."""
        yield start
        if not self.turn:
            return
        steps = math.ceil(abs(self.turn) / _ARC_STEP)
        for step in range(1, steps):
            turned = self.turn * step / steps
            chord = self.feet * math.sin(turned / 2) / math.sin(self.turn / 2)
            azimuth = math.radians(self.azimuth) + (turned - self.turn) / 2
            yield start[0] + chord * math.sin(azimuth), start[1] + chord * math.cos(azimuth)


@dataclass(frozen=True)
class Traverse:
    courses: tuple[Course, ...]

    @cached_property
    def _corners(self) -> list[_Point]:
        east = accumulate(each.feet * math.sin(math.radians(each.azimuth)) for each in self.courses)
        north = accumulate(each.feet * math.cos(math.radians(each.azimuth)) for each in self.courses)
        return [(0.0, 0.0), *zip(east, north, strict=True)]

    @property
    def perimeter_ft(self) -> float:
        return sum(course.length_ft for course in self.courses)

    @property
    def gap_ft(self) -> _Point:
        """How far east and north of the point of beginning the last call ends."""
        return self._corners[-1]

    @property
    def misclosure_ft(self) -> float:
        return math.hypot(*self.gap_ft)

    @property
    def closes(self) -> bool:
        return self.misclosure_ft <= max(_LEAST_TOLERANCE_FT, _TOLERANCE_PER_FOOT * self.perimeter_ft)

    @cached_property
    def crosses_itself(self) -> bool:
        """Whether the boundary crosses, touches or retraces itself, so that it encloses no single area."""
        points = [
            point
            for course, corner in zip(self.courses, self._corners[:-1], strict=True)
            for point in course.points_from(corner)
        ]
        ends = list(pairwise([*range(len(points)), 0]))
        ends.sort(key=lambda side: min(points[side[0]][0], points[side[1]][0]))
        for index, side in enumerate(ends):
            east_end = max(points[end][0] for end in side) + _TOUCHING_FT
            for later in range(index + 1, len(ends)):
                if min(points[end][0] for end in ends[later]) > east_end:
                    break
                if _sides_meet(points, side, ends[later]):
                    return True
        return False

    @cached_property
    def area_sq_ft(self) -> float | None:
        """With any gap closed by a straight line. None if a curve's shape is unknown, or lines cross."""
        if any(course.turn is None for course in self.courses) or self.crosses_itself:
            return None
        clockwise = sum(x2 * y1 - x1 * y2 for (x1, y1), (x2, y2) in pairwise(self._corners)) / 2
        return abs(clockwise + sum(course.segment_sq_ft for course in self.courses))


def _sides_meet(points: list[_Point], first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Whether two sides, given as indexes into `points`, meet anywhere but at a corner that they share."""
    a, b, c, d = (points[index] for index in (*first, *second))
    if max(a[1], b[1]) + _TOUCHING_FT < min(c[1], d[1]) or max(c[1], d[1]) + _TOUCHING_FT < min(a[1], b[1]):
        return False
    return (
        (_straddles(a, b, c, d) and _straddles(c, d, a, b))
        or any(_lies_on(points[end], a, b) for end in second if end not in first)
        or any(_lies_on(points[end], c, d) for end in first if end not in second)
    )


def _straddles(a: _Point, b: _Point, c: _Point, d: _Point) -> bool:
    """Whether c and d lie on opposite sides of the line through a and b, by more than rounding."""
    sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in (c, d)]
    clear = _TOUCHING_FT * math.dist(a, b)
    return min(sides) < -clear and max(sides) > clear


def _lies_on(point: _Point, a: _Point, b: _Point) -> bool:
    """Whether the point lies on the segment from a to b, to within rounding."""
    east, north = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * east + (point[1] - a[1]) * north) / (east**2 + north**2 or 1)
    along = min(1, max(0, along))
    return math.dist(point, (a[0] + along * east, a[1] + along * north)) <= _TOUCHING_FT
