# Obstacles for X-Wing, first edition. It shows millimetres, and a game with no tokens or owners.
#   setupgen generate examples/scenarios/x-wing.yaml
format: 1
name: X-Wing obstacles
units: mm
table: [914.4, 914.4]
assumptions:
  - The figures come from wikis and event pages, not from the rulebook.
  - The outlines below are stand-ins. Measure your own obstacles and use --scenery.
# The scenery to use when --scenery is not given.
collection:
  - {name: Large asteroid, kind: rock, count: 2, polygon: [[10, 0], [55, 5], [80, 30], [65, 60], [25, 55], [0, 30]]}
  - {name: Asteroid, kind: rock, count: 2, polygon: [[0, 10], [30, 0], [55, 20], [45, 45], [10, 40]]}
  - {name: Small asteroid, kind: rock, count: 2, oval: [45, 35]}
  - {name: Debris cloud, kind: debris, count: 2, oval: [70, 50]}
rules:
  - {id: obstacle-count, count: scenery, exactly: 6}
  - {id: obstacle-gap, gap: [scenery, scenery], more_than: 100}
  - {id: obstacle-edge, gap: [scenery, edge], more_than: 200}
