"""Draws a timeline: a bar chart of dates, on an axis of days, weeks, months, quarters or years."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from swdocs.render.charts.drawing import ChartFont, Panel
from swdocs.render.layout.pagination import Keep, Slice, paginate
from swdocs.render.layout.themes import TEXT_WIDTH
from swdocs.render.tree import OpenSpan, Span, Timeline

# Not from strftime, whose names follow the computer's language.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_LEFT = 0.5
_RIGHT = TEXT_WIDTH - 0.5
_PADDING = 4.0
_ARROW_LENGTH = 6.0
_MAX_NAME_WIDTH = 0.42 * TEXT_WIDTH


@dataclass(frozen=True)
class AxisPeriod:
    """One division of the axis, from the day with ordinal `start` up to, but not including, `end`."""

    start: int
    end: int
    label: str
    group_label: str


def periods(first: date, last: date, max_periods: int) -> list[AxisPeriod]:
    """Return the finest divisions of which `max_periods` cover the dates."""
    for days in 1, 7:
        start = first.toordinal() - first.weekday() % days
        starts = range(start, last.toordinal() + 1, days)
        if len(starts) <= max_periods:
            return [_day_period(date.fromordinal(ordinal), days) for ordinal in starts]
    for months in 1, 3:
        starts = range(_month_index(first) // months * months, _month_index(last) + 1, months)
        if len(starts) <= max_periods:
            return [_month_period(month, months) for month in starts]
    # A year's label is twice as wide as the others.
    years = -(-(last.year - first.year + 1) // max(max_periods * 2 // 3, 1))
    return [_month_period(year * 12, years * 12) for year in range(first.year, last.year + 1, years)]


def _day_period(first: date, days: int) -> AxisPeriod:
    start = first.toordinal()
    return AxisPeriod(start, start + days, str(first.day), f"{_MONTHS[first.month - 1]} {first.year}")


def _month_period(start: int, months: int) -> AxisPeriod:
    year, month = divmod(start, 12)
    label, group_label = {1: (_MONTHS[month], str(year)), 3: (f"Q{month // 3 + 1}", str(year))}.get(
        months, (str(year), "")
    )
    return AxisPeriod(_ordinal(start), _ordinal(start + months), label, group_label)


def _month_index(day: date) -> int:
    return day.year * 12 + day.month - 1


def _ordinal(months: int) -> int:
    year, month = divmod(months, 12)
    return date(year, month + 1, 1).toordinal() if year <= date.max.year else date.max.toordinal() + 1


@dataclass
class _Row(Slice):
    """A bar with its name or, without a span, the title of a group."""

    lines: list[str]
    span: Span | None = None


@dataclass(frozen=True)
class _Axis:
    left: float
    periods: list[AxisPeriod]

    def x(self, ordinal: float) -> float:
        start, end = self.periods[0].start, self.periods[-1].end
        return self.left + (_RIGHT - self.left) * (ordinal - start) / (end - start)


def timeline_panels(timeline: Timeline, chart_font: ChartFont, max_height: float) -> list[Panel]:
    """Return the timeline in as many panels as `max_height` requires."""
    spans = [span for _, group in timeline.groups for span in group]
    if not spans:
        return [Panel(chart_font, 0)]
    names = chart_font.width(line for span in spans for line in chart_font.lines(span.name, _MAX_NAME_WIDTH))
    left = _LEFT + max(names, 60) + 2 * _PADDING + 2
    days = [day for span in spans for day in (span.start, span.end or span.start)]
    axis = _Axis(left, periods(min(days), max(days), int((_RIGHT - left) / (2.05 * chart_font.size))))
    pages = paginate(list(_rows(timeline, chart_font)), 0, max_height - _axis_height(chart_font) - 1)
    return [_draw([row for _, row in page], axis, chart_font) for page in pages]


def _axis_height(chart_font: ChartFont) -> float:
    return 2 * (chart_font.leading + _PADDING)


def _rows(timeline: Timeline, chart_font: ChartFont) -> Iterator[_Row]:
    """Yield each group's title and bars. A group that runs on to another panel is titled again."""

    def row(text: str, span: Span | None = None) -> _Row:
        lines = chart_font.lines(text, _MAX_NAME_WIDTH if span else _RIGHT - 2 * _PADDING, bold=not span)
        height = max(len(lines), 1) * chart_font.leading + _PADDING
        return _Row(lines, span, height=height, keep_with_next=Keep.NO if span else Keep.REQUIRED)

    for title, spans in timeline.groups:
        if title and spans:
            yield row(title)
        continued = row(f"{title} (continued)") if title else None
        for span in spans:
            yield replace(row(span.name, span), repeated_header=continued)


