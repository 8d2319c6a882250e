format: 1
scenario: blitz-fire
units: in
tosses: {scenery: north}
scenery:
  - {id: A, name: Low wall, kind: wall, size: 2, owner: north, rect: [3.5, 1], at: [19.25, 11.5], angle: 0}
  - {id: B, name: Thicket, kind: wood, size: 3, owner: south, oval: [3.5, 2.5], at: [14.608215, 6.639358], angle: 300}
  - {id: C, name: Crates, kind: crates, size: 2, owner: north, rect: [3, 2], at: [2, 18.5], angle: 270}
  - {id: D, name: Shrine, kind: building, size: 4, owner: south, rect: [2.5, 2.5], at: [8.25, 18.75], angle: 180}
  - {id: E, name: Shrine, kind: building, size: 4, owner: north, rect: [2.5, 2.5], at: [17.75, 17.75], angle: 180}
  - {id: F, name: Hut, kind: building, size: 3, owner: south, rect: [3.5, 2.5], at: [6.25, 8.75], angle: 90}
tokens:
  - {id: S1, owner: south, at: [15, 4.5]}
  - {id: N1, owner: north, at: [17.298, 19.538]}
  - {id: S2, owner: south, at: [10.013, 17.514]}
  - {id: N2, owner: north, at: [8.038, 10.5]}
  - {id: S3, owner: south, at: [20.23, 12.513]}
  - {id: N3, owner: north, at: [3.513, 17.25]}
