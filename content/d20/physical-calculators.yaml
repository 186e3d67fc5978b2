formulas:
  learning-dc:
    name: DC to learn a physical technique
    summary: The Intelligence check to master a punch, kick, block or grapple.
    page: 42
    text: The DC starts at {{ learning_dc(0) }} and falls by 1 for each day of work.
    inputs:
      days: {type: integer, minimum: 0, default: 0}
    value: max(0, 20 - days)
    examples:
      - {name: 20 - 7, given: {days: 7}, expect: 13}

  physical-technique-damage:
    name: Damage of a physical technique
    summary: What a technique deals to one target if every blow lands.
    page: 42
    text: |
      Give your usual unarmed damage, Strength included. The other inputs count only for techniques
      that use them. Critical hits and the plain form of the Pile Driver are left to you.
    inputs:
      technique: {from: physical-techniques}
      unarmed: {type: dice, name: Unarmed damage}
      ranks: {type: integer, minimum: 0, default: 0, name: Ranks in Jump or Tumble}
      flying_speed: {type: integer, minimum: 0, default: 0, unit: ft}
      height: {type: integer, minimum: 0, maximum: 10000, default: 0, unit: ft, name: Height of the fall}
    value: >-
      sum(unarmed + (technique.damage_bonus or 0) for n in range(technique.damage_rolls))
      + (flying_speed // technique.speed_per_damage if flying_speed and technique.speed_per_damage
      else ranks // technique.ranks_per_damage if technique.ranks_per_damage else 0)
      + sum(technique.height_damage or 0 for n in range(height // 10))
    examples:
      - {name: 2 + 6 + 12 / 6, given: {technique: dragon-punch, unarmed: 1d6+2, ranks: 12}, expect: 1d6+10}
      - {name: 2 + 6 + 60 / 6, given: {technique: dragon-punch, unarmed: 1d6+2, ranks: 12, flying_speed: 60}, expect: 1d6+18}
      - {name: Two rolls at +2 each, given: {technique: siberian-suplex, unarmed: 1d8+3}, expect: 2d8+10}
      - {name: A drop of 30 ft adds 3d6, given: {technique: air-throw, unarmed: 1d6, height: 30}, expect: 4d6}

  second-kick-bonus:
    name: Second kick of a Double-Hit Kick
    summary: The attack bonus of the follow-up kick.
    page: 45
    text: The penalty grows with each action in a row that you spend on the technique.
    inputs:
      attack_bonus: {type: integer, name: Attack bonus of this action}
      uses: {type: integer, minimum: 1, default: 1, name: "Uses in a row, with this one"}
    value: attack_bonus - entry("physical-techniques/double-hit-kick").penalty * uses
    examples:
      - {page: 45, given: {attack_bonus: 12}, expect: 10}
      - {page: 45, given: {attack_bonus: 7, uses: 2}, expect: 3}
      - {page: 45, given: {attack_bonus: 2, uses: 3}, expect: -4, printed: 4, ruling: double-hit-kick-sign}

  deflecting-punches:
    name: Deflecting Punches in a round
    summary: How many blows you can meet with a Deflecting Punch.
    page: 48
    text: You can counter each attacker only once in their turn.
    inputs:
      dexterity_modifier: {type: integer, default: 0}
    value: max(0, dexterity_modifier + 1)
    examples:
      - {name: 3 + 1, given: {dexterity_modifier: 3}, expect: 4}

  rounds-to-blackout:
    name: Rounds to a blackout
    summary: How long a Neck Choke lasts before its victim must save or pass out.
    page: 50
    text: A negative modifier takes nothing off.
    inputs:
      constitution_modifier: {type: integer, default: 0, name: Victim's Constitution modifier}
    value: entry("physical-techniques/neck-choke").rounds + max(0, constitution_modifier)
    unit: rounds
    examples:
      - {name: 2 + 4, given: {constitution_modifier: 4}, expect: 6}
      - {name: Never under 2, page: 50, given: {constitution_modifier: -1}, expect: 2}
