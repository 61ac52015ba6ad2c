# Chapter 590, article IV of the Village of Rothschild Code, as data. Rules and templates use only the
# neutral names on the left. The titles are ours; the ordinance's own text is the authority.
format: 1

names:
  municipality: Village of Rothschild
  kind: Village
  entity: municipal corporation
  state: Wisconsin
  county: Marathon
  official: Administrator of Public Works
  official_short: Administrator
  code: Chapter 590, Article IV of the Village of Rothschild Code
  special_charge_law: Subchapter VII of Chapter 66, Wisconsin Statutes

# Sections that are cited, besides those of the elements below.
sections:
  regulated-size: 590-45A(1)
  exempt-redevelopment: 590-45A(2)(a)
  exempt-low-imperviousness: 590-45A(2)(b)
  exempt-agriculture: 590-45A(2)(c)
  exempt-silviculture: 590-45A(2)(d)
  exempt-routine-maintenance: 590-45A(2)(e)
  exempt-underground-utility: 590-45A(2)(f)
  designation: 590-45A(3)
  erosion-standards: 590-47
  erosion-permit: 590-48
  erosion-review: 590-48C
  erosion-review-restart: 590-48C(4)
  erosion-review-silence: 590-48C(5)
  erosion-permit-duties: 590-48E
  erosion-permit-term: 590-48G
  erosion-upkeep: 590-48H
  erosion-plan: 590-49A
  erosion-plan-map: 590-49A(4)
  erosion-plan-controls: 590-49A(5)
  statement: 590-49B
  performance-standards: 590-51
  peak-discharge: 590-51C(2)(a)
  peak-exemptions: 590-51C(2)(b)
  conveyance: 590-51C(2)(c)
  infiltration-exemptions: 590-51C(3)(f)
  excluded-tier-1: "590-51C(3)(e)[1]"
  excluded-tier-2: "590-51C(3)(e)[2]"
  excluded-fueling: "590-51C(3)(e)[3]"
  excluded-contaminated: "590-51C(3)(e)[8]"
  exempt-roads: "590-51C(3)(f)[6]"
  infiltration-reuse: 590-51C(3)(g)
  protective-exemptions: 590-51C(4)(d)
  other-standards: 590-50B
  navigable-water-practicable: 590-51E(5)
  stormwater-permit: 590-52
  stormwater-review: 590-52C
  stormwater-review-period: 590-52C(1)
  stormwater-review-restart: 590-52C(4)
  stormwater-review-silence: 590-52C(5)
  stormwater-permit-duties: 590-52D
  stormwater-notices: 590-52D(3)
  as-built: 590-52D(4)
  stormwater-permit-term: 590-52F
  stormwater-plan: 590-53
  predevelopment: 590-53A(3)
  post-development: 590-53A(4)
  agreement: 590-54
  agreement-provisions: 590-54B
  guarantee: 590-55
  guarantee-release: 590-55B
  fees: 590-56

