"""The `calc` group, with `peak`, `pond`, `culvert` and `legal`: single calculations to check a figure."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from swdocs import prose
from swdocs.cli import options, printing
from swdocs.diagnostics import Problem, Status
from swdocs.engineering.hydrology.culvert import DEFAULT_INLET, INLETS, Culvert
from swdocs.engineering.hydrology.problems import HydrologyError
from swdocs.errors import InputError

if TYPE_CHECKING:
    from swdocs.engineering.calculators import CalculatorResult
    from swdocs.engineering.legal import LegalDescription, Tract

NumberPair = tuple[float, float]
Command = Callable[..., int]


class _NumberPairType(click.ParamType[NumberPair]):
    """A parameter of two numbers joined by a separator, such as `2.5@74` or `1198:4000`."""

    def __init__(self, name: str, separator: str) -> None:
        self.name, self._separator = name, separator

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> NumberPair:
        """Return the two numbers, or fail with a usage error."""
        try:
            first, second = map(float, value.split(self._separator))
        except ValueError:
            self.fail(
                f"'{value}' is not two numbers joined by {self._separator}, as in {self.name}.", param, ctx
            )
        return first, second


def _pair_option(
    flag: str, name: str, metavar: str, description: str, *, required: bool = False
) -> Callable[[Command], Command]:
    """Return a repeatable option for a pair of numbers. The metavar shows which separator joins them."""
    pair_type = _NumberPairType(metavar, "@" if "@" in metavar else ":")
    return click.option(
        flag,
        name,
        type=pair_type,
        multiple=True,
        required=required,
        help=f"{description} Repeat it for more.",
    )


def _runoff_options(command: Command) -> Command:
    """Add the options that describe a drainage area and its storm."""
    decorators = [
        _pair_option("--area", "areas", "ACRES@CN", "An area and its curve number.", required=True),
        click.option(
            "--tc", "tc_min", type=float, required=True, metavar="MINUTES", help="The time of concentration."
        ),
        click.option(
            "--rain", "rain_in", type=float, required=True, metavar="INCHES", help="The 24-hour depth."
        ),
        click.option(
            "--distribution",
            type=click.Choice(["type-ii", "mse3", "mse4"], case_sensitive=False),
            default="type-ii",
            show_default=True,
        ),
        click.option(
            "--weighting",
            type=click.Choice(["composite", "flow"], case_sensitive=False),
            default="composite",
            show_default=True,
            help="Composite rounds the weighted curve number.",
        ),
        options.json_option,
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


@click.group()
def calc() -> None:
    """Make one calculation alone, with the engine that the plans use."""


@calc.command()
@_runoff_options
@click.option(
    "--method",
    type=click.Choice(["hydrograph", "graphical"]),
    default="hydrograph",
    show_default=True,
    help="The NRCS unit hydrograph, or TR-55's graphical method.",
)
def peak(as_json: bool, method: str, **runoff_inputs: Any) -> int:
    """The runoff and peak flow of one drainage area."""
    from swdocs.engineering import calculators

    return _run_calculator(
        lambda: calculators.peak(calculators.RunoffInputs(**runoff_inputs), graphical=method == "graphical"),
        as_json,
    )


@calc.command()
@_runoff_options
@_pair_option(
    "--stage", "stages", "FEET:SQFT", "The water's area at an elevation, from the bottom up.", required=True
)
@_pair_option("--orifice", "orifices", "INCHES@INVERT", "An orifice's diameter and elevation.")
@_pair_option("--weir", "weirs", "FEET@CREST", "A weir's length and elevation.")
@click.option("--orifice-coefficient", type=float, default=0.6, show_default=True)
@click.option("--weir-coefficient", type=float, default=3.2, show_default=True)
def pond(
    as_json: bool,
    stages: list[NumberPair],
    orifices: list[NumberPair],
    weirs: list[NumberPair],
    orifice_coefficient: float,
    weir_coefficient: float,
    **runoff_inputs: Any,
) -> int:
    """One drainage area through one pond, which starts empty. Tailwater is not modeled."""
    from swdocs.engineering import calculators

    pond_inputs = calculators.PondInputs(stages, orifices, weirs, orifice_coefficient, weir_coefficient)
    return _run_calculator(
        lambda: calculators.pond(calculators.RunoffInputs(**runoff_inputs), pond_inputs), as_json
    )


@calc.command()
@click.option(
    "--flow", "flow_cfs", type=float, required=True, metavar="CFS", help="The flow, in all barrels."
)
@click.option(
    "--diameter", "diameter_in", type=float, required=True, metavar="INCHES", help="The inside diameter."
)
@click.option("--length", "length_ft", type=float, required=True, metavar="FEET", help="The barrel's length.")
@click.option(
    "--slope",
    "slope_ft_per_ft",
    type=float,
    required=True,
    metavar="FT_PER_FT",
    help="The slope: 1% is 0.01.",
)
@click.option("--n", type=float, required=True, metavar="N", help="Manning's n of the barrel.")
@click.option(
    "--inlet",
    type=click.Choice(list(INLETS), case_sensitive=False),
    default=DEFAULT_INLET,
    show_default=True,
    metavar="NAME",
    help=f"The barrel and its entrance: {', '.join(INLETS)}.",
)
@click.option(
    "--tailwater",
    "tailwater_ft",
    type=float,
    default=0,
    metavar="FEET",
    help="The depth of water above the outlet invert. Without it, the outfall is free.",
)
@click.option("--count", type=int, default=1, show_default=True, help="The number of identical barrels.")
@click.option(
    "--entrance-loss", type=float, metavar="KE", help="Ke for outlet control, in place of the inlet's."
)
@options.json_option
def culvert(as_json: bool, flow_cfs: float, tailwater_ft: float, **barrel: Any) -> int:
    """The headwater of a round culvert, above its inlet invert, by FHWA's HDS-5."""
    from swdocs.engineering import calculators

    return _run_calculator(lambda: calculators.culvert(Culvert(**barrel), flow_cfs, tailwater_ft), as_json)


