tables:
  kaioken-levels:
    name: Kaioken levels
    summary: What the usual levels of Kaioken give and cost.
    page: 18
    text: Every level in between follows the same pattern. The cost is before any feat lowers it.
    columns:
      level: integer
      multiplier: {type: integer, name: Power Level and Power Up times}
      senses: {type: integer, name: "Listen, Spot and Search"}
      speed: {type: integer, unit: ft}
      cost: {type: integer, unit: HP}
    rows:
      - [1, 2, 2, 20, 10]
      - [2, 3, 4, 40, 20]
      - [3, 4, 6, 60, 30]
      - [4, 5, 8, 80, 40]
      - [10, 11, 20, 200, 100]
      - [20, 21, 40, 400, 200]
    examples:
      - {given: {level: 20}, expect: {multiplier: 21, cost: 200}, page: 18}

formulas:
  kaioken-power:
    name: Power Level under Kaioken
    summary: Your Power Level at a given level of Kaioken.
    page: 18
    text: Kaioken multiplies by its level plus one. It does the same to your Power Up.
    inputs:
      power_level: &power-level {name: Normal Power Level, type: integer, minimum: 0}
      level: {name: Kaioken level, type: integer, minimum: 0, maximum: 50}
    value: power_level * (level + 1)
    examples:
      - {name: Goku on Namek, given: {power_level: 160000, level: 20}, expect: 3360000, page: 35}
      - {name: A single Kaioken doubles, given: {power_level: 8000, level: 1}, expect: 16000}

  transformed-power-level:
    name: Power Level when transformed
    summary: Your Power Level in a form, with any Kaioken and rage beneath it.
    page: 35
    text: Kaioken, rage and one form multiply together. Two forms never do.
    inputs:
      power_level: *power-level
      form: {from: transformations, optional: true}
      kaioken: {name: Kaioken level, type: integer, minimum: 0, maximum: 50, default: 0}
      raging: {name: In a Saiyan Rage, type: boolean, default: false}
    value: >-
      floor(kaioken_power(power_level, kaioken)
      * (entry("racial-traits/saiyan-rage").multiplier if raging else 1)
      * (form.power_multiplier if form else 1))
    examples:
      - {given: {power_level: 220000000, form: super-saiyan-1}, expect: 440000000, page: 35}
      - {given: {power_level: 220000000, form: super-saiyan-2}, expect: 660000000, page: 35}
      - {given: {power_level: 220000000, form: super-saiyan-3}, expect: 880000000, page: 35}
      - {given: {power_level: 220000000, form: super-saiyan-4}, expect: 1100000000, page: 35}
      - {name: Gohan, given: {power_level: 16000000, form: super-saiyan-1}, expect: 32000000, page: 28}
      - name: Gohan enraged by Cell
        given: {power_level: 16000000, form: super-saiyan-1, raging: true}
        expect: 48000000
        page: 28
      - name: Gohan ascends
        given: {power_level: 16000000, form: super-saiyan-2, raging: true}
        expect: 72000000
        page: 28
      - {name: Goku, given: {power_level: 60000000, form: super-saiyan-1}, expect: 120000000, page: 29}
      - {name: Goku, given: {power_level: 60000000, form: super-saiyan-2}, expect: 180000000, page: 29}
      - name: Goku against Buu
        given: {power_level: 60000000, form: super-saiyan-3}
        expect: 240000000
        page: 29
      - name: Goku against Baby, 210,000,000 × 10
        given: {power_level: 210000000, form: super-oozaru}
        expect: 2100000000
        printed: 2000000000
        ruling: baby-example
        page: 30
      - name: Goku takes control, 210,000,000 × 5
        given: {power_level: 210000000, form: super-saiyan-4}
        expect: 1050000000
        printed: 1000000000
        ruling: baby-example
        page: 30
      - name: Goku sees Krillin die, 3,360,000 × 1.5
        given: {power_level: 160000, kaioken: 20, raging: true}
        expect: 5040000
        printed: 6720000
        ruling: saiyan-rage-multiplier
        page: 35
      - name: Goku first transforms, 5,040,000 × 2
        given: {power_level: 160000, kaioken: 20, raging: true, form: super-saiyan-1}
        expect: 10080000
        printed: 13440000
        ruling: saiyan-rage-multiplier
        page: 35
      - name: Goku revived, 3,750,000 × 1.5 × 2
        given: {power_level: 3750000, raging: true, form: super-saiyan-1}
        expect: 11250000
        printed: 15000000
        ruling: saiyan-rage-multiplier
        page: 35
      - {name: Goten, given: {power_level: 35000000, form: super-saiyan-1}, expect: 70000000, page: 31}
      - name: Gotenks, from half of his 246,000,000 as a Super Saiyan
        given: {power_level: 123000000, form: super-saiyan-3}
        expect: 492000000
        page: 31
      - {name: Trunks, given: {power_level: 8500000, form: super-saiyan-1}, expect: 17000000, page: 102}
      - {name: Broly, given: {power_level: 15500000, form: super-saiyan-1}, expect: 31000000, page: 113}
      - {name: Frieza, given: {power_level: 500000, form: stage-evolution-2}, expect: 1000000, page: 110}
      - {name: Frieza, given: {power_level: 500000, form: stage-evolution-3}, expect: 3000000, page: 110}
      - {name: Frieza, given: {power_level: 500000, form: stage-evolution-4}, expect: 12000000, page: 110}
      - {name: Bojack, given: {power_level: 33000000, form: full-power-form}, expect: 49500000, page: 115}

  transformation-dc:
    name: Will DC to transform
    summary: The check to take a Super Saiyan form that you have reached before.
    page: 28
    text: Climbing through your lower stages one by one is easier than jumping straight there.
    inputs:
      form: &willed
        from: transformations
        where: option.will_dc != none
        refusal: This is only for forms that are taken with a Will check, such as a Super Saiyan's.
      by_stages: {name: Going through each stage, type: boolean, default: false}
      normality: {name: Has Super Saiyan Normality, type: boolean, default: false}
    value: >-
      form.will_dc
      - (table("character-figures", "stage by stage").amount if by_stages and form.previous else 0)
      - (entry("feats/super-saiyan-normality").dc_reduction
      if normality and form == "super-saiyan-1" else 0)
    examples:
      - {given: {form: super-saiyan-3}, expect: 40, page: 28}
      - {name: 40 - 5, given: {form: super-saiyan-3, by_stages: true}, expect: 35}
      - {name: 20 - 5, given: {form: super-saiyan-1, normality: true}, expect: 15}

  transformation-minutes:
    name: Time limit of a form
    summary: How long you can hold a Super Saiyan form.
    page: 27
    text: The limit ends when your normal Power Level is twice what the form needs.
    inputs:
      form: *willed
      class_level: {type: integer, minimum: 1}
      power_level: *power-level
    value: >-
      text(form.time_limit + class_level, " minutes")
      if form.time_limit and power_level < 2 * form.minimum_power_level else "no limit"
    examples:
      - name: 10 + 20
        given: {form: super-saiyan-2, class_level: 20, power_level: 20000000}
        expect: 30 minutes
      - name: Twice 17,500,000
        given: {form: super-saiyan-2, class_level: 20, power_level: 35000000}
        expect: no limit

  awe-dc:
    name: DC to attack a transforming fighter
    summary: The Will save needed to strike someone during their first transformation.
    page: 36
    text: Give the numbers of the one who transforms. They may roll Intimidate in place of the 10.
    inputs:
      level: {name: Class level plus racial adjustment, type: integer, minimum: 1}
      charisma: {type: integer, minimum: 0}
      intimidate: {name: "10, or an Intimidate check", type: integer, default: 10}
    value: level + charisma + intimidate
    examples:
      - {name: 22 + 14 + 10, given: {level: 22, charisma: 14}, expect: 46}

  advanced-super-saiyan-dexterity:
    name: Dexterity of an Advanced Super Saiyan
    summary: What is left of your Dexterity when you boost Strength past 50%.
    page: 26
    text: Give your Dexterity in the form. The loss stops at the lowest score that the form allows.
    inputs:
      dexterity: {type: integer, minimum: 1}
      boost: {name: Strength boost, type: integer, minimum: 0, maximum: 100, unit: "%"}
    value: >-
      [max(min(dexterity, form.dexterity_floor),
      dexterity - form.dexterity_loss * (max(0, boost - 50) // form.boost_step))
      for form in [entry("transformations/advanced-super-saiyan")]][0]
    examples:
      - {name: 26 - 2 × 5, given: {dexterity: 26, boost: 75}, expect: 16}
      - {name: 26 - 20 stops at 10, given: {dexterity: 26, boost: 100}, expect: 10}

  oozaru-wave-limit:
    name: Power of an Oozaru's breath
    summary: The most energy that a giant ape can put into its mouth wave.
    page: 62
    text: Give your Constitution as an ape.
    inputs:
      constitution: {type: integer, minimum: 1}
      level: {name: Total level (ECL), type: integer, minimum: 1}
    value: constitution * level + 100
    unit: energy
    examples:
      - {name: 58 × 25 + 100, given: {constitution: 58, level: 25}, expect: 1550}

  bulk-rounds:
    name: Length of Increased Bulk
    summary: How long a Namekkian warrior can stay swollen.
    page: 5
    text: Without a Constitution bonus you cannot hold [[transformations/increased-bulk]] at all.
    inputs:
      constitution: {type: integer, minimum: 1}
    value: max(0, 2 * modifier(constitution))
    unit: rounds
    examples:
      - {name: 2 × 4, given: {constitution: 18}, expect: 8}

  interruption-chance:
    name: Chance to stop a transformation
    summary: How likely a hit is to keep a transforming fighter in their normal form.
    page: 36
    text: Roll d% after the hit. The transformation fails on this number or less.
    inputs:
      powering_up: {name: Transforming as part of powering up, type: boolean, default: false}
    value: 25 - (5 if powering_up else 0)
    unit: "%"
    examples:
      - {expect: 25, page: 36}
      - {name: 25 - 5, given: {powering_up: true}, expect: 20}