def _draw(rows: list[_Row], axis: _Axis, chart_font: ChartFont) -> Panel:
    top = 0.5 + _axis_height(chart_font)
    panel = Panel(chart_font, top + sum(row.height for row in rows) + 0.5)
    _draw_axis(panel, axis)
    for row in rows:
        if row.span:
            for period in axis.periods:
                panel.gridline((axis.x(period.start), top), (axis.x(period.start), top + row.height))
            _draw_span(panel, row.span, axis, top + row.height / 2)
        else:
            panel.box(_LEFT, top, _RIGHT - _LEFT, row.height, fill=0.92, outline=0)
        panel.gridline((_LEFT, top), (_RIGHT, top))
        panel.write(_LEFT + _PADDING, top + _PADDING / 2, row.lines, bold=not row.span)
        top += row.height
    panel.line(((_LEFT, 0.5 + _axis_height(chart_font)), (_RIGHT, 0.5 + _axis_height(chart_font))))
    panel.box(_LEFT, 0.5, _RIGHT - _LEFT, top - 0.5, outline=0.6)
    return panel


def _draw_axis(panel: Panel, axis: _Axis) -> None:
    chart_font, tier = panel.chart_font, _axis_height(panel.chart_font) / 2
    for group_label, group in groupby(axis.periods, lambda period: period.group_label):
        members = list(group)
        left, right = axis.x(members[0].start), axis.x(members[-1].end)
        panel.line(((left, 0.5), (left, 0.5 + 2 * tier)), 0.4)
        # A month of which only a week shows has no room for its year.
        fitting = [
            label
            for label in (group_label, group_label.partition(" ")[0])
            if chart_font.width([label], True) < right - left
        ]
        panel.write((left + right) / 2, 0.5 + _PADDING / 2, fitting[:1], "middle", bold=True)
    for period in axis.periods:
        left, right = axis.x(period.start), axis.x(period.end)
        panel.gridline((left, 0.5 + tier), (left, 0.5 + 2 * tier))
        if period.end - period.start == 7:
            # A week goes by the date of its first day, so the label stands there.
            panel.write(left + 2, 0.5 + tier + _PADDING / 2, [period.label])
        else:
            panel.write((left + right) / 2, 0.5 + tier + _PADDING / 2, [period.label], "middle")
    panel.gridline((axis.left, 0.5 + tier), (_RIGHT, 0.5 + tier))


def _draw_open_span(panel: Panel, span: OpenSpan, axis: _Axis, middle: float) -> None:
    """Draw a hollow bar. Its note goes inside it or, if the bar is too short, on the side that has room."""
    font, tip = panel.chart_font, _RIGHT - 1
    right = min(axis.x(span.end.toordinal() + 1), tip) if span.end else tip - _ARROW_LENGTH
    left = min(axis.x(span.start.toordinal()), right - 1.5)
    top, bottom = middle - font.leading / 2 - 0.5, middle + font.leading / 2 + 0.5
    # An unfilled box would let the gridlines run through the note.
    panel.box(left, top, right - left, bottom - top, fill=0.97, outline=0.6)
    if not span.end:
        panel.polygon(((right, top), (tip, middle), (right, bottom)))
    needed = font.width([span.note]) + 2 * _PADDING
    if needed <= right - left:
        panel.write(left + _PADDING, top + 0.5, [span.note])
    elif needed <= left - axis.left:
        panel.write(left - _PADDING, top + 0.5, [span.note], "end")
    else:
        panel.write(right + _PADDING, top + 0.5, [span.note])


def _draw_span(panel: Panel, span: Span, axis: _Axis, middle: float) -> None:
    if isinstance(span, OpenSpan):
        _draw_open_span(panel, span, axis, middle)
        return
    if span.end is None:
        x = min(axis.x(span.start.toordinal() + 0.5), _RIGHT - 4)
        panel.polygon(((x - 4, middle), (x, middle - 4), (x + 4, middle), (x, middle + 4)))
        return
    first, last = sorted((span.start.toordinal(), span.end.toordinal()))
    width = max(axis.x(last + 1) - axis.x(first), 1.5)
    panel.box(min(axis.x(first), _RIGHT - width), middle - 3, width, 6, fill=0.35)
