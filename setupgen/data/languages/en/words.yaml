# The phrases in the code are the English ones, so nothing here needs translating.
decimal: "."
singular: [1]
contractions: {}
words: {}
