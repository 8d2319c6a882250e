format: 1
scenario: blitz-fire
name: {en: Crossfire, fr: Feux croisés}
tosses: {scenery: south}
scenery:
  - {id: A, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [5, 11.5], angle: 195}
  - {id: B, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [6.5, 18], angle: 195}
  - {id: C, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: south, polygon: [[0.5, 0], [2.5, 0], [3.5, 1.25], [2.25, 2.5], [0, 1.75]], at: [19.5, 12.5], angle: 135}
  - {id: D, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: north, polygon: [[0.5, 0], [2.5, 0], [3.5, 1.25], [2.25, 2.5], [0, 1.75]], at: [7, 5], angle: 345}
  - {id: E, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [3.5, 1], at: [17.5, 19], angle: 165}
  - {id: F, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [3.5, 1], at: [15.5, 4.5], angle: 165}
tokens:
  - {id: N1, owner: north, at: [5, 6.25]}
  - {id: S1, owner: south, at: [13.5, 4]}
  - {id: N2, owner: north, at: [18.25, 14.25]}
  - {id: S2, owner: south, at: [8.75, 17.5]}
  - {id: N3, owner: north, at: [3, 12.5]}
  - {id: S3, owner: south, at: [15.5, 20.25]}
