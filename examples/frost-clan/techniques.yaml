advantages:
  freezing:
    name: Freezing
    summary: The cold makes the target brittle.
    points: [4, 4]
    classifications: [ki-manipulation]
    effects:
      - to: target_soak
        add: -rank
    text: Against this technique, the target's soak is 1 lower for each rank.

disadvantages:
  numbing:
    name: Numbing
    summary: Your own hands go stiff with cold.
    points: [2, 3]
    effects:
      - to: strike_modifier
        add: -2 * rank
    text: Each rank takes 2 off the technique's strike roll.

techniques:
  hoarfrost-shot:
    name: Hoarfrost Shot
    summary: A ball of ki so cold that it cracks armor.
    given:
      type: sphere
      advantages: {freezing: 2}
      disadvantages: [numbing]
    expect:
      tp_cost: 8  # Sphere 2 + Freezing 4 + 4 - Numbing 2
      ki_cost: 7  # Sphere 4 + two ranks of an advantage 5 - a disadvantage 2
      target_soak: -2
      strike_modifier: -2
    text: It costs {{ computed.tp_cost }} TP to learn and {{ computed.ki_cost }} ki to use.
