talents:
  alert:
    name: Alert
    summary: You act early and are never caught off guard.
    page: 58
    effects:
      - {to: initiative, add: 5}
    text: |
      - Add {{ effect("initiative") }} to initiative rolls.
      - Nothing surprises you while you are conscious.
      - Being unseen gives nobody [[conditions/superiority]] over you.

  ambidextrous:
    name: Ambidextrous
    summary: You fight better with a weapon in each hand.
    page: 58
    effects:
      - {to: [strike_dice, wound_dice], add: 1, when: weapons_in_hand == 2}
      - {to: dodge, add: 3, when: weapons_in_hand == 2}
    text: |
      While you wield a weapon in each hand:

      - your strike and wound rolls gain 1d10;
      - your dodge rolls gain {{ effect("dodge") }}.

  armor-proficiency:
    name: Armor Proficiency
    summary: Armor does not hinder you, and protects you better.
    page: 58
    effects:
      - to: soak
        add: 2
        when: in_battle_suit
    text: |
      - You ignore the penalties of [[rules/armor|armor]], such as a battle suit's to Agility and
        combat clothes' to Stealth.
      - Your armor's bonus is {{ effect("soak") }} higher: soak for a battle suit, and experience for
        combat clothes.

  blitzer:
    name: Blitzer
    summary: Your blitz hits harder and can send the target flying.
    page: 58
    trigger: You blitz.
    effects:
      - {to: wound_dice, add: 1, when: this in triggered_bonuses}
    text: |
      - The wound roll of your [[maneuvers/blitz]] gains {{ effect("wound_dice") }}d10.
      - After a blitz of 9 yards or more in a straight line, you may spend one more action to shove
        the target back by half the distance you covered.

  close-range-shot:
    name: Close Range Shot
    summary: Your point-blank shots strike and wound better.
    page: 58
    choices:
      attribute: {from: [attributes/agility, attributes/potency]}
    effects:
      - &plus-two {to: $attribute, add: 2}
      - to: [energy_strike_dice, energy_wound_dice, ballistic_strike_dice, ballistic_wound_dice]
        add: 1
        when: this in triggered_bonuses
    trigger: Your target is within 3 yards.
    text: |
      - An energy or ballistic attack on a target within 3 yards gains
        {{ effect("energy_strike_dice") }}d10 to strike and to wound.
      - Raise your Agility or Potency score by {{ effect("$attribute") }}.

  combat-tactician:
    name: Combat Tactician
    summary: You punish an opponent whose guard is down.
    page: 58
    choices:
      attribute: {from: [attributes/strength, attributes/spirit, attributes/potency]}
    trigger: Your target's guard is down.
    effects:
      - *plus-two
      - {to: [strike_dice, wound_dice], add: 1, when: this in triggered_bonuses}
    text: |
      - Against a target with [[conditions/guard-down]], you gain {{ effect("strike_dice") }}d10 to
        strike and to wound.
      - Raise your Strength, Spirit or Potency score by {{ effect("$attribute") }}.

  combat-expertise:
    name: Combat Expertise
    summary: Trade accuracy for defense, or defense for accuracy.
    page: 59
    choices:
      favor:
        options: [strike, dodge]
        optional: true
        name: Roll boosted
        summary: For use during play. Leave empty for neither.
      amount:
        type: integer
        minimum: 1
        optional: true
        summary: Leave empty for the most that you can add. A higher number counts as that.
    effects:
      - to: strike
        add: min(amount or expertise_limit, expertise_limit) * (1 if favor == "strike" else -2)
        when: favor
      - to: dodge
        add: min(amount or expertise_limit, expertise_limit) * (1 if favor == "dodge" else -2)
        when: favor
    text: |
      When you roll to dodge or to strike, you may add any amount up to half your Personality
      modifier. Until your next turn ends, all your rolls of the other kind lose twice that amount.

      You cannot boost both kinds in one round, or boost one while you are paying for the other.

  cunning-evasion:
    name: Cunning Evasion
    summary: You slip counters, and the first attack of a round costs you no defense.
    page: 59
    text: |
      - Whenever your action can provoke a counter action, roll 1d10. On an 8 or more, the roll of
        any such counter loses 3d10, down to a minimum of 2.
      - The first attack on you in each round does not [[rules/diminishing-defense|lower your defense]].
        Later ones do.

  diehard:
    name: Diehard
    summary: You stay on your feet through any beating.
    page: 59
    choices:
      attribute: {from: attributes}
    effects:
      - *plus-two
      - {to: steadfast_best_of_two, set: true}
    text: |
      - For a [[rules/steadfast]] check, roll 2d10 and keep the higher die. Criticals and botches are
        solid dice, so they stay.
      - Raise any one attribute score by {{ effect("$attribute") }}.

  flexible-flanker:
    name: Flexible Flanker
    summary: You gang up well, and cannot be ganged up on.
    page: 59
    choices:
      allies:
        type: integer
        minimum: 0
        default: 0
        name: Allies near your target
        summary: For use during play. Count those within 3 yards of it.
    effects:
      - to: [strike_dice, wound_dice]
        add: min(allies, 2)
        when: allies > 0
    text: |
      - If one ally is within 3 yards of your target, you gain 1d10 to strike and to wound it. With
        two or more allies there, you gain 2d10.
      - Enemies cannot outflank you, and gain nothing by trying.

  flight:
    name: Flight
    summary: You can fly in combat.
    page: 59
    text: |
      You can use your [[rules/speed|flight speed]] in combat, with all its benefits.

      Characters without this talent may still hover and travel by air if the Architect agrees, but
      cannot fly usefully in a fight.

  fortitude:
    name: Fortitude
    summary: You are tougher, steadier and gain more life.
    page: 60
    requires: has("diehard")
    effects:
      - {to: tenacity, add: 2}
      - {to: steadfast, add: 2}
    text: |
      - Raise your Tenacity score by {{ effect("tenacity") }}.
      - Add {{ effect("steadfast") }} to [[rules/steadfast]] checks.
      - When you roll life points for a new power level, roll 2d10 and keep the higher die.

  improved-initiative:
    name: Improved Initiative
    summary: You react first, and hit hard when you do.
    page: 60
    effects:
      - {to: agility, add: 2}
      - {to: initiative_dice, add: 1}
      - {to: wound_dice, add: 2, when: this in triggered_bonuses}
    trigger: It is the first round, and you are first in the order.
    text: |
      - Your initiative roll gains {{ effect("initiative_dice") }}d10.
      - If you are first in the order, all your wound rolls gain {{ effect("wound_dice") }}d10 in the
        first round.
      - Raise your Agility score by {{ effect("agility") }}.

  iron-fist:
    name: Iron Fist
    summary: Your bare-handed blows wound more and lead into grapples.
    page: 60
    effects:
      - {to: strength, add: 2}
      - {to: physical_wound_dice, add: 1, when: unarmed}
    text: |
      - An unarmed physical attack gains {{ effect("physical_wound_dice") }}d10 to wound.
      - When one hits, you may try to [[maneuvers/grapple]] the target as part of the same action.
      - Raise your Strength score by {{ effect("strength") }}.

  lucky:
    name: Lucky
    summary: Spend an action to reroll a die.
    page: 60
    text: |
      After you roll, you may spend a standard or counter action to roll one die again. The new
      result stands. You can do this once in each combatant's turn.

  martial-prowess:
    name: Martial Prowess
    summary: You press an advantage, and your holds and shoves are hard to resist.
    page: 60
    effects:
      - to: physical_strike_dice
        add: 1
        when: has("conditions/superiority") or has("transformations/giant-form")
    text: |
      - While you have [[conditions/superiority]], your physical attacks gain another 1d10 to strike.
      - The number that a target must reach to resist your [[maneuvers/grapple]] or
        [[maneuvers/thrusting|thrust]] is higher by half your power level.

  practiced:
    name: Practiced
    summary: Three more skills, and the better of two dice on skill checks.
    page: 60
    choices:
      new_skills: {from: skills, count: 3}
      attributes: {from: attributes, count: 2}
    effects:
      - {to: $attributes, add: 1}
      - {to: skill_best_of_two, set: true}
    text: |
      - You become proficient in any three skills.
      - For a skill check, roll 2d10 and keep the higher die. Criticals and botches are solid dice,
        so they stay.
      - Raise any two attribute scores by {{ effect("$attributes") }}.

  resolve:
    name: Resolve
    summary: More soak, and a defense that never runs out.
    page: 61
    effects:
      - to: soak
        add: floor(power_level / 2)
      - {to: defense, at_least: 2}
    text: |
      - Add half your power level, rounded down, to your soak.
      - Your defense is never below {{ effect("defense") }}, however often you are attacked in a round.

  second-breath:
    name: Second Breath
    summary: You recover more in the middle of a fight.
    page: 61
    choices:
      attributes: {from: attributes, count: 2}
    effects:
      - {to: $attributes, add: 1}
    text: |
      - For [[maneuvers/combat-recovery]], roll 2d10 and keep the higher die. Criticals and botches
        are solid dice, so they stay.
      - Raise any two attribute scores by {{ effect("$attributes") }}.

  style-focus:
    name: Style Focus
    summary: One type of attack scores criticals more often.
    page: 61
    choices:
      attack: {options: [ballistic, energy, magical, physical], name: Attack type}
      attribute: {from: attributes}
    effects:
      - *plus-two
      - {to: "${attack}_strike_critical", at_most: 9}
    text: |
      - Pick ballistic, energy, magical or physical attacks. Their strike rolls score a
        [[rules/critical]] on a 9 or 10.
      - Raise any one attribute score by {{ effect("$attribute") }}.

  triggerman:
    name: Triggerman
    summary: A free opening shot, and more damage with ranged weapons.
    page: 61
    effects:
      - to: ballistic_wound
        add: 5 * tier_number
    text: |
      - After initiative is rolled and before the first round, you may make one ballistic attack
        with no modifiers. It does not lower the target's defense. You lose it if there was a
        surprise round.
      - Wound rolls with ranged weapons gain 5 for each tier of power.

  willpower:
    name: Willpower
    summary: One save scores criticals more often and never botches.
    page: 61
    choices:
      save: {from: saves}
    effects:
      - {to: "${save}_critical", at_most: 9}
      - {to: "${save}_botch_penalty", set: 0}
    text: |
      Pick one saving throw. It scores a [[rules/critical]] on a 9 or 10, and a 1 counts as a plain 1
      and no [[rules/botch]].

  dynamic-talent:
    name: Dynamic Talent
    summary: A talent that you design with the Architect.
    page: 61
    repeatable: differently
    choices:
      description: {type: text, optional: true, summary: What you and the Architect agreed.}
    text: If no talent suits your character, invent one and agree its effects with the Architect.

  trained-by-a-master:
    name: Trained by a Master
    gained_by: trait
    summary: A weak attribute improves, and you gain technique points.
    page: 41
    choices:
      attribute:
        from: attributes
        where: base(option) <= 4
        refusal: Its starting score is above 4.
        summary: One that starts at 4 or less, counting your racial bonus.
    effects:
      - {to: $attribute, add: 1}
      - {to: technique_points, add: 8}
    text: |
      This talent comes only from [[traits/life-of-adventure]].

      - Raise by 1 an attribute whose score is 4 or less.
      - Gain {{ effect("technique_points") }} technique points.

  gunman:
    name: Gunman
    aliases: [Gunman Variant]
    gained_by: architect
    summary: You give up ki to become a crack shot.
    page: 135
    effects:
      - to: ki_pool
        add: -floor(base("ki_pool") / 4)
      - to: influx
        add: -floor(base("influx") / 4)
      - {to: [ballistic_strike_critical, ballistic_wound_critical], at_most: 8}
      - {to: ballistic_botch_penalty, set: 0}
    text: |
      The Architect may give this talent to a character who depends on ballistic attacks.

      - Your ki pool and influx are a quarter lower at every power level.
      - With ranged weapons you score a [[rules/critical]] on {{ effect("ballistic_strike_critical") }}
        or more, and ignore botches.

