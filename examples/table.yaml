# A legal table, laid out by hand. Copy it and edit it. Check it with:
#   setupgen validate examples/table.yaml -o map.svg
format: 1
scenario: vault-rental   # a built-in name (see: setupgen list), or a scenario file
name: My table
units: in                # the unit of bare numbers: in, cm or mm. A value may have its own: 7.5 cm

# Stand at the south edge. "at" is a piece's centre: [from the west edge, from the south edge].
# "angle" turns it counter-clockwise, in degrees.
# Only a shape and a position are needed. The shapes are:
#   rect: [width, depth]    circle: diameter    oval: [width, depth]    polygon: [[x, y], ...]
# "size" is the game's height class, from 1 to 4.
scenery:
  - {id: A, name: Manor, kind: building, size: 4, rect: [7, 5], at: [9, 9], angle: 15}
  - {id: B, name: Copse, kind: wood, size: 4, circle: 5, at: [20, 10]}
  - {id: C, name: Low wall, kind: wall, size: 2, rect: [6, 1], at: [29, 7], angle: 120}
  - {id: D, name: Pond, kind: water, size: 1, oval: [6, 4], at: [40, 10]}
  - {id: E, name: Hill, kind: hill, size: 2, oval: [7.5, 5.5], at: [8, 27], angle: 30}
  - {id: F, name: Barn, kind: building, size: 4, rect: [6, 4], at: [19.5, 29]}
  - {id: G, name: Crates, kind: crates, size: 2, rect: [3, 2], at: [29, 24], angle: 45}
  # A polygon with no "at" stands where its points say: measure each corner from the two edges.
  - {id: H, name: Tavern, kind: building, size: 4, polygon: [[37, 25], [43, 25], [43, 31], [40, 31], [40, 28], [37, 28]]}

# Leave the tokens out to learn whether they can all be placed on this scenery.
tokens:
  - {id: N1, owner: north, at: [8, 27]}
  - {id: S1, owner: south, at: [9, 9]}
  - {id: N2, owner: north, at: [20, 10]}
  - {id: S2, owner: south, at: [19.5, 29]}
  - {id: N3, owner: north, at: [29, 24]}
  - {id: S3, owner: south, at: [29, 7]}
  - {id: N4, owner: north, at: [40, 10]}
  - {id: S4, owner: south, at: [41.5, 27]}

# Optional: who won each toss. With it, the order of placing is checked too.
# South chose sides, so North placed the first token.
tosses: {sides: south}
