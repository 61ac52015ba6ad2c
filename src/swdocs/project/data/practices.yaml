# Permanent practices. The numbers are those of the Wisconsin DNR's technical standards. The descriptions
# and tasks are this project's suggestions, not quotations from the standards, and say nothing of any site.

wet pond:
  also: [wet detention pond, wet detention basin, wet basin, retention pond]
  name: Wet detention pond
  standard: "1001"
  has_pool: true
  stores: true
  description: >-
    A wet detention pond holds a permanent pool of water in which sediment settles. Storage above the pool
    detains storm runoff and releases it slowly through an outlet structure.
  tasks:
    - task: Inspect the inlets, outlet structure and spillway, and clear debris and blockages.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the embankment and banks for erosion, seepage, settling and burrows, and repair them.
      frequency: Spring and fall
    - task: Check that the pool stands at its design level, and find and repair the cause of any loss.
      frequency: Once a year
    - task: Mow the embankment and spillway, remove woody and invasive plants, and reseed bare ground.
      frequency: At least once a year
    - task: Measure the depth of sediment near each inlet and in the main pool.
      frequency: Every 5 years
    - task: Remove sediment without harming any liner, and dispose of it lawfully.
      frequency: When the storage designed for sediment is full

dry pond:
  also: [dry detention pond, dry detention basin, dry basin]
  name: Dry detention basin
  stores: true
  description: >-
    A dry detention basin stores runoff during a storm, releases it slowly through a restricted outlet and
    stands empty between storms.
  tasks:
    - task: Inspect the inlets, outlet and spillway, and clear debris and blockages.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the embankment and floor for erosion, burrows and standing water, and repair them.
      frequency: Spring and fall
    - task: Mow, remove woody plants and reseed bare ground.
      frequency: At least twice a year
    - task: Remove sediment, and restore the design grades.
      frequency: When it smothers the grass or hinders the outlet

infiltration basin:
  standard: "1003"
  stores: true
  infiltrates: true
  description: >-
    An infiltration basin is a shallow, flat-bottomed and vegetated depression that stores runoff until it
    soaks into the soil beneath.
  tasks:
    - task: Check that the basin drains within its design time after rain.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the pretreatment, inlets and overflow. Remove sediment and litter, and repair erosion.
      frequency: Spring and fall
    - task: Cut the vegetation with light equipment on dry ground, and remove woody and invasive plants.
      frequency: Once a year
    - task: Keep vehicles and plowed snow off the floor of the basin.
      frequency: At all times
    - task: Remove the clogged surface, loosen the soil and replant.
      frequency: When the basin no longer drains in its design time

bioretention:
  also: [bioretention basin, bioretention cell, biofilter, biofiltration]
  name: Bioretention basin
  standard: "1004"
  filters: true
  stores: true
  infiltrates: true
  description: >-
    A bioretention basin is a planted depression over a bed of engineered soil. Runoff ponds briefly,
    filters through the soil, and then soaks into the ground or leaves by an underdrain.
  tasks:
    - task: Check that the surface drains within its design time after rain.
      frequency: Spring and fall, and after each major storm
    - task: Remove litter and sediment from the inlets, pretreatment and overflow, and repair erosion.
      frequency: Spring and fall
    - task: Weed, replace dead plants and renew the surface cover. Water new plants until they are established.
      frequency: Monthly in the first growing season, then spring and fall
    - task: Inspect any underdrain from its cleanout, and flush it if it is blocked.
      frequency: Once a year
    - task: Keep vehicles and plowed snow off the basin.
      frequency: At all times
    - task: Replace clogged engineered soil, and replant.
      frequency: When the basin no longer drains in its design time