figures:
  regulated_acres: {value: 1, section: 590-45A(1)(a)}
  exempt_connected_percent: {value: 10, section: 590-45A(2)(b)}
  exempt_parking_and_roof_acres: {value: 1, section: 590-45A(2)(b)}
  exempt_maintenance_acres: {value: 5, section: 590-45A(2)(e)}
  final_cover_percent: {value: 70, section: 590-46}
  review_business_days: {value: 20, section: 590-48C(1)}
  erosion_start_notice_hours: {value: 48, section: 590-48E(1)}
  erosion_installed_notice_days: {value: 10, section: 590-48E(2)}
  erosion_permit_days: {value: 180, section: 590-48G}
  inspection_rain_inches: {value: 0.5, section: 590-48E(7)}
  inspection_after_rain_hours: {value: 24, section: 590-48E(7)}
  inspection_interval_days: {value: 7, section: 590-48E(7)}
  erosion_map_most_feet_per_inch: {value: 100, section: 590-49A(4)}
  erosion_map_most_contour_feet: {value: 2, section: 590-49A(4)}
  site_map_least_feet_per_inch: {value: 20, section: 590-53A(3)(a)}
  site_map_most_feet_per_inch: {value: 60, section: 590-53A(3)(a)}
  site_map_most_contour_feet: {value: 10, section: 590-53A(3)(a)}
  solids_new_percent: {value: 80, section: 590-51C(1)(a)}
  solids_infill_percent: {value: 80, section: 590-51C(1)(d)}
  solids_redevelopment_percent: {value: 40, section: 590-51C(1)(b)}
  small_infill_acres: {value: 5, section: "590-51C(2)(b)[3]"}
  peak_exempt_rise_feet: {value: 0.01, section: "590-51C(2)(b)[1]"}
  residential_annual_percent: {value: 90, section: "590-51C(3)(a)[1]"}
  residential_storm_percent: {value: 25, section: "590-51C(3)(a)[2]"}
  residential_cap_percent: {value: 1, section: 590-51C(3)(a)}
  nonresidential_annual_percent: {value: 60, section: "590-51C(3)(b)[1]"}
  nonresidential_storm_percent: {value: 10, section: "590-51C(3)(b)[2]"}
  nonresidential_cap_percent: {value: 2, section: 590-51C(3)(b)}
  infiltration_storm_years: {value: 2, section: "590-51C(3)(a)[2]"}
  karst_upgradient_feet: {value: 1000, section: "590-51C(3)(e)[4]"}
  karst_downgradient_feet: {value: 100, section: "590-51C(3)(e)[4]"}
  separation_feet: {value: 3, section: "590-51C(3)(e)[5]"}
  pavement_separation_feet: {value: 5, section: "590-51C(3)(e)[6]"}
  community_well_feet: {value: 400, section: "590-51C(3)(e)[7]"}
  private_well_feet: {value: 100, section: "590-51C(3)(e)[7]"}
  thin_layer_feet: {value: 3, section: "590-51C(3)(e)[9]"}
  thin_layer_fines_percent: {value: 20, section: "590-51C(3)(e)[9]"}
  thick_layer_feet: {value: 5, section: "590-51C(3)(e)[9]"}
  thick_layer_fines_percent: {value: 10, section: "590-51C(3)(e)[9]"}
  least_infiltration_inches_per_hour: {value: 0.6, section: "590-51C(3)(f)[1]"}
  small_parking_square_feet: {value: 5000, section: "590-51C(3)(f)[2]"}
  protect_outstanding_feet: {value: 75, section: "590-51C(4)(a)[1]"}
  protect_stream_feet: {value: 50, section: "590-51C(4)(a)[2]"}
  protect_lake_feet: {value: 50, section: "590-51C(4)(a)[3]"}
  protect_susceptible_wetland_feet: {value: 50, section: "590-51C(4)(a)[4]"}
  protect_wetland_width_percent: {value: 10, section: "590-51C(4)(a)[5]"}
  protect_wetland_least_feet: {value: 10, section: "590-51C(4)(a)[5]"}
  protect_wetland_most_feet: {value: 30, section: "590-51C(4)(a)[5]"}
  protect_channel_feet: {value: 10, section: "590-51C(4)(a)[7]"}
  protect_channel_acres: {value: 130, section: "590-51C(4)(a)[7]"}
  protect_cover_percent: {value: 70, section: "590-51C(4)(c)[2]"}
  swale_length_feet: {value: 200, section: "590-51C(6)(a)[2]"}
  swale_feet_per_second: {value: 1.5, section: "590-51C(6)(a)[2]"}
  swale_storm_years: {value: 2, section: "590-51C(6)(a)[2]"}
  swale_daily_traffic: {value: 2500, section: 590-51C(6)(b)}
  stormwater_start_notice_business_days: {value: 15, section: 590-52D(3)}
  stormwater_done_notice_business_days: {value: 5, section: 590-52D(3)}
  guarantee_markup_percent: {value: 10, section: 590-55A}

design_storms: {years: [2, 10, 100], section: 590-51C(2)(a)}
# Conveyances must contain the first storms, and the last must pass safely.
contained_storms: {years: [2, 10], section: 590-51C(2)(c)}
safe_storm_years: {value: 100, section: 590-51C(2)(c)}
cropland_curve_numbers: {values: {A: 56, B: 70, C: 79, D: 83}, section: 590-51C(2)(a)}
annual_rainfall: {place: Green Bay, start: 1969-03-29, end: 1969-11-25, section: 590-50C}

