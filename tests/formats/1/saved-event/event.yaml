format: 1
tables: [Oak, {}]
rounds: [blitz-jin-posts, blitz-fire]
scenery: club.csv
scenery_stays: true
