format: 1
scenario: vault-rental
name: {en: The Village, fr: Le village}
tosses: {scenery: north, sides: south}
scenery:
  - {id: A, name: {en: Manor, fr: Manoir}, kind: building, size: 4, owner: north, rect: [7, 5], at: [32, 28], angle: 195}
  - {id: B, name: {en: Barn, fr: Grange}, kind: building, size: 4, owner: south, rect: [6, 4], at: [14.5, 9.5], angle: 270}
  - {id: C, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [29.5, 13.5], angle: 315}
  - {id: D, name: {en: Tavern, fr: Taverne}, kind: building, size: 4, owner: south, polygon: [[0, 0], [6, 0], [6, 3], [3, 3], [3, 6], [0, 6]], at: [15.5, 28], angle: 225}
  - {id: E, name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, owner: north, rect: [4.5, 3.5], at: [35.5, 6], angle: 75}
  - {id: F, name: {en: Tower, fr: Tour}, kind: building, size: 4, owner: south, circle: 4, at: [22, 7.5], angle: 0}
  - {id: G, name: {en: Fountain, fr: Fontaine}, kind: water, size: 2, owner: north, circle: 3, at: [6, 18.5], angle: 0}
  - {id: H, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [6, 1], at: [41.5, 22], angle: 30}
  - {id: I, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [43, 15], angle: 165}
  - {id: J, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [5.5, 30.5], angle: 135}
tokens:
  - {id: N1, owner: north, at: [34, 29]}
  - {id: S1, owner: south, at: [22.5, 8]}
  - {id: N2, owner: north, at: [43, 15]}
  - {id: S2, owner: south, at: [6.5, 19]}
  - {id: N3, owner: north, at: [13, 27.5]}
  - {id: S3, owner: south, at: [15, 11]}
  - {id: N4, owner: north, at: [36, 6.5]}
  - {id: S4, owner: south, at: [5.5, 30.5]}
