format: 1
scenario: vault-rental
name: {en: Back Alleys, fr: Les ruelles}
tosses: {scenery: south, sides: north}
scenery:
  - {id: A, name: {en: Barn, fr: Grange}, kind: building, size: 4, owner: south, rect: [6, 4], at: [17.482051, 24.598076], angle: 60}
  - {id: B, name: {en: Tower, fr: Tour}, kind: building, size: 4, owner: north, circle: 4, at: [30, 18], angle: 0}
  - {id: C, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [6, 1], at: [24.5, 26.5], angle: 90}
  - {id: D, name: {en: Manor, fr: Manoir}, kind: building, size: 4, owner: north, rect: [7, 5], at: [7.070681, 23.983693], angle: 75}
  - {id: E, name: {en: Tavern, fr: Taverne}, kind: building, size: 4, owner: south, polygon: [[0, 0], [6, 0], [6, 3], [3, 3], [3, 6], [0, 6]], at: [27.5, 8], angle: 150}
  - {id: F, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [6, 1], at: [6.933013, 6.401924], angle: 120}
  - {id: G, name: {en: Ruined chapel, fr: Chapelle en ruine}, kind: ruin, size: 3, owner: south, polygon: [[0, 0], [6, 0], [6, 4.5], [4.25, 4.5], [4.25, 2], [1.75, 2], [1.75, 3.5], [0, 3.5]], at: [13.94979, 8.434565], angle: 105}
  - {id: H, name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, owner: north, rect: [6, 1.5], at: [41.899519, 15.526924], angle: 120}
  - {id: I, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [41.5, 6.5], angle: 225}
  - {id: J, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [19.049038, 15.883975], angle: 30}
  - {id: K, name: {en: Fountain, fr: Fontaine}, kind: water, size: 2, owner: south, circle: 3, at: [5.5, 15], angle: 0}
  - {id: L, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: north, polygon: [[0, 0], [5, 0], [5, 1.5], [1.5, 1.5], [1.5, 4], [0, 4]], at: [31.5, 30], angle: 0}
  - {id: M, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: south, rect: [4.5, 3.5], at: [40.5, 28.5], angle: 255}
  - {id: "N", name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [36.573557, 11.609456], angle: 30}
tokens:
  - {id: S1, owner: south, at: [37.5, 12.5]}
  - {id: N1, owner: north, at: [41, 27]}
  - {id: S2, owner: south, at: [8.5, 25.5]}
  - {id: N2, owner: north, at: [19, 16]}
  - {id: S3, owner: south, at: [30, 19]}
  - {id: N3, owner: north, at: [17, 23.5]}
  - {id: S4, owner: south, at: [27.5, 5.5]}
  - {id: N4, owner: north, at: [6, 15]}
