format: 1
scenario: vault-rental
name: {en: Old Ruins, fr: Les vieilles ruines}
tosses: {scenery: south, sides: north}
scenery:
  - {id: A, name: {en: Ruined chapel, fr: Chapelle en ruine}, kind: ruin, size: 3, owner: south, polygon: [[0, 0], [6, 0], [6, 4.5], [4.25, 4.5], [4.25, 2], [1.75, 2], [1.75, 3.5], [0, 3.5]], at: [17, 9], angle: 225}
  - {id: B, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: north, polygon: [[0, 0], [5, 0], [5, 1.5], [1.5, 1.5], [1.5, 4], [0, 4]], at: [29, 15.5], angle: 120}
  - {id: C, name: {en: Fountain, fr: Fontaine}, kind: water, size: 2, owner: south, circle: 3, at: [19.5, 23.5], angle: 0}
  - {id: D, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [30, 7.5], angle: 180}
  - {id: E, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: south, polygon: [[0.5, 0], [3, 0], [4, 1.5], [2.5, 3], [0, 2]], at: [26, 30.5], angle: 210}
  - {id: F, name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, owner: north, circle: 5, at: [36, 25.5], angle: 0}
  - {id: G, name: {en: Crag, fr: Piton}, kind: rock, size: 3, owner: south, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]], at: [12, 29], angle: 15}
  - {id: H, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [37.5, 9.5], angle: 270}
  - {id: I, name: {en: Tower, fr: Tour}, kind: building, size: 4, owner: south, circle: 4, at: [5.5, 16.5], angle: 0}
tokens:
  - {id: S1, owner: south, at: [36.5, 26]}
  - {id: N1, owner: north, at: [31, 7.5]}
  - {id: S2, owner: south, at: [16.5, 10]}
  - {id: N2, owner: north, at: [25.5, 31]}
  - {id: S3, owner: south, at: [37.5, 12]}
  - {id: N3, owner: north, at: [5, 16]}
  - {id: S4, owner: south, at: [20, 23.5]}
  - {id: N4, owner: north, at: [11, 29.5]}
