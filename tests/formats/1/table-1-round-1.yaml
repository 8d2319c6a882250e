format: 1
scenario: vault-rental
name: {en: "Table 1, round 1", fr: "Table 1, ronde 1"}
tosses: {scenery: north, sides: north}
scenery:
  - {id: A, name: Hedge, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [39.5, 8.5], angle: 195}
  - {id: B, name: Crates, kind: crates, size: 2, owner: south, rect: [3, 2], at: [18, 16.5], angle: 45}
  - {id: C, name: Fountain, kind: water, size: 2, owner: north, circle: 3, at: [20, 23], angle: 0}
  - {id: D, name: Ruined chapel, kind: ruin, size: 3, owner: south, polygon: [[0, 0], [6, 0], [6, 4.5], [4.25, 4.5], [4.25, 2], [1.75, 2], [1.75, 3.5], [0, 3.5]], at: [36.5, 27], angle: 240}
  - {id: E, name: Hill, kind: hill, size: 2, owner: north, oval: [7.5, 5.5], at: [7.5, 25.5], angle: 60}
  - {id: F, name: Copse, kind: wood, size: 4, owner: south, circle: 5, at: [30.5, 12.5], angle: 0}
  - {id: G, name: Crag, kind: rock, size: 3, owner: north, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]], at: [25, 30], angle: 180}
  - {id: H, name: Manor, kind: building, size: 4, owner: south, rect: [7, 5], at: [13.5, 8.5], angle: 255}
tokens:
  - {id: S1, owner: south, at: [31.5, 13]}
  - {id: N1, owner: north, at: [25, 29]}
  - {id: S2, owner: south, at: [8.5, 27]}
  - {id: N2, owner: north, at: [14.5, 10.5]}
  - {id: S3, owner: south, at: [35.5, 27.5]}
  - {id: N3, owner: north, at: [19.5, 23]}
  - {id: S4, owner: south, at: [39.5, 8.5]}
  - {id: N4, owner: north, at: [18.5, 16.5]}
# `setupgen pack` keeps and prints this file once it is edited. Checksum: 2d8c3f98c708
