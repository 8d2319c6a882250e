# One table, measured with a tape. Edit it, then check it with:  setupgen validate THIS-FILE -o map.svg
format: 1
scenario: vault-rental   # a built-in name (see: setupgen list), or a scenario file
name: My table
units: in                # the unit of bare numbers: in, cm or mm. A value may have its own: 7.5 cm
collection: club         # where "piece" looks: your spreadsheet, or a built-in name (see: setupgen list club)

# Choose which edge is south. "tape" is the distance from two edges: N, S, E or W (O for ouest).
# Measure to the nearest point of a piece, or to the centre of a round one or a token.
scenery:
  - {id: A, piece: Barn, tape: W 16 1/2 N 5}
  - {id: B, piece: Copse, tape: W 20 S 10}
  - {id: C, piece: Pond, tape: E 5 S 8}
  - {id: D, piece: Tavern, angle: 180, tape: E 5 N 5}   # turned counter-clockwise, in degrees
  # For a piece that stands askew, measure the two ends of its front, from left to right as you face it.
  - {id: E, piece: Manor, corners: [W 6 1/4 S 5 3/4, W 13 S 7 1/2]}
  - {id: F, piece: Crates, corners: [E 19 1/4 N 13 3/4, E 17 1/4 N 11 1/2]}
  # A piece that is in no collection has its own shape:
  #   rect: [width, depth]    circle: diameter    oval: [width, depth]    l_shape: [width, depth, thickness]
  - {id: G, name: Old wall, kind: wall, height: 1, rect: [1, 6], tape: E 18 1/2 S 4}
  - {id: H, name: Mound, kind: hill, height: 1 1/2, oval: [7, 5], tape: W 4 1/2 N 6 1/2}

# Leave the tokens out to learn whether they can all be placed on this scenery.
tokens:
  - {id: N1, owner: north, tape: W 8 N 9}
  - {id: S1, owner: south, tape: W 9 S 9}
  - {id: N2, owner: north, tape: W 20 S 10}
  - {id: S2, owner: south, tape: W 19 1/2 N 7}
  - {id: N3, owner: north, tape: E 19 N 12}
  - {id: S3, owner: south, tape: E 19 S 7}
  - {id: N4, owner: north, tape: E 8 S 10}
  - {id: S4, owner: south, tape: E 6 1/2 N 6 1/2}

# Optional: who won each toss. With it, the order of placing is checked too.
# South chose sides, so North placed the first token.
tosses: {sides: south}
