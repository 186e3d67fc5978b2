formulas:
  power-up-divisor:
    name: Power Up divisor
    summary: What your Power Level is divided by to give your Power Up.
    page: 9
    text: It is also the number of times that you can power up before you need rest.
    inputs:
      rapid: &rapid {name: Has Rapid Power Up, type: boolean, default: false}
    value: entry("feats/rapid-power-up").divisor if rapid else 5
    examples:
      - {expect: 5, page: 9}
      - {name: Cooler, given: {rapid: true}, expect: 4, page: 112}

  power-up:
    name: Power Up rating
    summary: The energy that you draw out each time you power up.
    page: 9
    text: |
      Divide your Power Level by {{ power_up_divisor() }}, or by {{ power_up_divisor(true) }} with
      [[feats/rapid-power-up]], and round down.
    inputs:
      power_level: &power-level {name: Power Level, type: integer, minimum: 0}
      rapid: *rapid
    value: floor(power_level / power_up_divisor(rapid))
    unit: energy
    examples:
      - {given: {power_level: 960}, expect: 192, page: 9}
      - {given: {power_level: 940}, expect: 188, printed: 160, ruling: power-up-example, page: 7}
      - {name: 14 / 5 rounds down, given: {power_level: 14}, expect: 2}
      - {name: "4,000,000 / 4", given: {power_level: 4000000, rapid: true}, expect: 1000000}

  nearest-ten:
    name: Round to the nearest ten
    summary: Rounds a starting Power Level, with fives going up.
    page: 8
    text: Use it on a starting Power Level, however you found it. Power Up is never rounded this way.
    inputs:
      number: {type: number, minimum: 0}
    value: round(number / 10) * 10
    examples:
      - {given: {number: 62}, expect: 60, page: 8}
      - {given: {number: 65}, expect: 70, page: 8}
      - {given: {number: 964}, expect: 960, page: 9}
      - {given: {number: 965}, expect: 970, page: 9}

  ordinary-power-level:
    name: Ordinary Power Level
    aliases: [Base Power Level]
    summary: The Power Level of an untrained member of a race.
    page: 8
    text: |
      Use it for new heroes and for bystanders. For a spellcaster or psion who has no Power Level,
      each level of spells or powers within their reach adds
      {{ table("character-figures", "spell level").amount }}.
    inputs:
      race: {from: races}
      constitution: &score {type: integer, minimum: 1}
      strength: {<<: *score, default: 10}
      wisdom: {<<: *score, default: 10}
      spell_levels: {type: integer, minimum: 0, default: 0}
    value: >-
      round((constitution * race.power_constitution + strength * race.power_strength
      + wisdom * race.power_wisdom + race.power_bonus) / race.power_rounding) * race.power_rounding
      + spell_levels * table("character-figures", "spell level").amount
    examples:
      - {name: "14 + 2, not rounded", given: {race: human, constitution: 14}, expect: 16}
      - {name: 18 + 2 × 22 = 62, given: {race: saiyan, constitution: 18, strength: 22}, expect: 60}
      - {name: 17 + 2 × 24 = 65, given: {race: namekkian, constitution: 17, wisdom: 24}, expect: 70}
      - name: 12 × 1.5 = 18 rounds to 20, and 3 spell levels add 30
        given: {race: fantasy-races, constitution: 12, spell_levels: 3}
        expect: 50

  inherited-power-level:
    name: Inherited Power Level
    summary: A Half Saiyan's starting Power Level, from that of the Saiyan parent.
    page: 6
    text: |
      The child of a parent below {{ table("character-figures", "strong parent").amount }} starts at
      one and a half times the parent's Power Level. Any other starts at two thirds of it.
    inputs:
      parent: {<<: *power-level, name: Parent's Power Level}
    value: >-
      nearest_ten(parent * (1.5 if parent < table("character-figures", "strong parent").amount else 2 / 3))
    examples:
      - {name: 400 × 1.5, given: {parent: 400}, expect: 600}
      - {name: "Two thirds of 9,000", given: {parent: 9000}, expect: 6000}
      - {name: "Two thirds of 1,000 is nearest 670", given: {parent: 1000}, expect: 670}

  half-saiyan-power-level:
    name: Half Saiyan's Power Level
    summary: A Half Saiyan's starting Power Level when no parent is worked out.
    page: 6
    text: Find a Power Level by any usual method, and enter it here.
    inputs:
      power_level: *power-level
    value: power_level + 200
    examples:
      - {name: 60 + 200, given: {power_level: 60}, expect: 260}

  campaign-power-level:
    name: Power Level scaled to the campaign
    summary: Raises a starting Power Level to suit the enemies ahead.
    page: 9
    text: |
      Count the digits in the Power Level of the strongest enemy below the main villain. Multiply
      the hero's Power Level by three times that count.
    inputs:
      power_level: *power-level
      enemy: &enemy {name: Enemy's Power Level, type: integer, minimum: 1}
    value: power_level * 3 * len([n for n in range(60) if enemy >= 10 ** n])
    examples:
      - {given: {power_level: 960, enemy: 30000}, expect: 14400, page: 9}
      - {name: 100 × 3 × 3, given: {power_level: 100, enemy: 999}, expect: 900}

  shortcut-power-level:
    name: Power Level by adding zeroes
    summary: A quick starting Power Level for a high-powered campaign.
    page: 9
    text: |
      Take Constitution, or Constitution plus Wisdom, and write a zero after it for each digit that
      follows the first in the enemy's Power Level.
    inputs:
      score: {name: "Constitution, or Constitution + Wisdom", type: integer, minimum: 1}
      enemy: *enemy
    value: score * 10 ** len([n for n in range(1, 60) if enemy >= 10 ** n])
    examples:
      - {name: 16 and four zeroes, given: {score: 16, enemy: 30000}, expect: 160000}

rolls:
  power-level-method-1:
    name: Power Level, method 1
    summary: Constitution times a handful of d6s.
    page: 8
    text: |
      Multiply your Constitution score by 3d6. In a game that starts at a high level, roll one die
      for every 2½ class levels instead.
    inputs:
      constitution: *score
      class_level: {type: integer, minimum: 1, maximum: 20, default: 1}
      rounded: {name: Round to the nearest ten, type: boolean, default: true}
    steps:
      thrown: dice(max(3, floor(class_level / 2.5)), 6)
    value: nearest_ten(constitution * thrown) if rounded else constitution * thrown
    examples:
      - given: {constitution: 18, rounded: false}
        faces: [4, 4, 5]
        expect: 234
        printed: 236
        ruling: method-1-example
        page: 8
      - {name: 234 rounds down, given: {constitution: 18}, faces: [4, 4, 5], expect: 230}
      - name: Level 20 rolls 8d6, so 10 × 8 to 10 × 48
        given: {constitution: 10, class_level: 20}
        expect: {lowest: 80, highest: 480}
        page: 9

  power-level-method-2:
    name: Power Level, method 2
    summary: One d6 for the hundreds and another for the tens.
    page: 9
    text: The quickest method, and the only one that ignores your ability scores.
    steps:
      hundreds: 1d6
      tens: 1d6
    value: 100 * hundreds + 10 * tens
    examples:
      - {faces: [4, 6], expect: 460, page: 9}

  power-level-method-3:
    name: Power Level, method 3
    summary: Constitution, Wisdom and two rolls, for the highest results.
    page: 9
    text: |
      Add {{ steps.insight.dice }} to your Wisdom modifier, counting a 1 on the die as 1½ and a
      negative modifier as 0. Multiply the sum by your Constitution score, and then by
      {{ steps.potential.dice }}.
    inputs:
      constitution: *score
      wisdom: *score
    steps:
      insight: 1d4
      potential: 3d6 + 2
    value: nearest_ten(constitution * (max(0, modifier(wisdom)) + max(1.5, insight)) * potential)
    examples:
      - {given: {constitution: 16, wisdom: 14}, faces: [2, 1, 1, 1], expect: 320, page: 9}
      - name: 64 × 17 = 1,088
        given: {constitution: 16, wisdom: 14}
        faces: [2, 5, 5, 5]
        expect: 1090
        printed: 960
        ruling: method-3
        page: 9
      - name: 16 × 1.5 × 5
        given: {constitution: 16, wisdom: 8}
        faces: [1, 1, 1, 1]
        expect: 120
