format: 1
scenario: vault-rental
name: {en: Crossroads, fr: Le carrefour}
tosses: {scenery: north, sides: south}
scenery:
  - {id: A, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [41.5, 14], angle: 0}
  - {id: B, name: {en: Fountain, fr: Fontaine}, kind: water, size: 2, owner: south, circle: 3, at: [31.5, 10.5], angle: 0}
  - {id: C, name: {en: Tavern, fr: Taverne}, kind: building, size: 4, owner: north, polygon: [[0, 0], [6, 0], [6, 3], [3, 3], [3, 6], [0, 6]], at: [17, 29.5], angle: 180}
  - {id: D, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: south, circle: 5, at: [9.5, 12], angle: 0}
  - {id: E, name: {en: Manor, fr: Manoir}, kind: building, size: 4, owner: north, rect: [7, 5], at: [38.5, 27], angle: 105}
  - {id: F, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: south, circle: 5, at: [16.5, 7], angle: 0}
  - {id: G, name: {en: Barn, fr: Grange}, kind: building, size: 4, owner: north, rect: [6, 4], at: [40.5, 7], angle: 90}
  - {id: H, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [6, 1], at: [30.5, 21.5], angle: 180}
  - {id: I, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [5, 5], angle: 15}
  - {id: J, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: south, rect: [4.5, 3.5], at: [7.5, 24], angle: 285}
tokens:
  - {id: N1, owner: north, at: [41.5, 5.5]}
  - {id: S1, owner: south, at: [30.5, 21.5]}
  - {id: N2, owner: north, at: [37, 29]}
  - {id: S2, owner: south, at: [18, 28]}
  - {id: N3, owner: north, at: [7.5, 25]}
  - {id: S3, owner: south, at: [5.5, 5]}
  - {id: N4, owner: north, at: [11, 12]}
  - {id: S4, owner: south, at: [32, 10.5]}
