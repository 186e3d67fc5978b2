pack: {id: get, name: A game, game: get}
formulas:
  one: {name: One, value: 1}