# The label, decimal places and unit of each figure.
_FIGURE_FORMATS = {
    "curve_number": ("Weighted curve number", 1, ""),
    "runoff_in": ("Runoff", 3, "in"),
    "volume_acre_ft": ("Volume", 3, "acre-ft"),
    "peak_cfs": ("Peak", 2, "cfs"),
    "peak_time_h": ("Time of peak", 2, "h"),
    "inflow_cfs": ("Peak inflow", 2, "cfs"),
    "outflow_cfs": ("Peak outflow", 2, "cfs"),
    "peak_stage_ft": ("Peak stage", 2, "ft"),
    "freeboard_ft": ("Freeboard", 2, "ft"),
    "drawdown_h": ("Drawdown", 1, "h"),
    "headwater_ft": ("Headwater", 2, "ft above the inlet invert"),
    "control": ("Governed by", 0, "control"),
    "headwater_ratio": ("Headwater / diameter", 2, ""),
    "inlet_control_ft": ("Inlet control", 2, "ft"),
    "outlet_control_ft": ("Outlet control", 2, "ft"),
    "outlet_velocity_fps": ("Outlet velocity", 1, "ft/s"),
}


def _run_calculator(calculate: Callable[[], "CalculatorResult"], as_json: bool) -> int:
    """Run a calculation, print its figures and problems, and return the exit status."""
    try:
        result = calculate()
    except HydrologyError as error:
        raise InputError(Problem.error(error.message, error.fix)) from None
    problems = [problem.as_problem() for problem in result.problems]
    ok = not any(problem.blocks for problem in problems)
    if as_json:
        printing.print_json(
            {"ok": ok, **result.figures, "problems": [problem.as_json() for problem in problems]}
        )
    else:
        for key, value in result.figures.items():
            label, places, unit = _FIGURE_FORMATS[key]
            if value is not None:
                text = value if isinstance(value, str) else prose.number(value, places)
                click.echo(f"{label:<22} {text:>10} {unit}".rstrip())
        for problem in problems:
            click.echo(f"{problem.severity}: {problem.message} {problem.fix}")
    return 0 if ok else 1


