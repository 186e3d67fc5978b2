technique-types:
  sphere:
    name: Sphere
    summary: A thrown ball of ki that strikes one target.
    page: 90
    classification: ki-manipulation
    tp_cost: 2
    ki_cost: 4
    text: |
      Make an energy attack against a single target. This is the ordinary energy attack, with no
      rule of its own.

  blast:
    name: Blast
    summary: A cone of ki that strikes up to three targets.
    page: 90
    classification: ki-manipulation
    tp_cost: 3
    ki_cost: 6
    text: |
      Make an energy attack against up to three targets within a 90-degree arc ahead of you. You
      roll to strike once, and each target dodges that score separately.

  explosion:
    name: Explosion
    summary: A burst of ki that catches everyone near the target.
    page: 90
    classification: ki-manipulation
    tp_cost: 5
    ki_cost: 8
    text: |
      Make an energy attack against one target and everyone within 12 yards of it, in all
      directions. You roll to strike once, and each target dodges that score separately.

  beam:
    name: Beam
    summary: A focused ray that takes your whole turn and deals direct damage.
    page: 90
    classification: ki-manipulation
    tp_cost: 7
    ki_cost: 10
    damage_type: direct
    action: full
    text: |
      Spend a {{ action }} action to make an energy attack that deals {{ damage_type }} damage. The
      target may answer it with a [[rules/clashes|clash]].

  rapid-fire:
    name: Rapid Fire
    summary: A hail of small shots that ignore soak.
    page: 98
    classification: ki-manipulation
    tp_cost: 11
    ki_cost: 9
    damage_type: lethal
    tier_dice: false
    wound_roll: false
    hits: 2d10
    hit_damage: 2
    text: |
      If your energy attack strikes, roll {{ hits }} for the number of hits. Each deals
      {{ hit_damage }} {{ damage_type }} damage, and there is no wound roll.

      A ki wager is added once, to the total. No other damage modifier applies, your tier of power
      gives no extra dice, and the technique cannot have [[advantages/power-shot]].
      [[rolls/rapid-fire-damage]] rolls it for you.

  guided:
    name: Guided
    summary: A steered shot that gets up to three tries to hit.
    page: 98
    classification: ki-manipulation
    tp_cost: 5
    ki_cost: 7
    text: |
      Make an energy attack. On a miss, roll to strike again, up to three rolls in all. The second
      and third scores are halved, and after a third miss the attack is lost.

      Every try, hit or miss, counts towards the target's [[rules/diminishing-defense]]. However many
      tries it took, a hit gives one wound roll.

  kiai:
    name: Kiai
    summary: An invisible shock wave that takes the better of two rolls.
    page: 99
    classification: ki-manipulation
    tp_cost: 5
    ki_cost: 5
    text: |
      A ranged attack that the naked eye cannot see. It is resolved like a physical attack, but with
      your energy modifiers. Make the strike roll twice and use the higher score, then do the same
      for the wound roll.

  basic:
    name: Basic
    summary: A punch, kick, headbutt or other single blow.
    page: 99
    classification: martial-arts
    tp_cost: 1
    ki_cost: 3
    text: Make an ordinary physical attack with some part of your body.

  combination:
    name: Combination
    summary: An unbroken string of blows that deals direct damage.
    page: 99
    classification: martial-arts
    tp_cost: 11
    ki_cost: 12
    damage_type: direct
    tier_dice: false
    wound_roll: false
    text: |
      If your physical attack strikes, there is no wound roll. Roll 2d10 twice instead, keeping the
      higher die each time. The first is how many blows land, and the second is the
      {{ damage_type }} damage of every blow.

      A ki wager is added once, to the total. No other damage modifier applies, and your tier of
      power gives no extra dice. [[rolls/combination-damage]] rolls it for you.

  powered:
    name: Powered
    summary: A ki-charged blow that takes the better of two rolls.
    page: 99
    classification: martial-arts
    tp_cost: 7
    ki_cost: 5
    text: |
      A melee attack that is resolved like a [[technique-types/sphere]], but with your physical
      modifiers. Make the strike roll twice and use the higher score, then do the same for the wound
      roll.

  detachment:
    name: Detachment
    aliases: [Detached]
    summary: You take off part of your body and strike with it as a weapon.
    page: 99
    classification: martial-arts
    tp_cost: 5
    ki_cost: 4
    choices:
      qualities:
        from: weapon-qualities
        many: true
        take: false
        where: option.works_with != "ranged-weapons"
        refusal: The weapon is a melee weapon, and only a ranged one can have this quality.
        summary: The first is free, and each further one costs technique points.
    effects:
      - to: type_tp
        add: detachment_quality_cost(qualities)
      - {to: strike_modifier, add: -2}
      - to: wound_dice
        add: detachment_dice(qualities)
    text: |
      Make an ordinary physical attack with a [[gear/melee-weapon|melee weapon]] formed from your own
      body. Design it with the [[rules/weapons|weapon rules]], paying no wealth. One weapon quality
      is included, and you may add any number more for 3 TP each.

      Like any melee weapon, it adds its damage to the wound roll and gives
      {{ effect("strike_modifier") }} on the strike roll.

  aura:
    name: Aura
    summary: A field of energy around you, for attack or defense.
    page: 99
    classification: unique
    tp_cost: 5
    ki_cost: 2
    action: move
    text: |
      Spend a {{ action }} action to surround yourself with energy. Raising it provokes a
      counteraction from enemies in melee range. What the aura does comes from its advantages, such
      as [[advantages/absorption]] or [[advantages/stat-boosting]].

  dynamic:
    name: Dynamic
    aliases: [Dynamic technique]
    summary: A type that you design with the Architect.
    page: 99
    classification: unique
    tp_cost: agreed
    ki_cost: agreed
    choices:
      tp: {type: integer, minimum: 0, name: Agreed TP cost}
      ki: {type: integer, minimum: 0, name: Agreed ki cost}
    effects:
      - {to: type_tp, set: tp}
      - {to: type_ki, set: ki}
    text: |
      For a technique that fits no other type. You and the Architect decide how it works, what it
      costs in technique points and its base ki cost.

