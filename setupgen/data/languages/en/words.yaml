# The phrases in the code are the English ones, so nothing here needs translating.
name: English
numbers: {".": "."}
separators: {}
singular: [1]
contractions: {}
words: {}
