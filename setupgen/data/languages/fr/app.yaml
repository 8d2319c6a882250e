phrases:
  "{pattern} matches {n} files; name only one": "{pattern} désigne {n} fichiers ; n’en donnez qu’un"
