advantages:
  accurate:
    name: Accurate
    summary: Adds a die to the strike roll for each rank.
    page: 101
    points: [3, 3, 3]
    effects:
      - {to: strike_dice, add: rank}
    text: Each rank adds 1d10 to the technique's strike roll.

  absorption:
    name: Absorption
    summary: Lessens the damage of attacks against you.
    page: 101
    points: [4, 4, 4]
    classifications: [unique]
    effects:
      - {to: damage_absorbed, add: 2 * rank}
    text: |
      While the technique protects you, take {{ effect("damage_absorbed") }} off the damage
      of an attack on you.

  condition:
    name: Condition
    summary: The technique gives you an edge or puts a condition on its target.
    page: 102
    points: [13]
    repeatable: differently
    choices:
      condition:
        from: [conditions/superiority, conditions/impediment, conditions/guard-down, conditions/prone]
        take: false
    text: |
      Choose one of four conditions. To add another, pay for this advantage again.

      | Condition | How it works | Limit |
      |---|---|---|
      | [[conditions/superiority]] | If you hit, you have it on the wound roll. | Applies once |
      | [[conditions/impediment]] | If you deal damage, the target has it on their next roll. | Applies once |
      | [[conditions/guard-down]] | On declaring the attack, you both roll impulsive saves. If yours wins, the target has it. | Applies once |
      | [[conditions/prone]] | Once damage is dealt, you both roll corporeal saves. If yours wins, the target falls. | Once a round |

  dot:
    name: DOT
    aliases: [Damage Over Time advantage]
    summary: The target keeps taking damage for five turns.
    page: 102
    points: [7, 5, 3]
    choices:
      option:
        options: [fixed, share]
        summary: A fixed amount of lethal damage, or a share of the attack's damage.
    requires: option != "share" or rank == 1
    effects:
      - to: lethal_per_turn
        add: 2 * rank
        when: option == "fixed"
    text: |
      A hit leaves a debuff that hurts the target as each of their next five turns starts. Choose
      one option when you buy it:

      - **Fixed.** It deals {{ effect("lethal_per_turn") }} lethal damage a turn.
      - **Share.** Each turn deals [[formulas/dot-share|a fifth of the attack's damage]], at least 1.
        This damage is direct and can never become lethal. The option has only one rank.

      The target can spend a move action on a corporeal save, usually easy to medium, to end it.

  dynamic:
    name: Dynamic
    aliases: [Dynamic advantage]
    summary: An advantage that you design with the Architect.
    page: 102
    points: price
    max_rank: 3
    repeatable: true
    choices:
      price: {type: integer, minimum: 0, name: Agreed TP for each rank}
      description: {type: text, optional: true, name: What it does}
    text: |
      Invent any benefit that no listed advantage already gives. Settle its rule, its ranks and the
      price of each with the Architect, who has the last word.

  efficiency:
    name: Efficiency
    summary: Lowers the technique's ki cost.
    page: 103
    points: 2 + 2 * rank
    max_rank: unlimited
    adds_ki: false
    ki_saving: 2
    text: |
      Each rank takes {{ ki_saving }} off the ki cost, which never falls below the base cost of the
      technique's type. The first rank costs 4 TP, and every later one costs 2 TP more than the
      last, without limit. Unlike other advantages, it adds no ki cost of its own.

  homing:
    name: Homing
    summary: A miss gets a second, weaker try.
    page: 103
    points: [6]
    classifications: [ki-manipulation, martial-arts]
    also_for: [dynamic]
    text: |
      When the technique misses, make the attack once more at no cost in actions. Halve both the
      strike and the wound score of that second try.

  knockback:
    name: Knockback
    summary: Drives an adjacent target away from you.
    page: 103
    points: [9]
    classifications: [ki-manipulation, martial-arts]
    also_for: [dynamic]
    text: |
      After the attack, an adjacent target must pass a medium impulsive save or be pushed 3 yards
      back. Being pushed can provoke counteractions against them.

  penetration:
    name: Penetration
    summary: Cuts through the target's soak.
    page: 103
    points: [6, 6, 12]
    effects:
      - to: target_soak
        add: -2 * min(rank, 2)
      - to: damage_type
        set: '"direct"'
        when: rank >= 3 and type.damage_type == "standard"
    text: |
      Ranks 1 and 2 each lower the target's soak by 2 against this technique. Rank 3 also makes its
      damage [[rules/damage-types|direct]].

  power-shot:
    name: Power Shot
    summary: Adds a die to the wound roll for each rank.
    page: 103
    points: [6, 8, 10]
    not_for: [rapid-fire]
    effects:
      - {to: wound_dice, add: rank}
    text: Each rank adds 1d10 to the technique's wound roll.

  stat-boosting:
    name: Stat Boosting
    summary: Raises an attribute as far as you dare, at the risk of harm.
    page: 103
    points: [13]
    classifications: [unique]
    repeatable: differently
    choices:
      attribute:
        from: attributes
        take: false
        where: option not in ["attributes/personality", "attributes/scholarship"]
        refusal: Personality and Scholarship cannot be boosted.
    text: |
      Choose an attribute other than Personality or Scholarship, paying separately for each one.

      When you use the technique, declare how many points you raise it by. There is no limit, but
      you must make a corporeal save at once and in every round that you keep it up. The
      [[formulas/stat-boost-target|target number]] is easy, plus 1 for each point. On a failure the
      boost ends and you take [[formulas/stat-boost-damage|3 lethal damage for each point]].

  swift-charge:
    name: Swift Charge
    summary: Shortens the time that an Energy Charge takes.
    page: 104
    points: [11, 11]
    classifications: [ki-manipulation]
    text: |
      With rank 1, [[maneuvers/energy-charge]] takes two standard actions in place of a full action.
      With rank 2 it takes one standard action, but gives only half its bonus to damage.

  twin-linked:
    name: Twin-Linked
    summary: Roll two dice to strike or to wound, and keep the higher.
    page: 104
    points: [9, 9]
    choices:
      roll:
        options: [strike, wound]
        optional: true
        summary: Needed at rank 1. Rank 2 covers both rolls.
    requires: rank == 2 or roll == "strike" or roll == "wound"
    effects:
      - to: strike_best_of_two
        set: true
        when: rank == 2 or roll == "strike"
      - to: wound_best_of_two
        set: true
        when: rank == 2 or roll == "wound"
    text: |
      Choose the strike roll or the wound roll. On that roll, throw two base dice and keep the
      higher. A critical or a botch is solid, so it is never the die discarded. Rank 2 gives the
      same to the other roll.

  quickened:
    name: Quickened
    summary: The technique is too fast to counter.
    page: 104
    points: [7, 13]
    text: |
      With rank 1, using the technique provokes no counteraction. With rank 2, one move action lets
      you both move and use it, unless it is a [[technique-types/beam]].

disadvantages:
  backlash:
    name: Backlash
    summary: Hurts you and everyone close to you.
    page: 104
    points: [3, 3]
    effects:
      - {to: backlash_damage, add: 4 * rank}
    text: |
      Each use deals {{ effect("backlash_damage") }} lethal damage to you and to everyone in your melee
      range. Only the technique's target is spared.

  dead-link:
    name: Dead-Link
    summary: You lose your best die on the strike or the wound roll.
    page: 104
    points: [3]
    choices:
      roll: {options: [strike, wound]}
    effects:
      - to: strike_loses_highest
        set: true
        when: roll == "strike"
      - to: wound_loses_highest
        set: true
        when: roll == "wound"
    text: |
      Choose the strike roll or the wound roll. On that roll, discard the highest die, unless it is
      your only one. A critical or a botch is solid, so it is never the die discarded.

  dynamic:
    name: Dynamic
    aliases: [Dynamic disadvantage]
    summary: A disadvantage that you design with the Architect.
    page: 105
    points: refund
    max_rank: 3
    repeatable: true
    choices:
      refund: {type: integer, minimum: 0, name: Agreed TP back for each rank}
      description: {type: text, optional: true, name: What it does}
    text: |
      Invent any flaw that no listed disadvantage already gives. Settle its rule, its ranks and the
      refund for each with the Architect, who has the last word.

  inaccurate:
    name: Inaccurate
    summary: Takes a die from the strike roll for each rank.
    page: 105
    points: [2, 2, 2]
    effects:
      - {to: strike_dice, add: -rank}
    text: Each rank drops 1d10 from the technique's strike roll.

  knockdown:
    name: Knockdown
    summary: The recoil may drive you backwards.
    page: 105
    points: [2]
    classifications: [ki-manipulation, martial-arts]
    also_for: [dynamic]
    text: |
      After the attack, you must pass a medium impulsive save or be pushed 3 yards back. Being
      pushed can provoke counteractions against you.

  long-charge:
    name: Long Charge
    summary: An Energy Charge runs on into your next turn.
    page: 105
    points: [6]
    classifications: [ki-manipulation]
    text: |
      [[maneuvers/energy-charge]] takes its usual full action, and then a standard action in your
      next turn. Only then can you release the technique.

  low-penetration:
    name: Low Penetration
    summary: The target soaks more of the damage.
    page: 105
    points: [2, 3]
    effects:
      - {to: target_soak, add: 3 * rank}
    text: Against this technique, the target's soak is higher by {{ effect("target_soak") }}.

  short-range:
    name: Short Range
    summary: Works only in melee range.
    page: 105
    points: [3, 4]
    classifications: [ki-manipulation, martial-arts]
    also_for: [dynamic]
    text: |
      With rank 1, the target must be within 3 yards. With rank 2, anyone who takes a counteraction
      against you also has [[conditions/superiority]] on its rolls.

  stat-drain:
    name: Stat Drain
    summary: Using the technique lowers one of your attributes for a while.
    page: 106
    points: [4, 4, 4, 4, 4]
    repeatable: differently
    choices:
      attribute: {from: attributes, take: false}
    text: |
      Choose an attribute. Each use lowers it by 2 for each rank, though never below 1. At rank 1
      the loss lasts until your next turn ends, and each further rank adds a round. You may take
      this disadvantage again for another attribute.

  weak:
    name: Weak
    summary: Takes a die from the wound roll for each rank.
    page: 106
    points: [2, 2, 2]
    effects:
      - {to: wound_dice, add: -rank}
    text: Each rank drops 1d10 from the technique's wound roll.

  vitality-drain:
    name: Vitality Drain
    summary: Each use costs extra ki or life.
    page: 106
    points: 2
    max_rank: unlimited
    repeatable: differently
    choices:
      pool: {options: [ki, life], name: What it drains}
    effects:
      - to: ki_drain
        add: 4 * rank
        when: pool == "ki"
      - to: life_drain
        add: 4 * rank
        when: pool == "life"
    text: |
      Choose ki points or life points. Each use takes {{ effect("ki_drain") }} of them, on top
      of the technique's ki cost. There is no limit to its ranks.

formulas:
  advantage-ki:
    name: Ki cost of an advantage
    summary: What one advantage adds to a technique's ki cost, over all its ranks.
    page: 107
    text: The first rank adds 3, and each further rank adds 2.
    unit: ki
    inputs:
      rank: {type: integer, minimum: 1}
    value: 3 + 2 * (rank - 1)
    examples:
      - {given: {rank: 1}, expect: 3, page: 107}
      - {given: {rank: 2}, expect: 5, page: 107}
      - {given: {rank: 3}, expect: 7, page: 107}

  technique-advantage-ki:
    name: Ki change from an advantage
    summary: What a given advantage does to a technique's ki cost.
    page: 107
    text: Most advantages add the [[formulas/advantage-ki|usual cost]]. [[advantages/efficiency]] saves ki.
    unit: ki
    inputs:
      advantage: {from: advantages}
      rank: {type: integer, minimum: 1, default: 1}
    value: (advantage_ki(rank) if advantage.adds_ki else 0) - (advantage.ki_saving or 0) * rank
    examples:
      - {given: {advantage: power-shot, rank: 2}, expect: 5, page: 107}
      - {name: Three ranks save 2 each, given: {advantage: efficiency, rank: 3}, expect: -6, page: 103}

  dot-share:
    name: DOT share
    summary: The direct damage that the share option of DOT deals in each turn.
    page: 102
    text: Enter the damage rolled for an attack with the [[advantages/dot]] advantage.
    unit: damage a turn
    inputs:
      damage: {type: integer, minimum: 0, name: Damage rolled}
    value: max(1, floor(damage / 5))
    examples:
      - {name: 23 / 5 rounds down, given: {damage: 23}, expect: 4}
      - {name: Never less than 1, given: {damage: 3}, expect: 1}

  stat-boost-target:
    name: Stat Boosting target number
    summary: The corporeal save needed in each round to hold a boost.
    page: 103
    text: For the [[advantages/stat-boosting]] advantage. It is an easy save, plus the boost.
    inputs:
      boost: &boost {type: integer, minimum: 1, name: Points over your normal score}
      power_level: {type: integer, minimum: 1, default: 1}
    value: tier_target_number(table("target-numbers", "Easy").target, power_level) + boost
    examples:
      - {name: "10 + 4", given: {boost: 4}, expect: 14}
      - {name: "Imperfect tier: 15 + 4", given: {boost: 4, power_level: 21}, expect: 19}

  stat-boost-damage:
    name: Stat Boosting damage
    summary: The lethal damage for failing to hold a boost.
    page: 103
    text: For the [[advantages/stat-boosting]] advantage.
    unit: lethal damage
    inputs:
      boost: *boost
    value: 3 * boost
    examples:
      - {name: 3 x 4, given: {boost: 4}, expect: 12}
