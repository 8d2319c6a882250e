format: 1
scenario: blitz-jin-posts
name: {en: "Table 2, round 1", fr: "Table 2, ronde 1"}
units: in
tosses: {scenery: north}
scenery:
  - {id: A, name: Hut, kind: building, size: 3, owner: north, rect: [3.5, 2.5], at: [18, 19], angle: 345}
  - {id: B, name: Low wall, kind: wall, size: 2, owner: south, rect: [3.5, 1], at: [15, 2.5], angle: 345}
  - {id: C, name: Watchtower, kind: building, size: 4, owner: north, circle: 2.5, at: [7.5, 16], angle: 0}
  - {id: D, name: Boulder, kind: rock, size: 2, owner: south, oval: [3, 2], at: [4, 4.5], angle: 315}
  - {id: E, name: Boulder, kind: rock, size: 2, owner: north, oval: [3, 2], at: [21.5, 5], angle: 300}
  - {id: F, name: Broken arch, kind: ruin, size: 3, owner: south, rect: [3.5, 1.5], at: [2, 19], angle: 330}
tokens:
  - {id: S1, owner: south, at: [16.75, 17.5]}
  - {id: N1, owner: north, at: [6.25, 14.75]}
  - {id: S2, owner: south, at: [20.5, 6.75]}
  - {id: N2, owner: north, at: [4, 6.25]}
  - {id: S3, owner: south, at: [3.25, 19.75]}
  - {id: N3, owner: north, at: [17, 1.25]}
# `setupgen pack` keeps and prints this file once it is edited. Checksum: 013ffab06059
