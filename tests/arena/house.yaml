pack: {id: house, name: House Rules, game: arena, requires: [arena]}

talents:
  hardy:
    extends: arena/talents/tough
    name: Hardy

patches:
  arena/gear/shield:
    set: {cost: 15, effects.0.at_least: 6, slots.back: 1}
    unset: [page]
    append: {modes: [Slung]}
  talents/tough:
    remove: {tags: [basic]}
  veteran:
    remove: {grants: [shield]}
  blessed:
    disable: true
