# A small, fictional project to which every element applies. Tests take facts away from it.
format: 1
project:
  name: Test Plaza
  date: 2027-02-01
revisions:
  - {number: 1, date: 2027-02-01, description: First submittal.}
parties:
  - name: Test Plaza LLC
    id: owner
    roles: [applicant, landowner, responsible party]
    entity: limited liability company
    state: Wisconsin
    address: 1 Owner Way, Testville, WI 00001
    phone: 715-555-0101
    fax: none
    email: owner@example.com
  - name: Test Development Co.
    roles: [developer]
    address: 2 Developer Way, Testville, WI 00002
    phone: 715-555-0102
    fax: 715-555-0112
    email: developer@example.com
  - name: Test Engineering, Inc.
    roles: [engineer]
    contact: Erin Tester
    address: 3 Engineer Way, Testville, WI 00003
    phone: 715-555-0103
    fax: none
    email: engineer@example.com
  - name: Test Excavating
    roles: [installer, inspector]
    address: 4 Installer Way, Testville, WI 00004
    phone: 715-555-0104
    fax: none
    email: installer@example.com
  - name: Test Grounds Care
    roles: [maintainer]
    address: 5 Maintainer Way, Testville, WI 00005
    phone: 715-555-0105
    fax: none
    email: maintainer@example.com
  - name: Test Bank
    roles: [lender]
    entity: banking corporation
    state: Illinois
certification:
  engineer: Erin Tester
  license: "00000-0"
property:
  address: 10 Test Road
  within: village
  parcels: [000-0000-000-0001]
  legal_description: Lot 4, Block 2, Test Hills Subdivision, Marathon County, Wisconsin.
site:
  description: A hay field that slopes east to a marsh.
  development: new
  use: commercial
  area: 3 ac
  disturbed_area: 2.5 ac
  before: {land_use: Hay field, impervious: 0%}
  after: {land_use: Shops and parking, impervious: 1.5 ac}
  receiving_water: Test Creek
  floodplain: The floodplain of Test Creek touches the east line.
  wells: A private well stands 600 feet to the west.
  wellhead_restrictions: No protection plan covers the private well.
  inlets: yes
  fueling: none
  treated_before_navigable_water: yes
  natural_features: The marsh and its edge are left as they are.
soils:
  survey: An invented survey
  units:
    - {name: Test loam, group: B, area: 100%, surface: Dark loam, subsoil: Brown sandy loam}
  investigation: One boring found sandy loam to 15 feet.
  groundwater: Seasonal high water lies 12 feet down.
  report: reports, page 1
  borings:
    - {id: B-1, ground: 1200 ft, depth: 15 ft, groundwater: 12 ft, bedrock: none, fines: 25%, fines_thickness: 4 ft}
waters:
  - name: East Marsh
    type: wetland
    on_site: yes
    area: 0.2 ac
    changes: An outfall is added at its edge.
    category: highly susceptible
    protective_area: {distance: 80 ft, disturbed: no}
construction:
  activity: One shop and its parking lot are built.
  start: 2027-05-03
  end: 2027-10-29
  permanent_vegetation: 2027-10-15
  stages:
    - name: Earthwork
      work: [clearing, rough grading]
      start: 2027-05-10
      end: 2027-06-04
      cleared_area: 2.5 ac
      location: The field west of the marsh
    - {name: Building, work: [utilities, infrastructure, buildings], start: 2027-06-07, end: 2027-09-03}
    - {name: Finishing, work: [final grading, landscaping], start: 2027-09-07, end: 2027-09-24}
erosion_control:
  approach: Silt fence rings the work before any soil is bared.
  on_upland_soils: yes
  controls:
    - {id: SF, type: silt fence, location: Along the marsh, install: 2027-05-03, remove: 2027-10-29, stages: all}
    - {id: PS, type: permanent seeding, location: All lawns, install: 2027-09-24, stages: Finishing}
  measures:
    interim_stabilization: Idle ground is mulched.
    permanent_stabilization: Lawns are seeded.
    existing_vegetation: The marsh edge is fenced off.
    diversion: A berm turns water from the north.
    overland_flow: Sheet flow ponds behind the fence.
    channelized_flow: Stone checks slow the ditch.
    staging: The west half is finished first.
    inlets: Each inlet gets a bag.
    tracking: Trucks leave over stone.
    off_site_cleanup: The road is swept daily.
    waste: Waste goes in covered bins.
    drainageways: The ditch is matted.
    stockpiles: Piles are seeded and fenced.
    prompt_stabilization: Seed follows grading within a week.
    dust: Haul routes are watered.
  soil_loss: {rate: 3 tons/ac/yr, source: "reports, page 2"}
rainfall:
  depths: {2-year: 2.6 in, 10-year: 3.9 in, 100-year: 5.5 in}
  distribution: Type II
  source: Illustrative depths
modeling:
  hydrology_model: An invented model
  pollutant_model: Another invented model
  annual_rainfall: Green Bay 1969, March 29 to November 25
  assumptions: The field is in good condition.
