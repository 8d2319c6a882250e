format: 1
scenario: blitz-jin-posts
name: {en: The Hamlet, fr: Le hameau}
tosses: {scenery: south}
scenery:
  - {id: A, name: {en: Shrine, fr: Oratoire}, kind: building, size: 4, owner: south, rect: [2.5, 2.5], at: [19, 18.5], angle: 180}
  - {id: B, name: {en: Shrine, fr: Oratoire}, kind: building, size: 4, owner: north, rect: [2.5, 2.5], at: [16, 6.5], angle: 270}
  - {id: C, name: {en: Hut, fr: Cabane}, kind: building, size: 3, owner: south, rect: [3.5, 2.5], at: [11, 19], angle: 180}
  - {id: D, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: north, rect: [3, 2], at: [3, 20], angle: 0}
  - {id: E, name: {en: Crates, fr: Caisses}, kind: crates, size: 2, owner: south, rect: [3, 2], at: [22.068, 2.949], angle: 90}
  - {id: F, name: {en: Hut, fr: Cabane}, kind: building, size: 3, owner: north, rect: [3.5, 2.5], at: [7, 6], angle: 0}
tokens:
  - {id: N1, owner: north, at: [5.038, 19.813]}
  - {id: S1, owner: south, at: [8.544, 4.237]}
  - {id: N2, owner: north, at: [20.75, 1]}
  - {id: S2, owner: south, at: [13.288, 18.206]}
  - {id: N3, owner: north, at: [16.74, 8.288]}
  - {id: S3, owner: south, at: [19.217, 16.737]}
