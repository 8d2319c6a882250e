format: 1
scenario: blitz-conquest
name: {en: Broken Keep, fr: Le fortin en ruine}
tosses: {scenery: north}
scenery:
  - {id: A, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: north, polygon: [[0, 0], [3.5, 0], [3.5, 1], [1, 1], [1, 2.5], [0, 2.5]], at: [8, 6], angle: 225}
  - {id: B, name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, owner: south, polygon: [[0, 0], [3.5, 0], [3.5, 1], [1, 1], [1, 2.5], [0, 2.5]], at: [18, 18], angle: 255}
  - {id: C, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: north, rect: [3.5, 1], at: [16, 4.5], angle: 165}
  - {id: D, name: {en: Low wall, fr: Muret}, kind: wall, size: 2, owner: south, rect: [3.5, 1], at: [5.5, 19], angle: 180}
  - {id: E, name: {en: Shrine, fr: Oratoire}, kind: building, size: 4, owner: north, rect: [2.5, 2.5], at: [4.5, 12.5], angle: 300}
  - {id: F, name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, owner: south, polygon: [[0.5, 0], [2.5, 0], [3.5, 1.25], [2.25, 2.5], [0, 1.75]], at: [12.5, 11.5], angle: 45}
tokens:
  - {id: S1, owner: south, at: [14.25, 10.75]}
  - {id: N1, owner: north, at: [5.75, 5]}
  - {id: S2, owner: south, at: [4, 14.25]}
  - {id: N2, owner: north, at: [16.5, 19.25]}
  - {id: S3, owner: south, at: [18, 3.25]}
  - {id: N3, owner: north, at: [7.763, 18.843]}