# The forms that the definition in 590-46 names. Any other is for the Administrator to accept.
guarantee_forms: [performance bond, maintenance bond, surety bond, irrevocable letter of credit]

# From excerpts of the Wisconsin Administrative Code, some of older editions. They only ever give warnings.
state_rules:
  coverage_acres: {value: 1, section: NR 216}
  coverage_notice_working_days: {value: 14, section: NR 216}
  soil_loss_tons_per_acre_year: {value: 5, section: NR 151.11}
  susceptible_wetland_feet: {value: 75, section: NR 151}
  community_well_feet: {value: 400, section: NR 216.47}
# By the most connected imperviousness that each row covers. The excerpt gives no area cap for the last.
state_infiltration:
  section: NR 151.124
  tiers:
    - {connected_percent: 40, annual_percent: 90, cap_percent: 1}
    - {connected_percent: 80, annual_percent: 75, cap_percent: 2}
    - {connected_percent: 100, annual_percent: 60}

recording:
  statute: Wis. Stat. § 59.43
  fee: 30
  recording_space_in: 3
  drawn_recording_space_in: 3.25
  number_space_in: [2, 0.5]
  title_band_in: [0.5, 3]
  return_space_in: [3, 1]
  top_margin_in: 0.5
  other_margins_in: 0.25
  paper_sizes_in: [[8.5, 11], [8.5, 14]]
  parcel_pattern: \d{3}[-. ]?\d{4}[-. ]?\d{3}[-. ]?\d{4}
  parcel_shape: 000-0000-000-0000

