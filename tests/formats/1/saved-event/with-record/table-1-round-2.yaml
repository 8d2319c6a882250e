format: 1
scenario: blitz-fire
name: {en: "Table 1, round 2 (Oak)", fr: "Table 1, ronde 2 (Oak)"}
units: in
tosses: {scenery: south}
scenery:
  - {id: A, name: Broken arch, kind: ruin, size: 3, owner: south, rect: [3.5, 1.5], at: [17, 3.5], angle: 285}
  - {id: B, name: Thicket, kind: wood, size: 3, owner: north, oval: [3.5, 2.5], at: [3.5, 6], angle: 240}
  - {id: C, name: Low wall, kind: wall, size: 2, owner: south, rect: [3.5, 1], at: [22, 6], angle: 75}
  - {id: D, name: Watchtower, kind: building, size: 4, owner: north, circle: 2.5, at: [10.5, 19.5], angle: 0}
  - {id: E, name: Crates, kind: crates, size: 2, owner: south, rect: [3, 2], at: [19, 18.5], angle: 180}
  - {id: F, name: Watchtower, kind: building, size: 4, owner: north, circle: 2.5, at: [4, 20.5], angle: 0}
tokens:
  - {id: N1, owner: north, at: [1.75, 6.5]}
  - {id: S1, owner: south, at: [8.75, 19.75]}
  - {id: N2, owner: north, at: [2.25, 20.75]}
  - {id: S2, owner: south, at: [18, 4.75]}
  - {id: N3, owner: north, at: [23.25, 8]}
  - {id: S3, owner: south, at: [19.56, 16.987]}
# `setupgen pack` keeps and prints this file once it is edited. Checksum: 442652759158
