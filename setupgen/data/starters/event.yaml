# An event. Print all of it with:  setupgen pack THIS-FILE -o pack.pdf
# The tables are kept in a folder beside this file, so that they stay as they were printed.
format: 1
name: My event
seed: 1                 # change it to deal every table again

tables: 4               # or a list, in which a table may have its own scenery or a fixed layout:
# tables:
#   - {name: By the window}
#   - {name: Guest table, scenery: guest.csv}
#   - {layout: crossroads}

# scenery: club.csv     # your club's collection, shared out so that no piece is on two tables
pieces: 8               # on each table

rounds: [vault-rental, clover-fields, pots-of-gold]   # one scenario for each: see setupgen list
scenery_stays: true     # one arrangement for the whole day
# may_move: 2           # but this many pieces of a table may move between rounds
tokens: false           # the players place the tokens; true puts them on the sheets
balance: false          # true evens out each table for the two sides
symmetric: false        # true makes each table the same after a half turn
# url: https://example.org/guide.html   # where you will put the guide, for a QR code on each table's sheet

# On the day:
# lost: [{table: 4, piece: Tent}]   # that table gets a substitute
# closed: [3]           # these tables, by number or name, are not used and give their pieces back
# played: 1             # this many rounds are over, and never change
