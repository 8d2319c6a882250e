format: 1
name: Steamroller 2015
table: [48, 48]
assumptions:
  - The figures come from wikis and event pages, not from the rulebook.
  - The depth of the deployment zones, the objectives and the pieces are stand-ins. Set them for your scenario.
regions:
  deployment:
    south: {rect: [48, 7], at: [24, 3.5]}
    north: {rect: [48, 10], at: [24, 43]}
objectives:
  - {id: objective-1, circle: 50 mm, at: [16, 24]}
  - {id: objective-2, circle: 50 mm, at: [32, 24]}
collection:
  - {name: House, kind: building, tags: [restricted], rect: [6, 4], count: 2}
  - {name: Wall, kind: wall, tags: [restricted], rect: [4, 0.75], count: 2}
  - {name: Forest, kind: wood, oval: [7, 5], count: 2}
  - {name: Hill, kind: hill, oval: [8, 6]}
  - {name: Trench, kind: trench, rect: [5, 3], count: 3}
rules:
  - {id: scenery-count, count: scenery, at_least: 5, at_most: 7}
  - {id: scenery-deployment, place: scenery, outside: deployment}
  - {id: scenery-gap, gap: [scenery, scenery], at_least: 2, except: [scenery.trench, scenery.trench]}
  - {id: restricted-gap, gap: [scenery.restricted, scenery.restricted], at_least: 5}
  - {id: restricted-objective, gap: [scenery.restricted, objectives], at_least: 5}
