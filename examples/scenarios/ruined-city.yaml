# A 60 x 44 in table of ruins, with the objectives inside them. Try it with:
#   setupgen generate examples/scenarios/ruined-city.yaml --seed 1 -o city.pdf
format: 1
name: {en: Ruined city, fr: Cité en ruine}
table: [60, 44]
assumptions:
  - en: These rules are an example, and belong to no published game.
    fr: Ces règles sont un exemple, et n’appartiennent à aucun jeu publié.
regions:
  half:
    south: {rect: [60, 22], at: [30, 11]}
    north: {rect: [60, 22], at: [30, 33]}
  deployment:   # a quarter of the table, less a circle round its centre
    south: {rect: [30, 22], at: [15, 11], minus: [{circle: 18, at: [30, 22]}]}
    north: {rect: [30, 22], at: [45, 33], minus: [{circle: 18, at: [30, 22]}]}
objectives:
  - {id: objective-1, circle: 40 mm, at: [14, 10]}
  - {id: objective-2, circle: 40 mm, at: [46, 10]}
  - {id: objective-3, circle: 40 mm, at: [14, 34]}
  - {id: objective-4, circle: 40 mm, at: [46, 34]}
collection:
  - name: {en: Ruined hall, fr: Halle en ruine}
    kind: ruin
    rect: [12, 6]
    count: 4
    parts:
      - {kind: wall, l_shape: [7, 5, 0.5], at: [-2, 0], height: 5}
      - {kind: wall, l_shape: [3, 2, 0.5], at: [4, 1.5], angle: 180, height: 1.5}
  - name: {en: Ruined house, fr: Maison en ruine}
    kind: ruin
    rect: [8, 5]
    count: 4
    mirror: true
    parts:
      - {kind: wall, l_shape: [5, 4, 0.5], at: [-1, 0], height: 4}
      - {kind: wall, rect: [2, 0.5], at: [2.5, 1.75], height: 1.5}
  - name: {en: Rubble, fr: Gravats}
    kind: rubble
    rect: [6, 4]
    count: 8
    height: 1.5
    parts:
      - {kind: wall, l_shape: [3, 2, 0.5], at: [-1, -0.5]}
      - {kind: wall, rect: [2, 0.5], at: [1.5, 1.25]}
rules:
  - {id: scenery-count, count: scenery, exactly: 16}
  - {id: scenery-gap, gap: [scenery, scenery], at_least: 1}
  - {id: wall-gap, gap: [parts.wall, parts.wall], at_least: 2}
  - {id: sight-blocked, count: blockers, of: scenery, at_least: 40%}
  - {id: in-a-ruin, place: objectives, inside: scenery.ruin}
  - {id: off-the-walls, no_overlap: [objectives, parts]}
