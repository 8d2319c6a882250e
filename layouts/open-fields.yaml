format: 1
scenario: vault-rental
name: {en: Open Fields, fr: Rase campagne}
tosses: {scenery: south, sides: north}
scenery:
  - {id: A, name: {en: Hill, fr: Colline}, kind: hill, size: 2, owner: south, oval: [7.5, 5.5], at: [11, 7], angle: 60}
  - {id: B, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [20.5, 27], angle: 165}
  - {id: C, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [38, 6.5], angle: 345}
  - {id: D, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [33, 30], angle: 180}
  - {id: E, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [6, 1], at: [31.5, 23], angle: 60}
  - {id: F, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [25, 11], angle: 60}
  - {id: G, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: south, polygon: [[0.5, 0], [3, 0], [4, 1.5], [2.5, 3], [0, 2]], at: [42, 22], angle: 120}
  - {id: H, name: {en: Pond, fr: Étang}, kind: water, size: 1, owner: north, oval: [6, 4], at: [9, 29], angle: 195}
tokens:
  - {id: S1, owner: south, at: [31, 30]}
  - {id: N1, owner: north, at: [13, 9]}
  - {id: S2, owner: south, at: [37.5, 6.5]}
  - {id: N2, owner: north, at: [8, 28]}
  - {id: S3, owner: south, at: [25.5, 11.5]}
  - {id: N3, owner: north, at: [9.104, 4.017]}
  - {id: S4, owner: south, at: [42.5, 22.5]}
  - {id: N4, owner: north, at: [20.5, 27]}
