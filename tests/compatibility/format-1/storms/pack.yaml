pack: {id: storms, name: Storms, game: skyreach}

clouds:
  anvil: {name: Anvil, brings: winds/gale}

patches:
  skyreach/fittings/plating:
    set: {cost: 5}
