# Small scenery for a 24 x 24 in table. Each piece is about the size of a playing card.
format: 1
name: {en: Card-sized scenery, fr: Décors au format carte}
pieces:
  - {name: {en: Hut, fr: Cabane}, kind: building, size: 3, rect: [3.5, 2.5], count: 2}
  - {name: {en: Shrine, fr: Oratoire}, kind: building, size: 4, rect: [2.5, 2.5], count: 2}
  - {name: {en: Ruined corner, fr: Angle en ruine}, kind: ruin, size: 3, polygon: [[0, 0], [3.5, 0], [3.5, 1], [1, 1], [1, 2.5], [0, 2.5]], count: 2}
  - {name: {en: Thicket, fr: Fourré}, kind: wood, size: 3, oval: [3.5, 2.5], count: 2}
  - {name: {en: Boulders, fr: Rochers}, kind: rock, size: 2, polygon: [[0.5, 0], [2.5, 0], [3.5, 1.25], [2.25, 2.5], [0, 1.75]], count: 2}
  - {name: {en: Well, fr: Puits}, kind: water, size: 2, circle: 2.5, count: 2}
  - {name: {en: Low wall, fr: Muret}, kind: wall, size: 2, rect: [3.5, 1], count: 2}
  - {name: {en: Crates, fr: Caisses}, kind: crates, size: 2, rect: [3, 2], count: 2}
