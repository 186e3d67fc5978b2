builders:
  character:
    name: Character
    aliases: [Character sheet, Character builder, Character creator]
    summary: Makes a whole character, works out the sheet and says which rules are broken.
    page: 31
    text: |
      Work down the six numbered steps. The first three are enough to get a sheet, and the reminders
      say what you still have to spend. A new character needs nothing from the last two sections.

      **During play** shows your numbers in a form, under a condition or with a trait triggered.
    inputs:
      race:
        from: races
        group: &race 1. Race
        summary: Gives attribute bonuses, skills and traits.
      subspecies:
        from: subspecies
        optional: true
        where: option.race == race
        refusal: It belongs to another race. Change your race or your subspecies.
        group: *race
        summary: Pick one if your race has any. Arcosians and Majins have none.
      archetype:
        from: archetypes
        group: 2. Archetype
        summary: Your way of fighting. Each archetype's summary says which attribute it needs most.
      primary:
        from: attributes
        take: false
        name: Primary attribute
        group: &scores 3. Attributes and level
        summary: Your best, at 8. Strength powers punches, Potency ki blasts and Spirit magic.
      secondary:
        from: attributes
        take: false
        name: Secondary attribute
        group: *scores
        summary: Your second best, at 6. Agility helps you hit and dodge, and Tenacity keeps you alive.
      tertiary:
        from: attributes
        take: false
        name: Tertiary attribute
        group: *scores
        summary: Your third best, at 4. The other five start at 2.
      power_level:
        type: integer
        minimum: 1
        maximum: 50
        default: 1
        group: *scores
        summary: Your character level. Leave it at 1 unless the Architect (the game master) says otherwise.
      skills:
        from: skills
        many: true
        group: &details 4. Skills, perks and details
        summary: Each adds 3 to its checks. Pick two that you lack, or more if the sheet shows skills left.
      perks:
        from: perks
        many: true
        where: not option.bought_only
        refusal: It belongs to an optional rule. Raise your power level instead.
        rank_name: Times taken
        group: *details
        summary: Small improvements. Pick two at level 1, or three as an Earthling. You may repeat one.
      life_rolled:
        type: integer
        minimum: 2
        optional: true
        name: Life dice rolled
        group: *details
        summary: Roll two ten-sided dice, and one more for each level after the first. Leave empty for the average.
      soul:
        from: souls
        optional: true
        name: Z-soul
        group: *details
        summary: What drives you. Leave empty if you have made up your own.
      kit:
        from: kits
        optional: true
        where: not option.archetype or option.archetype == archetype
        refusal: It is the kit of another archetype.
        name: Gear kit
        group: &gear 5. Gear
        summary: The quick way to equip yourself. It is free, and comes with some wealth (money) to spend.
      wealth_rolled:
        type: integer
        minimum: 0
        optional: true
        name: Wealth rolled
        group: *gear
        summary: Only if you take no kit. Roll your archetype's starting wealth, or leave empty for the average.
      gear:
        from: gear
        many: true
        max_rank: unlimited
        rank_name: Quantity
        name: Gear bought
        group: *gear
        summary: Armor, plain weapons and supplies besides your kit, paid for with wealth. Armor counts as worn.
      weapons:
        builder: weapon
        many: true
        name: Weapons designed
        group: *gear
        summary: Weapons with special qualities, paid for with wealth. Skip this if a plain one will do.
      boosters_bought:
        from: boosters
        many: true
        take: false
        max_rank: unlimited
        rank_name: Quantity
        group: *gear
        summary: One-use items, paid for with wealth. They do nothing until you use them.
      talents:
        from: talents
        many: true
        where: option.gained_by != "trait"
        refusal: It comes only with a trait.
        group: &moves 6. Talents and techniques
        summary: Special training. Pick one, or two as a Martial Artist. You need Flight to fly in a fight.
      techniques:
        builder: technique
        from: techniques
        many: true
        name: Signature techniques
        group: *moves
        summary: Your own special attacks, designed with technique points. You start with 12.
        with:
          power_level: power_level
          ki_discount: energy_ki_discount
          efficient_roll: efficient_roll
          ki_change: ki_cost_change
      magic:
        builder: magic
        from: magical-abilities
        many: true
        name: Magical abilities
        group: *moves
        summary: Spells, ready-made or your own. Anyone may buy them with the same technique points.
        with:
          power_level: power_level
          tp_discount: magic_tp_discount
          ki_halved: magic_ki_halved
          efficient_roll: efficient_roll
          ki_change: ki_cost_change
      transformations:
        from: transformations
        many: true
        temporary: true
        rank_name: Times gained
        group: &play During play
        summary: The form that you are in now, at its highest stage, and any powers that you have earned.
      conditions:
        from: conditions
        many: true
        temporary: true
        group: *play
        summary: What is helping or hindering you now, such as being prone or bloodied.
      triggered_bonuses:
        from: [traits, talents, transformations]
        many: true
        take: false
        where: has(option) and option.trigger
        refusal: You do not have it, or it has no bonus to switch on.
        name: Triggered bonuses
        group: *play
        summary: Switch on a bonus of yours that applies only at times, such as Blitzer during a blitz.
      weapons_in_hand:
        type: integer
        minimum: 0
        maximum: 2
        optional: true
        group: *play
        summary: Leave empty to hold one weapon, if you own any. Enter 0 to fight bare-handed.
      boosters:
        from: boosters
        many: true
        temporary: true
        name: Boosters in effect
        group: *play
        summary: Boosters that you have used and that are still working.
      weather:
        from: weather
        many: true
        temporary: true
        group: *play
        summary: Usually one kind, or none. In a cataclysm, pick the three that were rolled.
      weapon_drawn:
        from: gear
        optional: true
        take: false
        where: option in gear_weapons
        refusal: It is not a weapon that you own.
        group: *play
        summary: Which weapon you hold, if you own several. Otherwise your first designed weapon comes first.
      rounds_in_form:
        type: integer
        minimum: 0
        maximum: 20
        default: 0
        name: Rounds completed in the form
        group: *play
        summary: For Super Saiyan 3 and Pure Form, which get harder to hold.
      # Picking the granted trait again here makes its bonus temporary, so that it adds no life points.
      assimilated:
        from: [traits/assimilation]
        many: true
        temporary: true
        max_rank: 50
        rank_name: Captive's power level
        where: can_assimilate
        refusal: Your race does not have this trait.
        name: Someone assimilated
        group: *play
        summary: For a Majin who has swallowed someone. Add it and enter the captive's power level.
      flying:
        type: boolean
        default: false
        name: In the air
        group: *play
        summary: For Beast Men with wings, who dodge better while flying.
      scores_rolled:
        from: attributes
        many: true
        take: false
        max_rank: 9
        rank_name: Score
        name: Attribute scores rolled
        group: &optional Optional
        summary: If your group rolls attributes, add all eight with their rolls. They replace the scores of step 3.
      battle_jacket:
        builder: battle-jacket
        optional: true
        group: *optional
        summary: A piloted fighting machine. If your kit has one, you pay only for the extras.
        with:
          power_level: power_level
          awareness: awareness
      extra_perks:
        type: integer
        minimum: 0
        default: 0
        group: *optional
        summary: Perks given as a reward, beyond those of your power level.
      experience_earned:
        type: integer
        minimum: 0
        optional: true
        unit: XP
        name: Experience to spend
        group: *optional
        summary: Only if your group buys advancement. Enter all that you have earned. Levels then give no perks.
      perks_bought:
        from: perks
        many: true
        where: option.experience_cost != none and not option.bought_only
        refusal: It is not sold here. To buy a power level, raise yours, and the sheet charges for it.
        rank_name: Times bought
        name: Perks bought with experience
        group: *optional
        summary: Only if your group buys advancement. Each power level past the first is paid for as well.
      extra_technique_points:
        type: integer
        minimum: 0
        default: 0
        group: *optional
        summary: Technique points given as a reward.
      extra_wealth:
        type: integer
        minimum: 0
        default: 0
        group: *optional
        summary: Wealth gained since you started.

    values:
      life:
        name: Life points
        group: Life and ki
        headline: true
        value: life_dice + life_from_race + life_from_tenacity
      ki_pool:
        group: Life and ki
        headline: true
        summary: The most ki you can hold.
        round: down
        value: ki_pool(power_level)
      influx:
        group: Life and ki
        summary: The most ki you can spend in a round.
        round: down
        value: influx(power_level)
      powered_up_influx:
        name: Influx after a power up
        group: Life and ki
        summary: From Super Saiyan 2 on, roll for Boosted and add that as well.
        base_name: Influx and its rise
        value: powered_up_influx(max(0, influx), 1, power_up_share)
      soak:
        group: Life and ki
        summary: Taken off the damage of each hit.
        value: natural_soak
      bloodied_at:
        base_name: Share of life
        group: Life and ki
        unit: life points
        value: floor(life * entry("conditions/bloodied").life_percent / 100)
      injured_at:
        base_name: Share of life
        group: Life and ki
        unit: life points
        value: floor(life * entry("conditions/injured").life_percent / 100)
      wounded_at:
        base_name: Share of life
        group: Life and ki
        unit: life points
        value: floor(life * entry("conditions/wounded").life_percent / 100)

      $attribute:
        each: attributes
        group: Attributes
        round: down
        value: value(attribute, "start") + value(attribute, "racial")
      ${attribute}_modifier:
        each: attributes
        name: $attribute modifier
        group: Attribute checks
        signed: true
        base_name: Half the score
        value: modifier(max(1, value(attribute)))
        roll: check
        with:
          <<: &usual
            perseverance: perseverance
            botch_penalty: botch_penalty
          modifier: value(attribute, "modifier") + roll_modifier
          extra_dice: value(attribute, "dice")
          critical_on: value(attribute, "critical")

      initiative:
        group: Combat
        signed: true
        value: haste + roll_modifier
        roll: check
        with: {<<: *usual, modifier: initiative, extra_dice: initiative_dice, critical_on: agility_critical}
      strike:
        group: Combat
        summary: What all four kinds of attack start from.
        signed: true
        value: haste + awareness - super_stack_penalty + roll_modifier
        roll: check
        with: {<<: *usual, modifier: strike, extra_dice: strike_dice, critical_on: strike_critical}
      defense:
        group: Combat
        summary: Falls by 1 each time you are attacked in a round.
        value: agility_modifier
      dodge:
        group: Combat
        signed: true
        value: defense - super_stack_penalty + roll_modifier
        roll: dodge-roll
        with:
          <<: *usual
          modifier: dodge
          extra_dice: dodge_dice
          critical_on: agility_critical
          dice_lost: dodge_dice_lost
          lowest_score: dodge_lowest_score or none
      dragon_rush:
        group: Combat
        summary: Extra dice to spend over three rounds, once in a combat.
        unit: d10
        base_name: From Personality
        value: floor(personality_modifier * dragon_rush_share)
      ground_speed:
        group: Combat
        unit: yards
        round: down
        value: ground_speed(max(1, agility))
      flight_speed:
        group: Combat
        summary: Usable in combat only with the Flight talent.
        unit: yards
        round: down
        value: flight_speed(max(1, agility))
      melee_range:
        group: Combat
        summary: How far your physical attacks reach.
        unit: yards
        value: max([3] + [weapon_ranges[place] for place in melee_in_hand])

      physical_strike:
        group: Attacks
        signed: true
        value: strike - melee_weapon_penalty
        roll: check
        with: {<<: *usual, modifier: physical_strike, extra_dice: physical_strike_dice, critical_on: physical_strike_critical}
      physical_wound:
        group: Attacks
        signed: true
        value: strength_modifier + roll_modifier
        roll: check
        with:
          <<: *usual
          modifier: physical_wound
          extra_dice: physical_wound_dice
          critical_on: physical_wound_critical
          best_of_two: physical_wound_best_of_two
      energy_strike:
        group: Attacks
        signed: true
        value: strike
        roll: check
        with: {<<: *usual, modifier: energy_strike, extra_dice: energy_strike_dice, critical_on: energy_strike_critical}
      energy_wound:
        group: Attacks
        signed: true
        value: potency_modifier + roll_modifier
        roll: check
        with:
          <<: *usual
          modifier: energy_wound
          extra_dice: energy_wound_dice
          critical_on: potency_critical
          best_of_two: energy_wound_best_of_two
      magical_strike:
        group: Attacks
        signed: true
        value: strike
        roll: check
        with: {<<: *usual, modifier: magical_strike, extra_dice: magical_strike_dice, critical_on: magical_strike_critical}
      magical_wound:
        group: Attacks
        signed: true
        value: spirit_modifier + roll_modifier
        roll: check
        with: {<<: *usual, modifier: magical_wound, extra_dice: magical_wound_dice, critical_on: spirit_critical}
      ballistic_strike:
        group: Attacks
        signed: true
        value: strike
        roll: check
        with:
          <<: &shot
            perseverance: perseverance
            botch_penalty: ballistic_botch_penalty
          modifier: ballistic_strike
          extra_dice: ballistic_strike_dice
          critical_on: ballistic_strike_critical
      ballistic_wound:
        group: Attacks
        signed: true
        value: roll_modifier
        roll: check
        with:
          <<: *shot
          modifier: ballistic_wound
          extra_dice: ballistic_wound_dice
          critical_on: ballistic_wound_critical
          best_of_two: ballistic_wound_best_of_two

      ki_cost_change:
        name: Change to base ki costs
        group: Ki costs
        summary: Already counted in the costs of your techniques and magic.
        unit: "%"
        signed: true
        value: 0
      energy_ki_discount:
        name: Ki off each energy attack
        group: Ki costs
        summary: Before any rise for your tier. Already counted in the costs of your techniques.
        value: 0
      ki_discount_dice:
        name: Dice off each base ki cost
        group: Ki costs
        summary: Rolled each time you pay. Your techniques and magic count the roll entered, or the average.
        unit: d10
        value: 0
      free_magic:
        name: Magic from traits
        group: Ki costs
        summary: Each free ability, with its base ki cost for you. Telepathy costs more for each listener.
        value: >-
          [text(spell, " (", magic_ki_cost(spell, power_level, magic_ki_halved, ki_cost_change, efficient_roll), " ki)")
          for spell in held("magical-abilities") if spell.granted]

      extra_dice:
        <<: &dice {group: Extra dice, unit: d10, signed: true}
        name: Dice on every roll
        base_name: Tier
        value: tier_dice(power_level)
      initiative_dice: {<<: *dice, value: agility_dice}
      dodge_dice: {<<: *dice, value: agility_dice}
      dodge_dice_lost: {group: Extra dice, name: Highest dodge dice lost, unit: d10, value: 0}
      strike_dice: {<<: *dice, value: agility_dice}
      physical_strike_dice: {<<: *dice, value: strike_dice}
      physical_wound_dice: {<<: *dice, value: strength_dice + wound_dice + super_stack + melee_weapon_dice}
      energy_strike_dice: {<<: *dice, value: strike_dice}
      energy_wound_dice: {<<: *dice, value: potency_dice + wound_dice}
      magical_strike_dice: {<<: *dice, value: strike_dice}
      magical_wound_dice: {<<: *dice, value: spirit_dice + wound_dice}
      ballistic_strike_dice: {<<: *dice, value: strike_dice}
      ballistic_wound_dice: {<<: *dice, value: extra_dice + wound_dice + ranged_weapon_dice}

      $save:
        each: saves
        name: $save save
        group: Saves
        signed: true
        value: value(save, "attribute") + save_bonus + roll_modifier
        roll: check
        with:
          perseverance: perseverance
          botch_penalty: value(save, "botch_penalty")
          modifier: value(save)
          extra_dice: value(save.attribute, "dice")
          critical_on: value(save, "critical")
      steadfast:
        name: Steadfast check
        group: Saves
        summary: Rolled on reaching a health threshold, to ignore its penalty.
        signed: true
        value: morale
        roll: check
        with:
          perseverance: perseverance
          botch_penalty: morale_botch_penalty
          modifier: steadfast
          extra_dice: steadfast_dice
          critical_on: morale_critical
          best_of_two: steadfast_best_of_two
      steadfast_target:
        group: Saves
        value: steadfast_target(power_level)
      stress_test:
        group: Saves
        summary: Rolled before each round to stay in a form.
        signed: true
        value: highest_modifier + lowest_modifier + save_bonus + roll_modifier
        roll: check
        with: {<<: *usual, modifier: stress_test, extra_dice: extra_dice, critical_on: critical_on}
      stress_target:
        group: Saves
        summary: The hardest test among your current forms. At 0 there is no test.
        round: up
        base_name: Form at your tier
        value: max([0] + [stress_target(form, power_level, rounds_in_form) for form in transformations])

      $skill:
        each: skills
        group: Skills
        signed: true
        value: value(skill, "attribute") + value(skill, "proficiency") + roll_modifier
        roll: check
        with:
          <<: *usual
          modifier: value(skill)
          extra_dice: value(skill, "dice")
          critical_on: min(value(skill.attribute, "critical"), 9 if archetype.keen_skills and has(skill) else 10)
          best_of_two: skill_best_of_two
      passive_perception:
        group: Skills
        value: passive_check(perception)

      tier:
        group: Progress
        value: tier(power_level)
      experience:
        name: Experience to reach this level
        base_name: Listed
        group: Progress
        unit: XP
        round: up
        value: level_price * (power_level - 1) if buys_advancement else experience(power_level)
      next_level_at:
        base_name: Listed
        group: Progress
        unit: XP
        round: up
        value: experience_spent + level_price if buys_advancement else 90 * power_level
      soul_points:
        name: Starting soul points
        group: Progress
        value: 2

      perks_left:
        group: Left to spend
        headline: true
        value: perk_budget - perks_spent
      skills_left: {group: Left to spend, value: skill_budget - skills_spent}
      talents_left: {group: Left to spend, value: talent_budget - talents_spent}
      technique_points_left:
        group: Left to spend
        headline: true
        value: technique_points - technique_points_spent
      wealth_left: {group: Left to spend, value: wealth - wealth_spent}
      experience_left:
        group: Left to spend
        summary: Only if your group buys advancement.
        unit: XP
        value: experience_budget - experience_spent

      perk_budget:
        name: Perks
        group: Budgets
        value: free_perks + set_perks
      free_perks:
        name: Perks of your choice
        group: Budgets
        value: level_perks + tier_perks + extra_perks
      set_perks:
        name: Perks set by level
        group: Budgets
        summary: Each even level gives one named perk.
        value: sum(value(perk, "perks_set") for perk in entries("perks"))
      skill_budget: {name: Skills to pick, group: Budgets, value: 2}
      talent_budget: {name: Talents to pick, group: Budgets, value: 1}
      technique_points:
        group: Budgets
        value: 12 + tier_technique_points + extra_technique_points + bought_technique_points
      wealth:
        group: Budgets
        value: starting_wealth + extra_wealth
      carrying_capacity:
        group: Budgets
        unit: lb
        value: carrying_capacity(max(1, strength))
      weight_carried:
        group: Budgets
        unit: lb
        value: sum((item.weight or 0) * item.rank for item in held("gear"))

      # Steps towards the values above. Effects may change any of them.
      ${attribute}_start:
        <<: &each-attribute {each: attributes, hidden: true}
        name: Starting score
        value: >-
          max([0] + [score.rank for score in scores_rolled if score == attribute])
          or (8 if attribute == primary else 6 if attribute == secondary else 4 if attribute == tertiary else 2)
      ${attribute}_racial:
        <<: *each-attribute
        name: Racial bonus
        value: race.attribute_bonus if attribute in race.attributes else 0
      ${attribute}_dice: {<<: *each-attribute, name: $attribute dice, value: extra_dice}
      ${attribute}_critical:
        <<: *each-attribute
        name: Lowest $attribute critical
        value: min(critical_on, 9 if attribute == archetype.keen else 10)
      ${skill}_attribute:
        each: skills
        hidden: true
        name: Attribute modifier
        value: value(skill.attribute, "modifier")
      ${save}_attribute:
        each: saves
        hidden: true
        name: Attribute modifier
        value: value(save.attribute, "modifier")
      learned_skills:
        hidden: true
        name: Skills learned without a field
        value: >-
          [skill for skill in held("skills") if not skill.granted and not skill.choose.field]
      in_super_saiyan_stage:
        hidden: true
        name: in a Super Saiyan stage
        value: any(form.line == "Super Saiyan" for form in transformations)
      ${skill}_proficiency: {each: skills, hidden: true, name: Proficiency, value: 3 if has(skill) else 0}
      ${skill}_dice:
        each: skills
        hidden: true
        name: $skill dice
        value: value(skill.attribute, "dice")
      ${save}_critical:
        each: saves
        hidden: true
        name: Lowest $save critical
        value: value(save.attribute, "critical")
      ${save}_botch_penalty: {each: saves, hidden: true, name: $save botch penalty, value: botch_penalty}
      ${perk}_perks_set:
        each: perks
        hidden: true
        name: $perk
        value: len([row for row in rows("power-levels")[0:levels_with_perks] if row.feature == perk])
      ${perk}_perks_taken:
        each: perks
        hidden: true
        name: $perk perks taken
        value: sum(taken.rank for taken in perks if taken == perk)
      life_dice:
        hidden: true
        value: life_rolled or floor(average(dice(power_level + 1, 10)))
      life_from_race: {hidden: true, name: Race over all levels, value: race.health_modifier * power_level}
      life_from_tenacity:
        hidden: true
        name: Tenacity over all levels
        value: lasting("tenacity_modifier") * power_level
      natural_soak:
        hidden: true
        value: max(3, tenacity_modifier)
      haste: {hidden: true, value: floor(agility_modifier / 2)}
      awareness: {hidden: true, value: floor(insight_modifier / 2)}
      super_stack:
        hidden: true
        value: super_stack(strength_modifier, agility_modifier)
      super_stack_penalty: {hidden: true, value: 3 * super_stack}
      roll_modifier: {hidden: true, name: Modifier on all rolls, value: 0}
      save_bonus: {hidden: true, name: Bonus to all saves, value: 0}
      wound_dice: {hidden: true, name: Dice on all wound rolls, value: 0}
      steadfast_dice: {hidden: true, value: personality_dice - tier_dice(power_level)}
      dodge_lowest_score: {hidden: true, summary: At 0 there is no floor., value: 0}
      dragon_rush_share: {hidden: true, name: Share of Personality in a dragon rush, value: 1 / 2}
      highest_modifier:
        hidden: true
        value: max(lasting(attribute, "modifier") for attribute in entries("attributes"))
      lowest_modifier:
        hidden: true
        value: min(lasting(attribute, "modifier") for attribute in entries("attributes"))
      tier_number: {hidden: true, value: tier.number}
      can_assimilate:
        hidden: true
        name: you have Assimilation
        value: any(trait == "assimilation" and trait.granted for trait in held("traits"))
      captive_level:
        hidden: true
        name: captive's power level
        value: max([0] + [captive.rank for captive in assimilated])
      holding_captive:
        hidden: true
        name: holding a captive
        value: can_assimilate and captive_level > 0 and not has("pure-form") and not has("conditions/wounded")
      expertise_limit:
        hidden: true
        name: half your Personality modifier
        value: floor(personality_modifier / 2)
      in_battle_suit:
        hidden: true
        name: wearing a battle suit
        value: any(item.category == "battle-suit" for item in held("gear"))
      gear_weapons:
        hidden: true
        name: your weapons
        value: >-
          [item for item in held("gear") if item.category == "weapon" or item.qualities or item.reach
          for copy in range(min(item.rank, 10))]
      # Four lists with one item for each weapon owned: the designed ones, then those among the gear.
      weapon_is_melee:
        hidden: true
        value: >-
          [weapon.computed.melee for weapon in weapons]
          + [item != "gear/ranged-weapon" for item in gear_weapons]
      weapon_dice:
        hidden: true
        value: >-
          [dice_count(weapon.computed.damage) for weapon in weapons]
          + [dice_count(entry("gear/melee-weapon").damage_bonus)
          + sum((quality.pick.damage_dice or 0) * quality.rank for quality in item.qualities)
          if item.qualities else dice_count(item.damage_bonus or 0) for item in gear_weapons]
      weapon_ranges:
        hidden: true
        value: >-
          [weapon.computed.weapon_range for weapon in weapons] + [item.reach or 3 for item in gear_weapons]
      weapon_penalties:
        hidden: true
        value: >-
          [2 for weapon in weapons]
          + [2 if item.category == "weapon" or item.qualities else 0 for item in gear_weapons]
      weapons_carried: {hidden: true, value: len(weapon_dice)}
      weapons_in_hand:
        hidden: true
        value: min(1, weapons_carried) if weapons_in_hand == none else weapons_in_hand
      drawn_first:
        hidden: true
        value: >-
          [len(weapons) + place for place in range(len(gear_weapons)) if gear_weapons[place] == weapon_drawn]
      wielded:
        hidden: true
        summary: The places in those lists of the weapons in hand.
        value: >-
          (drawn_first + [place for place in range(weapons_carried) if place not in drawn_first])[0:weapons_in_hand]
      gear_in_hand:
        hidden: true
        name: the weapons in your hands
        value: >-
          [gear_weapons[place - len(weapons)] for place in wielded if place >= len(weapons)]
      melee_in_hand:
        hidden: true
        value: >-
          [place for place in wielded if weapon_is_melee[place]]
      unarmed: {hidden: true, name: unarmed, value: melee_weapon_dice == 0}
      melee_weapon_penalty:
        hidden: true
        value: sum([weapon_penalties[place] for place in melee_in_hand])
      melee_weapon_dice:
        hidden: true
        name: Melee weapon dice
        value: max([0] + [weapon_dice[place] for place in melee_in_hand])
      ranged_weapon_dice:
        hidden: true
        name: Ranged weapon
        summary: The ranged weapon in hand, or else the best that you own.
        value: >-
          max([0] + [weapon_dice[place] for place in wielded if not weapon_is_melee[place]])
          or max([0] + [weapon_dice[place] for place in range(weapons_carried) if not weapon_is_melee[place]])
      weapon_limit: {hidden: true, value: 3}
      perseverance: &no {hidden: true, value: false}
      physical_wound_best_of_two: *no
      energy_wound_best_of_two: *no
      ballistic_wound_best_of_two: *no
      skill_best_of_two: *no
      steadfast_best_of_two: *no
      botch_penalty: {hidden: true, value: 5}
      ballistic_botch_penalty: {hidden: true, value: botch_penalty}
      critical_on: {hidden: true, name: Lowest critical, value: 10}
      physical_wound_critical: {hidden: true, value: strength_critical}
      ballistic_wound_critical: {hidden: true, value: critical_on}
      strike_critical:
        hidden: true
        value: min(agility_critical, insight_critical)
      physical_strike_critical: &as-strike {hidden: true, value: strike_critical}
      energy_strike_critical: *as-strike
      magical_strike_critical: *as-strike
      ballistic_strike_critical: *as-strike
      efficient_roll: {hidden: true, name: Efficient roll, value: 0}
      power_up_share: {hidden: true, name: Share of influx that a power up adds, value: entry("maneuvers/power-up").share}
      magic_tp_discount: {hidden: true, value: 0}
      magic_ki_halved: *no
      skill_perk_bonus:
        hidden: true
        name: Skillful
        value: 2 * (tier.number - 1)
      level_perks:
        hidden: true
        name: Power level
        value: sum(row.perks for row in rows("power-levels")[0:levels_with_perks])
      buys_advancement:
        hidden: true
        name: buying advancement
        value: experience_earned != none or len(perks_bought) > 0
      experience_budget: {hidden: true, name: Experience earned, value: experience_earned or 0}
      levels_with_perks: {hidden: true, value: 1 if buys_advancement else power_level}
      level_price:
        hidden: true
        name: Price of a power level
        round: up
        value: entry("perks/power-increase").experience_cost
      experience_spent:
        hidden: true
        value: >-
          (experience if buys_advancement else 0)
          + sum((perk.experience_cost or 0) * perk.rank for perk in perks_bought)
      bought_technique_points:
        hidden: true
        name: Extra for bought perks
        value: sum((perk.extra_points_if_bought or 0) * perk.rank for perk in perks_bought)
      tier_perks: {hidden: true, name: New tiers, value: tier.number - 1}
      tier_technique_points: {hidden: true, name: New tiers, value: tier_technique_points(power_level)}
      starting_wealth:
        hidden: true
        value: kit.wealth if kit else wealth_rolled or floor(average(archetype.wealth))
      perks_spent:
        hidden: true
        value: sum(perk.rank for perk in perks)
      free_perks_spent:
        hidden: true
        value: sum(max(0, value(perk, "perks_taken") - value(perk, "perks_set")) for perk in entries("perks"))
      skills_spent: {hidden: true, name: Skills picked, value: len(skills)}
      talents_spent:
        hidden: true
        name: Talents picked
        value: len([talent for talent in talents if talent.gained_by != "architect"])
      technique_points_spent:
        hidden: true
        value: sum(move.computed.tp_cost for move in techniques) + sum(spell.computed.tp_cost for spell in magic)
      wealth_spent:
        hidden: true
        value: >-
          sum(list_price(item) * item.rank for item in gear)
          + sum(weapon.computed.cost for weapon in weapons)
          + sum(booster.cost * booster.rank for booster in boosters_bought) + jacket_cost
      jacket_cost:
        hidden: true
        name: Battle jacket
        value: >-
          0 if not battle_jacket else battle_jacket.computed.cost
          - (list_price(entry("gear/battle-jacket")) if has("gear/battle-jacket") else 0)

    effects:
      - {to: [ground_speed, flight_speed], at_least: 0}

    checks:
      same-attribute:
        requires: primary != secondary and primary != tertiary and secondary != tertiary
        message: Pick three different attributes as primary, secondary and tertiary.
      missing-subspecies:
        requires: subspecies or not any(branch.race == race for branch in entries("subspecies"))
        message: >-
          Pick a subspecies of {{ race }}:
          {{ [branch for branch in entries("subspecies") if branch.race == race] }}.
      incomplete-rolled-scores:
        each: entries("attributes") if scores_rolled else []
        requires: len([score for score in scores_rolled if score == this]) == 1
        message: Rolled scores must cover each attribute once. Enter one roll for {{ this }}.
      too-many-skills:
        requires: skills_left >= 0
        message: >-
          You have picked {{ skills_spent }} skills and may pick {{ skill_budget }}. Learn more through
          the Skill Proficiency perk.
      skill-already-known:
        each: >-
          [skill for skill in held("skills") if skill.granted and not skill.encompassing]
        requires: not any(skill == this and not skill.granted for skill in held("skills"))
        message: Your race or archetype already gives you {{ this }}. Pick another skill.
      too-many-perks:
        requires: free_perks_spent <= free_perks
        message: >-
          You have taken {{ free_perks_spent }} perks of your own choice and may take {{ free_perks }}.
          Remove {{ free_perks_spent - free_perks }}, or change to a perk that your level sets.
      over-experience:
        requires: experience_left >= 0
        message: >-
          Your power levels and bought perks cost {{ experience_spent }} XP and you have
          {{ experience_budget }}. Give one up, or enter more experience to spend.
      impossible-life-roll:
        requires: not life_rolled or power_level + 1 <= life_rolled <= 10 * (power_level + 1)
        message: >-
          Your {{ power_level + 1 }} life dice cannot total {{ life_rolled }}. Enter the dice alone,
          without modifiers.
      impossible-wealth-roll:
        requires: wealth_rolled == none or lowest(archetype.wealth) <= wealth_rolled <= highest(archetype.wealth)
        message: >-
          A roll of {{ archetype.wealth }} cannot give {{ wealth_rolled }}. Enter later gains as extra
          wealth.
      kit-and-wealth-roll:
        requires: not kit or wealth_rolled == none
        message: A gear kit takes the place of the wealth roll. Remove one or the other.
      over-wealth:
        requires: wealth_left >= 0
        message: Your purchases cost {{ wealth_spent }} wealth and you have {{ wealth }}. Put something back.
      over-weight:
        requires: weight_carried <= lasting("carrying_capacity")
        message: >-
          Your gear weighs {{ weight_carried }} lb and you can carry {{ lasting("carrying_capacity") }}.
          Drop something or raise your Strength.
      two-suits-of-armor:
        requires: >-
          sum(item.rank for item in held("gear") if item.category in ["battle-suit", "combat-clothes"]) <= 1
        message: You can wear only one battle suit or set of combat clothes. Remove the others.
      too-many-weapons:
        requires: weapons_carried <= weapon_limit
        message: You have {{ weapons_carried }} weapons and can carry {{ weapon_limit }}. Remove the rest.
      no-weapon-to-wield:
        requires: weapons_in_hand <= weapons_carried
        message: You have more weapons in hand than you own. Buy one, or lower the number in hand.
      too-many-talents:
        requires: talents_left >= 0
        message: >-
          You have picked {{ talents_spent }} talents and may pick {{ talent_budget }}. Take the others
          through the Talent perk.
      over-technique-points:
        requires: technique_points_left >= 0
        message: >-
          Your techniques and magic cost {{ technique_points_spent }} technique points and you have
          {{ technique_points }}. Make them cheaper, or take the Technique Points perk.
      magic-already-known:
        each: >-
          [spell for spell in held("magical-abilities") if spell.granted]
        requires: this not in magic
        message: A trait already gives you {{ this }}. Remove it from the abilities that you pay for.
      two-alternate-forms:
        requires: len([form for form in transformations if form.kind == "alternate-form"]) <= 1
        message: >-
          You can be in only one alternate form at a time. Keep one of
          {{ [form for form in transformations if form.kind == "alternate-form"] }}.
      wrong-race-for-form:
        each: transformations
        requires: not this.races or race in this.races
        message: "{{ this }} is only for these races: {{ this.races }}. Remove it."
      tier-too-low:
        each: transformations
        requires: not this.tier or power_level >= this.tier.first_level
        message: >-
          {{ this }} needs the {{ this.tier }} tier, from power level {{ this.tier.first_level }}. Remove
          it for now.

      skills-to-pick:
        reminder: true
        requires: skills_left <= 0
        message: "Skills still to pick: {{ skills_left }}."
      perks-to-pick:
        reminder: true
        requires: free_perks_spent >= free_perks
        message: "Perks of your choice still to pick: {{ free_perks - free_perks_spent }}."
      set-perk-to-take:
        reminder: true
        each: entries("perks")
        requires: value(this, "perks_taken") >= value(this, "perks_set")
        message: >-
          Your power level gives you {{ value(this, "perks_set") - value(this, "perks_taken") }} more of
          the {{ this }} perk.
      gear-to-pick:
        reminder: true
        requires: kit or wealth_spent > 0
        message: Take a gear kit, or spend your {{ wealth }} wealth.
      talents-to-pick:
        reminder: true
        requires: talents_left <= 0
        message: "Talents still to pick: {{ talents_left }}."
      technique-points-to-spend:
        reminder: true
        requires: technique_points_left <= 0
        message: "Technique points still to spend: {{ technique_points_left }}."

    # Six finished characters, one of each race, are under `characters`.
    examples:
      - name: "A new Saiyan: Strength 8 + 3, Tenacity 6 + 3, life 11 + 3 + 4"
        given: &saiyan
          race: saiyan
          subspecies: full-blood
          archetype: martial-artist
          primary: strength
          secondary: tenacity
          tertiary: agility
          power_level: 1
        expect: {strength: 11, strength_modifier: 5, soak: 4, ki_pool: 30, influx: 14, life: 18, athletics: 8,
          corporeal: 7, perks_left: 2, skills_left: 2, talents_left: 2, technique_points_left: 12, wealth: 11}
      - name: "Super Saiyan: modifiers 5, 4 and 2 each gain 6, life is 115 + 7 x 20, the test is 24 - 6 - 2"
        given: {<<: *saiyan, power_level: 20, transformations: [super-saiyan]}
        expect: {strength: 11, strength_modifier: 11, soak: 10, dodge: 8, strike: 4, life: 255, stress_test: 6,
          stress_target: 16, extra_dice: 3, steadfast_dice: 0, experience: 1283, perk_budget: 24}
      - name: "Ascended: Strength 22 gives 11 + 6, Agility 3 gives 1 + 6, and one stack costs 4"
        given: {<<: *saiyan, power_level: 26, transformations: [ascended-saiyan]}
        expect: {strength_modifier: 17, agility_modifier: 7, strike: -1, dodge: 3, physical_wound_dice: 6}
      - name: "Mastered Super Saiyan 2 with no tail: 5 + 12 + 6, and (28 - 12) x 3/4"
        given:
          <<: *saiyan
          race: {pick: saiyan, choose: {tail_removed: true}}
          power_level: 31
          transformations: [super-saiyan-2, super-saiyan-mastery]
        expect: {strength_modifier: 23, stress_target: 12}
      - name: "Great Ape: 5 + 6, soak 4 + 5 + 6, and a lead of 10 over Agility is one stack"
        given: {<<: *saiyan, transformations: [great-ape]}
        expect: {strength_modifier: 11, soak: 15, agility: 3, dodge: -2, stress_target: 0, melee_range: 9}
      - name: "Potential Unleashed x2 and Power Boost at level 11: 5 + 4 + 6, influx 94 + 11 + 4, life 66 + 11 x 11"
        given: {<<: *saiyan, power_level: 11, transformations: {potential-unleashed: 2, power-boost: 1}}
        expect: {strength_modifier: 15, influx: 109, life: 187, stress_target: 16, critical_on: 8}
      - name: "Two rounds into Pure Form: 3 extra dice, a test of 30 + 12, and no help with steadfast"
        given: {<<: *saiyan, race: majin, subspecies: null, transformations: [pure-form], rounds_in_form: 2}
        expect: {extra_dice: 3, stress_target: 42, morale: 10, steadfast: 2, steadfast_dice: 0}
      - name: "A winged, thick-skinned Beast Man aloft: speed (12 + 3) x 2, dodge 2 + 5, soak 3 + 1"
        given:
          <<: *saiyan
          race: earthling
          subspecies: {pick: beast-men, choose: {beast_traits: [wings, thick-hide]}}
          flying: true
        expect: {flight_speed: 30, dodge: 7, soak: 4, corporeal: 6, perks_left: 3, skills_left: 5}
      - name: A Half-Blood who trades for Perseverance needs the full 90 experience
        given: {<<: *saiyan, subspecies: {pick: half-blood, choose: {trade: perseverance}}}
        expect: {next_level_at: 90, perseverance: true}
      - name: "Two swords and Ambidextrous: strike 1 - 4, dodge 2 + 3, a wound die each from sword and talent"
        given: {<<: *saiyan, talents: [ambidextrous], gear: {melee-weapon: 2}, wealth_rolled: 20, weapons_in_hand: 2}
        expect: {physical_strike: -3, physical_strike_dice: 1, dodge: 5, physical_wound_dice: 2, wealth_left: 0}
      - name: "Injured: 3 off strike 1 and morale 1, but nothing off a Full-Blood's steadfast check"
        given: {<<: *saiyan, conditions: [injured]}
        expect: {strike: -2, morale: -2, steadfast: 1}
      - name: Gunman is a gift, and takes 7 off 30 and 3 off 14
        given: {<<: *saiyan, talents: [gunman]}
        expect: {ki_pool: 23, influx: 11, talents_left: 2}
      - name: A booster in effect adds 4 to soak, and one in your pack adds nothing
        given: {<<: *saiyan, boosters: [aura-booster-s], boosters_bought: [aura-booster-m], extra_wealth: 100}
        expect: {soak: 8, wealth_left: 11}
      - name: "Rolled scores: Strength 5 + 3, Tenacity 1 + 3, life 11 + 3 + 2, and a test of 4 + 0"
        page: 133
        given:
          <<: *saiyan
          scores_rolled: {agility: 9, strength: 5, tenacity: 1, scholarship: 3, insight: 7, spirit: 1,
            potency: 6, personality: 2}
        expect: {agility: 9, strength: 8, tenacity: 4, spirit: 1, life: 16, strike: 3, stress_test: 4}
      - name: "A level 7 captive adds 4 to each score: soak is half of 10, but life stays 11 + 3 + 3"
        page: 51
        given: {<<: *saiyan, race: majin, subspecies: null, assimilated: {assimilation: 7}}
        expect: {strength: 12, spirit: 9, soak: 5, life: 17}
      - name: Pure Form expels the captive, and takes a quarter off ki costs
        given: {<<: *saiyan, race: majin, subspecies: null, assimilated: {assimilation: 7}, transformations: [pure-form]}
        expect: {strength: 8, ki_cost_change: -25}
      - name: "True Form keeps Efficient, and Survivor counts on the test: 4 + 1 + 2"
        given: {<<: *saiyan, race: arcosian, subspecies: null, transformations: [true-form]}
        expect: {ki_discount_dice: 1, stress_test: 7, strength_modifier: 16, influx: 17}
      - name: "A kit's sword is in hand: strike 1 - 2, and one wound die"
        given: {<<: *saiyan, kit: {pick: martial-artist-kit, choose: {armor: basic-model, weapon: melee-weapon}}}
        expect: {physical_strike: -1, physical_wound_dice: 1}
      - name: "The Brave Sword: strike 1 - 2, and a die each as a weapon and for Artisan"
        given: {<<: *saiyan, gear: [brave-sword, power-pole]}
        expect: {physical_strike: -1, physical_wound_dice: 2, melee_range: 3}
      - name: The Power Pole adds a die and reaches 9 yards, with no penalty
        given: {<<: *saiyan, gear: [brave-sword, power-pole], weapon_drawn: power-pole}
        expect: {physical_strike: 1, physical_wound_dice: 1, melee_range: 9}
      - name: "A raging Half-Blood in a blitz: 2 dice to strike, and 2 + 1 to wound"
        given: {<<: *saiyan, subspecies: half-blood, talents: [blitzer], triggered_bonuses: [raging-hero, blitzer]}
        expect: {physical_strike_dice: 2, physical_wound_dice: 3, dodge_dice: 0}
      - name: "Two allies give 2 dice, and Personality 8 shifts 2: dodge 1 + 2, strike 0 - 4"
        given:
          <<: *saiyan
          primary: personality
          tertiary: strength
          talents:
            - {pick: flexible-flanker, choose: {allies: 2}}
            - {pick: combat-expertise, choose: {favor: dodge}}
        expect: {strike_dice: 2, energy_wound_dice: 2, dodge: 3, strike: -4}
      - name: Claws add a weapon's die with no penalty, and Iron Fist adds nothing to them
        given:
          <<: *saiyan
          race: earthling
          subspecies: {pick: beast-men, choose: {beast_traits: [claws, bite]}}
          talents: [iron-fist]
          triggered_bonuses: [claws]
        expect: {physical_strike: 1, physical_wound_dice: 1}
      - name: "A giant's crushing strike: a die for superiority and one for Martial Prowess"
        given:
          <<: *saiyan
          race: namekian
          subspecies: warrior-clan
          talents: [martial-prowess]
          transformations: [giant-form]
          triggered_bonuses: [giant-form]
        expect: {physical_strike_dice: 2, physical_wound_critical: 8, melee_range: 9}
      - name: "A gale that rolls 8: speeds 6 - 8 and 12 - 8, and initiative 1 - 8"
        given: {<<: *saiyan, weather: [{pick: forceful-gale, choose: {rolled: 8}}]}
        expect: {ground_speed: 0, flight_speed: 4, initiative: -7}
      - name: "Prone: dodge 2 - 2 - 3, one die lost, and never below 1"
        page: 95
        given: {<<: *saiyan, conditions: [prone]}
        expect: {dodge: -3, dodge_dice_lost: 1, dodge_lowest_score: 1}
      - name: Guard Down twice, and once more for being prone
        given: {<<: *saiyan, conditions: {guard-down: 2, prone: 1}}
        expect: {defense: 0, dodge_dice_lost: 3}
      - name: Rage ignores both conditions
        given: {<<: *saiyan, conditions: [prone], transformations: [rage]}
        expect: {dodge: 2, dodge_dice_lost: 0}
      - name: "Stage One counts an average roll of 5, and a power up adds a quarter of 17"
        given: {<<: *saiyan, race: arcosian, subspecies: null, transformations: [stage-one]}
        expect: {efficient_roll: 5, powered_up_influx: 21}
      - name: "True Form with a 9 rolled, and a Superior Power Up: 17 x 2"
        given:
          <<: *saiyan
          race: arcosian
          subspecies: null
          transformations: [{pick: true-form, choose: {efficient_rolled: 9}}]
          triggered_bonuses: [true-form]
        expect: {efficient_roll: 9, powered_up_influx: 34}
      - name: "Power Burst lasts into Super Saiyan 3: 334 + 167"
        given: {<<: *saiyan, power_level: 41, transformations: [super-saiyan-3]}
        expect: {influx: 334, powered_up_influx: 501}
      - name: A Namekian's stretched arm
        given: {<<: *saiyan, race: namekian, subspecies: warrior-clan, triggered_bonuses: [nobiru-ude]}
        expect: {melee_range: 9}
      - name: A Majin's stretched arm
        given: {<<: *saiyan, race: majin, subspecies: null, triggered_bonuses: [elastic-regeneration]}
        expect: {melee_range: 6}
      - name: An Illusionist pays half of 9 and half of 17
        page: 52
        given: {<<: *saiyan, archetype: illusionist}
        expect: {free_magic: [Magical Materialization (4 ki), Telepathy (8 ki)], technique_points_left: 12}
      - name: "Bought advancement: 5 x 23 + 21 + 2 x 19 XP, 12 + 3 + 2 x 12 TP, and 2 + 1 perks"
        page: 133
        given:
          <<: *saiyan
          race: majin
          subspecies: null
          power_level: 6
          experience_earned: 200
          perks_bought:
            - {pick: attribute-addition, choose: {attribute: strength}}
            - {pick: technique-points, rank: 2}
        expect: {experience: 115, experience_left: 26, next_level_at: 197, strength: 11, technique_points: 39,
          perk_budget: 3, ki_pool: 110}
      - name: "A Saiyan buys two levels at 23 - 5, and one perk gives 10 points where a bought one gives 12"
        given: {<<: *saiyan, power_level: 3, experience_earned: 55, perks: [technique-points], perks_bought: [technique-points]}
        expect: {experience: 36, experience_left: 0, technique_points: 34, perks_left: 1}
      - name: A 19 XP perk with 18 XP
        given: {<<: *saiyan, experience_earned: 18, perks_bought: [technique-points]}
        problems: [over-experience]
      - name: An Illusionist pays for a free ability
        given: {<<: *saiyan, archetype: illusionist, magic: [magical-materialization]}
        problems: [magic-already-known]
      - name: Diehard with no attribute
        given: {<<: *saiyan, talents: [diehard]}
        problems: [unanswered-choice]
      - name: Alert twice
        given: {<<: *saiyan, talents: [alert], perks: [{pick: talent, choose: {talent: alert}}]}
        problems: [repeated-pick]
      - name: A Beast Man with three gifts
        given: {<<: *saiyan, race: earthling, subspecies: {pick: beast-men, choose: {beast_traits: [wings, bite, tail]}}}
        problems: [wrong-count]
      - name: Only one score is rolled
        given: {<<: *saiyan, scores_rolled: {strength: 9}}
        problems: [incomplete-rolled-scores]
      - name: A Saiyan cannot assimilate
        given: {<<: *saiyan, assimilated: {assimilation: 7}}
        problems: [not-allowed]
      - name: Fortitude needs Diehard
        given: {<<: *saiyan, talents: [fortitude]}
        problems: [unmet-requirement]
      - name: Strength twice
        given: {<<: *saiyan, tertiary: strength}
        problems: [same-attribute]
      - name: A Saiyan with no subspecies
        given: {<<: *saiyan, subspecies: null}
        problems: [missing-subspecies]
      - name: A Dragon Clan Saiyan
        given: {<<: *saiyan, subspecies: dragon-clan}
        problems: [not-allowed]
      - name: Three skills
        given: {<<: *saiyan, skills: [bluff, stealth, survival]}
        problems: [too-many-skills]
      - name: Saiyans have Athletics already
        given: {<<: *saiyan, skills: [athletics]}
        problems: [skill-already-known]
      - name: The perk of level 2 must be Skill Proficiency
        given: {<<: *saiyan, power_level: 2, perks: {technique-points: 3}}
        problems: [too-many-perks]
      - name: Two dice cannot total 21
        given: {<<: *saiyan, life_rolled: 21}
        problems: [impossible-life-roll]
      - name: A Martial Artist cannot roll 50 wealth
        given: {<<: *saiyan, wealth_rolled: 50}
        problems: [impossible-wealth-roll]
      - name: A kit and a wealth roll
        given: {<<: *saiyan, archetype: spiritualist, kit: spiritualist-kit, wealth_rolled: 20}
        problems: [kit-and-wealth-roll]
      - name: A backpack costs 12, and the average roll is 11
        given: {<<: *saiyan, gear: [backpack]}
        problems: [over-wealth]
      - name: Strength 2 cannot carry 120 lb
        given: {<<: *saiyan, race: majin, subspecies: null, primary: spirit, gear: [weighted], extra_wealth: 200}
        problems: [over-weight]
      - name: A suit over combat clothes
        given: {<<: *saiyan, gear: [basic-model, padded], extra_wealth: 20}
        problems: [two-suits-of-armor]
      - name: Four weapons for two arms
        given: {<<: *saiyan, gear: {melee-weapon: 4}, extra_wealth: 40}
        problems: [too-many-weapons]
      - name: A weapon in hand but none owned
        given: {<<: *saiyan, weapons_in_hand: 1}
        problems: [no-weapon-to-wield]
      - name: Three talents
        given: {<<: *saiyan, talents: [alert, flight, lucky]}
        problems: [too-many-talents]
      - name: An 18-point technique on 12 points
        given: {<<: *saiyan, techniques: [fut-gar-kuen]}
        problems: [over-technique-points]
      - name: Power Boost as a Great Ape
        given: {<<: *saiyan, transformations: [great-ape, power-boost]}
        problems: [two-alternate-forms]
      - name: A Saiyan in Pure Form
        given: {<<: *saiyan, transformations: [pure-form]}
        problems: [wrong-race-for-form]
      - name: Super Saiyan at level 15
        given: {<<: *saiyan, power_level: 15, transformations: [super-saiyan]}
        problems: [tier-too-low]
