builders:
  super-speed:
    name: Super Speed calculator
    summary: The bonuses and cost of a speed level, alone or against another fast fighter.
    page: 39
    text: Leave the opponent's level at 0 if they are not using Super Speed.
    inputs:
      level: {type: integer, minimum: 1, maximum: 12, name: Speed level}
      minutes: {type: integer, minimum: 1, default: 10}
      opponent_level: {type: integer, minimum: 0, maximum: 12, default: 0, name: Opponent's speed level}
      travelling: {type: boolean, default: false, name: A long flight through air}
    values:
      matched:
        name: Matched by the opponent
        value: opponent_level > 0 and abs(level - opponent_level) <= 1
        group: Bonuses
      speed_bonus:
        value: table("speed-levels", level).speed_bonus
        unit: ft
        signed: true
        group: Bonuses
      defense_bonus:
        value: 0 if matched else table("speed-levels", level).defense_bonus
        signed: true
        headline: true
        group: Bonuses
      reflex_bonus:
        value: table("speed-levels", level).reflex_bonus // (2 if matched else 1)
        signed: true
        headline: true
        group: Bonuses
      ranged_attack_bonus:
        value: 0 if matched else reflex_bonus // 2
        signed: true
        group: Bonuses
      rounds_to_reach:
        name: Rounds to reach it
        value: ceil(level / entry("powers/super-speed").levels_per_round)
        group: Cost
      periods:
        name: Periods paid for
        value: ceil(minutes / entry("powers/super-speed").minutes)
        hidden: true
      speed_energy:
        name: Energy for speed
        value: table("speed-levels", level).cost * periods
        group: Cost
      blast_field:
        name: Energy for a blast field
        value: >-
          entry("powers/flight").blast_field_energy * level * periods
          if travelling and level > entry("powers/flight").safe_mach else 0
        group: Cost
      energy: {value: speed_energy + blast_field, name: Energy in all, headline: true, group: Cost}
    examples:
      - name: The first level for 30 minutes costs 10 and 20 more
        page: 39
        given: {level: 1, minutes: 30}
        expect: {energy: 30}
      - {page: 40, given: {level: 3}, expect: {reflex_bonus: 15, ranged_attack_bonus: 7}}
      - {page: 41, given: {level: 12, travelling: true}, expect: {blast_field: 300}}
      - name: Two fighters at Mach 4
        page: 65
        given: {level: 4, opponent_level: 4}
        expect: {speed_bonus: 40, defense_bonus: 0, reflex_bonus: 10}
      - name: Mach 4 against Mach 2
        page: 65
        given: {level: 4, opponent_level: 2}
        expect: {defense_bonus: 40, reflex_bonus: 20}

  increased-actions:
    name: Increased Actions calculator
    summary: The cost and attack bonuses of a boosted round.
    page: 40
    text: Your base attack bonus and usual number of attacks come from d20 Modern.
    inputs:
      base_attack_bonus: {type: integer, minimum: 0}
      normal_actions: {type: integer, minimum: 1, maximum: 6}
      extra_actions: {type: integer, minimum: 0, maximum: 20, default: 0}
      attack_boost: {type: integer, minimum: 0, default: 0, name: Attack bonus to add}
    values:
      actions: {value: normal_actions + extra_actions, headline: true}
      attack_bonuses:
        value: >-
          [base_attack_bonus + attack_boost - 5 * min(n, normal_actions - 1)
          - entry("powers/increased-actions").action_penalty * max(0, n - normal_actions + 1)
          for n in range(actions)]
      full_round_actions: {value: "max(1, actions // 4)", name: Full-round actions}
      actions_left:
        name: Actions left after them
        value: max(0, actions - 4 * full_round_actions)
      action_energy:
        name: Energy for actions
        value: extra_actions * entry("powers/increased-actions").energy
      attack_energy:
        name: Energy for accuracy
        value: >-
          ceil(attack_boost / entry("powers/increased-actions").bonus)
          * entry("powers/increased-actions").energy
      energy: {value: action_energy + attack_energy, name: Energy in all, headline: true}
    checks:
      too-many-actions:
        requires: actions <= entry("powers/increased-actions").action_limit
        message: You may have at most {{ entry("powers/increased-actions").action_limit }} actions in a round.
    examples:
      - name: Doubling a bonus of +20, with four more actions
        page: 40
        given: {base_attack_bonus: 20, normal_actions: 4, extra_actions: 4, attack_boost: 20}
        expect: {attack_bonuses: [40, 35, 30, 25, 21, 17, 13, 9], full_round_actions: 2, energy: 140}
        printed: {energy: 220}
        ruling: increased-actions-cost
      - name: Six actions
        page: 40
        given: {base_attack_bonus: 20, normal_actions: 4, extra_actions: 2}
        expect: {full_round_actions: 1, actions_left: 2}
      - name: Thirteen actions
        given: {base_attack_bonus: 20, normal_actions: 4, extra_actions: 9}
        problems: [too-many-actions]

  boost-strength:
    name: Boost Strength calculator
    summary: The cost, limit and penalty of a Strength boost.
    page: 41
    text: The cost is for one round.
    inputs:
      strength: {type: integer, minimum: 1}
      constitution: {type: integer, minimum: 1}
      boost: {type: integer, minimum: 0, name: Strength to add}
      full_boost: {type: boolean, default: false, name: Able to boost to 100%}
    values:
      boosted_strength: {value: strength + boost, headline: true}
      limit: {value: constitution * (2 if full_boost else 1), name: Most that you can add}
      penalty:
        name: Physical actions
        value: min(0, constitution - boost)
        signed: true
        headline: true
      energy:
        value: ceil(boost / entry("powers/boost-strength").bonus) * entry("powers/boost-strength").energy
        headline: true
    checks:
      boost-too-high:
        requires: boost <= limit
        message: You can add at most {{ limit }} Strength.
    examples:
      - name: A 50% boost
        page: 41
        given: {strength: 25, constitution: 30, boost: 30}
        expect: {boosted_strength: 55, limit: 30, penalty: 0, energy: 150}
      - name: A 100% boost
        page: 41
        given: {strength: 25, constitution: 30, boost: 60, full_boost: true}
        expect: {boosted_strength: 85, limit: 60, penalty: -30}
      - name: Past 50% without the gift for it
        given: {strength: 25, constitution: 30, boost: 32}
        problems: [boost-too-high]

  deflection:
    name: Deflection calculator
    summary: How much of an energy attack gets through a Deflection.
    page: 42
    text: Roll damage for what gets through, then go on to [[formulas/energy-damage]].
    inputs:
      attack: {type: integer, minimum: 1, name: Energy in the attack}
      deflection: {type: integer, minimum: 0, name: Points of Deflection}
      deadly: {type: integer, minimum: 0, default: 0, name: Attack's energy spent on the Deadly Effect}
      reaction: {type: boolean, default: false, name: Raised as a reaction}
    values:
      cost: {value: deflection * (2 if reaction else 1), unit: energy}
      standing:
        name: Deflection left standing
        value: max(0, deflection - deadly * entry("energy-effects/deadly-effect").amount)
      through:
        name: Energy that gets through
        value: max(0, attack - deadly - standing)
        headline: true
      reflects: {value: standing >= 2 * attack, name: Can reflect it, headline: true}
    checks:
      too-deadly:
        requires: deadly <= attack
        message: The Deadly Effect is paid out of the attack, so it can have at most {{ attack }}.
    examples:
      - {page: 42, given: {attack: 1000, deflection: 500}, expect: {through: 500, reflects: false}}
      - {page: 71, given: {attack: 800, deflection: 600}, expect: {through: 200}}
      - name: Twice the attack, at twice the price
        given: {attack: 100, deflection: 200, reaction: true}
        expect: {through: 0, reflects: true, cost: 400}
      - name: 20 Deadly cancels 100, and 180 meets the other 50
        given: {attack: 200, deflection: 150, deadly: 20}
        expect: {standing: 50, through: 130}
      - {given: {attack: 10, deflection: 50, deadly: 20}, problems: [too-deadly]}

formulas:
  initiative-boost:
    name: Initiative from Increase Reactions
    summary: The initiative bonus that some energy buys.
    page: 40
    text: Energy short of a whole step gives nothing.
    inputs:
      energy: {type: integer, minimum: 0}
    value: energy // entry("powers/increase-reactions").energy * entry("powers/increase-reactions").bonus
    examples:
      - {page: 40, given: {energy: 10}, expect: 1}
      - {name: Seven whole steps, given: {energy: 75}, expect: 7}

  deflection-after-hit:
    name: Deflection after a blow
    summary: What is left of a Deflection when you fail the Will save.
    page: 41
    text: Roll d% for the share that is lost.
    inputs:
      deflection: {type: integer, minimum: 0}
      roll: {type: integer, minimum: 1, maximum: 100, name: d% roll}
    value: deflection - floor(deflection * roll / 100)
    examples:
      - {page: 41, given: {deflection: 2000, roll: 57}, expect: 860}

  snake-strike-energy:
    name: Energy for Snake Strike
    summary: What it costs to stretch one limb.
    page: 63
    text: Give the length that you add to your reach.
    inputs:
      length: {type: integer, minimum: 1, unit: ft}
    value: ceil(length / entry("powers/snake-strike").reach) * entry("powers/snake-strike").energy
    unit: energy
    examples:
      - {name: Six steps of 10, given: {length: 30}, expect: 60}

  snake-strike-rounds:
    name: Rounds of Snake Strike
    summary: How long a limb can stay stretched.
    page: 63
    text: A negative Wisdom modifier takes nothing off.
    inputs:
      wisdom_modifier: {type: integer, default: 0}
    value: entry("powers/snake-strike").rounds + max(0, wisdom_modifier)
    unit: rounds
    examples:
      - {name: 4 + 3, given: {wisdom_modifier: 3}, expect: 7}
      - {name: Never under 4, page: 63, given: {wisdom_modifier: -2}, expect: 4}

  healing-touch:
    name: Hit points from Healing Touch
    summary: What some energy heals.
    page: 64
    text: |
      When you restore energy as well, each die also gives the patient
      {{ entry("powers/healing-touch").energy_restored }} energy.
    inputs:
      energy: {type: integer, minimum: 0, maximum: 50000}
      restore_energy: {type: boolean, default: false, name: Restore energy as well}
    value: >-
      sum(entry("powers/healing-touch").healing
      for n in range(energy // (entry("powers/healing-touch").restoring_energy
      if restore_energy else entry("powers/healing-touch").energy)))
    unit: HP
    examples:
      - {name: 40 / 5, given: {energy: 40}, expect: 8d6}
      - {name: 40 / 20, given: {energy: 40, restore_energy: true}, expect: 2d6}

  sleeping-power-chance:
    name: Chance of sleeping power
    summary: The number to roll under for Awaken Sleeping Powers.
    page: 64
    text: |
      Start at {{ entry("powers/awaken-sleeping-powers").base_chance }}. Add the subject's Charisma
      score if it is over {{ entry("powers/awaken-sleeping-powers").charisma_over }}, and their
      Wisdom score if it is over {{ entry("powers/awaken-sleeping-powers").wisdom_over }}. Saiyans
      add 15 and Namekkians 10. Fantasy and invented races add 5 to 10, as the game master decides.
    inputs:
      charisma: {type: integer, minimum: 1}
      wisdom: {type: integer, minimum: 1}
      racial_bonus: {type: integer, minimum: 0, maximum: 15, default: 0}
    value: >-
      entry("powers/awaken-sleeping-powers").base_chance + racial_bonus
      + (charisma if charisma > entry("powers/awaken-sleeping-powers").charisma_over else 0)
      + (wisdom if wisdom > entry("powers/awaken-sleeping-powers").wisdom_over else 0)
    unit: "%"
    examples:
      - {name: A Saiyan with 25 + 13 + 15, given: {charisma: 13, wisdom: 14, racial_bonus: 15}, expect: 53}
      - {name: A human with 25 + 15, given: {charisma: 12, wisdom: 15}, expect: 40}

  awakened-power-level:
    name: Awakened Power Level
    summary: A Power Level after its sleeping power is woken.
    page: 64
    text: Power Up rises in the same proportion.
    inputs:
      power_level: {type: integer, minimum: 0, name: Power Level}
      roll: {type: integer, minimum: 1, maximum: 4, name: 1d4 roll}
    value: floor(power_level * table("awakened-power", roll).multiplier)
    examples:
      - {name: Gohan before Guru, page: 64, given: {power_level: 5000, roll: 4}, expect: 20000}

  posing-dc:
    name: Posing DC
    summary: The Bluff check to throw an audience off its guard.
    page: 109
    text: Add up the Wisdom scores of all who are watching, friend or foe.
    inputs:
      total_wisdom: {type: integer, minimum: 1}
      onlookers: {type: integer, minimum: 1, default: 1}
      earlier_tries: {type: integer, minimum: 0, default: 0}
    value: >-
      entry("powers/posing").dc + round(total_wisdom / onlookers)
      + entry("powers/posing").repeat_penalty * earlier_tries
    examples:
      - name: The Great Saiyaman before 7 crooks at 11, 12 police at 13 and Videl at 16
        page: 109
        given: {total_wisdom: 249, onlookers: 20}
        expect: 22
        printed: 20
        ruling: posing-example
      - {name: 10 + 14 + 5, given: {total_wisdom: 14, earlier_tries: 1}, expect: 29}
