format: 1
scenario: vault-rental
name: {en: Deep Woods, fr: Les grands bois}
tosses: {scenery: north, sides: south}
scenery:
  - {id: A, name: {en: Crag, fr: Piton}, kind: rock, size: 3, owner: north, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]], at: [25, 30], angle: 75}
  - {id: B, name: {en: Oak wood, fr: Bois de chênes}, kind: wood, size: 4, owner: south, oval: [8, 5], at: [13, 26], angle: 345}
  - {id: C, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [41.5, 11.5], angle: 105}
  - {id: D, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: south, circle: 5, at: [32.5, 23.5], angle: 0}
  - {id: E, name: {en: Pond, fr: Étang}, kind: water, size: 1, owner: north, oval: [6, 4], at: [15.5, 11.5], angle: 345}
  - {id: F, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: south, circle: 5, at: [9, 6.5], angle: 0}
  - {id: G, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: north, polygon: [[0.5, 0], [3, 0], [4, 1.5], [2.5, 3], [0, 2]], at: [37.5, 29], angle: 315}
  - {id: H, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: south, rect: [6, 1.5], at: [6, 18.5], angle: 90}
  - {id: I, name: {en: Oak wood, fr: Bois de chênes}, kind: wood, size: 4, owner: north, oval: [8, 5], at: [27.5, 11], angle: 345}
tokens:
  - {id: N1, owner: north, at: [13, 24.5]}
  - {id: S1, owner: south, at: [37, 28.5]}
  - {id: N2, owner: north, at: [30, 10.5]}
  - {id: S2, owner: south, at: [15.5, 12.5]}
  - {id: N3, owner: north, at: [26, 30]}
  - {id: S3, owner: south, at: [6, 19]}
  - {id: N4, owner: north, at: [41.5, 11.5]}
  - {id: S4, owner: south, at: [7.5, 6]}