vegetated swale:
  also: [swale, grass swale, grassed swale]
  standard: "1005"
  filters: true
  is_channel: true
  description: >-
    A vegetated swale is a broad, gently sloped channel whose dense grass slows runoff, filters it and lets
    some of it soak in.
  tasks:
    - task: Inspect for erosion, bare ground and standing water. Regrade and reseed where needed.
      frequency: Spring and fall, and after each major storm
    - task: Mow no lower than the design height, and remove clippings, litter and woody plants.
      frequency: As needed in the growing season
    - task: Clear culverts and ditch checks.
      frequency: Spring and fall
    - task: Remove sediment, restore the cross section and reseed.
      frequency: When it buries the grass or ponds the flow

proprietary sedimentation device:
  also: [hydrodynamic separator]
  standard: "1006"
  filters: true
  buried: true
  description: >-
    A proprietary sedimentation device is a manufactured underground chamber that separates sediment and
    floating material from the runoff that passes through it.
  tasks:
    - task: Measure the sediment and floating material, and inspect the internal parts.
      frequency: Spring and fall, and after any spill
    - task: Vacuum out the chamber, and dispose of its contents lawfully.
      frequency: At the maker's cleanout depth, and at least once a year
    - task: Repair or replace damaged parts as the maker directs.
      frequency: When found

infiltration trench:
  standard: "1007"
  buried: true
  stores: true
  infiltrates: true
  description: >-
    An infiltration trench is an excavation filled with clean stone, which stores runoff in its voids until
    it soaks into the surrounding soil.
  tasks:
    - task: Check in the observation well that the trench drains within its design time.
      frequency: Spring and fall, and after each major storm
    - task: Remove sediment, leaves and weeds from the surface and the pretreatment.
      frequency: Spring and fall
    - task: Replace clogged stone and fabric.
      frequency: When the trench no longer drains in its design time

permeable pavement:
  also: [porous pavement, pervious pavement, permeable pavers]
  standard: "1008"
  filters: true
  buried: true
  infiltrates: true
  description: >-
    Permeable pavement lets rain pass through its surface into a stone reservoir, from which the water
    soaks into the ground or leaves by an underdrain.
  tasks:
    - task: Vacuum the surface, and refill any joints with clean stone.
      frequency: Spring and fall
    - task: Inspect for ponding, settling and broken pavement, check any underdrain, and repair them.
      frequency: Once a year
    - task: Use no sand or sealcoat on the pavement, and store no soil or mulch on it.
      frequency: At all times
    - task: Deep-clean or replace clogged pavement.
      frequency: When water stands on it after vacuuming

rain garden:
  standard: "1009"
  stores: true
  infiltrates: true
  description: >-
    A rain garden is a small, shallow and planted depression that collects runoff from a nearby roof or
    pavement and lets it soak into the ground.
  tasks:
    - task: Check that the garden drains within its design time, and clear the inlet and overflow.
      frequency: Spring and fall, and after each major storm
    - task: Weed, cut back dead growth, replace dead plants and repair the berm.
      frequency: Spring and fall
    - task: Keep vehicles and plowed snow off the garden.
      frequency: At all times
    - task: Remove sediment, loosen the soil and replant.
      frequency: When the garden no longer drains in its design time

proprietary filter:
  also: [cartridge filter]
  standard: "1010"
  filters: true
  buried: true
  description: >-
    A proprietary filter is a manufactured unit that passes runoff through replaceable media to remove fine
    sediment and the pollutants bound to it.
  tasks:
    - task: Inspect for sediment, standing water and signs that flow is bypassing the media.
      frequency: Spring and fall, and after any spill
    - task: Remove sediment from the chamber, and dispose of it lawfully.
      frequency: At the maker's cleanout depth
    - task: Replace the media or cartridges.
      frequency: At the maker's interval, or sooner if clogged

underground detention:
  also: [underground storage, underground vault, detention vault]
  buried: true
  stores: true
  description: >-
    Underground detention stores runoff in buried pipes or chambers and releases it slowly through a
    restricted outlet.
  tasks:
    - task: Inspect the outlet control and each access port, and clear blockages.
      frequency: Spring and fall, and after each major storm
    - task: Measure the sediment, and look for settling at the surface and for damaged joints.
      frequency: Once a year
    - task: Jet and vacuum out the sediment, and dispose of it lawfully.
      frequency: At the designer's or maker's cleanout depth

