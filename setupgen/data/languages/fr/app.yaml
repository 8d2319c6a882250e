phrases:
  "{pattern} matches {n} files; name only one": "{pattern} désigne {n} fichiers ; n’en donnez qu’un"
  "this system does not allow that name; leave out any of < > : \" | ? *": "ce système n’accepte pas ce nom ; retirez-en les signes < > : \" | ? *"
