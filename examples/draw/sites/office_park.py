"""Two office buildings above a forebay and an infiltration basin, skirted by a swale and its culvert."""

from shapely import MultiLineString, MultiPoint, Point, Polygon, box

from ..ground import cut, dish, level, through
from ..plan import Drainage, Plan, Road, box_easement, strip_easement
from ..shapes import blob, curve, line, partition, strip, union
from ..works import Basin, Chambers, Pipe, Swale

BOUNDARY = box(0, 0, 594, 440)
EVERYWHERE = box(-400, -300, 900, 800)
DITCH = line((572, 24), (1100, 24))
OFF_SITE = Polygon(curve((0, 440), (-130, 420), (-175, 300), (-140, 120), (0, 50)).coords)

# fmt: off
SPOTS = [
    (-320, 620, 1177), (0, 620, 1176), (300, 620, 1173), (594, 620, 1170), (820, 620, 1168.5),
    (-110, 420, 1181.4), (0, 440, 1179), (150, 440, 1177.4), (300, 440, 1175.9), (450, 440, 1174.4),
    (594, 440, 1173.2), (-160, 290, 1180.4), (-120, 140, 1176.6), (-320, 300, 1177.5), (-320, 0, 1172),
    (0, 300, 1176.4), (0, 160, 1173.6), (0, 50, 1172), (150, 300, 1174.6), (300, 300, 1173.1),
    (450, 300, 1171.6), (560, 300, 1170.6), (610, 300, 1170.7), (150, 150, 1171.6), (300, 150, 1170),
    (450, 150, 1168.5), (560, 150, 1167.4), (610, 150, 1167.6), (820, 300, 1168), (820, 24, 1163.2),
    (150, 36, 1169.5), (300, 34, 1167.7), (450, 30, 1166.1), (594, 24, 1164.6),
    (0, -4, 1172), (150, -4, 1170), (300, -4, 1168.3), (450, -4, 1166.9), (594, -4, 1165.6),
    (0, -40, 1171.5), (150, -40, 1169.7), (300, -40, 1168.1), (450, -40, 1166.8), (594, -40, 1165.7),
    (-320, -200, 1170), (0, -200, 1169), (300, -200, 1166), (594, -200, 1164.5), (820, -200, 1163.5),
]
# fmt: on

FOREBAY = Basin(
    id="FB-1",
    spine=line((234, 100), (254, 100)),
    radius=20,
    floor=1166,
    top=1169,
    side=4,
    berm=8,
    pool_depth=4,
    section=line((250, 44), (250, 152)),
    spillway=(12, 1166),
    spills_toward=(310, 100),
    groundwater=1159.4,
)
INFILTRATION = Basin(
    id="IB-1",
    spine=line((330, 100), (440, 100)),
    radius=20,
    floor=1165,
    top=1169,
    side=4,
    berm=8,
    section=line((372, 42), (372, 156)),
    outlet=Pipe("IB-1 outlet", 15, line((450, 86), (484, 31)), (1163.2, 1162.5)),
    orifices={1165.5: 8},
    riser=(36, 1167.4),
    spillway=(12, 1168),
    spills_toward=(430, 36),
    groundwater=1158.7,
    layers={"compost-amended soil": 0.5},
    inches_per_hour=0.5,
)
CHAMBERS = Chambers(
    id="UC-1",
    outline=box(253, 248, 377, 283),
    floor=1168,
    rows=7,
    row_length=120,
    span=4.25,
    rise=2.5,
    stone=0.5,
    section=line((350, 238), (350, 293)),
    outlet=Pipe("UC-1 outlet", 12, line((315, 246), (315, 230)), (1168.3, 1168.1)),
    orifices={1169.5: 8},
    weir=(4, 1171),
    groundwater=1161.6,
    inches_per_hour=0.5,
)
SEWERS = {
    "ST-1": [
        Pipe("P-1", 12, line((185, 295), (253, 266)), (1170.8, 1169.7), "MH-1"),
        Pipe("P-2", 12, line((445, 295), (377, 266)), (1170.8, 1169.7), "MH-2"),
    ],
    "ST-2": [
        Pipe("P-3", 12, line((165, 230), (240, 158)), (1168.9, 1167.3), "CB-1"),
        Pipe("P-4", 15, line((465, 230), (315, 230)), (1168.6, 1167.85), "CB-2"),
        Pipe("P-5", 21, line((315, 230), (240, 158)), (1167.35, 1166.55), "CB-3"),
        Pipe("P-6", 24, line((240, 158), (240, 120)), (1166.3, 1166), "MH-3"),
    ],
}
SWALE = Swale("SW-1", line((26, 410), (26, 50), (52, 24), (494, 24)), (1175.6, 1162), bottom=4, depth=1.5)
CULVERT = Pipe("CV-1", 24, line((494, 24), (566, 24)), (1162, 1161.5))

