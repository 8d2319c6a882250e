# A ghost game in progress, typed by hand. Check it with:
#   setupgen ghosts validate examples/ghosts.yaml
format: 1
players: [Ana, Ben]     # youngest first
# Each token is monster/ghost, both from 1 to 6. A dash is an empty place.
grid:
  - 2/2 6/5 4/6 1/4 3/5 3/6
  - 6/1 1/5 2/1 5/4 2/4 4/3
  - 2/5 3/3  -  5/3 3/2 4/1
  - 2/3 6/6 6/3 1/1 4/5 2/6
  - 1/6 5/5 3/4 1/3  -  6/4
  - 1/2 4/4 5/1  -  5/2 6/2
boards:
  Ana: [3/1, 5/6]
  Ben: [4/2]
