format: 1
scenario: scenario.yaml
seed: 1
scenery:
  - {id: A, name: Wall, kind: wall, tags: [restricted], rect: [4, 0.75], at: [30.5, 34.5], angle: 15}
  - {id: B, name: House, kind: building, tags: [restricted], rect: [6, 4], at: [40, 30], angle: 330}
  - {id: C, name: Hill, kind: hill, oval: [8, 6], at: [28.5, 20.5], angle: 0}
  - {id: D, name: Trench, kind: trench, rect: [5, 3], at: [19, 33], angle: 120}
  - {id: E, name: Wall, kind: wall, tags: [restricted], rect: [4, 0.75], at: [3.5, 9], angle: 30}
  - {id: F, name: House, kind: building, tags: [restricted], rect: [6, 4], at: [8, 29.5], angle: 210}
  - {id: G, name: Forest, kind: wood, oval: [7, 5], at: [12, 13], angle: 210}
