techniques:
  kamehameha:
    name: Kamehameha
    aliases: [Goku's Kamehameha, Kamehameha Wave]
    summary: Goku's blue-white wave, fired from cupped hands.
    page: 60
    user: Goku
    given:
      type: wave
      wisdom: 14
      open: [area-effect, homing, continuous-fire, bending]
      advanced: true
      increases: 190
    expect: {die: 10, minimum_power: 20, maximum_power: 2000}
    text: |
      Cup your hands at your side, chant the name while the energy gathers, and thrust them forward.

      Goku's version rolls d{{ computed.die }}s and holds {{ computed.minimum_power }} to
      {{ computed.maximum_power }} energy, more under Kaioken or as a Super Saiyan. All its effects
      are open. He often bends it to spare bystanders.

      His Wisdom score and training are [[rulings/inputs-of-the-famous-techniques|worked back]] from
      those figures.

  destructo-disk:
    name: Destructo Disk
    aliases: [Krillin's Destructo Disk, Destructo Disc, Kienzan]
    summary: Krillin's spinning disk, which slices through nearly anything.
    page: 61
    user: Krillin
    given:
      type: blade
      wisdom: 15
      built_in: [deadly-effect, piercing-effect]
      open: [homing, bending]
      increases: 77
    expect: {die: 10, minimum_power: 30, trained_power: 870, power_change: -20, maximum_power: 700}
    text: |
      Form a humming yellow-white disk above one raised hand, then throw it.

      Krillin's version rolls d{{ computed.die }}s and holds {{ computed.minimum_power }} to
      {{ computed.maximum_power }} energy. Its built-in effects have already taken
      {{ -computed.power_change }}% off a maximum of {{ computed.trained_power }}.

      His training is [[rulings/inputs-of-the-famous-techniques|worked back]] from those figures.

  special-beam-cannon:
    name: Special Beam Cannon
    aliases: [Piccolo's Special Beam Cannon, Makankosappo]
    summary: Piccolo's corkscrew beam, which drills through what it hits.
    page: 61
    user: Piccolo
    given:
      type: beam
      wisdom: 18
      built_in: [deadly-effect, piercing-effect]
      increases: 178
    expect: {die: 8, minimum_power: 30, power_change: -20, maximum_power: 1500}
    text: |
      Gather energy in two fingers held to your forehead, then point them and shout the name.

      Piccolo's version rolls d{{ computed.die }}s and holds {{ computed.minimum_power }} to
      {{ computed.maximum_power }} energy. At first that was more than he could focus, and he needed
      5 minutes to gather it.

      His training is [[rulings/inputs-of-the-famous-techniques|worked back]] from those figures.
