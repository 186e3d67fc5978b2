# These two collections are defined in schemas/.
roles:
  pitcher:
    name: Pitcher
    summary: Seldom misses, and soon gets cold.
    aim: 2
    warmth: 3
  digger:
    name: Digger
    summary: Outlasts everyone from behind a wall.
    aim: 0
    warmth: 4
    grants: [snow-fort]

tricks:
  mittens:
    name: Mittens
    points: [1, 2]
    effects:
      - to: warmth
        add: rank
    text: Each pair gives you 1 more warmth.
  snow-fort:
    name: Snow Fort
    points: [2]
    effects:
      - to: dodge
        add: 2
    text: Your dodge is {{ effect("dodge") }} higher.
  curveball:
    name: Curveball
    points: [2]
    requires: aim >= 1
    effects:
      - to: aim
        add: 1
    text: Your aim is {{ effect("aim") }} higher.
