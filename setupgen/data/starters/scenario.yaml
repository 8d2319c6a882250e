# A scenario: a table and its set-up rules.
#   Read it back in plain sentences:  setupgen list THIS-FILE
#   Make a table for it:              setupgen generate THIS-FILE
# Only "table" and "rules" are needed.
format: 1
name: My scenario
units: in                 # the unit of bare numbers: in, cm or mm
table: [36, 36]           # width, then depth. Positions start at the south-west corner
players: [south, north]
assumptions:
  - Say here what the rulebook leaves open, and how you read it.

# Named parts of the table: a shape, a list of shapes, or either of these for each player.
regions:
  half:
    south: {rect: [36, 18], at: [18, 9]}
    north: {rect: [36, 18], at: [18, 27]}
  deployment:
    south: {rect: [36, 4], at: [18, 2]}
    north: {rect: [36, 4], at: [18, 34]}

objectives:               # fixed by the scenario
  - {id: relic, circle: 1, at: [18, 18]}
token: {circle: 1}        # the shape of the tokens that the players place

rules:
  - {id: scenery-count, count: scenery, at_least: 6, at_most: 8}
  - {id: scenery-gap, gap: [scenery, scenery], at_least: 3}
  - {id: scenery-objective, gap: [scenery, objectives], more_than: 2}
  - {id: scenery-deployment, place: scenery, outside: deployment}
  - {id: scenery-turns, turns: scenery, toss: scenery, first: winner}
  - {id: token-count, count: tokens, per: player, exactly: 2}
  - {id: token-opposing-half, count: tokens, per: player, in: half.opposing, at_least: 1}
  - {id: token-by-scenery, place: tokens, touching: scenery}
  - {id: token-gap, gap: [tokens, tokens], at_least: 6}
  # Advice warns, but leaves the table legal. scenery.wood selects by kind or tag.
  - {id: some-woods, count: scenery.wood, at_least: 2, level: advice}
