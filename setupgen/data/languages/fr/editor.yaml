phrases:
  "{collection} has no more of this piece": "{collection} n’a plus d’exemplaire de ce décor"
  "the tray has no such piece": "ce décor n’est pas dans la réserve"
  "that was too long ago; please ask again": "c’était il y a trop longtemps ; refaites votre demande"
  "inches": "pouces"
  "centimetres": "centimètres"
  "millimetres": "millimètres"