drainage_areas:
  before:
    - {id: E1, area: 3 ac, to: DP-1, sheet: C-3, covers: [{cover: row crops, soil_group: B}]}
  after:
    - {id: A1, area: 2 ac, to: BIO, sheet: C-4}
    - {id: A2, area: 1 ac, to: POND, sheet: C-4}
discharge_points:
  - id: DP-1
    location: The edge of the marsh
    water: East Marsh
    outlet_protection: A stone apron spreads the flow.
    before:
      peaks: {2-year: 1.1 cfs, 10-year: 3.2 cfs, 100-year: 7.3 cfs}
      source: reports, page 3
    after:
      peaks: {2-year: 0.9 cfs, 10-year: 2.8 cfs, 100-year: 6.7 cfs}
      source: reports, page 4
    suspended_solids:
      before: 300 lb
      without_controls: 1000 lb
      with_controls: 150 lb
      source: reports, page 5
practices:
  - id: BIO
    type: bioretention
    meets_standard: yes
    location: In the parking lot
    design: The bed covers 3,000 square feet.
    to: POND
    emergency_overflow: Over the curb to the pond
    infiltration: {area: 3000 sf, rate: 0.5 in/hr, bottom: 1196 ft, boring: B-1, pretreatment: A grass strip}
    drawdown_time: 24 hours
    reported: {stages: {100-year: 1199.4}, top: 1200, source: "reports, page 4"}
    install: 2027-09-07
    complete: 2027-09-24
    details: C-5
    construction_cost: $84,250.00
    annual_operation_cost: $0
    annual_maintenance_cost: $1,100
  - id: POND
    type: wet pond
    meets_standard: yes
    location: In the east corner
    design: The pool is 5 feet deep.
    to: DP-1
    emergency_overflow: Over a spillway to the marsh
    reported: {stages: {100-year: 1195.6}, top: 1197, source: "reports, page 4"}
    install: 2027-05-10
    complete: 2027-06-04
    details: C-5
    cost_items:
      - {item: Excavation, quantity: "8,000", unit: CY, unit_price: $10.25}
      - {item: Outlet structure, amount: "$18,000"}
    annual_operation_cost: $250
    annual_maintenance_cost: $2,000
conveyances:
  - id: SS-1
    existing: yes
    type: storm sewer
    details: C-5
    diameter: 18 in
    slope: 0.82%
    n: 0.013
    reported:
      capacity: 9.5 cfs
      peaks: {2-year: 4.1 cfs, 10-year: 6.2 cfs, 100-year: 8.8 cfs}
      source: reports, page 4
infiltration:
  groundwater_protection: The bed filters all that soaks in.
  community_well: none
  private_well: none
  upgradient_of_karst: none
  downgradient_of_karst: none
  contaminated: no
easements:
  - {type: drainage, location: Over the pond, width: 60 ft}
  - {type: maintenance, location: From the road to the pond, width: 15 ft}
sheets:
  - {number: C-1, purpose: USGS map, file: sheets/plans.pdf, page: 1, shows: [disturbed areas]}
  - number: C-2
    purpose: erosion control
    file: sheets/plans.pdf
    page: 2
    scale: 1 in = 40 ft
    contour_interval: 1 ft
    shows: [existing contours, existing cover, drainage network, roads, waters, floodplain, site boundary,
      drainage patterns, slopes, disturbed areas, erosion controls, stabilized areas, vegetated areas,
      wetlands, discharge points]
  - number: C-3
    purpose: predevelopment
    file: sheets/plans.pdf
    page: 3
    scale: 1 in = 40 ft
    contour_interval: 1 ft
    shows: [site location, legal description, soils, existing cover, existing contours, drainage network,
      waters, flow paths, watersheds, floodplain, wells]
  - number: C-4
    purpose: post-development
    file: sheets/plans.pdf
    page: 4
    scale: 1 in = 40 ft
    contour_interval: 1 ft
    shows: [pervious areas, impervious areas, proposed contours, drainage network, drainage easements,
      maintenance easements, flow paths, practices, outlets, watersheds, water changes]
  - {number: C-5, purpose: details, file: sheets/plans.pdf, page: 5, shows: [cross sections, profiles]}
attachments:
  - {id: reports, title: Reports and letters, file: attachments/reports.pdf}
agreement:
  drafted_by: Avery Tester, Test Law, S.C.
  return_to: "Avery Tester\n6 Counsel Way\nTestville, WI 00006"
  signers:
    - party: owner
      name: Morgan Tester
      title: President
      through: {name: "Test Holdings, Inc.", entity: corporation, state: Iowa, capacity: Manager}
  mortgages:
    - {lender: Test Bank, document_number: "0000001", recorded: 2026-06-01}
guarantee:
  form: irrevocable letter of credit
  maintenance_years: 2
decisions:
  designation: {letter: "reports, page 6"}
  requests:
    - {requirement: Show the snow storage., response: It is on sheet C-4.}
