format: 1
scenario: clover-fields
units: in
tosses: {scenery: north, sides: south}
scenery:
  - {id: A, name: Barn, kind: building, size: 4, owner: north, rect: [6, 4], at: [19.5, 27], angle: 270}
  - {id: B, name: Low wall, kind: wall, size: 2, owner: south, rect: [6, 1], at: [19.348076, 16.933013], angle: 30}
  - {id: C, name: Crates, kind: crates, size: 2, owner: north, rect: [3, 2], at: [6, 16.5], angle: 270}
  - {id: D, name: Tavern, kind: building, size: 4, owner: south, polygon: [[0, 0], [6, 0], [6, 3], [3, 3], [3, 6], [0, 6]], at: [39, 8], angle: 180}
  - {id: E, name: Cottage, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [29.75, 8.75], angle: 0}
  - {id: F, name: Oak wood, kind: wood, size: 4, owner: south, oval: [8, 5], at: [10, 8.5], angle: 0}
  - {id: G, name: Crag, kind: rock, size: 3, owner: north, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]], at: [41, 28.25], angle: 90}
  - {id: H, name: Hedge, kind: hedge, size: 2, owner: south, rect: [6, 1.5], at: [28, 25.25], angle: 180}
  - {id: I, name: Manor, kind: building, size: 4, owner: north, rect: [7, 5], at: [11.5, 27.5], angle: 270}
tokens:
  - {id: N1, owner: north, at: [31, 10]}
  - {id: S1, owner: south, at: [6, 16]}
  - {id: N2, owner: north, at: [26, 25]}
  - {id: S2, owner: south, at: [12, 27]}
  - {id: N3, owner: north, at: [40, 8]}
  - {id: S3, owner: south, at: [9, 10]}
  - {id: N4, owner: north, at: [41, 30]}
  - {id: S4, owner: south, at: [20, 29]}
