format: 1
scenario: vault-rental
name: {en: Sample, fr: Exemple}
seed: 7
tosses: {scenery: north, sides: south}
scenery:
  - {id: A, name: Manor, kind: building, tags: [cover], size: 4, owner: north, rect: [6, 4], at: [10, 9], angle: 15, locked: true}
  - {id: B, circle: 5, at: [30, 27], angle: 0}
  - {id: C, oval: [6, 3.5], at: [20, 27.5], angle: 0}
  - {id: D, polygon: [[37, 5], [43, 5], [43, 11], [40, 8]], at: [40, 8], angle: 0}
tokens:
  - {id: N1, owner: north, at: [10, 9]}
objectives:
  - {id: banker-1, at: [11, 18], angle: 0}
