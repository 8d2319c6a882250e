# A Blitz tournament for 12 players. Print it with:
#   setupgen pack examples/event.yaml -o pack.pdf
format: 1
name: Winter Blitz
seed: 12
tables: 6
scenery: club.csv       # beside this file. No piece is on two tables
pieces: 6               # on each table
rounds: [blitz-jin-posts, blitz-fire, blitz-oracles]
scenery_stays: true     # between rounds, the objectives and the tokens move
may_move: 2             # and so may two pieces of each table
balance: true
