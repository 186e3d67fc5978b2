pack: {id: 3d6, name: A game, game: 3d6}
formulas:
  one: {name: One, value: 1}
