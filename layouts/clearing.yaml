format: 1
scenario: vault-rental
name: {en: The Clearing, fr: La clairière}
tosses: {scenery: south, sides: north}
scenery:
  - {id: A, name: {en: Oak wood, fr: Bois de chênes}, kind: wood, size: 4, owner: south, oval: [8, 5], at: [6.5, 25], angle: 90}
  - {id: B, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: north, polygon: [[0.5, 0], [3, 0], [4, 1.5], [2.5, 3], [0, 2]], at: [29.5, 5], angle: 150}
  - {id: C, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: south, circle: 5, at: [38, 29.5], angle: 0}
  - {id: D, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: north, polygon: [[0, 0], [5, 0], [5, 1.5], [1.5, 1.5], [1.5, 4], [0, 4]], at: [18, 31.5], angle: 30}
  - {id: E, name: {en: Crag, fr: Piton}, kind: rock, size: 3, owner: south, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]], at: [16.788, 5.649], angle: 15}
  - {id: F, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [41.5, 20.5], angle: 135}
  - {id: G, name: {en: Oak wood, fr: Bois de chênes}, kind: wood, size: 4, owner: south, oval: [8, 5], at: [40, 9.5], angle: 195}
  - {id: H, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: north, circle: 5, at: [11.5, 11.5], angle: 0}
tokens:
  - {id: S1, owner: south, at: [30.5, 5]}
  - {id: N1, owner: north, at: [8, 23.5]}
  - {id: S2, owner: south, at: [36.5, 29]}
  - {id: N2, owner: north, at: [42, 20.5]}
  - {id: S3, owner: south, at: [16, 4.5]}
  - {id: N3, owner: north, at: [12.5, 11]}
  - {id: S4, owner: south, at: [17.5, 29.5]}
  - {id: N4, owner: north, at: [40, 9.5]}
