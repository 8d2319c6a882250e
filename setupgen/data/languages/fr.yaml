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
  "part": "élément"
  "parts": "éléments"
  "part of a piece": "élément de décor"
  "parts of pieces": "éléments de décor"
  "sight-blocking piece": "décor bloquant la vue"
  "sight-blocking pieces": "décors bloquant la vue"
  "a part of {piece}": "un élément de {piece}"
  "{length} high": "hauteur {length}"
  "flat": "plat"
  "{n} part": "{n} élément"
  "{n} parts": "{n} éléments"
  "mirrored": "en miroir"
  "{size} L": "L de {size}"
  "{size} U": "U de {size}"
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
  "{item} is not on the table; its centre is past {edge}": "{item} n’est pas sur la table ; son centre dépasse {edge}"
  "{has}, which is {share} of {total}": "{has}, soit {share} de {total}"
  "{things} cover {share} of {where}": "les {things} couvrent {share} de {where}"
  "{item} overlaps {other}; they may only touch": "{item} chevauche {other} ; ils peuvent seulement se toucher"
  "{item} overlaps {other}": "{item} chevauche {other}"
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
  "no way to place all the tokens was found, though one may exist; give them more room, or list them in the layout": "aucune façon de poser tous les pions n’a été trouvée, même s’il en existe peut-être une ; donnez-leur plus de place, ou indiquez leurs positions"

  # Rules
  "{each} may hang over an edge, but has its centre on the table": "{each} peut dépasser d’un bord, mais a son centre sur la table"
  "the players take turns to place {things}, starting with {who}": "les joueurs posent les {things} à tour de rôle, en commençant par {who}"
  "the number of {things} is {bound} of the number of {total}": "les {things} représentent {bound} des {total}"
  "{rule}, for each player": "{rule}, pour chaque joueur"
  "{each} has {things} on it or against it": "{each} a {things} sur lui ou contre lui"
  "{zone}, taken together": "{zone}, au total"
  "{each} may touch {other}, but not overlap it": "{each} peut toucher {other}, mais sans chevauchement"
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
  "{zone}, less {size} at {at}": "{zone}, moins {size} en {at}"
  "a piece blocks sight from size {n} or, if it has no size, from a height of {height}": "un décor bloque la vue à partir de la taille {n} ou, s’il n’a pas de taille, d’une hauteur de {height}"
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
  "{zone} is {shape} centred on {at}": "{zone} est {shape} centré sur {at}"
  "a circle {size}": "un cercle {size}"
  "{zone} lies between {start} and {end}": "{zone} se trouve entre {start} et {end}"
  "the objective {item}, {size}, stands at {at}": "l’objectif {item} ({size}) est en {at}"
  "each token is {size}": "chaque pion fait {size}"
  "{scenario}, seed {seed}": "{scenario}, graine {seed}"

  # Collections as they were read
  "{n} piece": "{n} décor"
  "{n} pieces": "{n} décors"
  "{length} thick": "épaisseur {length}"
  "outline of {n} points": "contour de {n} points"
  "tags: {tags}": "étiquettes : {tags}"
  "colour: {colour}": "couleur : {colour}"
  "box: {box}": "rangement : {box}"
  "Column not used: {names}": "Colonne non utilisée : {names}"
  "Columns not used: {names}": "Colonnes non utilisées : {names}"

  # The sheet
  "{size} table": "table de {size}"
  "seed {seed}": "graine {seed}"
  "page {n}": "page {n}"
  "{player}’s side": "Côté {player}"
  Scenery: Décors
  Piece: Décor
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

  # Moves
  "take {item} away": "retirez {item}"
  "add {item}: put its centre {where}": "ajoutez {item} : placez son centre {where}"
  "the table is legal, so nothing moves": "la table est conforme, rien ne bouge"
  "{x} from the west edge and {y} from the south edge": "à {x} du bord ouest et à {y} du bord sud"
  "add {item}, as there are too few {things}: put its centre {where}": "ajoutez {item}, car il manque des {things} : placez son centre {where}"
  "{ids} goes with it": "{ids} le suit"
  "{ids} go with it": "{ids} le suivent"
  "{length} east": "de {length} vers l’est"
  "{length} west": "de {length} vers l’ouest"
  "{length} north": "de {length} vers le nord"
  "{length} south": "de {length} vers le sud"
  "move {item} {way}": "déplacez {item} {way}"
  "turn {item} {degrees}° counter-clockwise": "tournez {item} de {degrees}° dans le sens antihoraire"
  "turn {item} {degrees}° clockwise": "tournez {item} de {degrees}° dans le sens horaire"
  "{where}, turned {degrees}° counter-clockwise": "{where}, tourné de {degrees}° dans le sens antihoraire"
  "take {item} away: there are too many {things}": "retirez {item} : il y a trop de {things}"
  "give {item} to {player}": "attribuez {item} à {player}"
  "place the {things} in this order: {ids}": "posez les {things} dans cet ordre : {ids}"

  # Measurements
  "Zones": "Zones"
  "{zone} is {depth} deep, along {edge}": "{zone} fait {depth} de profondeur, le long de {edge}"
  ", shaped as on the map": ", selon la forme du plan"
  "on {piece}": "sur {piece}"
  "against {piece}": "contre {piece}"
  "Some gaps are too tight for round numbers. Measure those with care.": "Certains écarts sont trop justes pour des chiffres ronds. Mesurez-les avec soin."
  "{way} end": "extrémité {way}"
  "{way} corner": "coin {way}"
  "lengthwise west–east": "longueur d’ouest en est"
  "lengthwise south–north": "longueur du sud au nord"
  "centre": "centre"
  "turned as on the map": "orienté comme sur le plan"
  "{length} from {side}": "{length} du bord {side}"
  "What": "Élément"
  "Point": "Repère"
  "West or east": "Ouest ou est"
  "South or north": "Sud ou nord"
  "Then": "Ensuite"
  "distances run from the table’s edges, in placing order": "les distances partent des bords de table, dans l’ordre de pose"
  "“{mark}” is {length} from {edge}.": "« {mark} » : à {length} de {edge}."
  "Round things are measured to the centre.": "Ce qui est rond se mesure au centre."
  "Front of a piece": "Avant du décor"

  # Events
  "round {rounds}": "ronde {rounds}"
  "rounds {rounds}": "rondes {rounds}"
  "{rounds} is new": "la {rounds} est nouvelle"
  "{rounds} are new": "les {rounds} sont nouvelles"
  "it is dealt again, as was asked": "elle est tirée de nouveau, comme demandé"
  "its edited files are replaced, as was asked": "ses fichiers modifiés sont remplacés, comme demandé"
  "it is dealt again, as a run that was stopped had asked": "elle est tirée à nouveau, comme demandé avant l’interruption"
  "it is open again": "elle est rouverte"
  "it is new": "elle est nouvelle"
  "it is dealt again, as the seed is new": "elle est tirée de nouveau, car le numéro de tirage a changé"
  "round {n} has other rules": "la ronde {n} a d’autres règles"
  "it follows {file}": "elle suit {file}"
  "its scenery must stay the same in every round": "ses décors doivent rester les mêmes à chaque ronde"
  "it must be symmetric": "elle doit être symétrique"
  "the collection has new details for its pieces": "la collection donne de nouveaux détails sur ses décors"
  "{piece} is no longer free in the collection": "{piece} n’est plus disponible dans la collection"
  "it must have {n} pieces": "elle doit avoir {n} décors"
  "it was not balanced": "elle n’était pas équilibrée"
  "in round {n}, {fault}": "à la ronde {n}, {fault}"
  "{piece} is taken away": "{piece} est retiré"
  "{piece} is added": "{piece} est ajouté"
  "{piece} takes the place of {other}": "{piece} remplace {other}"
  "{ids} moves": "{ids} change de place"
  "{ids} move": "{ids} changent de place"
  "tokens are placed again": "des pions sont replacés"
  "the tokens are left to the players": "les pions sont laissés aux joueurs"
  "it has a new name": "elle change de nom"
  "Build each table once, from its sheet. Each round’s page has the objectives and the zones for all.": "Montez chaque table une seule fois, d’après sa fiche. La page de chaque ronde donne les objectifs et les zones pour toutes."
  "The players place the tokens.": "Les joueurs posent eux-mêmes les pions."
  "In no box": "Hors caisse"
  "for every table": "pour toutes les tables"
  "No page has changed": "Aucune page n’a changé"
  "Event": "Tournoi"
  "{n} table": "{n} table"
  "{n} tables": "{n} tables"
  "{n} round": "{n} ronde"
  "{n} rounds": "{n} rondes"
  "Each table has a set-up sheet for each round, then a map for its players.": "Pour chaque ronde, chaque table a une fiche de mise en place, puis un plan pour ses joueurs."
  "p. {n}": "p. {n}"
  "Overview": "Vue d’ensemble"
  "The scenery stays all day: only the objectives and the tokens move.": "Les décors restent en place toute la journée : seuls les objectifs et les pions changent."
  "A table with an imbalance of {most} or less is balanced.": "Une table est équilibrée quand son déséquilibre ne dépasse pas {most}."
  "Packing lists": "Matériel à prévoir"
  "{n} of them is not from the club’s collection.": "{n} d’entre eux ne vient pas de la collection du club."
  "{n} of them are not from the club’s collection.": "{n} d’entre eux ne viennent pas de la collection du club."
  "The club’s total": "Total du club"
  "Left on the shelf": "Reste sur l’étagère"
  "imbalance {value}": "déséquilibre {value}"
  "Not from the club’s collection": "Hors collection du club"
  "Total": "Total"
  "Round {n}": "Ronde {n}"
  "Players’ map": "Plan des joueurs"
  "page {n} of {total}": "page {n} sur {total}"
  "Table {n}": "Table {n}"

  # Fairness
  "Moved from the dashed outline": "Déplacé depuis le contour en pointillé"
  "Imbalance {value}, but the table may not be balanced, as {why}.": "Déséquilibre de {value}, mais la table n’est peut-être pas équilibrée, car {why}."
  "sight leaves out {items}: give every piece a size or a height": "la vue ne tient pas compte de {items} : donnez à chaque décor une taille ou une hauteur"
  "nobody can reach {items}: leave a way, or tag a piece passable": "personne ne peut atteindre {items} : laissez un passage, ou donnez à un décor l’étiquette passable"
  "the objectives move a {die}-sided die plus {bonus} each round": "à chaque tour, les objectifs avancent d’un dé à {die} faces plus {bonus}"
  "Solid lines go to the objectives, and dashed ones to the tokens’ scenery.": "Les traits pleins mènent aux objectifs, les pointillés aux décors des pions."
  "How fair is this table?": "Cette table est-elle équitable ?"
  "The darker the ground, the more often a banker ends a move there.": "Plus le sol est foncé, plus un banquier s’y arrête souvent."
  "The darker the ground, the less of their deployment zone sees it.": "Plus le sol est foncé, moins il est visible de sa zone de déploiement."
  "What {player} sees": "Ce que voit {player}"
  "warning: {text}": "attention : {text}"
  "Walks": "Trajets"
  "Bankers": "Banquiers"
  "These are geometric guides, not win rates.": "Ce sont des repères géométriques, pas des taux de victoire."
  "{value}%": "{value} %"
  "Imbalance {value}: the widest gap is in “{measure}”, and it favours {player}.": "Déséquilibre de {value} : le plus grand écart, « {measure} », avantage {player}."
  "Cover": "Couvert"
  "the area of scenery in their half": "la surface des décors dans sa moitié"
  "Approach": "Approche"
  "the mean walk from their deployment zone to an objective": "le trajet moyen de sa zone de déploiement à un objectif"
  "Components": "Composants"
  "the mean walk to the scenery under their tokens": "le trajet moyen jusqu’aux décors de ses pions"
  "Sight": "Vue"
  "how much of the opposing half they see from their deployment zone": "la part de la moitié adverse visible de sa zone de déploiement"
  "how often a banker stands in their half": "la part du temps que les banquiers passent dans sa moitié"
  "No measure applies: they need the regions “half” or “deployment”, by player.": "Aucune mesure ne s’applique : il faut les régions « half » ou « deployment », par joueur."
  "Imbalance {value}: the table is balanced.": "Déséquilibre de {value} : la table est équilibrée."
  "no way": "sans accès"
  "{area} {unit}²": "{area} {unit}²"
  "{items} has no size class, so it blocks no view": "{items} n’a pas de taille et ne bloque donc pas la vue"
  "{items} have no size class, so they block no view": "{items} n’ont pas de taille et ne bloquent donc pas la vue"
  "{player} cannot reach {item}": "{player} ne peut pas atteindre {item}"
  "Gap": "Écart"

  # The play aid
  "Markers and gauges": "Pions et jauges"
  "Scenery footprints": "Gabarits des décors"
  "Print two-sided at 100%, flipping on the long edge.": "Imprimez en recto verso à 100 %, retournement sur le bord long."
  "Print two-sided at 100%, flipping on the short edge.": "Imprimez en recto verso à 100 %, retournement sur le bord court."
  "After each round, show all that each banker holds. Whoever gave him more scores 1 VP. Then hide it again.": "Après chaque tour, montrez tout ce que détient chaque banquier. Celui qui lui a donné le plus marque 1 PV. Puis cachez le tout."
  "Finish a round on 6 VP or more to win. Nobody can score more than 8 VP.": "Pour gagner, terminez un tour avec au moins 6 PV. Personne ne peut dépasser 8 PV."
  "It is a draw if both players reach 6 VP, if time runs out first, or if a player has no figure left.": "La partie est nulle si les deux joueurs atteignent 6 PV, si le temps s’achève avant, ou si un camp a perdu toutes ses figurines."
  "An unofficial summary of a scenario for Alkemy": "Résumé non officiel d’un scénario pour Alkemy"
  "Daomings": "Daomings"
  "Use card, or paper thick enough to hide the values.": "Prenez du bristol, ou un papier assez épais pour cacher les valeurs."
  "1. The bankers and the scenery": "1. Les banquiers et les éléments de décor"
  "2. The component tokens": "2. Les pions de composants"
  "3. Deployment": "3. Le déploiement"
  "The bankers’ move": "Le déplacement des banquiers"
  "Victory": "La victoire"
  "VP this round": "PV du tour"
  "Total VP": "Total des PV"
  "Under each banker, write what each player has given him since the game began.": "Sous chaque banquier, notez ce que chaque joueur lui a donné en tout."
  "Stand the bankers where the map shows them. They are size 2.": "Installez les banquiers aux endroits indiqués sur le plan. Ils sont de taille 2."
  "If the tokens cannot all be placed, change the scenery.": "S’il est impossible de poser tous les pions, changez les décors."
  "Take turns to deploy the figures of one card. Whoever has more cards starts; with as many, make an opposed Mind roll.": "Chacun son tour, déployez une carte entière. Le camp qui a le plus de cartes commence ; à égalité, faites un jet d’Esprit en opposition."
  "Secretly share your 12 daomings among your figures: two 5s, four 3s and six 1s. Your opponent may ask how many a figure carries, but not their values.": "Répartissez en secret vos 12 daomings entre vos figurines : deux 5, quatre 3 et six 1. L’adversaire peut demander combien une figurine en porte, mais pas leur valeur."
  "From round 2, before initiative, roll a white die for each banker. He walks that many inches plus {bonus}, the way that the symbol points.": "Dès le tour 2, avant l’initiative, lancez un dé blanc par banquier. Il avance d’autant de pouces, plus {bonus}, du côté qu’indique le symbole."
  "Scenery stops him, and so does the table’s edge. If he starts against scenery, he follows its outline in that direction.": "Un décor l’arrête, tout comme le bord de table. S’il part contre un décor, il en suit le contour dans cette direction."
  "Figures do not stop him. If he would end on a base, put him just before it or just past it.": "Les figurines ne l’arrêtent pas. S’il devait finir sur un socle, posez-le juste devant ou juste derrière."
  "From round 2, a figure that ends an action within {inch} of a banker may hand him one daoming, face down.": "Dès le tour 2, une figurine qui termine une action à {inch} ou moins d’un banquier peut lui remettre un daoming, face cachée."
  "A figure that dies drops its daomings, face down, where it stood.": "Une figurine tuée laisse ses daomings sur place, face cachée."
  "A figure within {inch} may pick them up for 1 action point. It cannot hand any over at the end of that action.": "À {inch} ou moins, une figurine les ramasse pour 1 PA. Elle ne peut en remettre aucun à la fin de cette même action."
  "Score sheet": "Feuille de score"
  "Round": "Tour"

  # The ghost game
  "The ghost game": "Le jeu des fantômes"
  "An unofficial aid for the game by Luca Borsa and Luca Bellini": "Aide non officielle pour le jeu de Luca Borsa et Luca Bellini"
  "{n} players": "{n} joueurs"
  "spread deal": "tirage dispersé"
  "Player {n}": "Joueur {n}"
  "Spiky": "Piquant"
  "Square": "Carré"
  "Pointy": "Pointu"
  "Octopus": "Poulpe"
  "Bat": "Vampire"
  "Worm": "Chenille"
  "Top hat": "Chapeau"
  "Crown": "Couronne"
  "Rabbit": "Lapin"
  "Comet": "Comète"
  "Umbrella": "Parapluie"
  "Boo": "Bouh"
  "The youngest starts, and play goes clockwise. Each player takes a board.": "Le plus jeune commence, puis on tourne vers la gauche. Une planche chacun."
  "Answer key: hide it from the players": "Solution : à cacher aux joueurs"
  "Back of the boards": "Dos des planches"
  "Left plain for two-sided printing": "Laissé vide pour l’impression recto verso"
  "The tokens": "Les jetons"
  "Use card, or paper thick enough to hide the ghosts.": "Prenez du bristol, ou un papier assez épais pour cacher les fantômes."
  "Keep this side up. Cut off one row at a time, then cut it into tokens and lay them down in the same order. The game is then set up, and nobody has seen a ghost.": "Gardez cette face visible. Détachez une rangée à la fois, découpez ses jetons et posez-les dans le même ordre. Le jeu est prêt, et personne n’a vu de fantôme."
  "The boards and the die": "Les planches et le dé"
  "Cut along the solid lines": "Découpez le long des traits pleins"
  "Fold along the dashes, and glue the grey tabs inside the die.": "Pliez sur les pointillés, et collez les languettes grises à l’intérieur du dé."
  "Tries at stealing": "Essais de vol"
  "How to win": "Pour gagner"
  "Before you start": "Avant de commencer"
  "Your turn: roll the die, then take or steal": "À ton tour : lance le dé, puis prends ou vole"
  "Be the first to have six different ghosts on your board.": "Réunis six fantômes différents sur ta planche avant les autres."
  "Two to four can play. Give everyone a board.": "On joue de deux à quatre. Il faut une planche par personne."
  "Lay the 36 tokens out in six rows of six, with the monsters showing.": "Étalez les 36 jetons en six rangées de six, côté monstre."
  "The youngest starts. After that, go round to the left.": "Honneur au plus jeune ! Ensuite, on tourne vers la gauche."
  "Take: pick a token from the middle that shows the monster you rolled, and turn it over for all to see. A new ghost goes on the first free slot of your board, from the left. If you have that ghost already, turn the token back and leave it in its place. Try to remember it!": "Prendre : choisis au milieu un jeton qui montre le monstre du dé, et retourne-le devant tout le monde. Un nouveau fantôme va sur la première case vide de ta planche, en partant de la gauche. Si tu l’as déjà, recache-le et laisse-le à sa place. Tâche de t’en souvenir !"
  "Steal: point to a ghost that you lack on someone else’s board, and turn it over. If it hides the monster you rolled, it goes on your first free slot. If not, it stays where it was.": "Voler : désigne chez un autre joueur un fantôme qui te manque, et retourne-le. S’il cache le monstre du dé, il va sur ta première case vide. Sinon, il reste où il était."
  "You have two tries at stealing in the whole game. A miss uses one up too.": "Tu as droit à deux essais de vol pour toute la partie. Un essai raté compte aussi."
  "Is your monster gone from the middle? Then try to steal, or pass.": "Ton monstre a disparu du milieu ? Alors essaie de voler, ou passe."
  "monster {monster} with ghost {ghost}": "le monstre {monster} avec le fantôme {ghost}"
  "the game is for 2 to 4 players, not {n}": "le jeu se joue de 2 à 4, pas à {n}"
  "there are more boards than players": "il y a plus de planches que de joueurs"
  "the grid has {n} row; it needs 6": "la grille a {n} rangée ; il en faut 6"
  "the grid has {n} rows; it needs 6": "la grille a {n} rangées ; il en faut 6"
  "row {row} has {n} place; it needs 6": "la rangée {row} a {n} case ; il en faut 6"
  "row {row} has {n} places; it needs 6": "la rangée {row} a {n} cases ; il en faut 6"
  "{token} is missing": "il manque {token}"
  "{player}’s board has {n} slots; it needs 6": "{player} a une planche de {n} cases ; il en faut 6"
  "in row {row}, column {column}": "rangée {row}, colonne {column}"
  "{player}’s board has ghost {ghost} twice": "{player} a deux fois le fantôme {ghost} sur sa planche"
  "{a} and {b} share a monster or a ghost, which a spread deal never does": "{a} et {b} ont le même monstre ou le même fantôme, ce qu’un tirage dispersé exclut"
  "on {player}’s board": "chez {player}"
  "{token} is there twice: {a} and {b}": "{token} apparaît deux fois : {a} et {b}"
  "there is no {token}; both are numbered 1 to 6": "{token} n’existe pas ; les numéros vont de 1 à 6"
  "the game is over": "la partie est finie"
  "the die shows a monster from 1 to 6": "le dé montre un monstre de 1 à 6"
  "you may pass only when that monster is gone from the middle": "on ne passe que si ce monstre a disparu du milieu"
  "there is no token there": "il n’y a pas de jeton à cet endroit"
  "{place} shows {monster}, but the die shows {roll}": "{place} montre {monster}, mais le dé montre {roll}"
  "you have no tries at stealing left": "tu n’as plus d’essai de vol"
  "you can steal only from another player": "on ne vole qu’un autre joueur"
  "there is no such player": "ce joueur n’existe pas"
  "you have that ghost already": "tu as déjà ce fantôme"
  "Type a place to take its token (B3), a player’s number and a slot to steal (2 1), p to pass or q to stop.": "Tape une case pour prendre son jeton (B3), le numéro d’un joueur et d’une case pour voler (2 1), p pour passer ou q pour quitter."
  "steals {ghost} from {player}": "vole {ghost} à {player}"
  "tries to steal {ghost} from {player}, but it hides {monster}": "tente de voler {ghost} à {player}, mais il cache {monster}"
  "{player} rolls {monster}": "{player} obtient {monster}"
  "passes": "passe"
  "{place} hides {ghost}, a new ghost": "{place} cache {ghost}, un nouveau fantôme"
  "{place} hides {ghost}, which goes back": "{place} cache {ghost}, qui reste au milieu"
  "{n} try at stealing": "{n} essai de vol"
  "{n} tries at stealing": "{n} essais de vol"
  "{player} wins!": "{player} a gagné !"
  "{n} game": "{n} partie"
  "{n} games": "{n} parties"
  "{facts}. Ranges are 95% confidence intervals.": "{facts}. Les fourchettes sont des intervalles de confiance à 95 %."
  "A game lasts {value} turns on average ({low} to {high}).": "Une partie dure {value} tours en moyenne ({low} à {high})."
  "{player} wins {value}% ({low} to {high}).": "{player} gagne {value} % des parties ({low} à {high})."

  # Sections
  "{piece} is laid again: {names}": "{piece} change de composition : {names}"
  "joins: {word}": "raccord : {word}"
  "in order: {names}": "dans l’ordre : {names}"
  "the rule {rule} is broken more than {n} times; the rest are not listed": "la règle {rule} est enfreinte plus de {n} fois ; le reste n’est pas listé"
  "sight is not measured for pieces with no size or height: add those": "la vue n’est pas mesurée pour les décors sans taille ni hauteur : ajoutez-les"
  "nobody can reach an objective: leave a way to it": "personne ne peut atteindre un objectif : laissez-y un passage"
  "A table with a ? may not be balanced, as {why}.": "Une table marquée d’un ? n’est peut-être pas équilibrée, car {why}."
  "This table may not be balanced, as {why}.": "Cette table n’est peut-être pas équilibrée, car {why}."
  "Set the dot first, then turn the piece to set the diamond.": "Placez d’abord le point, puis faites pivoter le décor pour placer le losange."
  "more tape lines are on the detail pages": "les autres cotes sont sur les pages de détail"
  "page {n}: detail, with its tape lines": "page {n} : détail, avec ses cotes"
  "{length} deep": "sur {length}"
  "{where}; take away {cut}": "{where} ; en retirer {cut}"
  "a circle {size}, centred at {place}": "un cercle de {size}, centre à {place}"
  "a shape that is off the table": "une forme hors de la table"
  "the shape with corners at {places}": "la forme dont les coins sont à {places}"
  "the ground {west} to {east} from the west edge, and {south} to {north} from the south edge{shaped}": "de {west} à {east} du bord ouest, et de {south} à {north} du bord sud{shaped}"
  "for {n} table": "pour {n} table"
  "for {n} tables": "pour {n} tables"
  "Daomings, markers and gauges": "Daomings, marqueurs et réglettes"
  "print at 100%, and check a gauge with a ruler": "imprimez à 100 % et vérifiez une réglette avec une règle"
  "Set {letter}: {title}": "Jeu {letter} – {title}"
  "Print one-sided at 100%. Cut out the three strips along their outer lines.": "Imprimez en recto seul, à 100 %. Découpez le contour des trois bandes."
  "Fold each strip along the dashes, pictures outward, and glue it shut.": "Pliez chaque bande sur les pointillés, dessins dehors, et collez-la."
  "When it is dry, cut it into six tokens. Thin paper needs card glued inside.": "Une fois sèche, coupez-la en six jetons. Papier fin : glissez-y du carton."
  "Whoever makes the tokens sees the ghosts, so mix them before you play.": "En les fabriquant, on voit les fantômes : mélangez les jetons avant de jouer."
