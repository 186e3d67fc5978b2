pack: {id: house, name: House Rules, game: skyreach, requires: [storms]}

clouds:
  great-anvil: {extends: anvil, name: Great Anvil}

patches:
  skyreach/fittings/plating:
    set: {cost: 6, effects.0.at_least: 7}
    unset: [page]
  knacks/hawk-eye:
    append: {tags: [favourite]}
    remove: {tags: [basic]}
  long-harpoon:
    disable: true
