# A table with four faults. See them in words, and on a map, with:
#   setupgen validate examples/illegal.yaml -o faults.svg
format: 1
scenario: vault-rental
name: Four faults
scenery:
  - {id: A, name: Manor, kind: building, size: 4, rect: [6, 4], at: [8, 8]}
  # Too close to the manor.
  - {id: B, name: Barn, kind: building, size: 4, rect: [6, 4], at: [16.9, 8]}
  # Too close to the banker in the middle.
  - {id: C, name: Copse, kind: wood, size: 4, circle: 5, at: [26.5, 13.5]}
  - {id: D, name: Ruin, kind: ruin, size: 3, polygon: [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]], at: [40, 9]}
  - {id: E, name: Hill, kind: hill, size: 2, oval: [7.5, 5.5], at: [8, 27], angle: 30}
  - {id: F, name: Pond, kind: water, size: 1, oval: [6, 4], at: [20, 28]}
  - {id: G, name: Low wall, kind: wall, size: 2, rect: [6, 1], at: [30, 27], angle: 70}
  # Too close to the east edge.
  - {id: H, name: Crates, kind: crates, size: 2, rect: [3, 2], at: [44.5, 27], angle: 20}
tokens:
  - {id: N1, owner: north, at: [7, 8]}
  - {id: S1, owner: south, at: [17, 8]}
  - {id: N2, owner: north, at: [26.5, 13]}
  # In the nook of the ruin, so not on it.
  - {id: S2, owner: south, at: [40.5, 9.5]}
  - {id: N3, owner: north, at: [8, 27]}
  - {id: S3, owner: south, at: [20, 28]}
  - {id: N4, owner: north, at: [30, 27]}
  - {id: S4, owner: south, at: [44.5, 27]}