_STATUS_MEANINGS = {
    Status.MET: "it describes land, and no fault was found in it",
    Status.REVIEW: "a person must review this description",
    Status.FAILS: "it does not identify the land",
}


@calc.command()
@click.argument("file", type=options.PATH, metavar="FILE.txt")
@options.json_option
def legal(file: Path, as_json: bool) -> int:
    """The references, misclosure and area of the legal description in a text file."""
    from swdocs.checks.legal_description import problems_of, read_description_file, status_of

    description = read_description_file(file)
    problems = problems_of(description, str(file))
    status = status_of(description)
    ok = not status.blocks
    if as_json:
        problems_json = [problem.as_json() for problem in problems]
        printing.print_json(
            {"ok": ok, "status": status.value, **_description_as_json(description), "problems": problems_json}
        )
    else:
        for label, value in [
            *_description_rows(description),
            ("Status", f"{status}: {_STATUS_MEANINGS[status]}"),
        ]:
            click.echo(f"{label:<22} {value}")
        for problem in problems:
            click.echo(f"{problem.severity}: {problem.message} {problem.fix}")
    return 0 if ok else 1


def _rounded(value: float | None, places: int) -> float | None:
    return None if value is None else round(value, places)


def _description_as_json(description: "LegalDescription") -> dict[str, object]:
    references = description.references
    return {
        "proper": description.proper,
        "misclosure_ft": _rounded(description.misclosure_ft, 4),
        "area_sq_ft": _rounded(description.area_sq_ft, 2),
        "net_area_sq_ft": _rounded(description.net_area_sq_ft, 2),
        "kinds": description.kinds,
        "section": references.section,
        "township": references.township,
        "range": references.range,
        "tracts": [_tract_as_json(tract) for tract in description.tracts],
    }


def _tract_as_json(tract: "Tract") -> dict[str, object]:
    traverse = tract.traverse
    return {
        "role": tract.role.value,
        "ties": tract.ties,
        "calls": len(tract.calls),
        "closes": traverse.closes if traverse else None,
        "misclosure_ft": _rounded(traverse.misclosure_ft if traverse else None, 4),
        "area_sq_ft": _rounded(traverse.area_sq_ft if traverse else None, 2),
        "stated_sq_ft": _rounded(tract.stated[0].sq_ft if tract.stated else None, 2),
        "obstacles": list(tract.obstacles),
        "assumptions": tract.assumptions,
    }


def _description_rows(description: "LegalDescription") -> list[tuple[str, str]]:
    """Return a label and a value for each row of the report on a legal description."""
    from swdocs.engineering.legal.problems import format_area

    rows = [
        ("Describes by", prose.series(description.kinds) or "no form that was recognized"),
        ("Proper", "yes" if description.proper else "no"),
    ]
    for number, tract in enumerate(description.tracts, 1):
        ties = f", after a tie of {prose.count(tract.ties, 'call')}" if tract.ties else ""
        rows.append((f"Boundary {number} ({tract.role})", prose.count(len(tract.calls), "call") + ties))
        if traverse := tract.traverse:
            verdict = "closes" if traverse.closes else "does not close"
            rows.append(("  Misclosure", f"{prose.number(traverse.misclosure_ft, 3)} ft: {verdict}"))
            if traverse.area_sq_ft is not None:
                qualifier = "" if traverse.closes else ", with the gap closed by a straight line"
                qualifier += ", as far as the meander line" if tract.meandered else ""
                rows.append(("  Area", format_area(traverse.area_sq_ft) + qualifier))
        if tract.stated:
            rows.append(("  Stated area", format_area(tract.stated[0].sq_ft)))
    if description.exceptions and description.area_sq_ft is not None:
        net_area = description.net_area_sq_ft
        rows.append(("After exceptions", "cannot be computed" if net_area is None else format_area(net_area)))
    return rows
