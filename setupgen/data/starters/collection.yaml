# The scenery that you own. Use it with:  setupgen generate --scenery THIS-FILE
format: 1
units: in   # the unit of bare numbers: in, cm or mm

# Measure the ground that each piece covers. Only the shape is needed:
#   rect: [width, depth]    circle: diameter    oval: [width, depth]    polygon: [[x, y], ...]
#   l_shape: [width, depth, thickness]    u_shape: [width, depth, thickness]
# "kind" is any word, and picks the colour on the map. "count" is how many you have.
# Give a "height", or a "size": the height class, from 0 for flat to 10. "parts" stand on a base.
pieces:
  - {name: Manor, kind: building, size: 4, rect: [7, 5]}
  - {name: Cottage, kind: building, size: 4, rect: [4.5, 3.5], count: 2}
  - {name: Ruin, kind: ruin, rect: [6, 5], parts: [{kind: wall, l_shape: [5, 4, 0.5], height: 3}]}
  - {name: Wood, kind: wood, size: 4, tags: [cover], oval: [7, 4.5], count: 2}
  - {name: Pond, kind: water, size: 1, circle: 4}
  - {name: Low wall, kind: wall, size: 2, rect: [15 cm, 2 cm], count: 3}
