pack: {id: class, name: A game, game: class}
formulas:
  one: {name: One, value: 1}
