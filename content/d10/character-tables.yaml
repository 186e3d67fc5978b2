tables:
  power-levels:
    name: Power levels
    aliases: [Level table, Power level table]
    summary: The experience, ki and perks of each power level.
    page: 32
    text: |
      Experience, influx and ki pool are totals. The perks are what that level adds. Rows past 20 are
      inferred from the pattern of the first twenty.
    columns:
      power_level: integer
      experience: {type: integer, unit: XP}
      influx: integer
      ki_pool: integer
      perks: {type: integer, name: Perks of your choice}
      feature: {from: perks, optional: true, name: Set perk}
    chart: [influx, ki_pool]
    rows:
      - [1, 0, 14, 30, 2, none]
      - [2, 90, 22, 46, 0, skill-proficiency]
      - [3, 180, 30, 62, 1, none]
      - [4, 270, 38, 78, 0, talent]
      - [5, 360, 46, 94, 1, none]
      - [6, 450, 54, 110, 0, technique-points]
      - [7, 540, 62, 126, 1, none]
      - [8, 630, 70, 142, 0, mixture]
      - [9, 720, 78, 158, 1, none]
      - [10, 810, 86, 174, 0, attribute-addition]
      - [11, 900, 94, 190, 1, none]
      - [12, 990, 102, 206, 0, skill-proficiency]
      - [13, 1080, 110, 222, 1, none]
      - [14, 1170, 118, 238, 0, talent]
      - [15, 1260, 126, 254, 1, none]
      - [16, 1350, 134, 270, 0, technique-points]
      - [17, 1440, 142, 286, 1, none]
      - [18, 1530, 150, 302, 0, mixture]
      - [19, 1620, 158, 318, 1, none]
      - [20, 1710, 166, 334, 0, attribute-addition]
      # The source's table ends here. The rest continues its pattern.
      - [21, 1800, 174, 350, 1, none]
      - [22, 1890, 182, 366, 0, skill-proficiency]
      - [23, 1980, 190, 382, 1, none]
      - [24, 2070, 198, 398, 0, talent]
      - [25, 2160, 206, 414, 1, none]
      - [26, 2250, 214, 430, 0, technique-points]
      - [27, 2340, 222, 446, 1, none]
      - [28, 2430, 230, 462, 0, mixture]
      - [29, 2520, 238, 478, 1, none]
      - [30, 2610, 246, 494, 0, attribute-addition]
      - [31, 2700, 254, 510, 1, none]
      - [32, 2790, 262, 526, 0, skill-proficiency]
      - [33, 2880, 270, 542, 1, none]
      - [34, 2970, 278, 558, 0, talent]
      - [35, 3060, 286, 574, 1, none]
      - [36, 3150, 294, 590, 0, technique-points]
      - [37, 3240, 302, 606, 1, none]
      - [38, 3330, 310, 622, 0, mixture]
      - [39, 3420, 318, 638, 1, none]
      - [40, 3510, 326, 654, 0, attribute-addition]
      - [41, 3600, 334, 670, 1, none]
      - [42, 3690, 342, 686, 0, skill-proficiency]
      - [43, 3780, 350, 702, 1, none]
      - [44, 3870, 358, 718, 0, talent]
      - [45, 3960, 366, 734, 1, none]
      - [46, 4050, 374, 750, 0, technique-points]
      - [47, 4140, 382, 766, 1, none]
      - [48, 4230, 390, 782, 0, mixture]
      - [49, 4320, 398, 798, 1, none]
      - [50, 4410, 406, 814, 0, attribute-addition]
    examples:
      - {given: {power_level: 1}, expect: {experience: 0, influx: 14, ki_pool: 30, perks: 2}, page: 32}
      - {given: {power_level: 8}, expect: {experience: 630, influx: 70, ki_pool: 142, feature: mixture}, page: 32}
      - {given: {power_level: 13}, expect: {experience: 1080, influx: 110, ki_pool: 222, perks: 1}, page: 32}

  attribute-modifiers:
    name: Attribute modifiers
    aliases: [Extended attributes]
    summary: The modifier of each score up to 41.
    page: 16
    text: Scores may go higher still, unless the Architect sets a cap. The pattern goes on.
    columns:
      score: range
      modifier: integer
    rows:
      - [1, 0]
      - [2-3, 1]
      - [4-5, 2]
      - [6-7, 3]
      - [8-9, 4]
      - [10-11, 5]
      - [12-13, 6]
      - [14-15, 7]
      - [16-17, 8]
      - [18-19, 9]
      - [20-21, 10]
      - [22-23, 11]
      - [24-25, 12]
      - [26-27, 13]
      - [28-29, 14]
      - [30-31, 15]
      - [32-33, 16]
      - [34-35, 17]
      - [36-37, 18]
      - [38-39, 19]
      - [40-41, 20]
    examples:
      - {given: {score: 7}, expect: {modifier: 3}, page: 16}
      - {given: {score: 27}, expect: {modifier: 13}, page: 132}

  target-numbers:
    name: Standard target numbers
    summary: The target number of each difficulty.
    page: 19
    text: They [[formulas/tier-target-number|rise]] in the higher tiers of power.
    columns:
      difficulty: text
      target: {type: integer, name: Target number}
    rows:
      - [Very easy, 5]
      - [Easy, 10]
      - [Medium, 15]
      - [Hard, 20]
      - [Very hard, 25]
      - [Nearly impossible, 30]
    examples:
      - {given: {difficulty: Medium}, expect: {target: 15}, page: 19}

  recovery:
    name: Recovery times
    summary: How long each rest takes, and how much life and ki it gives back.
    page: 29
    text: The times are a guide, which the Architect may change.
    columns:
      rest: text
      time: text
      percent: {type: integer, name: Life and ki regained, unit: "%"}
    rows:
      - [instant, At the end of an encounter, 25]
      - [short, 1 to 4 hours, 50]
      - [long, 5 to 12 hours, 75]
      - [extended, 13 to 20 hours, 100]
    examples:
      - {given: {rest: long}, expect: {percent: 75}, page: 29}
