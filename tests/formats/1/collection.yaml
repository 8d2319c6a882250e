format: 1
units: in   # the unit of bare numbers: in, cm or mm

pieces:
  - {name: Manor, kind: building, size: 4, rect: [7, 5]}
  - {name: Cottage, kind: building, size: 4, rect: [4.5, 3.5], count: 2}
  - {name: Ruin, kind: ruin, size: 3, polygon: [[0, 0], [5, 0], [5, 1.5], [1.5, 1.5], [1.5, 4], [0, 4]]}
  - {name: Wood, kind: wood, size: 4, tags: [cover], oval: [7, 4.5], count: 2}
  - {name: Pond, kind: water, size: 1, circle: 4}
  - {name: Low wall, kind: wall, size: 2, rect: [15 cm, 2 cm], count: 3}
