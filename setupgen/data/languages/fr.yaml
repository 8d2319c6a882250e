# To add a language, copy this file under its two-letter code and translate the right-hand sides.
decimal: ","
singular: [0, 1]
# Where a word of a phrase meets the first word of another phrase that is put into it.
contractions: {de le: du, de les: des, de un: d’un, de une: d’une}

# Kinds, tags, players, regions, tosses and units. Any other word is printed as it was typed.
words:
  in: po
  north: nord
  south: sud
  east: est
  west: ouest
  south-west: sud-ouest
  south-east: sud-est
  north-west: nord-ouest
  north-east: nord-est
  scenery: les décors
  sides: les côtés
  banker: banquier
  objective: objectif
  pot: pot
  fount: source
  post: poste
  fire: feu
  oracle: oracle
  relic: relique
  building: bâtiment
  ruin: ruine
  wood: bois
  hill: colline
  rock: rocher
  water: eau
  wall: mur
  hedge: haie
  crates: caisses
  field: champ
  trench: tranchée
  rubble: gravats
  swamp: marais
  bridge: pont
  road: route
  cover: couvert
  impassable: infranchissable

phrases:
  # Joining
  "{a} and {b}": "{a} et {b}"
  "{number} {unit}": "{number} {unit}"
  "{n} {noun}": "{n} {noun}"
  "{id} ({name})": "{id} ({name})"
  "{finding} ({note})": "{finding} ({note})"
  "{title}: {text}": "{title} : {text}"
  "{a}; {b}": "{a} ; {b}"
  "({x}, {y})": "({x} ; {y})"
  "{width} × {depth}": "{width} × {depth}"
  "{diameter} across": "Ø {diameter}"
  "{size} oval": "ovale de {size}"
  "size {n}": "taille {n}"

  # Things and places
  token: pion
  tokens: pions
  objective: objectif
  objectives: objectifs
  piece: décor
  pieces: décors
  piece of scenery: décor
  pieces of scenery: décors
  "“{word}” {noun}": "{noun} « {word} »"
  "a {noun}": "un {noun}"
  an objective: un objectif
  "another {noun}": "un autre {noun}"
  "every {noun}": "chaque {noun}"
  "every other {noun}": "tout autre {noun}"
  "every {noun} of another player": "tout {noun} adverse"
  "the {side} edge": "le bord {side}"
  a table edge: un bord de table
  every table edge: chaque bord de table
  the table: la table
  each player: chaque joueur
  half: moitié
  deployment zone: zone de déploiement
  midline: ligne médiane
  border between zones: limite entre les zones
  "“{name}” zone": "zone « {name} »"
  "the {zone}": "la {zone}"
  "the {player} {zone}": "la {zone} {player}"
  "their own {zone}": "sa propre {zone}"
  "the opposing {zone}": "la {zone} adverse"
  "a player’s {zone}": "la {zone} d’un joueur"
  "each player’s {zone}": "la {zone} de chaque joueur"
  "the toss for {what}": "le tirage pour {what}"
  the winner: le gagnant
  the loser: le perdant

  # Bounds
  "exactly {value}": "exactement {value}"
  "at least {value}": "au moins {value}"
  "at most {value}": "au plus {value}"
  "more than {value}": "plus de {value}"
  "{low} to {high}": "de {low} à {high}"

  # Findings
  legal: conforme
  legal so far: conforme pour l’instant
  "legal, and all the tokens fit": "conforme, et tous les pions peuvent être posés"
  "not legal: {n} fault": "non conforme : {n} erreur"
  "not legal: {n} faults": "non conforme : {n} erreurs"
  "advice: {text}": "conseil : {text}"
  "{item} is {gap} from {other}; it needs {needs}": "{item} est à {gap} de {other} ; il faut {needs}"
  "{item} is only {gap} from {other}; it needs {needs}": "{item} n’est qu’à {gap} de {other} ; il faut {needs}"
  "{item} touches {other}; it needs a gap of {needs}": "{item} touche {other} ; il faut un écart de {needs}"
  "{item} overlaps {other}; it needs a gap of {needs}": "{item} chevauche {other} ; il faut un écart de {needs}"
  "{item} goes past {other}; it needs a gap of {needs}": "{item} dépasse {other} ; il faut un écart de {needs}"
  "{item} is not wholly on the table; it goes past {edge}": "{item} n’est pas entièrement sur la table et dépasse {edge}"
  "{item} is not wholly inside {other}": "{item} n’est pas entièrement dans {other}"
  "{item} must stay out of {other}": "{item} doit rester hors de {other}"
  "{item} is not on {other}; its centre is {gap} from {nearest}": "{item} n’est pas sur {other} ; son centre est à {gap} de {nearest}"
  "{item} does not touch {other}; it is {gap} from {nearest}": "{item} n’est pas au contact de {other}, mais à {gap} de {nearest}"
  "{item} is {gap} from {nearest}; it needs {other} within {most}": "{item} est à {gap} de {nearest} ; il faut {other} à {most} ou moins"
  "{item} needs {other}, and there is none": "{item} a besoin de {other}, et il n’y en a pas"
  "{who} has {things}": "{who} a {things}"
  "{things} in {zone}": "{things} dans {zone}"
  "{things} wholly in {zone}": "{things} entièrement dans {zone}"
  "{things} at least partly in {zone}": "{things} au moins en partie dans {zone}"
  "{has}; it needs {bound}": "{has} ; il en faut {bound}"
  "{has}; each player needs {bound}": "{has} ; il en faut {bound} par joueur"
  "{items} is on the line, so it does not count": "{items} est sur la ligne et ne compte donc pas"
  "{items} are on the line, so they do not count": "{items} sont sur la ligne et ne comptent donc pas"
  "{item} was placed by {owner}, but it was {due}’s turn": "{owner} a posé {item}, mais c’était au tour de {due}"
  "{item} was placed by {owner}, but {due} starts, as {winner} won {toss}": "{owner} a posé {item}, mais c’est à {due} de commencer, car {winner} a gagné {toss}"
  "{items} has no owner, so the rule {rule} leaves it out": "{items} n’est à aucun joueur ; la règle {rule} n’en tient donc pas compte"
  "{items} have no owner, so the rule {rule} leaves them out": "{items} ne sont à aucun joueur ; la règle {rule} n’en tient donc pas compte"
  "{item} is “{stray}”, but the rule {rule} is about “{word}”; check the spelling": "{item} est « {stray} », mais la règle {rule} porte sur « {word} » ; vérifiez l’orthographe"
  "the tokens cannot all be placed: {why}; change the scenery": "impossible de poser tous les pions : {why} ; modifiez les décors"
  "the remaining tokens cannot all be placed: {why}": "impossible de poser tous les pions restants : {why}"
  "{place} can hold at most {room}, and it needs {needs}": "{place} peut accueillir au plus {room}, et il en faut {needs}"
  "{place} has room for no token, and it needs {needs}": "{place} ne peut accueillir aucun pion, et il en faut {needs}"
  "{n} more token": "{n} autre pion"
  "{n} more tokens": "{n} autres pions"
  no arrangement meets all the token rules at once: aucune disposition ne respecte toutes les règles des pions à la fois
  "no way to place all the tokens was found, and it is too close a call to rule one out; spread the scenery out, or add a piece": "aucune façon de poser tous les pions n’a été trouvée, et le cas est trop limite pour trancher ; écartez les décors, ou ajoutez-en un"

  # Rules
  "{each} is {bound} from {other}": "{each} est à {bound} de {other}"
  "{rule}, except between {a} and {b}": "{rule}, sauf entre {a} et {b}"
  "{rule}, counted by the centre": "{rule} (c’est le centre qui compte)"
  "{each} has its centre on {other}": "{each} a son centre sur {other}"
  "{each} touches {other}": "{each} est au contact de {other}"
  "{each} is within {most} of {other}": "{each} est à {most} ou moins de {other}"
  "{each} is wholly inside {other}": "{each} est entièrement dans {other}"
  "{each} stays out of {other}": "{each} reste hors de {other}"
  "{each} lies wholly on the table": "{each} est entièrement sur la table"
  "the players take turns to place {things}, starting with {who} of {toss}": "les joueurs posent les {things} à tour de rôle, en commençant par {who} de {toss}"
  everything lies wholly on the table: tout est entièrement sur la table
  the scenery leaves room for all the tokens: les décors permettent de poser tous les pions

  # The lists of what is built in
  Scenarios: Scénarios
  Layouts: Tables
  Collections: Collections
  The table: La table
  Advice: Conseils
  Assumptions: Hypothèses
  "`setupgen list NAME` explains one of them.": "`setupgen list NOM` en donne le détail."
  "it measures {size}, and positions are taken from its south-west corner": "elle mesure {size}, et les positions partent de son coin sud-ouest"
  "the players are {names}": "les joueurs sont {names}"
  "{zone} runs from {start} to {end}": "{zone} va de {start} à {end}"
  "{zone} lies between {start} and {end}": "{zone} se trouve entre {start} et {end}"
  "the objective {item}, {size}, stands at {at}": "l’objectif {item} ({size}) est en {at}"
  "each token is {size}": "chaque pion fait {size}"
  "{scenario}, seed {seed}": "{scenario}, graine {seed}"

  # The sheet
  "{size} table": "table de {size}"
  "seed {seed}": "graine {seed}"
  "page {n}": "page {n}"
  "{player}’s side": "Côté {player}"
  Scenery: Décors
  Token: Pion
  Objective: Objectif
  "{player}’s token": "Pion {player}"
  Placing: Ordre de pose
  Set-up rules: Règles de mise en place
  What to check: À vérifier
  "And {n} more.": "Et {n} de plus."
  "{player} won {toss}.": "{player} a gagné {toss}."
  The mark beside each piece shows who places it.: Le symbole à côté de chaque décor indique qui le pose.
  "Tokens, in order: {ids}.": "Pions, dans l’ordre : {ids}."
  One way to place the tokens: Une façon de poser les pions
  Where the centre of the next token may go: Où peut aller le centre du prochain pion
  "Where the centre of {player}’s next token may go": "Où peut aller le centre du prochain pion {player}"
  "Scale 1:{ratio} when printed at 100%": "Échelle 1:{ratio} (impression à 100 %)"
  "one square is {length}": "un carreau = {length}"
  too crowded to label everything: trop dense pour tout étiqueter
