boosters:
  energy-booster-s:
    name: Energy Booster (S)
    aliases: [Energy Booster, Energy Capsule]
    summary: Restores {{ life }} life points.
    page: 71
    size: S
    cost: 45
    life: 1d10
    text: Drink it as a move action to regain {{ life }} life points.

  energy-booster-m:
    name: Energy Booster (M)
    summary: Restores {{ life_percent }}% of your life points.
    page: 71
    size: M
    cost: 75
    life_percent: 25
    text: &share |
      Drink it as a move action to regain {{ life_percent }}% of your full life points, rounded down.

  energy-booster-l:
    name: Energy Booster (L)
    summary: Restores {{ life_percent }}% of your life points.
    page: 71
    size: L
    cost: 125
    life_percent: 50
    text: *share

  energy-booster-z:
    name: Energy Booster (Z)
    summary: Restores {{ life_percent }}% of your life points.
    page: 71
    size: Z
    cost: 175
    life_percent: 75
    text: *share

  regen-booster-s:
    name: Regen Booster (S)
    aliases: [Regen Booster]
    summary: Restores {{ life }} life points a round for {{ rounds }} rounds.
    page: 71
    size: S
    cost: 25
    rounds: 3
    life: 1d10
    text: &regen |
      Drink it as a move action. In each of {{ rounds }} rounds, you regain {{ life }} life points.

  regen-booster-m:
    name: Regen Booster (M)
    summary: Restores {{ life }} life points a round for {{ rounds }} rounds.
    page: 71
    size: M
    cost: 55
    rounds: 5
    life: 1d10
    text: *regen

  regen-booster-l:
    name: Regen Booster (L)
    summary: Restores {{ life }} life points a round for {{ rounds }} rounds.
    page: 71
    size: L
    cost: 205
    rounds: 8
    life: 1d10
    text: *regen

  power-booster-s:
    name: Power Booster (S)
    aliases: [Power Booster, Power Capsule]
    summary: Gives {{ ki }} ki points.
    page: 72
    size: S
    cost: 40
    ki: 2d10
    text: &power Drink it as a move action to gain {{ ki }} ki points.

  power-booster-m:
    name: Power Booster (M)
    summary: Gives {{ ki }} ki points.
    page: 72
    size: M
    cost: 60
    ki: 4d10
    text: *power

  aura-booster-s:
    name: Aura Booster (S)
    aliases: [Aura Booster, Aura Capsule]
    summary: Adds {{ effect("soak") }} to soak for {{ rounds }} rounds.
    page: 72
    size: S
    cost: 50
    rounds: 3
    effects:
      - {to: soak, add: 4, when: this in boosters}
    text: &aura |
      Drink it as a move action. Your soak is {{ effect("soak") }} higher for {{ rounds }} rounds.

  aura-booster-m:
    name: Aura Booster (M)
    summary: Adds {{ effect("soak") }} to soak for {{ rounds }} rounds.
    page: 72
    size: M
    cost: 100
    rounds: 6
    effects:
      - {to: soak, add: 6, when: this in boosters}
    text: *aura

  aura-booster-l:
    name: Aura Booster (L)
    summary: Adds {{ effect("soak") }} to soak for {{ rounds }} rounds.
    page: 72
    size: L
    cost: 150
    rounds: 8
    effects:
      - {to: soak, add: 8, when: this in boosters}
    text: *aura

  shape-up-booster-s:
    name: Shape Up Booster (S)
    aliases: [Shape Up Booster, Shape Up Capsule]
    summary: Lifts the penalties of health thresholds for {{ rounds }} rounds.
    page: 72
    size: S
    cost: 100
    rounds: 3
    effects:
      - {to: roll_modifier, at_least: 0, when: this in boosters}
    text: |
      Drink it as a move action. For {{ rounds }} rounds you ignore the penalty for being
      [[conditions/bloodied]], [[conditions/injured]] or [[conditions/wounded]].

  dynamic-booster-s:
    name: Dynamic Booster (S)
    aliases: [Dynamic Booster, Dynamic Capsule]
    summary: Adds {{ effect("$attribute") }} to one attribute for {{ rounds }} rounds.
    page: 72
    size: S
    cost: 60
    rounds: 3
    choices: &attribute
      # Optional, because the one in a kit has not been drunk yet.
      attribute: {from: attributes, optional: true, summary: Chosen when you drink it.}
    requires: &chosen attribute or this.granted
    effects:
      - {to: $attribute, add: 3, when: this in boosters}
    text: &dynamic |
      Drink it as a move action and choose an attribute. Its score is {{ effect("$attribute") }} higher
      for {{ rounds }} rounds.

  dynamic-booster-m:
    name: Dynamic Booster (M)
    summary: Adds {{ effect("$attribute") }} to one attribute for {{ rounds }} rounds.
    page: 72
    size: M
    cost: 120
    rounds: 3
    choices: *attribute
    requires: *chosen
    effects:
      - {to: $attribute, add: 6, when: this in boosters}
    text: *dynamic

  dynamic-booster-l:
    name: Dynamic Booster (L)
    summary: Adds {{ effect("$attribute") }} to one attribute for {{ rounds }} rounds.
    page: 72
    size: L
    cost: 180
    rounds: 3
    choices: *attribute
    requires: *chosen
    effects:
      - {to: $attribute, add: 9, when: this in boosters}
    text: *dynamic

formulas:
  booster-healing:
    name: Healing from a booster
    summary: The life points that a booster restores in all.
    page: 71
    text: The result is a number for a booster that restores a share of your life, and dice otherwise.
    unit: life points
    inputs:
      booster: {from: boosters}
      life: {type: integer, minimum: 1, name: Your full life points}
    value: >-
      floor(life * (booster.life_percent or 0) / 100)
      + sum(booster.life or 0 for turn in range(booster.rounds or 1))
    examples:
      - {name: A quarter of 50 rounds down, given: {booster: energy-booster-m, life: 50}, expect: 12}
      - {name: A die in each of five rounds, given: {booster: regen-booster-m, life: 50}, expect: 5d10}