infiltration chambers:
  also: [underground chambers, underground infiltration, underground infiltration chambers]
  name: Underground chambers
  buried: true
  stores: true
  infiltrates: true
  description: >-
    Underground chambers store runoff in buried arches or perforated pipes and in the clean stone around them.
    Unless the bed is lined, the water soaks into the soil beneath. Any excess leaves by an outlet.
  tasks:
    - task: Check at an inspection port that the chambers drain within their design time.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the pretreatment, inlets and outlet, and clear debris and blockages.
      frequency: Spring and fall
    - task: Measure the sediment, and look for settling at the surface.
      frequency: Once a year
    - task: Jet and vacuum out the sediment, and dispose of it lawfully.
      frequency: At the designer's or maker's cleanout depth

forebay:
  also: [sediment forebay, pretreatment forebay]
  pretreats: true
  description: >-
    A forebay is a small settling basin at the inlet of a larger practice. It slows the incoming runoff and
    traps coarse sediment where it is easy to remove.
  tasks:
    - task: Inspect the inlet, berm and overflow. Clear debris, and repair erosion.
      frequency: Spring and fall, and after each major storm
    - task: Measure the depth of sediment.
      frequency: Once a year
    - task: Remove sediment without harming any liner, and dispose of it lawfully.
      frequency: When the storage designed for sediment is full

oil-water separator:
  also: [oil and water separator, oil/water separator, oil and grease separator, oil-grit separator]
  buried: true
  description: >-
    An oil-water separator is a buried tank whose baffles or plates hold back floating oil and settled grit
    from the runoff that passes through it.
  tasks:
    - task: Measure the oil and sediment, and inspect the baffles, plates and outlet.
      frequency: Spring and fall, and after any spill
    - task: Pump out the oil and sediment, and dispose of them lawfully.
      frequency: At the maker's cleanout depth, and after any spill
    - task: Repair or replace damaged parts as the maker directs.
      frequency: When found

filter strip:
  also: [vegetated filter strip]
  filters: true
  description: A filter strip is an even, densely vegetated slope that slows and filters runoff as sheet flow.
  tasks:
    - task: Inspect for rills and bare ground. Regrade and reseed where needed.
      frequency: Spring and fall
    - task: Remove the sediment that builds up along the upper edge, so that flow enters evenly.
      frequency: Once a year
    - task: Mow no lower than the design height, and remove woody plants.
      frequency: As needed in the growing season

catch basin:
  also: [catch basins]
  buried: true
  has_inlets: true
  only_conveys: true
  description: A catch basin is a storm inlet with a sump below its outlet pipe, in which coarse sediment settles.
  tasks:
    - task: Clear the grate, measure the sediment and inspect the structure.
      frequency: Spring and fall
    - task: Vacuum out the sump, and dispose of its contents lawfully.
      frequency: Before it is half full

storm sewer:
  buried: true
  has_inlets: true
  only_conveys: true
  description: A storm sewer collects runoff at inlets and carries it through buried pipes to a practice or an outlet.
  tasks:
    - task: Clear leaves, litter and ice from the inlet grates.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the inlets, manholes, pipe ends and aprons, and repair damage and scour.
      frequency: Once a year
    - task: Clean the pipes and sumps, and dispose of the sediment lawfully.
      frequency: When sediment hinders the flow

culvert:
  also: [culverts]
  buried: true
  only_conveys: true
  description: A culvert carries a ditch or a stream beneath a road, a driveway or an embankment.
  tasks:
    - task: Clear debris, sediment and ice from the inlet and outlet.
      frequency: Spring and fall, and after each major storm
    - task: Inspect the barrel, end sections and riprap, and repair damage and scour.
      frequency: Once a year
