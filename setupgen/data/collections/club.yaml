# A club's shelf for a 48 x 36 in table. No piece is much over 8 in across.
format: 1
name: {en: A club's shelf, fr: L'étagère d'un club}
pieces:
  - {name: {en: Manor, fr: Manoir}, kind: building, size: 4, rect: [7, 5]}
  - {name: {en: Tavern, fr: Taverne}, kind: building, size: 4, polygon: [[0, 0], [6, 0], [6, 3], [3, 3], [3, 6], [0, 6]]}
  - {name: {en: Barn, fr: Grange}, kind: building, size: 4, rect: [6, 4]}
  - {name: {en: Cottage, fr: Chaumière}, kind: building, size: 4, rect: [4.5, 3.5], count: 2}
  - {name: {en: Tower, fr: Tour}, kind: building, size: 4, circle: 4}
  - {name: {en: Ruined chapel, fr: Chapelle en ruine}, kind: ruin, size: 3, polygon: [[0, 0], [6, 0], [6, 4.5], [4.25, 4.5], [4.25, 2], [1.75, 2], [1.75, 3.5], [0, 3.5]]}
  - {name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, polygon: [[0, 0], [5, 0], [5, 1.5], [1.5, 1.5], [1.5, 4], [0, 4]]}
  - {name: {en: Oak wood, fr: Bois de chênes}, kind: wood, size: 4, oval: [8, 5], count: 2}
  - {name: {en: Copse, fr: Bosquet}, kind: wood, size: 4, circle: 5, count: 2}
  - {name: {en: Hill, fr: Colline}, kind: hill, size: 2, oval: [7.5, 5.5]}
  - {name: {en: Crag, fr: Piton}, kind: rock, size: 3, polygon: [[1, 0], [4, 0], [5.5, 1.5], [4.5, 3.5], [2, 4], [0, 2.5]]}
  - {name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, polygon: [[0.5, 0], [3, 0], [4, 1.5], [2.5, 3], [0, 2]]}
  - {name: {en: Pond, fr: Étang}, kind: water, size: 1, oval: [6, 4]}
  - {name: {en: Fountain, fr: Fontaine}, kind: water, size: 2, circle: 3}
  - {name: {en: Low wall, fr: Muret}, kind: wall, size: 2, rect: [6, 1], count: 2}
  - {name: {en: Hedge, fr: Haie}, kind: hedge, size: 2, rect: [6, 1.5], count: 2}
  - {name: {en: Crates, fr: Caisses}, kind: crates, size: 2, rect: [3, 2], count: 2}