perks:
  attribute-addition:
    name: Attribute Addition
    summary: One attribute gains 3, or two gain 1 each.
    page: 35
    experience_cost: 21
    repeatable: true
    max_rank: unlimited
    choices:
      attribute: {from: attributes}
      second_attribute:
        from: attributes
        optional: true
        where: option != attribute
        refusal: It is already your first choice. Leave this empty for the whole bonus.
        summary: Leave empty to put the whole bonus on one attribute.
    effects:
      - {to: $attribute, add: 3 * rank, when: not second_attribute}
      - {to: [$attribute, $second_attribute], add: rank, when: second_attribute}
    text: Raise one attribute score by 3, or two different scores by 1 each.

  skill-proficiency:
    name: Skill Proficiency
    summary: Learn two skills, or improve one that you have.
    page: 35
    experience_cost: 15
    repeatable: true
    choices:
      new_skills:
        from: skills
        many: true
        take: true
        count: 0 if improve else 2
        summary: Pick two, or none if you improve a skill.
      improve:
        from: skills
        optional: true
        where: has(option)
        refusal: You are not proficient in it.
        name: Skill to improve
        summary: One that you are proficient in.
    effects:
      - to: $improve
        add: (6 if has("pursuit-of-knowledge") else 4) + skill_perk_bonus
      # A new skill has the usual +3 for proficiency already.
      - to: $new_skills
        add: (3 if has("pursuit-of-knowledge") else 0) + skill_perk_bonus
    text: |
      Become proficient in two new skills, each at the usual +3. Or add 4 to a skill that you already
      have. With [[traits/pursuit-of-knowledge]], either bonus is +6.

      **Skillful:** the bonus grows by 2 with each tier above Dragon, for perks that you took earlier
      as well.

  technique-points:
    name: Technique Points
    summary: Ten more points for techniques and magic.
    page: 35
    experience_cost: 19
    extra_points_if_bought: 2
    repeatable: true
    max_rank: unlimited
    effects:
      - {to: technique_points, add: 10 * rank}
    text: |
      Gain 10 technique points to spend on [[rules/signature-techniques|signature techniques]] or
      [[rules/magic|magical abilities]]. Bought with experience under the optional rule, it gives
      {{ extra_points_if_bought }} more.

  talent:
    name: Talent
    summary: One more talent.
    page: 35
    experience_cost: 17
    repeatable: true
    choices:
      talent:
        from: talents
        where: option.gained_by == "choice"
        refusal: It comes only from a trait or from the Architect.
    text: Gain one [[rules/talents|talent]] that you do not have, and whose prerequisites you meet.

  mixture:
    name: Mixture
    summary: A little for an attribute, a skill and your techniques.
    page: 35
    experience_cost: 25
    repeatable: true
    max_rank: unlimited
    choices:
      attribute: {from: attributes}
      skill:
        from: skills
        where: has(option)
        refusal: You are not proficient in it.
        summary: One that you are proficient in.
    effects:
      - {to: [$attribute, $skill], add: 2 * rank}
      - {to: technique_points, add: 4 * rank}
    text: Raise one attribute score by 2, add 2 to one of your skills, and gain 4 technique points.

  power-increase:
    name: Power Increase
    summary: One more power level, bought with experience.
    page: 133
    experience_cost: 23
    bought_only: true
    text: |
      This perk exists only under the optional rule that buys perks with experience. Your power level
      rises by 1, and your ki pool and influx with it. You do not get that level's perks.

souls:
  hope:
    name: Hope
    summary: You are sure that good will win, however dark things look.
    page: 57
    regain: You keep others from despair, at some risk to your own aims or safety.
    text: |
      You trust that the universe is just and that decency comes out on top, and you plan to live to
      see it.

  pride:
    name: Pride
    summary: You are always right, whatever the evidence says.
    page: 57
    regain: You put a want, not a need, ahead of other people, at some risk to yourself.
    text: |
      You never give ground when your judgment or your name is questioned, and would let others
      suffer before admitting a mistake. What you want most is usually admiration.
