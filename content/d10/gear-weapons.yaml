gear:
  melee-weapon:
    name: Melee Weapon
    summary: A hand weapon with no special quality.
    <<: &weapon {page: 67, category: weapon, break_value: 10, damage_bonus: 1d10}
    cost: 10
    text: |
      Makes physical attacks, adding {{ damage_bonus }} to the wound roll at a penalty to strike. See
      [[rules/weapons]], or design a better one with the [[builders/weapon|weapon builder]].

  ranged-weapon:
    name: Ranged Weapon
    aliases: [Range Weapon]
    summary: A short-range gun or bow with no special quality.
    <<: *weapon
    cost: 20
    text: |
      Makes ballistic attacks out to {{ table("firing-ranges", "short").yards }} yards, adding
      {{ damage_bonus }} to the wound roll. See [[rules/weapons]], or design a better one with the
      [[builders/weapon|weapon builder]].

weapon-qualities:
  artisan:
    name: Artisan
    summary: Fine work that adds a die of damage.
    page: 68
    cost: 50
    damage_dice: 1
    max_rank: unlimited
    text: Adds {{ dice(damage_dice, 10) }} to the weapon's damage. You can buy it more than once.

  bludgeoning:
    name: Bludgeoning
    summary: A critical strike can knock the target down.
    page: 68
    cost: 15
    works_with: physical-attacks
    text: |
      When the strike roll of a physical attack is a critical, the target must pass a medium Agility
      ([[skills/athletics]]) check or fall [[conditions/prone]]. The attack then goes on as usual.

  slashing:
    name: Slashing
    summary: Deals direct damage to the unarmored.
    page: 68
    cost: 24
    works_with: physical-attacks
    text: Its physical attacks deal [[rules/damage-types|direct damage]] to a target who wears no armor.

  piercing:
    name: Piercing
    summary: A critical wound deals direct damage.
    page: 68
    cost: 36
    text: When the wound roll is a critical, the weapon deals [[rules/damage-types|direct damage]].

  reach:
    name: Reach
    summary: Strikes one square farther.
    page: 68
    cost: 12
    effects:
      - {to: weapon_range, add: 3}
    text: The weapon can attack {{ effect("weapon_range") }} yards, or one square, farther than usual.

  thrown:
    name: Thrown
    summary: Can be thrown, for half damage.
    page: 68
    cost: 10
    text: |
      You can hurl the weapon at a target. On the strike roll, half your Strength modifier takes the
      place of the bonus from Agility. The damage is halved.

  two-hand:
    name: Two-Hand
    aliases: [Two-Handed]
    summary: Adds a die of damage when held in both hands.
    page: 68
    cost: 28
    damage_dice: 1
    text: While you wield it with both hands, add {{ dice(damage_dice, 10) }} to its damage.

  explosive:
    name: Explosive
    summary: A shot also hits everyone near the target.
    page: 68
    cost: 60
    works_with: ranged-attacks
    effects:
      - {to: blast_radius, at_least: 12}
    text: |
      An attack at range also catches everyone within {{ effect("blast_radius") }} yards of the target,
      in all directions. You roll to strike once, and each of them dodges that score separately.

  versatile:
    name: Versatile
    summary: A ranged weapon that also serves in melee.
    page: 68
    cost: 40
    works_with: ranged-weapons
    text: You can use this ranged weapon as a melee weapon, under all the rules for those.

  rapid-fire:
    name: Rapid Fire
    summary: One attack fires a burst of small hits.
    page: 68
    cost: 80
    works_with: ranged-weapons
    text: |
      One attack can fire a burst. If it strikes, there is no wound roll: the target takes 2d10 hits
      of 2 damage each.

      Each rank of [[weapon-qualities/artisan]] adds its die once, to the total. No other damage
      modifier applies. [[rolls/weapon-burst-damage]] rolls it for you.

tables:
  firing-ranges:
    name: Firing ranges
    summary: How far a ranged weapon can fire, and what that adds to its price.
    page: 68
    text: A weapon can hit anything from one square away out to its range.
    columns:
      range: text
      cost: {type: integer, unit: wealth}
      squares: integer
      yards: integer
    rows:
      - [short, 0, 5, 15]
      - [medium, 20, 10, 30]
      - [long, 40, 20, 60]
    examples:
      - {given: {range: medium}, expect: {cost: 20, yards: 30}, page: 68}

rolls:
  weapon-burst-damage:
    name: Rapid Fire weapon damage
    summary: The damage of a burst from a Rapid Fire weapon that has struck.
    page: 68
    text: Roll this in place of the wound roll of a weapon with [[weapon-qualities/rapid-fire]].
    inputs:
      artisan: {type: integer, minimum: 0, maximum: 20, default: 0, name: Ranks of Artisan}
    steps:
      hits: 2d10
      bonus: dice(artisan * entry("weapon-qualities/artisan").damage_dice, 10)
    value: 2 * hits + bonus
    examples:
      - {name: "9 hits and an Artisan die: 9 x 2 + 6", given: {artisan: 1}, faces: [4, 5, 6], expect: 24}
      - {name: From 2 hits to 20, expect: {lowest: 4, highest: 40, average: 22}}

