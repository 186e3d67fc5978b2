tables:
  caps-by-level:
    name: CAPs by level
    summary: The free CAPs that each new class level brings.
    page: 8
    text: Roll when you reach the level.
    columns:
      level: {type: integer, name: Class level}
      caps: {type: dice, name: CAPs}
    rows:
      - [1, 0]
      - [2, 2d4]
      - [3, 2d4]
      - [4, 2d4]
      - [5, 2d6]
      - [6, 2d6]
      - [7, 2d6]
      - [8, 2d8]
      - [9, 2d8]
      - [10, 2d8]
      - [11, 2d10]
      - [12, 2d10]
      - [13, 2d10]
      - [14, 3d6]
      - [15, 3d6]
      - [16, 3d6]
      - [17, 3d8]
      - [18, 3d8]
      - [19, 3d8]
      - [20, 3d10]
    examples:
      - {given: {level: 14}, expect: {caps: 3d6}, page: 8}

  ecl-by-power-level:
    name: ECL by Power Level
    summary: The levels that a Power Level adds to your ECL.
    page: 72
    text: |
      Find the last row that you have reached. Add 1 for each full step by which you pass it.
    columns:
      power_level: {type: integer, name: Power Level}
      ecl: {type: integer, name: ECL}
      step: {type: integer, name: +1 for each further}
    rows:
      - [0, 0, 50]
      - [100, 2, 50]
      - [200, 4, 50]
      - [300, 6, 50]
      - [400, 8, 50]
      - [500, 10, 50]
      - [600, 12, 50]
      - [700, 14, 50]
      - [800, 16, 50]
      - [900, 18, 50]
      - [1000, 20, 500]
      - [5000, 30, 500]
      - [10000, 40, 5000]
      - [50000, 50, 5000]
      - [100000, 60, 50000]
      - [500000, 70, 50000]
      - [1000000, 80, 500000]
      - [5000000, 90, 500000]
      - [10000000, 100, 5000000]
      - [50000000, 110, 5000000]
      - [100000000, 120, 50000000]
      - [500000000, 130, 50000000]
      - [1000000000, 140, 500000000]
      - [5000000000, 150, 500000000]
      - [10000000000, 160, 5000000000]
    examples:
      - {given: {power_level: 1000000}, expect: {ecl: 80}, page: 72}

  power-level-costs:
    name: Raising Power Level
    summary: What one step of Power Level costs in XP, and how large it is.
    page: 76
    text: |
      Use the row for your present Power Level. One CAP buys the same step. With your first step
      in a row that has a rounding, round your new Power Level up to a multiple of it.
    columns:
      power_level: {type: range, name: Power Level}
      cost: {type: integer, unit: XP}
      increase: integer
      rounding: {type: integer, optional: true}
    rows:
      - [0-999, 150, 10, none]
      - [1000-4999, 250, 20, none]
      - [5000-9999, 500, 40, none]
      - [10000-19999, 750, 60, none]
      - [20000-49999, 900, 100, 100]
      - [50000-99999, 1100, 200, none]
      - [100000-499999, 1350, 300, none]
      - [500000-999999, 1650, 500, none]
      - [1000000-9999999, 1800, 800, none]
      - [10000000-19999999, 2200, 1000, 1000]
      - [20000000-29999999, 2800, 2000, none]
      - [30000000-39999999, 4000, 5000, none]
      - [40000000-49999999, 6000, 7000, none]
      - [50000000-59999999, 8000, 10000, 10000]
      - [60000000-79999999, 10000, 12000, none]
      - [80000000-99999999, 13000, 14000, none]
      - [100000000-299999999, 16000, 17000, none]
      - [300000000-499999999, 20000, 20000, none]
      - [500000000-599999999, 30000, 30000, none]
      - [600000000-799999999, 40000, 50000, none]
      - [800000000-999999999, 50000, 80000, none]
      - [1000000000-2999999999, 60000, 100000, 100000]
      - [3000000000-4999999999, 80000, 120000, none]
      - [5000000000+, 100000, 150000, none]
    examples:
      - {given: {power_level: 1200}, expect: {cost: 250, increase: 20}, page: 75}
      - {given: {power_level: 20080}, expect: {cost: 900, increase: 100}, page: 75}
      - {given: {power_level: 650000000}, expect: {cost: 40000, increase: 50000}, page: 76}

  character-figures:
    name: Figures for characters
    summary: The fixed numbers behind making, advancing and training a character.
    text: A quick reference for numbers that belong to no one race, feat or trait.
    columns:
      figure: text
      amount: number
      meaning: text
    rows:
      - [strong parent, 1000, Power Level from which a Saiyan's child starts weaker than them]
      - [spell level, 10, Power Level for each level of spells that a caster can use]
      - [least potential, 1.5, What a 1 counts as on the roll for Hidden Potential]
      - [Wisdom per gathering, 15, Wisdom for each further gathering of energy in a day]
      - [stage by stage, 5, Taken off the Will DC for climbing through each Super Saiyan stage]
      - [last class level, 20, The ECL past which XP can buy saves and attack bonus]
      - [ECL per save, 3, Levels past that for each +1 to saves]
      - [ECL per attack bonus, 2, Levels past that for each +1 to base attack bonus]
      - [advanced feats per ECL, 2, Advanced feats that add 1 to ECL]
      - [bought feats per ECL, 3, Ordinary feats bought with CAPs that add 1 to ECL]
      - [veteran's level, 5, "Class level of a high-level start, before age"]
      - [levels per zero, 3, Class levels for each zero after a veteran's Power Level]
      - [levels per feat, 3, Total levels for each extra feat of a newcomer]
      - [gravity on scores, 2, "Strength, Dexterity and attack bonus lost to each level of gravity"]
      - [gravity on speed, 5, Feet of speed lost to each level of gravity]
      - [gravity DC, 10, "The DC to get used to a gravity, before the Strength lost"]

formulas:
  ecl:
    name: ECL from Power Level
    summary: The level adjustment that a Power Level brings.
    page: 72
    text: |
      Give your normal Power Level. Add the result to your class level and other adjustments, but
      only if you have [[feats/control-energy]].
    inputs:
      power_level: &power-level {name: Power Level, type: integer, minimum: 0}
    value: >-
      [row.ecl + (power_level - row.power_level) // row.step
      for row in rows("ecl-by-power-level") if row.power_level <= power_level][-1]
    examples:
      - {given: {power_level: 100}, expect: 2, page: 72}
      - {given: {power_level: 1000}, expect: 20, page: 72}
      - {given: {power_level: 5000}, expect: 30, page: 72}
      - {given: {power_level: 1000000000}, expect: 140, page: 72}
      - {name: 1 for each 50, given: {power_level: 350}, expect: 7}
      - {name: 20 + 4 steps of 500, given: {power_level: 3000}, expect: 24}
      - {name: 20 + 7 steps of 500, given: {power_level: 4999}, expect: 27}
      - {name: 30 + 9 steps of 500, given: {power_level: 9999}, expect: 39}
      - {name: "60 + 1 step of 50,000", given: {power_level: 160000}, expect: 61}

  feat-ecl:
    name: ECL from feats
    summary: The level adjustment that advanced and bought feats bring.
    page: 73
    text: Leave out transformations, since each has an adjustment of its own.
    inputs:
      advanced_feats: {type: integer, minimum: 0, default: 0}
      bonus_feats: {name: Ordinary feats bought with CAPs, type: integer, minimum: 0, default: 0}
    value: >-
      advanced_feats // table("character-figures", "advanced feats per ECL").amount
      + bonus_feats // table("character-figures", "bought feats per ECL").amount
    examples:
      - {name: 2 for five and 1 for four, given: {advanced_feats: 5, bonus_feats: 4}, expect: 3}

  caps-for-levels:
    name: CAPs for several levels
    summary: The dice to roll for all the CAPs that a run of class levels brings.
    page: 8
    text: Use it when you gain several levels at once, or build a character above level 1.
    inputs:
      level: {name: New class level, type: integer, minimum: 1, maximum: 20}
      previous: {name: Class level before, type: integer, minimum: 1, maximum: 20, default: 1}
    value: sum(row.caps for row in rows("caps-by-level") if previous < row.level <= level)
    unit: CAPs
    examples:
      - {name: 2d4 for each of three levels, given: {level: 4}, expect: 6d4}
      - {given: {level: 20, previous: 19}, expect: 3d10, page: 8}

  encounter-experience:
    name: Experience for a fight
    summary: The XP that each hero earns for beating an enemy.
    page: 73
    text: Find the base award in d20 Modern, from the class levels of the enemy and the party.
    inputs:
      award: {name: Base award, type: integer, minimum: 0, unit: XP}
      adjustment: {name: Enemy's ECL above class level, type: integer, minimum: 0}
      heroes: {name: Heroes in the fight, type: integer, minimum: 1, default: 1}
    value: floor(award * max(1, adjustment) / heroes)
    unit: XP
    examples:
      - name: 100,000 XP among four
        given: {award: 2000, adjustment: 50, heroes: 4}
        expect: 25000
        page: 73

  solo-experience:
    name: Experience for fighting alone
    summary: An award of XP with the bonus for having no help.
    page: 11
    text: Saiyans and Half Saiyans get the larger bonus.
    inputs:
      experience: {type: integer, minimum: 0, unit: XP}
      race: {from: races}
    value: floor(experience * (100 + race.solo_experience_bonus) / 100)
    unit: XP
    examples:
      - {name: 15% more, given: {experience: 1000, race: half-saiyan}, expect: 1150}
      - {name: 10% more, given: {experience: 1000, race: namekkian}, expect: 1100}

  next-power-level:
    name: Power Level after one step
    summary: Your Power Level after spending one CAP, or one step's XP.
    page: 75
    text: The step and its price in XP come from [[tables/power-level-costs]].
    inputs:
      power_level: *power-level
      first_step: {name: First step in this row, type: boolean, default: false}
    value: >-
      [ceil((power_level + row.increase) / row.rounding) * row.rounding
      if first_step and row.rounding else power_level + row.increase
      for row in [table("power-level-costs", power_level)]][0]
    examples:
      - {given: {power_level: 1200}, expect: 1220, page: 75}
      - {given: {power_level: 20080, first_step: true}, expect: 20200, page: 75}
      - {name: 990 + 10, given: {power_level: 990}, expect: 1000}

  feat-experience-cost:
    name: XP for a feat
    summary: What a feat or an advanced feat costs in experience.
    page: 76
    text: You must still meet its prerequisites.
    inputs:
      class_level: {type: integer, minimum: 1, maximum: 20}
    value: 100 * class_level
    unit: XP
    examples:
      - {given: {class_level: 20}, expect: 2000, page: 76}

  skill-experience-cost:
    name: XP for skill points
    summary: What further levels' worth of skill points cost in experience.
    page: 76
    text: You must be at class level 20. Then [[rolls/bought-skill-points|roll for each level]].
    inputs:
      levels: {name: Levels' worth, type: integer, minimum: 1, default: 1}
    value: 3000 * levels
    unit: XP
    examples:
      - {given: {levels: 4}, expect: 12000, page: 76}

  save-bonus-limit:
    name: Save bonus that XP can buy
    summary: The most that you can add to all your saves with experience.
    page: 76
    text: |
      It is +1 for every {{ table("character-figures", "ECL per save").amount }} levels of ECL past
      {{ table("character-figures", "last class level").amount }}.
    inputs:
      level: &level {name: Total level (ECL), type: integer, minimum: 1}
    value: >-
      max(0, (level - table("character-figures", "last class level").amount)
      // table("character-figures", "ECL per save").amount)
    examples:
      - {given: {level: 26}, expect: 2, page: 76}
      - {given: {level: 38}, expect: 6, page: 76}

  save-experience-cost:
    name: XP for saving throws
    summary: What a bonus to all three saves costs in experience.
    page: 76
    text: The price rises with your ECL, so it pays to buy each point as soon as you can.
    inputs:
      bonus: {name: Bonus bought now, type: integer, minimum: 1}
      level: *level
    value: 50 * bonus * level
    unit: XP
    examples:
      - {given: {bonus: 6, level: 38}, expect: 11400, page: 76}

  attack-bonus-limit:
    name: Attack bonus that XP can buy
    summary: The most base attack bonus that you can buy with experience.
    page: 76
    text: |
      It is +1 for every {{ table("character-figures", "ECL per attack bonus").amount }} levels of
      ECL past {{ table("character-figures", "last class level").amount }}.
    inputs:
      level: *level
    value: >-
      max(0, (level - table("character-figures", "last class level").amount)
      // table("character-figures", "ECL per attack bonus").amount)
    examples:
      - {name: Half of 43 - 20, given: {level: 43}, expect: 11}
      - {name: None before level 22, given: {level: 12}, expect: 0}

  attack-experience-cost:
    name: XP for attack bonus
    summary: What base attack bonus costs in experience.
    page: 76
    text: Keep within [[formulas/attack-bonus-limit|the limit for your ECL]].
    inputs:
      bonus: {name: Bonus bought now, type: integer, minimum: 1}
    value: 500 * bonus
    unit: XP
    examples:
      - {name: 500 × 3, given: {bonus: 3}, expect: 1500}

rolls:
  level-caps:
    name: CAPs for a new level
    summary: Roll the free CAPs for reaching a class level.
    page: 8
    text: Level 1 gives none.
    inputs:
      level: {name: New class level, type: integer, minimum: 2, maximum: 20, default: 2}
    steps:
      caps: table("caps-by-level", level).caps
    examples:
      - {name: 2d10, given: {level: 11}, expect: {lowest: 2, highest: 20}}

  bought-skill-points:
    name: One level's skill points
    summary: The skill points that one purchase with XP gives.
    page: 76
    text: Roll {{ steps.thrown.dice }} and add your Intelligence bonus.
    inputs:
      intelligence: {type: integer, minimum: 1, default: 10}
    steps:
      thrown: 1d4 + 1
    value: thrown + max(0, modifier(intelligence))
    examples:
      - {name: 3 + 1 + 2, given: {intelligence: 14}, faces: [3], expect: 6}
