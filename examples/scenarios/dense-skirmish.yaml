# A skirmish table that must be well covered, however many pieces that takes. Try it with:
#   setupgen generate examples/scenarios/dense-skirmish.yaml --seed 1 -o skirmish.pdf
format: 1
name: {en: Dense skirmish, fr: Escarmouche dense}
table: [36, 36]
overhang: true
assumptions:
  - en: These rules are an example, and belong to no published game.
    fr: Ces règles sont un exemple, et n’appartiennent à aucun jeu publié.
regions:
  centre: {circle: 18, at: [18, 18]}
token: {circle: 1}
rules:
  - {id: a-quarter-covered, coverage: scenery, at_least: 25%, at_most: 35%}
  - {id: centre-covered, coverage: scenery, in: centre, at_least: 20%}
  - {id: half-block-sight, count: blockers, of: scenery, at_least: 50%}
  - {id: not-stacked, no_overlap: [scenery, scenery]}
  - {id: token-count, count: tokens, per: player, exactly: 3}
  - {id: token-on-scenery, place: tokens, atop: scenery}
  - {id: one-each, count: tokens, per: piece, at_most: 1}
  - {id: south-starts, turns: tokens, first: south}
