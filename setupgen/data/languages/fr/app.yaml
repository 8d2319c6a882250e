phrases:
  "{pattern} matches {n} files; name only one": "{pattern} désigne {n} fichiers ; n’en donnez qu’un"
  "this system does not allow that name; leave out any of < > : \" | ? *": "ce système n’accepte pas ce nom ; retirez-en les signes < > : \" | ? *"
  "Press any key to close this window.": "Appuyez sur une touche pour fermer cette fenêtre."
  "these files cannot be opened together; drop events alone, or else one table, one list of scenery and one scenario at most": "ces fichiers ne peuvent pas être ouverts ensemble ; déposez soit des tournois seuls, soit au plus une table, une liste de décors et un scénario"
  "The editor opens in your browser, at the address above. New tables are saved in {folder}": "L’éditeur s’ouvre dans votre navigateur, à l’adresse ci-dessus. Les nouvelles tables sont enregistrées dans {folder}"
  "Keep this window open while you work. To stop setupgen, close it.": "Laissez cette fenêtre ouverte pendant que vous travaillez. Pour arrêter setupgen, fermez-la."
  "several sheets hold pieces; start setupgen with no file, and load this one from the Pieces tab, which asks for a sheet": "plusieurs feuilles contiennent des décors ; lancez setupgen sans fichier, et chargez celui-ci depuis l’onglet Décors, qui vous fera choisir"