formulas:
  detachment-quality-cost:
    name: Price of further qualities
    summary: The technique points that the qualities of a Detachment's weapon cost.
    page: 99
    text: For the [[technique-types/detachment]] type. The first quality is free, and each rank counts as one.
    unit: TP
    inputs:
      qualities: &qualities {from: weapon-qualities, many: true}
    value: 3 * max(0, sum(quality.rank for quality in qualities) - 1)
    examples:
      - {given: {qualities: [slashing]}, expect: 0, page: 99}
      - {name: Two after the first, given: {qualities: {artisan: 2, reach: 1}}, expect: 6}

  detachment-dice:
    name: Dice of a detached weapon
    summary: The dice that a Detachment's weapon adds to the wound roll.
    page: 99
    text: For the [[technique-types/detachment]] type. They are those of a melee weapon with these qualities.
    unit: d10
    inputs:
      qualities: *qualities
    value: >-
      dice_count(entry("gear/melee-weapon").damage_bonus)
      + sum((quality.damage_dice or 0) * quality.rank for quality in qualities)
    examples:
      - {name: 1 + 2, given: {qualities: {artisan: 2, reach: 1}}, expect: 3}

rolls:
  rapid-fire-damage:
    name: Rapid Fire technique damage
    summary: The lethal damage of a Rapid Fire technique that has struck.
    page: 98
    text: Roll this in place of the wound roll of a [[technique-types/rapid-fire]] technique.
    inputs:
      wager: &wager {type: integer, minimum: 0, default: 0, name: Ki wagered}
    steps:
      hits: entry("technique-types/rapid-fire").hits
    value: hits * entry("technique-types/rapid-fire").hit_damage + wager
    examples:
      - {name: "11 hits and a wager: 11 x 2 + 5", given: {wager: 5}, faces: [4, 7], expect: 27}
      - {name: From 2 hits to 20, expect: {lowest: 4, highest: 40, average: 22}}

  combination-damage:
    name: Combination damage
    summary: The direct damage of a Combination technique that has struck.
    page: 99
    text: Roll this in place of the wound roll of a [[technique-types/combination]] technique.
    inputs:
      wager: *wager
    steps:
      hits: {dice: 2d10, keep_highest: 1}
      damage_each: {dice: 2d10, keep_highest: 1}
    value: hits * damage_each + wager
    examples:
      - {name: "7 blows of 6 and a wager: 42 + 4", given: {wager: 4}, faces: [3, 7, 6, 2], expect: 46}
      - {name: The higher of 2d10 averages 7.15 and is squared, expect: {lowest: 1, highest: 100, average: 51.1225}}
