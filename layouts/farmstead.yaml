format: 1
scenario: vault-rental
name: {en: The Farmstead, fr: La ferme}
tosses: {scenery: south, sides: north}
scenery:
  - {id: A, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [6, 5.5], angle: 90}
  - {id: B, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [29, 29.5], angle: 180}
  - {id: C, name: {en: Pond, fr: Étang}, kind: water, size: 1, owner: south, oval: [6, 4], at: [39, 8.5], angle: 180}
  - {id: D, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [41, 15], angle: 0}
  - {id: E, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: south, rect: [4.5, 3.5], at: [5.5, 27.5], angle: 180}
  - {id: F, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: north, circle: 5, at: [17, 22], angle: 0}
  - {id: G, name: {en: Barn, fr: Grange}, kind: building, size: 4, owner: south, rect: [6, 4], at: [22.5, 10], angle: 90}
  - {id: H, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [39, 31], angle: 0}
  - {id: I, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: south, rect: [6, 1.5], at: [31, 11.5], angle: 270}
  - {id: J, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [40.5, 23], angle: 270}
  - {id: K, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [6, 1], at: [7, 16], angle: 270}
tokens:
  - {id: S1, owner: south, at: [28, 29]}
  - {id: N1, owner: north, at: [16, 22.5]}
  - {id: S2, owner: south, at: [6, 6]}
  - {id: N2, owner: north, at: [23, 10.5]}
  - {id: S3, owner: south, at: [38.5, 7.5]}
  - {id: N3, owner: north, at: [40.5, 21]}
  - {id: S4, owner: south, at: [6.5, 27]}
  - {id: N4, owner: north, at: [31, 13.5]}
