skills:
  focus-energy:
    name: Focus Energy
    aliases: [Focus Power]
    summary: Shape the energy that an attack or technique needs.
    page: 13
    ability: constitution
    text: |
      Roll whenever you put energy into an energy attack or an unarmed technique. The check is part
      of that action, and you must already have drawn the energy out.

      The [[formulas/focus-dc|DC]] is {{ focus_dc(0, 1) }} plus the energy divided by half your ECL.
      For an attack that you have made [[upgrades/familiar-technique|familiar]], divide by your
      whole ECL.

      A failure costs no energy, but it wastes that use of the technique. You can try again as often
      as the technique can be used in a round, so a full-round technique gets one try. You may take
      10, and you may take 20 if you gather energy for a full minute.

      ### Gathering from your surroundings

      Concentrate for 5 minutes and roll at the end, against half the DC. This can draw the energy
      from the world around you, so the attack may hold more than your own Power Level. You can do
      it [[formulas/gatherings-per-day|once a day, plus once for every full
      {{ table("character-figures", "Wisdom per gathering").amount }} points of Wisdom]], whether or
      not the energy is your own.

  hide-power:
    name: Hide Power
    summary: Mask your Power Level and your presence.
    page: 14
    ability: wisdom
    opposed_by: sense-read-power
    text: |
      Roll against anyone who uses [[skills/sense-read-power]] on you, scries on you or probes your
      alignment, level, class or powers with magic. It takes as long as a Hide check, and is easy
      to keep up.

      If you roll higher they learn nothing, not even where you are. Otherwise they learn what they
      sought, they know that you were hiding it, and you can never fool them again. Powering up or
      using any power ends the concealment at once.

  sense-read-power:
    name: Sense/Read Power
    aliases: [Sense Power, Read Power]
    summary: Feel the energy of others, near or far, and judge its strength.
    page: 14
    ability: wisdom
    opposed_by: hide-power
    text: |
      Make two checks.

      1. **To sense anything**, beat the target's [[skills/hide-power]] check, if they are hiding
         their power. Against a spell or ward, [[formulas/ward-dc|the DC]] is {{ ward_dc(0, 10) }} +
         the spell's level + the warded character's Wisdom modifier.
      2. **To see how much and how far**, roll again and read [[tables/sensing-power]].

      You can try again once a minute, and you get a new check when the target's Power Level
      changes. Someone whose power you have once read cannot hide it from you again.

      The skill can replace or accompany Spot to find someone in hiding, and gives
      [[energy-effects/teleportation]] a destination. For a target with no stated Power Level, use
      the [[formulas/ordinary-power-level]].

tables:
  sensing-power:
    name: Sensing power
    summary: What a Sense/Read Power check reveals, and within what distance.
    page: 14
    text: Look up the second of your two [[skills/sense-read-power]] checks.
    columns:
      check: range
      radius: {type: integer, unit: miles}
      reveals: text
    rows:
      - [up to 9, 0, Nothing]
      - [10-14, 10, That something is amiss]
      - [15-19, 20, That someone is giving off energy]
      - [20-24, 40, That someone is giving off great power]
      - [25-29, 80, Where the strongest source is]
      - [30-40, 160, Where each source is]
      - [41-50, 320, "Where each source is, and how they compare in strength"]
      - [51-60, 640, "Also whether each is good or evil"]
      - [61-70, 1280, Also the surface Power Level of each]
      - [71-80, 2560, Each person's own signature]
      - [81-90, 5120, Each person's own signature]
      - [91+, 10240, Also the signatures of constructs and artificial beings]
    examples:
      - {given: {check: 40}, expect: {radius: 160}, page: 14}
      - {given: {check: 91}, expect: {radius: 10240}, page: 15}

formulas:
  focus-dc:
    name: Focus Energy DC
    summary: The difficulty of putting a given amount of energy into an attack.
    page: 13
    text: |
      Roll [[skills/focus-energy]] against it. Every division rounds down. Where a transformation
      multiplies a technique's power, give the energy from before it was multiplied.
    inputs:
      energy: {type: integer, minimum: 0}
      level: {name: Total level (ECL), type: integer, minimum: 1}
      familiar: {type: boolean, default: false}
      gathered: {name: Gathered for 5 minutes, type: boolean, default: false}
    value: (10 + energy // (level if familiar else max(1, level // 2))) // (2 if gathered else 1)
    examples:
      - {given: {energy: 100, level: 10}, expect: 30, page: 13}
      - {name: Goku's Kamehameha, given: {energy: 2000, level: 43}, expect: 105, page: 13}
      - {given: {energy: 2000, level: 43, familiar: true}, expect: 56, page: 13}
      - {name: Piccolo's cannon, given: {energy: 1300, level: 43}, expect: 71, page: 13}
      - {name: Half of 71, given: {energy: 1300, level: 43, gathered: true}, expect: 35}
      - {name: At level 1 divide by 1, given: {energy: 5, level: 1}, expect: 15}

  gatherings-per-day:
    name: Gatherings a day
    summary: How often you can spend 5 minutes to halve a Focus Energy DC.
    page: 13
    text: The limit holds whether the energy is your own or comes from around you.
    inputs:
      wisdom: {type: integer, minimum: 1}
    value: wisdom // table("character-figures", "Wisdom per gathering").amount + 1
    examples:
      - {given: {wisdom: 18}, expect: 2, page: 13}

  ward-dc:
    name: DC to sense through a ward
    summary: The Sense/Read Power check that pierces a spell against detection.
    page: 14
    text: It takes the place of the target's Hide Power check.
    inputs:
      spell_level: {type: integer, minimum: 0}
      wisdom: {name: Warded character's Wisdom, type: integer, minimum: 1}
    value: 10 + spell_level + modifier(wisdom)
    examples:
      - {name: 10 + 3 + 2, given: {spell_level: 3, wisdom: 14}, expect: 15}

rolls:
  check:
    name: Check or save
    summary: A d20 plus your bonus, against a DC.
    text: You succeed if the total meets or beats the DC.
    inputs:
      modifier: {type: integer, default: 0}
      dc: {name: DC, type: integer, default: 20}
    steps:
      die: 1d20
    value: die + modifier
    targets: {Success: dc}
    examples:
      - {name: 13 + 15, given: {modifier: 15}, faces: [13], expect: 28, page: 58}
