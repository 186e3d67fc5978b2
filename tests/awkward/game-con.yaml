pack: {id: con, name: A game, game: con}
formulas:
  one: {name: One, value: 1}
