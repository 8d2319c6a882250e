# Mordheim's Wyrdstone Hunt. It shows a count given as a range, and a game with no scenery rules.
#   setupgen generate examples/scenarios/wyrdstone-hunt.yaml
format: 1
name: Wyrdstone Hunt
table: [48, 48]
assumptions:
  - The figures come from wikis and event pages, not from the rulebook.
  - Counters are 1 in across, and belong to nobody.
token: {circle: 1}
rules:
  - {id: counter-count, count: tokens, at_least: 2, at_most: 4}
  - {id: counter-edge, gap: [tokens, edge], more_than: 10}
  - {id: counter-gap, gap: [tokens, tokens], at_least: 6}
