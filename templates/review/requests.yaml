# What a letter asks of the applicant when the reviewer finds an element deficient. The applicant will supply
# only what is asked, so each request names every part of its requirement, and nothing more. Write it from
# the ordinance's text and not from the element's short title, in your own words.
#
# A word in braces is a name or a figure from the jurisdiction file. `{years}` is the design storm.
# Use `>-` for a text that has a colon or a # in it, which YAML would otherwise refuse or cut short.
documents:
  application: Submit an application for each of the two permits, with its fee.
  plan-statement: >-
    Submit a plan statement that briefly describes the site, with a site map, the best management practices to be
    used and the development schedule.
  erosion-control-plan: Submit an erosion and sediment control plan, with its site map.
  stormwater-management-plan: >-
    Submit a stormwater management plan, with its maps and computations, certified by a licensed professional
    engineer.
  maintenance-agreement: >-
    Submit a maintenance agreement for the stormwater practices, in a form that the {county} County Register of
    Deeds can record.
  financial-guarantee: Submit a financial guarantee in a form that is acceptable to the {official_short}.

others:
  problem: Correct this, and submit the complete set of files again.
  file: >-
    Make any change in the project file, and submit the package as it is built, with nothing added but seals and
    signatures.
  wording: Restore the standard wording, or explain each change.

