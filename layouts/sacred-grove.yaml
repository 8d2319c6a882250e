format: 1
scenario: blitz-oracles
name: {en: Sacred Grove, fr: Le bois sacré}
tosses: {scenery: south}
scenery:
  - {id: A, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: south, polygon: [[0, 0], [3.5, 0], [3.5, 1], [1, 1], [1, 2.5], [0, 2.5]], at: [3.5, 18], angle: 315}
  - {id: B, name: {en: Well, fr: Puits}, kind: water, size: 2, owner: north, circle: 2.5, at: [20, 4.5], angle: 0}
  - {id: C, name: {en: Shrine, fr: Oratoire}, kind: building, size: 4, owner: south, rect: [2.5, 2.5], at: [14, 2], angle: 180}
  - {id: D, name: {en: Thicket, fr: Fourré}, kind: wood, size: 3, owner: north, oval: [3.5, 2.5], at: [3, 5], angle: 30}
  - {id: E, name: {en: Thicket, fr: Fourré}, kind: wood, size: 3, owner: south, oval: [3.5, 2.5], at: [20.5, 18.5], angle: 255}
  - {id: F, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: north, polygon: [[0.5, 0], [2.5, 0], [3.5, 1.25], [2.25, 2.5], [0, 1.75]], at: [10.5, 21], angle: 270}
tokens:
  - {id: N1, owner: north, at: [4.75, 4.25]}
  - {id: S1, owner: south, at: [9, 19.75]}
  - {id: N2, owner: north, at: [3.5, 15.5]}
  - {id: S2, owner: south, at: [19.75, 6.25]}
  - {id: N3, owner: north, at: [19, 17]}
  - {id: S3, owner: south, at: [13.272, 3.763]}
