energy-types:
  wave:
    name: Wave
    aliases: [Energy Wave]
    summary: A broad stream of energy from one hand or both.
    page: 53
    rate: Two a round, one from each hand
    usual_effects: [homing, bending, area-effect, delay, continuous-fire]
    special_effects: [rapid-fire]
    restricted: true
    counters: [wave, blast, blade]
    text: |
      A wave is strong but not very accurate, so many fighters add [[energy-effects/homing]]. It
      takes only the effects listed for it, and you settle on them before you fire.

      A special technique of this type may also have [[energy-effects/rapid-fire]], which halves
      its range.

  blast:
    name: Blast
    aliases: [Energy Blast, Ki Blast]
    summary: A small, quick ball of energy that trades power for rate of fire.
    page: 53
    basic_die: 4
    special_die: 6
    rate: One for each action
    usual_effects: [homing, area-effect, delay, rapid-fire]
    counters: [blast, blade]
    text: |
      Blasts are usually thrown in volleys, and few fighters make a special technique of one. A
      blast can counter another blast, but it cannot stop a wave.

  beam:
    name: Beam
    aliases: [Energy Beam]
    summary: A straight, accurate ray with twice the usual range.
    page: 54
    range_factor: 2
    rate: One for each full-round action
    usual_effects: [deadly-effect, piercing-effect, sweep, continuous-fire]
    special_effects: [bending]
    halves_range: [bending]
    counters: [wave, beam, blade]
    text: |
      A beam goes straight to where you point or look. It can counter a wave, but not a blast.

      A special technique of this type may also have [[energy-effects/bending]], and then reaches
      only as far as a wave.

  melee:
    name: Melee
    aliases: [Energy Weapon]
    summary: Energy shaped into a hand weapon, or poured into a fist or a real weapon.
    page: 54
    ranged: false
    rate: One for each melee attack
    usual_effects: [slashing, melee-piercing, deadly-effect]
    text: |
      Choose one of three uses each time:

      - **An energy weapon.** It has [[energy-effects/slashing]] and
        [[energy-effects/melee-piercing]], and may take the [[energy-effects/deadly-effect]].
      - **Your own hands and feet.** Nothing shows, except that a limb glows when you add an effect.
      - **A real weapon.** It holds only [[formulas/weapon-energy-limit|so much energy]]. Put in
        more, and it shatters when it hits.

      A melee attack cannot be used for a counter blast.

  blade:
    name: Blade
    aliases: [Energy Blade, Energy Disk]
    summary: A thrown disk or lance of cutting energy, lethal but short in range.
    page: 54
    basic_die: 8
    special_die: 10
    range_factor: 0.5
    rate: One for each full-round action
    usual_effects: [bending, homing, delay, deadly-effect, piercing-effect]
    required_effects: [deadly-effect]
    text: |
      Every blade has the [[energy-effects/deadly-effect]] and must pay for it. Blades deal slashing
      damage and can score critical hits. They cannot be used for a counter blast.

      A special technique of this type takes one round to form, and is thrown in the next. With 8
      or more actions you have two full-round actions, and can do both in one round.