# The ordinance counts the days on which the office is open, and does not list them. These closures are only
# a default: those of the state's offices. Where one falls on a weekend, the office may close on the nearest
# weekday instead, so each deadline is counted in the way that gives the earlier date.
calendar:
  open: [Monday, Tuesday, Wednesday, Thursday, Friday]
  # A period of days does not end on these, and a period of hours leaves them out.
  uncounted: [Sunday]
  closures:
    - {name: New Year's Day, when: January 1}
    - {name: Martin Luther King Jr. Day, when: third Monday of January}
    - {name: Memorial Day, when: last Monday of May}
    - {name: Independence Day, when: July 4}
    - {name: Labor Day, when: first Monday of September}
    - {name: Thanksgiving Day, when: fourth Thursday of November}
    - {name: Christmas Eve, when: December 24}
    - {name: Christmas Day, when: December 25}
    - {name: New Year's Eve, when: December 31}

# An element's id is its section, then a dot and its part if it has one.
elements:
  application:
    applicability: {section: 590-45A, title: Applicability of the article}
    jurisdiction: {section: 590-45B, title: Site within the Village's jurisdiction}
    stricter-erosion-control: {section: 590-47E, title: Stricter erosion control rules}
    erosion-application: {section: 590-48B, part: application, title: Application for the erosion control permit}
    erosion-fee: {section: 590-48B, part: fee, title: Fee for the erosion control permit}
    erosion-surety: {section: 590-48D, title: Surety for the erosion control plan}
    stormwater-application: {section: 590-52B, part: application, title: Application for the runoff permit}
    stormwater-fee: {section: 590-52B(1), part: fee, title: Fee for the runoff permit}
    owner-arrangements: {section: 590-52D(10), title: Arrangements with affected owners}
  erosion-control-plan:
    erosion-approach: {section: 590-49A(2), title: Design to the erosion control standards}
    owner-or-developer: {section: 590-49A(3)(a), part: owner, title: Owner or developer}
    consultants: {section: 590-49A(3)(a), part: consultant, title: Consulting firms and their contacts}
    construction-dates: {section: 590-49A(3)(a), part: dates, title: Start and end of construction}
    site-description: {section: 590-49A(3)(b), part: site, title: Site description}
    construction-activity: {section: 590-49A(3)(b), part: activity, title: Construction activity}
    usgs-map: {section: 590-49A(3)(b), part: usgs-map, title: Disturbance limits on a USGS map}
    sequence: {section: 590-49A(3)(c), part: sequence, title: Sequence of construction}
    clearing-date: {section: 590-49A(3)(c), part: clearing-date, title: Start of clearing}
    exposure: {section: 590-49A(3)(c), part: exposure, title: Duration of exposure}
    clearing-areas: {section: 590-49A(3)(c), part: clearing-areas, title: Areas of clearing}
    temporary-controls: {section: 590-49A(3)(c), part: temporary-controls, title: Installation of temporary controls}
    vegetation-date: {section: 590-49A(3)(c), part: vegetation, title: Establishment of permanent vegetation}
    site-area: {section: 590-49A(3)(d), part: site-area, title: Area of the site}
    disturbed-area: {section: 590-49A(3)(d), part: disturbed-area, title: Disturbed area}
    surface-soil: {section: 590-49A(3)(e), part: surface-soil, title: Surface soils}
    subsoil: {section: 590-49A(3)(e), part: subsoil, title: Subsoils}
    receiving-water: {section: 590-49A(3)(f), title: Receiving water}
    erosion-map-scale: {section: 590-49A(4), part: scale, title: Site map scale}
    erosion-map-contours: {section: 590-49A(4), part: contours, title: Site map contour interval}
    erosion-map-topography: {section: 590-49A(4)(a), part: topography, title: Existing topography}
    erosion-map-vegetation: {section: 590-49A(4)(a), part: vegetation, title: Existing vegetation}
    erosion-map-drainage: {section: 590-49A(4)(a), part: drainage, title: "Drainage systems, natural and built"}
    erosion-map-roads: {section: 590-49A(4)(a), part: roads, title: Roads}
    erosion-map-waters: {section: 590-49A(4)(a), part: waters, title: Waters on and beside the site}
    erosion-map-floodplain: {section: 590-49A(4)(a), part: floodplain, title: "Floodplain, flood fringe and floodway"}
    erosion-map-boundary: {section: 590-49A(4)(b), title: Boundary of the construction site}
    erosion-map-patterns: {section: 590-49A(4)(c), part: patterns, title: Drainage patterns once graded}
    erosion-map-slopes: {section: 590-49A(4)(c), part: slopes, title: Slopes once graded}
    erosion-map-disturbance: {section: 590-49A(4)(d), title: Disturbed areas}
    erosion-map-controls: {section: 590-49A(4)(e), title: Locations of the controls}
    erosion-map-stabilized: {section: 590-49A(4)(f), title: Stabilized areas}
    erosion-map-vegetated: {section: 590-49A(4)(g), title: Areas to be vegetated}
    erosion-map-wetlands: {section: 590-49A(4)(h), part: wetlands, title: "Wetlands on the site, with acreage"}
    erosion-map-discharge: {section: 590-49A(4)(h), part: discharge, title: Discharges to a water or wetland}
    controls-by-activity: {section: 590-49A(5), part: controls, title: "Controls and their timing, by activity"}
    measure-interim-stabilization: {section: 590-49A(5)(a), part: interim, title: Interim stabilization}
    measure-permanent-stabilization: {section: 590-49A(5)(a), part: permanent, title: Permanent stabilization}
    stabilization-schedule: {section: 590-49A(5)(a), part: schedule, title: Stabilization schedule}
    measure-existing-vegetation: {section: 590-49A(5)(a), part: preserve, title: Preservation of existing vegetation}
    measure-diversion: {section: 590-49A(5)(b), part: diversion, title: Diversion and storage of runoff}
    upland-soils: {section: 590-49A(5)(b), part: upland, title: Structural measures on upland soils}
    measure-overland-flow: {section: 590-49A(5)(c), title: Overland flow}
    measure-channelized-flow: {section: 590-49A(5)(d), title: Sediment in channelized flow}
    measure-staging: {section: 590-49A(5)(e), title: Staging of construction}
    measure-inlets: {section: 590-49A(5)(f), title: Protection of inlets}
    measure-tracking: {section: 590-49A(5)(g), title: Tracking}
    measure-off-site-cleanup: {section: 590-49A(5)(h), title: Off-site sediment cleanup}
    measure-waste: {section: 590-49A(5)(i), title: Building and waste materials}
    measure-drainageways: {section: 590-49A(5)(j), title: Stabilization of drainageways}
    measure-stockpiles: {section: 590-49A(5)(k), title: Stockpiles}
    measure-prompt-stabilization: {section: 590-49A(5)(l), title: Stabilization after final grading}
    measure-dust: {section: 590-49A(5)(m), title: Dust}
    velocity-dissipation: {section: 590-49A(6), title: Velocity dissipation}
    amendments: {section: 590-49C, title: Amendment of the plan}
  plan-statement:
    statement-site: {section: 590-49B, part: site, title: Site description in brief}
    statement-map: {section: 590-49B, part: map, title: Map of the site}
    statement-practices: {section: 590-49B, part: practices, title: Best management practices}
    statement-schedule: {section: 590-49B, part: schedule, title: Development schedule}
  stormwater-management-plan:
    contact-landowner: {section: 590-53A(1), part: landowner, title: Landowner's contact details}
    contact-developer: {section: 590-53A(1), part: developer, title: Developer's contact details}
    contact-engineer: {section: 590-53A(1), part: engineer, title: Project engineer's contact details}
    contact-installer: {section: 590-53A(1), part: installer, title: Installer's contact details}
    contact-maintainer: {section: 590-53A(1), part: maintainer, title: Maintainer's contact details}
    legal-description: {section: 590-53A(2), title: Legal description}
    before-map-scale: {section: 590-53A(3)(a), part: scale, title: Predevelopment map scale}
    before-map-contours: {section: 590-53A(3)(a), part: contours, title: Predevelopment contour interval}
    before-map-location: {section: 590-53A(3)(a), part: location, title: Site location}
    before-map-legal: {section: 590-53A(3)(a), part: legal, title: Legal description on the map}
    before-map-soils: {section: 590-53A(3)(a), part: soils, title: Soil types and groups}
    before-map-cover: {section: 590-53A(3)(a), part: cover, title: Existing cover and its condition}
    before-map-network: {section: 590-53A(3)(a), part: network, title: "Existing drainage, on and around the site"}
    before-map-watercourses: {section: 590-53A(3)(a), part: watercourses, title: Watercourses tied to the site's runoff}
    before-map-flow-paths: {section: 590-53A(3)(a), part: flow-paths, title: Existing flow paths}
    before-map-watersheds: {section: 590-53A(3)(a), part: watersheds, title: Existing watershed boundaries}
    before-map-waters: {section: 590-53A(3)(a), part: waters, title: Waters on and beside the site}
    before-map-floodplain: {section: 590-53A(3)(a), part: floodplain, title: Floodplain limits}
    before-map-wells: {section: 590-53A(3)(a), part: wells, title: Wells and wellhead protection areas}
    before-hydrology: {section: 590-53A(3)(b), part: hydrology, title: Hydrology before development}
    before-pollutants: {section: 590-53A(3)(b), part: pollutants, title: Pollutant loads before development}
    assumptions: {section: 590-53A(3)(b), part: assumptions, title: Major assumptions}
    before-map-reference: {section: 590-53A(3)(b), part: map-reference, title: Existing drainage areas keyed to a map}
    natural-features: {section: 590-53A(4)(a), title: Use of natural topography and cover}
    wellhead-restrictions: {section: 590-53A(4)(b), title: Wellhead protection restrictions}
    after-map-scale: {section: 590-53A(4)(c), part: scale, title: Post-development map scale}
    after-map-pervious: {section: 590-53A(4)(c), part: pervious, title: Pervious areas and their cover}
    after-map-impervious: {section: 590-53A(4)(c), part: impervious, title: Impervious surfaces}
    after-map-contours: {section: 590-53A(4)(c), part: contours, title: Proposed contours}
    after-map-network: {section: 590-53A(4)(c), part: network, title: "Proposed drainage, on and around the site"}
    after-map-drainage-easements: {section: 590-53A(4)(c), part: drainage-easements, title: "Drainage easements, with dimensions"}
    after-map-maintenance-easements: {section: 590-53A(4)(c), part: maintenance-easements, title: Maintenance easements}
    after-map-flow-paths: {section: 590-53A(4)(c), part: flow-paths, title: Proposed flow paths}
    after-map-practices: {section: 590-53A(4)(c), part: practices, title: Practices and their tributary areas}
    after-map-outlet: {section: 590-53A(4)(c), part: outlet, title: Route to an adequate outlet}
    after-map-watersheds: {section: 590-53A(4)(c), part: watersheds, title: Proposed watershed boundaries}
    after-map-water-changes: {section: 590-53A(4)(c), part: water-changes, title: Changes to waters}
    after-hydrology: {section: 590-53A(4)(d), part: hydrology, title: Hydrology after development}
    after-pollutants: {section: 590-53A(4)(d), part: pollutants, title: Pollutant loads after development}
    after-map-reference: {section: 590-53A(4)(d), part: map-reference, title: Proposed drainage areas keyed to a map}
    soil-investigation: {section: 590-53A(4)(e), part: soils, title: Soil investigation}
    groundwater-investigation: {section: 590-53A(4)(e), part: groundwater, title: Groundwater investigation}
    detail-drawings: {section: 590-53A(4)(e), part: drawings, title: Cross sections and profiles}
    practice-descriptions: {section: 590-53A(5), part: description, title: Description of the practices}
    practice-schedule: {section: 590-53A(5), part: schedule, title: Installation schedule}
    maintenance-plan: {section: 590-53A(6), title: Maintenance plan}
    construction-costs: {section: 590-53A(7), part: construction, title: Construction costs}
    operation-costs: {section: 590-53A(7), part: operation, title: Operation costs}
    maintenance-costs: {section: 590-53A(7), part: maintenance, title: Maintenance costs}
    requested-information: {section: 590-53A(8), title: Information requested in writing}
    certification: {section: 590-53A(9), title: Engineer's certification}
    technical-standards: {section: 590-50A, title: Technical standards}
    annual-rainfall: {section: 590-50C, title: Rainfall for average annual results}
    suspended-solids: {section: 590-51C(1), title: Reduction of suspended solids}
    peak-{years}-year: {section: 590-51C(2)(a), part: "{years}-year", title: "Peak discharge, {years}-year storm"}
    curve-numbers: {section: 590-51C(2)(a), part: curve-numbers, title: Predevelopment curve numbers}
    conveyance-capacity: {section: 590-51C(2)(c), part: capacity, title: Capacity of the conveyances}
    safe-conveyance: {section: 590-51C(2)(c), part: 100-year, title: Safe passage of the 100-year storm}
    infiltration: {section: 590-51C(3), title: Infiltration}
    pretreatment: {section: 590-51C(3)(d), title: Pretreatment before infiltration}
    groundwater-protection: {section: 590-51C(3)(h), title: Protection of groundwater}
    protective-areas: {section: 590-51C(4), title: Protective areas}
    fueling-areas: {section: 590-51C(5), title: Fueling and vehicle maintenance areas}
    swales: {section: 590-51C(6), title: Swales of a transportation facility}
    emergency-overflow: {section: 590-51D(2), title: Emergency overland flow}
    navigable-water: {section: 590-51E(3), title: Treatment before navigable water}
    off-site-treatment: {section: 590-51E(7), title: Off-site treatment}
    regional-exemption: {section: 590-51E(8), title: Regional treatment exemption}
    stricter-stormwater: {section: 590-51F, title: Stricter stormwater rules}
  maintenance-agreement:
    agreement-parties: {section: 590-54A, part: parties, title: Parties to the agreement}
    deed-restriction: {section: 590-54A, part: restriction, title: Deed restriction binding later owners}
    recordable: {section: 590-54A, part: recordable, title: Format for recording}
    agreement-facilities: {section: 590-54B(1), part: facilities, title: Identification of the facilities}
    agreement-drainage-areas: {section: 590-54B(1), part: drainage-area, title: Drainage areas served}
    agreement-schedule: {section: 590-54B(2), title: Schedule of maintenance}
    agreement-responsible-party: {section: 590-54B(3), title: Party responsible for maintenance}
    duty-to-maintain: {section: 590-54B(4), title: Duty to maintain}
    right-to-inspect: {section: 590-54B(5), title: Access for inspection}
    inspection-records: {section: 590-54B(6), title: Records and results of inspections}
    notice-and-correction: {section: 590-54B(7), title: Notice and correction}
    special-charge: {section: 590-54B(8), title: "Work by the Village, and special charge"}
  financial-guarantee:
    guarantee-amount: {section: 590-55A, part: amount, title: Amount of the guarantee}
    guarantee-form: {section: 590-55A, part: form, title: Form of guarantee}
    guarantee-authorization: {section: 590-55A, part: authorization, title: Authority to use the funds}
    construction-release: {section: 590-55B(1), title: Release of the construction portion}
    maintenance-release: {section: 590-55B(2), title: Release of the maintenance portion}