WEST_BUILDING, EAST_BUILDING = box(100, 300, 270, 390), box(360, 300, 530, 390)
PARKING, WALK = box(90, 170, 540, 290), box(90, 290, 540, 300)
DRIVE = union(box(514, -26, 540, 170), Polygon([(502, -26), (514, -6), (540, -6), (552, -26)]))
STALLS = MultiLineString(
    [[(x, y), (x, y + 18)] for x in range(99, 514, 9) for y in (170, 272)]
    + [[(x, 212), (x, 248)] for x in range(117, 514, 9)]
    + [[(117, 230), (513, 230)]]
)
DISTURBED = union(box(4, 4, 578, 434), box(570, 14, 584, 34), box(498, -26, 556, 5), box(300, -26, 330, 5))
BREAKLINES = [
    level(WEST_BUILDING, 1176.2),
    level(EAST_BUILDING, 1175.3),
    *dish((165, 230, 1173.1), (90, 170, 1174.4), (90, 290, 1176), (240, 290, 1175.9), (240, 170, 1174)),
    *dish((315, 230, 1172.7), (240, 170, 1174), (240, 290, 1175.9), (390, 290, 1175.1), (390, 170, 1173.6)),
    *dish((465, 230, 1172.2), (390, 170, 1173.6), (390, 290, 1175.1), (540, 290, 1175), (540, 170, 1173.1)),
    [(270, 390, 1176.2), (315, 390, 1176.3), (360, 390, 1175.3)],
    [(96, 412, 1176), (560, 412, 1171.6), (570, 330, 1170.7)],
    [(514, 168, 1173), (514, 40, 1166.5), (514, 20, 1166.2), (514, 0, 1166.4)],
    [(540, 168, 1173.1), (540, 40, 1166.8), (540, 20, 1166.5), (540, 0, 1166.6)],
    [(566, 20, 1161.5), (566, 28, 1161.5)],
    [(566, 24, 1161.5), (580, 24, 1161.35)],
]
TO_FOREBAY = union(FOREBAY.catchment, box(198, 100, 290, 170)) & box(0, 0, 290, 170)
TO_BASIN = union(INFILTRATION.catchment, box(290, 100, 480, 170))

