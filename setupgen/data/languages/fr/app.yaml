phrases:
  "{pattern} matches {n} files; name only one": "{pattern} désigne {n} fichiers ; n’en donnez qu’un"
  "this system does not allow that name; leave out any of < > : \" | ? *": "ce système n’accepte pas ce nom ; retirez-en les signes < > : \" | ? *"
  "The editor opens in your browser. Keep this window open, and close it to stop.": "L’éditeur s’ouvre dans votre navigateur. Laissez cette fenêtre ouverte, et fermez-la pour arrêter."
  "New tables are saved in {folder}": "Les nouvelles tables sont enregistrées dans {folder}"
  "Press any key to close this window.": "Appuyez sur une touche pour fermer cette fenêtre."
  "these files cannot be opened together; drop events alone, or else one table, one list of scenery and one scenario at most": "ces fichiers ne peuvent pas être ouverts ensemble ; déposez soit des tournois seuls, soit au plus une table, une liste de décors et un scénario"
