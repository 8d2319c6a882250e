format: 1
scenario: blitz-fire
name: {en: "Table 2, round 2", fr: "Table 2, ronde 2"}
tosses: {scenery: north}
scenery:
  - {id: A, name: Hut, kind: building, size: 3, owner: north, rect: [3.5, 2.5], at: [18, 19], angle: 345}
  - {id: B, name: Broken arch, kind: ruin, size: 3, owner: south, rect: [3.5, 1.5], at: [15.5, 7.5], angle: 330}
  - {id: C, name: Low wall, kind: wall, size: 2, owner: north, rect: [3.5, 1], at: [10.5, 22], angle: 60}
  - {id: D, name: Boulder, kind: rock, size: 2, owner: south, oval: [3, 2], at: [4, 4.5], angle: 315}
  - {id: E, name: Boulder, kind: rock, size: 2, owner: north, oval: [3, 2], at: [21.5, 5], angle: 300}
  - {id: F, name: Watchtower, kind: building, size: 4, owner: south, circle: 2.5, at: [7.5, 16], angle: 0}
tokens:
  - {id: S1, owner: south, at: [6.25, 17.25]}
  - {id: N1, owner: north, at: [16.75, 8.25]}
  - {id: S2, owner: south, at: [3.5, 3]}
  - {id: N2, owner: north, at: [20, 17.75]}
  - {id: S3, owner: south, at: [21.25, 3.25]}
  - {id: N3, owner: north, at: [11.25, 21.25]}
# `setupgen pack` keeps and prints this file once it is edited. Checksum: 496f342e9269
