# Frozen: every release must load these files as they are. A new feature gets a new pack.
pack:
  id: skyreach
  name: Skyreach
  game: skyreach
  format: 1
  version: 1.10
  summary: A game of airships, made up to use every part of the pack format.
  authors: [The kibook project]
  license: MIT
  source: Skyreach
  facts: {Dice: d6}

rules:
  sailing:
    name: Sailing
    chapter: The sky
    order: 1.5
    see: [altitudes, fittings]
    text: |
      A [[harpoon]] costs {{ entry("fittings/harpoon").cost }}, and [[knacks/keen-eye|sharp eyes]]
      help. A score of 7 gives {{ bonus(7) }}. Write \[[ or `{{ x }}` to show the marks.

rulings:
  halves:
    name: Halves
    kind: misprint
    about: [formulas/bonus]
    text: One example rounds a half up.
    reading: Round down.