elements:
  applicability: State the area of land to be disturbed, and support any exemption that you claim.
  jurisdiction: Show that the site lies within the {municipality} or its extraterritorial plat approval area.
  stricter-erosion-control: >-
    Show how the plan meets the stricter erosion control requirements that the {official_short} has set for this
    site.
  erosion-application: Submit a completed application for the erosion control permit.
  erosion-fee: Pay the fee for the erosion control permit.
  erosion-surety: >-
    Deposit the surety bond or irrevocable letter of credit that the {official_short} requires for the erosion
    control plan and the permit's conditions.
  stormwater-application: >-
    Submit a completed application for the post-construction runoff permit, on the form that the {official_short}
    provides.
  stormwater-fee: Pay the administration fee for the post-construction runoff permit.
  owner-arrangements: >-
    Show the legal arrangements that you have made, to protect property and public safety, with the owners
    affected by a changed direction, higher peak rate or greater volume of runoff.

  erosion-approach: >-
    Show how the plan meets the erosion control performance standards, with its controls placed where they act
    before runoff reaches waters of the state.
  owner-or-developer: Give the name and address of the owner or developer.
  consultants: >-
    Give the name and address of each consulting firm that you have retained, and name your principal contact
    there.
  construction-dates: Give the dates on which construction will start and end.
  site-description: Describe the site.
  construction-activity: Describe the nature of the construction activity.
  usgs-map: Show the limits of land disturbance on a USGS 7.5-minute topographic map.
  sequence: >-
    Give the construction sequence. It must cover stripping and clearing; rough grading; the building of
    utilities, infrastructure and buildings; final grading; and landscaping.
  clearing-date: Give the date when you expect clearing to begin.
  exposure: Estimate how long cleared areas will stay exposed.
  clearing-areas: Identify the areas to be cleared.
  temporary-controls: State when the temporary erosion and sediment controls will be installed.
  vegetation-date: State when permanent vegetation will be established.
  site-area: Estimate the site's total area.
  disturbed-area: Estimate the total area that construction will disturb.
  surface-soil: Provide the existing data on the surface soil.
  subsoil: Provide the existing data on the subsoils.
  receiving-water: >-
    Name the first named water that receives the site's runoff, as the USGS 7.5-minute topographic map shows it.
  erosion-map-scale: Draw the site map at no more than {erosion_map_most_feet_per_inch} feet to the inch.
  erosion-map-contours: >-
    Show contours on the site map at an interval of no more than {erosion_map_most_contour_feet} feet.
  erosion-map-topography: Show the existing topography on the site map.
  erosion-map-vegetation: Show the existing vegetative cover on the site map.
  erosion-map-drainage: Show the existing drainage systems, both natural and engineered, on the site map.
  erosion-map-roads: Show the existing roads on the site map.
  erosion-map-waters: >-
    Show on the site map any lakes, streams, wetlands, channels, ditches and other watercourses that lie on or
    beside the site.
  erosion-map-floodplain: >-
    Show on the site map any 100-year floodplain, flood fringe and floodway that has been identified.
  erosion-map-boundary: Show the boundary of the construction site on the site map.
  erosion-map-patterns: Show on the site map the drainage patterns expected after major grading.
  erosion-map-slopes: Show the approximate slopes after major grading on the site map.
  erosion-map-disturbance: Show the areas of soil disturbance on the site map.
  erosion-map-controls: Show on the site map where each major control will be, whether structural or nonstructural.
  erosion-map-stabilized: Show on the site map the areas where stabilization practices will be used.
  erosion-map-vegetated: Show on the site map the areas that will be vegetated after construction.
  erosion-map-wetlands: Show on the site map the extent and acreage of any wetland on the site.
  erosion-map-discharge: Show on the site map each place where stormwater discharges to a surface water or wetland.
  controls-by-activity: >-
    For each major activity, describe the controls that will keep pollutants out of waters of the state, and say
    when during construction each will be put in place.
  measure-interim-stabilization: Describe the interim stabilization practices.
  measure-permanent-stabilization: Describe the permanent stabilization practices for the disturbed parts of the site.
  stabilization-schedule: Give the schedule for the stabilization practices.
  measure-existing-vegetation: Describe how existing vegetation will be preserved where that can be done.
  measure-diversion: >-
    Describe the structural practices that will divert flow from exposed soil, store it, or in some other way
    limit the runoff and pollutants that leave the site.
  upland-soils: >-
    Show that the structural measures will stand on upland soils, or provide the {official_short}'s written
    approval to place them elsewhere.
  measure-overland-flow: >-
    Describe how overland flow will be managed, or the outfall controls that will control it instead.
  measure-channelized-flow: Describe how sediment in channelized flow will be trapped.
  measure-staging: Describe how construction will be staged to limit the area of bare soil.
  measure-inlets: Describe how any downslope drainage inlets will be protected.
  measure-tracking: Describe how the tracking of soil from the site will be minimized.
  measure-off-site-cleanup: Describe how sediment that leaves the site will be cleaned up.
  measure-waste: Describe how building and waste materials will be properly disposed of.
  measure-drainageways: Describe how drainageways will be stabilized.
  measure-stockpiles: Describe how erosion from soil stockpiles will be controlled.
  measure-prompt-stabilization: Provide for permanent stabilization to follow final grading as promptly as possible.
  measure-dust: Describe how dust will be minimized.
  velocity-dissipation: >-
    Require in the plan velocity dissipation devices at discharge points and along outfall channels, wherever they
    are needed to keep the flow to a watercourse nonerosive.
  amendments: >-
    Amend the plan whenever a change in design, construction, operation or maintenance that it does not address
    could send pollutants to waters of the state; whenever its measures fail to reduce the harm from pollutants in
    the site's runoff; and whenever the {official_short} notifies you that it needs changes.

  statement-site: Describe the site briefly in the plan statement.
  statement-map: Include a site map in the plan statement.
  statement-practices: Identify in the plan statement the best management practices that will be used.
  statement-schedule: Include the site development schedule in the plan statement.

  contact-landowner: >-
    For the landowner or a designee, give the name, address, telephone and fax numbers, and e-mail address.
  contact-developer: >-
    For the developer or a designee, give the name, address, telephone and fax numbers, and e-mail address.
  contact-engineer: >-
    For the project engineer who designs and certifies the practices, or a designee, give the name, address,
    telephone and fax numbers, and e-mail address.
  contact-installer: >-
    For whoever will install the practices, or a designee, give the name, address, telephone and fax numbers,
    and e-mail address.
  contact-maintainer: >-
    For whoever will maintain the practices before any transfer of that duty, or a designee, give the name,
    address, telephone and fax numbers, and e-mail address.
  legal-description: >-
    Give a legal description of the property, by section, township and range, or by lot and block of a recorded
    plat.
  before-map-scale: >-
    Draw the predevelopment map at a scale of {site_map_least_feet_per_inch} to {site_map_most_feet_per_inch} feet
    to the inch.
  before-map-contours: >-
    Show contours on the predevelopment map at an interval of no more than {site_map_most_contour_feet} feet.
  before-map-location: Show the site's location on the predevelopment map.
  before-map-legal: Put the legal description on the predevelopment map.
  before-map-soils: Show the predominant soil types, and their hydrologic soil groups, on the predevelopment map.
  before-map-cover: Show the type and condition of the existing cover on the predevelopment map.
  before-map-network: >-
    Show the topography and the drainage network on the predevelopment map, taking in enough neighboring land to
    show how runoff reaches, crosses and leaves the site.
  before-map-watercourses: >-
    Show on the predevelopment map any watercourses that could affect the site's runoff or be affected by it.
  before-map-flow-paths: Show the path and direction of flow in each conveyance on the predevelopment map.
  before-map-watersheds: Show on the predevelopment map the watershed boundaries used in the hydrology computations.
  before-map-waters: >-
    Show on the predevelopment map any lakes, streams, wetlands, channels, ditches and other watercourses that lie
    on or beside the site.
  before-map-floodplain: Show the limits of any 100-year floodplain on the predevelopment map.
  before-map-wells: >-
    Show on the predevelopment map any wells, and any wellhead protection areas that cover the project area.
  before-hydrology: >-
    Provide the predevelopment hydrology computations, as far as they are needed to show that the performance
    standards are met.
  before-pollutants: >-
    Provide the predevelopment pollutant loading computations, as far as they are needed to show that the
    performance standards are met.
  assumptions: State all the major assumptions behind the inputs to the computations.
  before-map-reference: Cross-reference each area in the predevelopment computations to the maps.
  natural-features: >-
    Explain how the design preserves and uses the natural topography and land cover, so that the peak rates and
    volumes of runoff to surface waters and wetlands change as little as possible.
  wellhead-restrictions: >-
    Explain any restrictions that wellhead protection plans and ordinances place on the stormwater practices, or
    state that there are none.
  after-map-scale: >-
    Draw the post-development map at a scale of {site_map_least_feet_per_inch} to {site_map_most_feet_per_inch}
    feet to the inch.
  after-map-pervious: >-
    Show the pervious areas, with the type and condition of their cover, on the post-development map.
  after-map-impervious: >-
    Show all buildings, structures, pavement and other impervious surfaces on the post-development map.
  after-map-contours: Show the proposed contours on the post-development map, and state their interval.
  after-map-network: >-
    Show the proposed drainage network on the post-development map, taking in enough neighboring land to show how
    runoff reaches, crosses and leaves the site.
  after-map-drainage-easements: >-
    Show the location and dimensions of each drainage easement on the post-development map.
  after-map-maintenance-easements: >-
    Show on the post-development map the location of each maintenance easement that the maintenance agreement
    specifies.
  after-map-flow-paths: Show the path and direction of flow in each conveyance on the post-development map.
  after-map-practices: >-
    Show on the post-development map the location and type of each conveyance and treatment practice, with the
    tributary area, both on-site and off-site, that drains to it.
  after-map-outlet: >-
    Show on the post-development map the location and type of the conveyance that takes runoff from the practices
    to the nearest adequate outlet.
  after-map-watersheds: >-
    Show on the post-development map the watershed boundaries used in the hydrology and pollutant loading
    computations.
  after-map-water-changes: >-
    Show on the post-development map any changes to the lakes, rivers, streams, wetlands, channels, ditches and
    other watercourses that lie on or beside the site.
  after-hydrology: >-
    Provide the post-development hydrology computations for each discharge point, as far as they are needed to
    show that the performance standards are met.
  after-pollutants: >-
    Provide the post-development pollutant loading computations for each discharge point, as far as they are
    needed to show that the performance standards are met.
  after-map-reference: Cross-reference each area in the post-development computations to the maps.
  soil-investigation: Provide the results of the soil investigation needed to place and design the practices.
  groundwater-investigation: >-
    Provide the results of the groundwater investigation needed to place and design the practices.
  detail-drawings: >-
    Provide detailed drawings, with cross sections and profiles, of every permanent conveyance and treatment
    practice.
  practice-descriptions: >-
    Describe each stormwater management practice that is needed to meet the performance standards.
  practice-schedule: Give the installation schedule for each practice.
  maintenance-plan: >-
    Provide a maintenance plan that covers the life of each practice, with the activities that it needs and their
    schedule.
  construction-costs: Estimate the construction cost of each practice.
  operation-costs: Estimate the operation cost of each practice.
  maintenance-costs: Estimate the maintenance cost of each practice.
  requested-information: Provide the information that the {official_short} has requested in writing.
  certification: >-
    Have a licensed professional engineer certify that the site investigations, plans, designs, computations and
    drawings all follow accepted engineering practice and meet the requirements of {code}.
  technical-standards: >-
    Show that each practice is designed to a technical standard that the state has approved or, where the state
    has none, by another method that has the {official_short}'s approval.
  annual-rainfall: >-
    Base the average annual results on the rainfall at {rainfall_place} from {rainfall_start} to {rainfall_end}.
  suspended-solids: >-
    Show that the design reduces the average annual load of total suspended solids, compared with no controls, by
    {solids_new_percent}% for new development, {solids_infill_percent}% for infill or
    {solids_redevelopment_percent}% for redevelopment. If it cannot, give a written, site-specific explanation,
    and reduce the load as far as practicable.
  peak-{years}-year: >-
    Show that the peak discharge from the {years}-year, 24-hour storm is no higher after development than before
    it at each discharge point. Otherwise, show that it is reduced as far as practicable, or that the site is
    exempt.
  curve-numbers: >-
    Base the predevelopment curve numbers on cover in good hydrologic condition, by TR-55 or an equivalent method.
    For cropland, use no more than {cropland_curve_numbers}.
  conveyance-capacity: >-
    Show that the conveyances contain the peak flow of each of these storms: {contained_storms}.
  safe-conveyance: Show that the peak flow of the {safe_storm_years}-year storm is conveyed safely.
  infiltration: >-
    Show that the design infiltrates, as far as practicable, either {residential_annual_percent}% of the
    predevelopment average annual infiltration volume or {residential_storm_percent}% of the post-development
    runoff from the {infiltration_storm_years}-year, 24-hour Type II storm, if the development is residential. For
    other development the figures are {nonresidential_annual_percent}% and {nonresidential_storm_percent}%. For
    the storm option, use separate pervious and impervious curve numbers. The effective infiltration area need not
    exceed {residential_cap_percent}% of a residential site or {nonresidential_cap_percent}% of any other. Support
    any exclusion or exemption that you claim.
  pretreatment: >-
    Show how runoff from parking lots, and from new roads in commercial, industrial or institutional areas, is
    pretreated before it is infiltrated, so that the system does not clog and groundwater is protected.
  groundwater-protection: >-
    Show that the infiltration systems minimize the pollutants that reach groundwater, as far as is technically
    and economically feasible, that groundwater stays within the preventive action limit, and that their discharge
    stays below the enforcement standard.
  protective-areas: >-
    Show each protective area at its required width, with impervious surfaces kept out of it as far as
    practicable, or support the exemption that you claim. For any part that will be disturbed, give a written,
    site-specific explanation and, where it is not impervious, provide and maintain sod or self-sustaining
    vegetative cover of at least {protect_cover_percent}%.
  fueling-areas: >-
    Show that any fueling and vehicle maintenance areas have practices that, as far as practicable, leave no
    visible petroleum sheen on the runoff that reaches waters of the state.
  swales: >-
    Show that, as far as practicable, the transportation facility's swales are vegetated and carry runoff for at
    least {swale_length_feet} feet, at no more than {swale_feet_per_second} feet per second at the peak of the
    {swale_storm_years}-year storm.
  emergency-overflow: >-
    Provide for emergency overland flow from every stormwater facility, so that downstream drainage facilities are
    not overloaded and downstream property and public safety are not endangered.
  navigable-water: >-
    Show that runoff from new development is treated to the performance standards before it enters a navigable
    water, unless an exception applies. For existing development, redevelopment and infill, show that it is
    treated before then as far as practicable.
  off-site-treatment: >-
    Show that a stormwater management system plan approved by the {kind} covers the site's runoff, and that the
    off-site facility is already built, is designed and sized to control runoff at least as well as on-site
    practices must, and has an entity that is legally obligated to operate and maintain it over the long term.
  regional-exemption: >-
    Show that the {official_short} has granted the exemption for regional treatment, and pay the fee negotiated
    for it.
  stricter-stormwater: >-
    Show how the plan meets the stricter stormwater requirements that the {official_short} has set for this site.

  agreement-parties: >-
    Make the agreement one between the {municipality} and the responsible party, for maintenance of the practices
    after the permit ends.
  deed-restriction: >-
    Provide for the responsible party or owner to have the agreement recorded with the {county} County Register of
    Deeds, as a deed restriction that binds all later owners of the land served, and to send the {kind} a copy.
  recordable: Put the agreement in a form that the {county} County Register of Deeds can record.
  agreement-facilities: Identify each stormwater facility in the agreement.
  agreement-drainage-areas: Identify in the agreement the drainage area that the facilities serve.
  agreement-schedule: >-
    Include in the agreement a schedule of regular maintenance for every part of the stormwater system, consistent
    with the stormwater management plan.
  agreement-responsible-party: >-
    Name in the agreement each party that is responsible for long-term maintenance of the practices.
  duty-to-maintain: >-
    Provide in the agreement that the responsible party must maintain the practices according to the schedule.
  right-to-inspect: >-
    Provide in the agreement that the {official_short} or a designee may enter the property to inspect whether the
    practices are maintained and operated as agreed.
  inspection-records: >-
    Provide in the agreement that the {official_short} or a designee must keep public records of the inspection
    results, report those results to the responsible party, and name any corrective actions needed.
  notice-and-correction: >-
    Provide in the agreement that the {official_short} or a designee will give the responsible party notice of
    maintenance problems, and that they must be corrected within a reasonable time that the {official_short} or
    the designee sets.
  special-charge: >-
    Provide in the agreement that the {official_short} or a designee may do the corrective work that the
    responsible party does not do in time, and will enter the cost on the tax roll and collect it as a special
    charge against the property under {special_charge_law}.

  guarantee-amount: >-
    Provide a guarantee in the amount that the {official_short} determines. Unless otherwise agreed, that is the
    estimated cost of construction of the practices, and of their maintenance over the period of responsibility
    under the maintenance agreement, plus {guarantee_markup_percent}%.
  guarantee-form: Provide the guarantee in a form and of a type that the {official_short} accepts.
  guarantee-authorization: >-
    Provide in the guarantee that, if the responsible party defaults or fails to carry out the approved plan
    properly, the {official_short} may give it written notice and then use the funds to complete the practices.
  construction-release: >-
    Provide that the construction portion of the guarantee, less the {official_short}'s costs to complete the
    practices, is released when a licensed professional engineer submits as-built plans. The {official_short} may
    allow a partial release, pro rata, as stages are completed.
  maintenance-release: >-
    Provide that the maintenance portion of the guarantee, less the {official_short}'s costs, is released when
    responsibility for maintenance passes to another entity under an approved maintenance agreement.
