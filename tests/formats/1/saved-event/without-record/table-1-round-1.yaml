format: 1
scenario: blitz-jin-posts
name: {en: "Table 1, round 1 (Oak)", fr: "Table 1, ronde 1 (Oak)"}
tosses: {scenery: south}
scenery:
  - {id: A, name: Low wall, kind: wall, size: 2, owner: south, rect: [3.5, 1], at: [2, 5], angle: 105}
  - {id: B, name: Watchtower, kind: building, size: 4, owner: north, circle: 2.5, at: [5, 21.5], angle: 0}
  - {id: C, name: Broken arch, kind: ruin, size: 3, owner: south, rect: [3.5, 1.5], at: [13.5, 19], angle: 180}
  - {id: D, name: Watchtower, kind: building, size: 4, owner: north, circle: 2.5, at: [20.5, 17.5], angle: 0}
  - {id: E, name: Crates, kind: crates, size: 2, owner: south, rect: [3, 2], at: [19.5, 4], angle: 240}
  - {id: F, name: Thicket, kind: wood, size: 3, owner: north, oval: [3.5, 2.5], at: [9, 5.5], angle: 60}
tokens:
  - {id: N1, owner: north, at: [3.25, 4.25]}
  - {id: S1, owner: south, at: [5.25, 19.75]}
  - {id: N2, owner: north, at: [18.75, 17.75]}
  - {id: S2, owner: south, at: [17.75, 4]}
  - {id: N3, owner: north, at: [10.75, 6.75]}
  - {id: S3, owner: south, at: [13.038, 20.263]}
# `setupgen pack` keeps and prints this file once it is edited. Checksum: e86c54d2b239