PLAN = Plan(
    sheet_inches=(34, 22),
    center=(240, 205),
    boundary=BOUNDARY,
    existing=cut(through(SPOTS), DITCH, depth=3.4, half_width=14),
    roads=[Road("Placeholder Parkway", line((-9000, -40), (9000, -40)), right_of_way=80)],
    creek=curve(
        (3000, 9000), (1200, 4400), (2100, 1700), (1700, 0), (2300, -1900), (900, -5000), (1800, -9000)
    ),
    channels={"East ditch": DITCH},
    soils=partition(
        EVERYWHERE,
        {"SaB": blob((60, -300), (130, 160), (420, 260), (900, 220), (900, -300)), "ExB": EVERYWHERE},
    ),
    borings={"B-1": (244, 100), "B-2": (345, 100), "B-3": (425, 100), "B-4": (280, 266), "B-5": (350, 266)},
    cover={"cropland": BOUNDARY | OFF_SITE},
    before=Drainage(
        {"E-1": BOUNDARY, "OS-1": OFF_SITE},
        {
            "E-1": curve((14, 430), (110, 270), (220, 90), (330, 34), (470, 28), (594, 24)),
            "OS-1": curve((-112, 404), (-60, 340), (0, 280)),
        },
    ),
    after=Drainage(
        {
            **partition(
                BOUNDARY,
                {
                    "D-1": WEST_BUILDING,
                    "D-2": EAST_BUILDING,
                    "D-3": box(90, 170, 240, 300),
                    "D-4": box(390, 170, 540, 300),
                    "D-5": box(240, 170, 390, 390),
                    "D-6": TO_FOREBAY,
                    "D-7": TO_BASIN,
                    "D-8": union(box(0, 0, 100, 440), box(0, 0, 540, 170)),
                    "D-9": BOUNDARY,
                },
            ),
            "OS-1": OFF_SITE,
        },
        {
            "D-1": line((185, 386), (185, 297)),
            "D-2": line((445, 386), (445, 297)),
            "D-3": line((94, 288), (162, 233)),
            "D-4": line((536, 288), (468, 233)),
            "D-5": line((244, 288), (312, 233)),
            "D-6": line((214, 167), (226, 120)),
            "D-7": line((400, 167), (400, 121)),
            "D-8": line((6, 432), (26, 404), (26, 50), (52, 24), (494, 24)),
            "D-9": line((106, 432), (130, 412), (560, 412), (572, 330), (580, 40), (592, 25)),
            "OS-1": curve((-112, 404), (-60, 340), (0, 280)),
        },
    ),
    discharge_points={"DP-1": (594, 24)},
    disturbed=DISTURBED,
    breaklines=BREAKLINES,
    roofs=WEST_BUILDING | EAST_BUILDING,
    pavement=union(PARKING, WALK, DRIVE),
    striping=STALLS,
    basins=[FOREBAY, INFILTRATION],
    chambers=[CHAMBERS],
    sewers=SEWERS,
    swales=[SWALE],
    culverts=[CULVERT],
    easements=[
        box_easement("drainage", 155, 40, 495, 300),
        strip_easement("drainage", line((26, 416), (26, 50), (52, 24), (594, 24)), 32, 0.2),
        strip_easement("maintenance", line((527, 0), (527, 200), (495, 200)), 20, 0.45),
    ],
    controls={
        "TP-1": box(514, -26, 540, 44),
        "SF-1": MultiLineString(
            [[(42, 300), (42, 58), (60, 40), (420, 40)], [(546, 40), (576, 40), (576, 430)]]
        ),
        "PF-1": union(
            INFILTRATION.at(INFILTRATION.floor, 2).exterior,
            CHAMBERS.outline.buffer(5, join_style="mitre").exterior,
        ),
        "TR-1": FOREBAY.at(FOREBAY.floor),
        "DV-1": MultiLineString([[(500, 164), (262, 150), (256, 134)], [(70, 164), (214, 150), (222, 132)]]),
        "DC-1": MultiLineString(
            [[(18, y), (34, y)] for y in (320, 200, 80)] + [[(x, 16), (x, 32)] for x in (130, 250, 370, 470)]
        ),
        "IP-1": MultiPoint([pipe.start for pipe in SEWERS["ST-2"][:3]]),
        "SP-1": Point(130, 100).buffer(32),
        "CW-1": box(470, 176, 484, 190),
        "EM-1": union(
            *(basin.outline - basin.at(basin.floor) for basin in (FOREBAY, INFILTRATION)),
            strip(line((552, 60), (552, 300)), 20),
        ),
        "CM-1": SWALE.outline,
        "OP-1": union(INFILTRATION.outlet.apron, SEWERS["ST-2"][-1].apron, CULVERT.apron),
    },
    slope_arrows=[
        *[(125, 230), (200, 200), (350, 200), (430, 255), (505, 230), (527, 110), (315, 330)],
        *[(64, 240), (130, 150), (340, 158), (556, 220), (200, 424), (440, 402), (390, 48)],
    ],
    remarks={
        "West office building\nFloor 1176.5": (140, 362),
        "East office building\nFloor 1175.6": (488, 362),
        "Water and sanitary services": (315, -14),
    },
    neighbors={"Cropland of others": (-210, 470), "Lands of others": (690, 260)},
)