builders:
  weapon:
    name: Weapon
    aliases: [Weapon builder, Weapon creator]
    summary: Prices a weapon of your own design.
    page: 67
    text: Choose melee or ranged, then add qualities. [[rules/weapons]] gives the rules.
    inputs:
      type:
        options: [melee, ranged]
        summary: Melee weapons make physical attacks, and ranged weapons make ballistic ones.
      qualities:
        from: weapon-qualities
        many: true
        summary: Each adds to the price.
      firing_range:
        options: [short, medium, long]
        default: short
        summary: For a ranged weapon only.
      for_jacket:
        type: boolean
        default: false
        name: Mounted on a battle jacket
        summary: It costs half as much again, and a melee weapon gains a die of damage.
    values:
      cost:
        group: Cost
        headline: true
        unit: wealth
        round: down
        value: plain_price + sum(quality.cost * quality.rank for quality in qualities) + range_price
      repair_cost:
        name: Repair cost for 2 points
        group: Cost
        unit: wealth
        value: repair_cost(cost)
      damage:
        group: In use
        headline: true
        summary: Added to the wound roll.
        value: >-
          plain_damage
          + sum(dice(quality.damage_dice * quality.rank, 10) for quality in qualities if quality.damage_dice)
          + jacket_damage
      damage_type:
        group: In use
        value: >-
          "standard" if melee else "direct"
      strike_modifier:
        name: Strike
        group: In use
        signed: true
        summary: With a melee weapon in each hand, the penalty doubles.
        value: -2 if melee else 0
      weapon_range:
        name: Range
        group: In use
        unit: yards
        value: 3 if melee else table("firing-ranges", firing_range).yards
      blast_radius:
        group: In use
        unit: yards
        value: 0
      break_value:
        group: In use
        value: plain.break_value
      melee:
        hidden: true
        value: type == "melee"
      plain:
        hidden: true
        value: entry("gear/melee-weapon") if melee else entry("gear/ranged-weapon")
      plain_price:
        name: Plain weapon
        hidden: true
        value: list_price(plain)
      plain_damage:
        name: Plain weapon
        hidden: true
        value: plain.damage_bonus
      range_price:
        name: Firing range
        hidden: true
        value: 0 if melee else table("firing-ranges", firing_range).cost
      jacket_damage:
        name: Battle jacket
        hidden: true
        value: 1d10 if for_jacket and melee else 0
    effects:
      - {to: cost, multiply: 3 / 2, when: for_jacket}
    checks:
      ranged-weapons-only:
        each: qualities
        requires: not melee or this.works_with != "ranged-weapons"
        message: Only a ranged weapon can have {{ this }}. Remove it or make the weapon ranged.
      melee-firing-range:
        requires: not melee or firing_range == "short"
        message: A melee weapon has no firing range. Set it back to short or make the weapon ranged.
      no-physical-attack:
        reminder: true
        each: qualities
        requires: this.works_with != "physical-attacks" or melee or has("versatile")
        message: "{{ this }} helps only physical attacks, which a ranged weapon needs Versatile to make."
      no-ranged-attack:
        reminder: true
        each: qualities
        requires: this.works_with != "ranged-attacks" or not melee or has("thrown")
        message: "{{ this }} helps only attacks at range, which a melee weapon needs Thrown to make."
    examples:
      - name: "A fine sword: 10 + 50 + 24"
        given: {type: melee, qualities: [artisan, slashing]}
        expect: {cost: 84, damage: 2d10, strike_modifier: -2, weapon_range: 3, repair_cost: 8}
      - name: A plain gun
        page: 67
        given: {type: ranged}
        expect: {cost: 20, damage: 1d10, damage_type: direct, weapon_range: 15}
      - name: "A launcher: 20 + 2 x 50 + 60 + 40"
        given: {type: ranged, qualities: {artisan: 2, explosive: 1}, firing_range: long}
        expect: {cost: 220, damage: 3d10, weapon_range: 60, blast_radius: 12}
      - name: "A jacket's hammer: (10 + 15 + 12 + 28) x 1.5, rounded down"
        given: {type: melee, qualities: [bludgeoning, reach, two-hand], for_jacket: true}
        expect: {cost: 97, damage: 3d10, weapon_range: 6}
      - name: A sword cannot fire bursts
        given: {type: melee, qualities: [rapid-fire]}
        problems: [ranged-weapons-only]
      - name: A sword has no firing range
        given: {type: melee, firing_range: long}
        problems: [melee-firing-range]
