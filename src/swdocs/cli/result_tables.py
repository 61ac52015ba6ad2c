"""Lays out a design's peaks, stages and margins as plain ASCII tables, with a column for each storm."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from swdocs import prose
from swdocs.analysis.results import FlowResult, PointResult, Results, StorageResult

MAX_WIDTH = 100
_MAX_NAME_WIDTH = 24
_UNKNOWN, _REPORTED, _EXCEEDED = "-", "*", "!"
_LEGEND = {_REPORTED: "from your own model", _EXCEEDED: "over the limit or the capacity"}

ResultT = TypeVar("ResultT", PointResult, StorageResult, FlowResult)


@dataclass(frozen=True)
class _Row:
    """One line of a table: what it is about, what it measures, and its cell in each storm."""

    name: str
    measure: str
    cells: dict[int, str]


def format_results(results: Results) -> list[tuple[str, list[str]]]:
    """Return the heading and the lines of each table. A table with no figure in it is left out."""
    tables = {
        "Peak discharge (cfs)": _rows(results.peaks, _point_cells),
        "Ponds": _rows(results.ponds, _pond_cells),
        "Conveyances": _rows(results.conveyances, _conveyance_cells),
    }
    return [block for title, rows in tables.items() if rows for block in _lay_out(title, rows)]


def _cell(value: float | None, show: Callable[[float], str] = prose.flow, *marks: str) -> str:
    return _UNKNOWN if value is None else show(value) + "".join(marks)


def _point_cells(peak: PointResult) -> tuple[str, dict[str, str]]:
    return peak.point, {
        "Before": _cell(peak.before_cfs, prose.flow, _REPORTED * peak.before_is_reported),
        # The limit is the earlier peak, unless a stricter one has been set.
        "Allowed": _UNKNOWN if peak.allowed_cfs == peak.before_cfs else _cell(peak.allowed_cfs),
        "After": _cell(peak.after_cfs, prose.flow, _REPORTED * peak.after_is_reported),
        "Margin": _cell(peak.margin_cfs, prose.flow, _EXCEEDED * ((peak.margin_cfs or 0) < 0)),
    }


def _pond_cells(pond: StorageResult) -> tuple[str, dict[str, str]]:
    stage = _cell(pond.peak_stage_ft, prose.elevation, _REPORTED * pond.stage_is_reported)
    return pond.id, {
        "Peak stage (ft)": f"overtops{_EXCEEDED}" if pond.overtops else stage,
        "Freeboard (ft)": _cell(
            pond.freeboard_ft, prose.elevation, _EXCEEDED * ((pond.freeboard_ft or 0) < 0)
        ),
        "Outflow (cfs)": _cell(pond.outflow_cfs, prose.flow, _REPORTED * pond.outflow_is_reported),
    }


def _conveyance_cells(flow: FlowResult) -> tuple[str, dict[str, str]]:
    marks = (_REPORTED * flow.is_reported, _EXCEEDED * flow.exceeds_capacity)
    return flow.id, {
        "Peak flow (cfs)": _cell(flow.flow_cfs, prose.flow, *marks),
        "Capacity (cfs)": _cell(flow.capacity_cfs),
        "Water level (ft)": _cell(flow.level_ft, prose.elevation),
        "Margin (ft)": _cell(flow.margin_ft, prose.elevation, _EXCEEDED * ((flow.margin_ft or 0) < 0)),
    }


def _rows(
    results: Sequence[ResultT], cells_of: Callable[[ResultT], tuple[str, dict[str, str]]]
) -> list[_Row]:
    """Return a row for each measure of each thing, without those that have no figure in any storm."""
    rows: dict[tuple[str, str], _Row] = {}
    for result in results:
        name, cells = cells_of(result)
        for measure, cell in cells.items():
            rows.setdefault((name, measure), _Row(name, measure, {})).cells[result.storm_years] = cell
    return [row for row in rows.values() if set(row.cells.values()) != {_UNKNOWN}]


def _lay_out(title: str, rows: list[_Row]) -> Iterator[tuple[str, list[str]]]:
    """Yield a table's heading and lines, in several blocks if its storms do not fit in one."""
    name_width = min(max(len(row.name) for row in rows), _MAX_NAME_WIDTH)
    labels = []
    for row, previous in zip(rows, [None, *rows], strict=False):
        name = row.name if len(row.name) <= name_width else f"{row.name[: name_width - 3]}..."
        labels.append(
            f"  {'' if previous and previous.name == row.name else name:<{name_width}}  {row.measure}"
        )
    label_width = max(map(len, (title, *labels)))
    storms, cells = list(rows[0].cells), [cell for row in rows for cell in row.cells.values()]
    width = max(len(_aligned(text)) for text in (*cells, f"{max(storms)}-year")) + 1
    per_block = max((MAX_WIDTH - label_width) // width, 1)
    legend = [
        f"  {mark} {meaning}" for mark, meaning in _LEGEND.items() if any(mark in cell for cell in cells)
    ]

    def line(label: str, texts: list[str]) -> str:
        return (label.ljust(label_width) + "".join(_aligned(text).rjust(width) for text in texts)).rstrip()

    for start in range(0, len(storms), per_block):
        block = storms[start : start + per_block]
        lines = [
            line(label, [row.cells[years] for years in block])
            for label, row in zip(labels, rows, strict=True)
        ]
        yield line(title, [f"{years}-year" for years in block]), lines + legend


def _aligned(cell: str) -> str:
    """Return a cell with room for its marks, so that the digits of a column line up."""
    return cell.ljust(len(cell.rstrip(_REPORTED + _EXCEEDED)) + len(_LEGEND))
