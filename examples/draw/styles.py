"""The layers of the plan sheets."""

from .pen import BLACK, WHITE, Hatch, Style

GRAY = "#8c8c8c"
BLUE = "#1f5fa8"
GREEN = "#2e7d32"
BROWN = "#8a5a2b"
RED = "#c0282d"
PURPLE = "#7b2d8b"
WATER = "#dcebf7"

BOUNDARY = Style("Site boundary", 1.8, dash=(14, 2, 2, 2, 2, 2), weight=3)
LOT_LINE = Style("Lot or right-of-way line", 0.45, "#404040")
PHASE_LINE = Style("Phase line", 1.6, "#606060", (3, 3), weight=2)
ROAD = Style("Existing pavement", 0.5, GRAY, fill="#f0f0f0", weight=0.5)
EXISTING_CONTOUR = Style("Existing contour", 0.35, GRAY, (4, 2), weight=0.05)
EXISTING_INDEX = Style("", 0.8, GRAY, (4, 2), weight=0.05)
PROPOSED_CONTOUR = Style("Proposed contour", 0.5, "#303030", weight=0.25)
PROPOSED_INDEX = Style("", 1, "#303030", weight=0.25)
CHANNEL = Style("Ditch or stream", 1, BLUE, (12, 2, 1, 2, 1, 2, 1, 2), arrows=True, weight=2)
WETLAND = Style("Wetland", 1, GREEN, fill="#e6f2e6", hatch=Hatch(0, 7, GREEN, (6, 9), 0.5))
PROTECTIVE_AREA = Style("Limit of protective area", 0.8, GREEN, (9, 3, 2, 3), weight=2)
FLOODPLAIN = Style("100-year floodplain (flood fringe)", 0.9, BLUE, (8, 3), fill="#eaf3fb")
FLOODWAY = Style("Floodway", 0.5, BLUE, hatch=Hatch(45, 6, "#7fa8d4"))
WELL = Style("Private well", 1, BLUE, fill=WHITE, marker=12, weight=5)
SOIL = Style("Soil boundary", 1.1, BROWN, (1.5, 2.5), weight=2)
BORING = Style("Boring or test pit", 0.5, BROWN, fill=BROWN, marker=3, weight=5)
WATERSHED = Style("Watershed boundary", 4, "#c9a0d6", weight=3)
FLOW_PATH = Style("Flow path for time of concentration", 0.8, PURPLE, arrows=True, weight=3)
DISCHARGE_POINT = Style("Discharge point", 1, BLACK, fill=PURPLE, marker=12, weight=5)
SLOPE = Style("Direction and slope after grading", 0.7, BLACK, arrows=True, weight=6)
DISTURBED = Style("Limit of disturbance", 1.2, "#d9730d", (14, 3), weight=2)

ROOF = Style("Building (impervious)", 0.9, fill="#c4c4c4")
PAVEMENT = Style("Pavement (impervious)", 0.6, fill="#e4e4e4")
STRIPING = Style("", 0.5, WHITE, weight=0)
PIPE = Style("Storm pipe", 1.6, BLUE, arrows=True, weight=4)
STRUCTURE = Style("Inlet or outlet structure", 1, BLUE, fill=WHITE, marker=4, weight=6)
SWALE = Style("Grass swale", 1.1, BLUE, (7, 2), arrows=True, weight=3)
RIPRAP = Style("Riprap", 0.5, fill=WHITE, hatch=Hatch(30, 2.2, BLACK, (1.2, 1.4), 1), weight=4)
BASIN = Style("Top of basin", 0.9, BLUE)
CHAMBERS = Style("Underground chambers", 0.9, BLUE, (4, 2), fill=WATER)
EASEMENTS = {
    "drainage": Style("Drainage easement", 0.8, BROWN, (6, 2.5), weight=1.5),
    "maintenance": Style("Maintenance easement", 0.8, BROWN, hatch=Hatch(45, 5, BROWN), weight=1.5),
}

COVERS = {
    "cropland": Style("Row crops, good condition", 0, fill="#fdf9e8", weight=0),
    "grass": Style("Mowed grass, good condition", 0, fill="#fbfbe6", weight=0),
    "meadow": Style(
        "Meadow seeding, good condition", 0, fill="#f6f3d8", hatch=Hatch(90, 6, "#a8a060", (2, 6)), weight=0
    ),
    "wet meadow": WETLAND,
    "woods": Style(
        "Woods, good condition", 0.5, GREEN, fill="#dcead3", hatch=Hatch(60, 8, GREEN, (1.2, 8), 1.2)
    ),
    "lawn": Style("Lawn, good condition", 0, fill="#eff7e3", weight=0),
    "native planting": Style("Native planting, good condition", 0, fill="#d5e8c0", weight=0),
    "pool": Style("Permanent pool", 0.6, BLUE, fill=WATER),
}
SEEDED = Style("To be stabilized and vegetated", 0, fill="#eff7e3", weight=0)

CONTROLS = {
    "silt fence": Style("Silt fence", 2, RED, weight=4),
    "protective fence": Style("Protective fence", 1.5, RED, (1.5, 2), weight=3),
    "tracking pad": Style("Tracking pad", 1, RED, hatch=Hatch(30, 3, RED, (1.2, 1.8), 1.1), weight=3),
    "sediment trap": Style("Sediment trap", 1.2, RED, (6, 2), hatch=Hatch(0, 5, RED)),
    "sediment basin": Style("Sediment basin", 1.2, RED, (6, 2), hatch=Hatch(0, 5, RED)),
    "diversion": Style("Diversion berm", 1.2, RED, (8, 2, 2, 2), arrows=True, weight=3),
    "ditch check": Style("Ditch check", 4, RED, weight=8),
    "inlet protection": Style("Inlet protection", 1.2, RED, fill=RED, marker=4, weight=6),
    "stockpile protection": Style("Stockpile in silt fence", 1.2, RED, hatch=Hatch(90, 4, RED), weight=2),
    "concrete washout": Style("Concrete washout", 1.2, RED, fill="#f3c9ca", weight=4),
    "erosion mat": Style("Erosion mat on slope", 0.4, GREEN, hatch=Hatch(45, 3.5, GREEN)),
    "channel erosion mat": Style("Erosion mat in channel", 0.4, GREEN, hatch=Hatch(135, 2.2, GREEN)),
    "outlet protection": RIPRAP,
}
