traits:
  perseverance:
    name: Perseverance
    summary: Reroll 2s, and lose less to a botch.
    page: 41
    effects:
      - {to: perseverance, set: true}
    text: |
      You may roll any die that shows a 2 again, and must keep the new result. A [[rules/botch]]
      takes 2 less off your score.

  quick-to-master:
    name: Quick to Master
    summary: Start with a third perk.
    page: 41
    effects:
      - {to: free_perks, add: 1}
    text: You have {{ effect("free_perks") }} more [[rules/perks|perk]] at character creation.

  heroic-fury:
    name: Heroic Fury
    summary: Personality counts double in a dragon rush.
    page: 41
    effects:
      - {to: dragon_rush_share, multiply: 2}
    text: When you use a [[maneuvers/dragon-rush]], work out its bonus from twice your Personality
      modifier.

  life-of-adventure:
    name: Life of Adventure
    summary: Your travels left you a special item or a master's training.
    page: 41
    choices:
      memento:
        from: [gear, talents/trained-by-a-master]
        where: option == "talents/trained-by-a-master" or option.category == "special"
        refusal: It is not a special item.
        summary: One special item, or the talent Trained by a Master.
    text: |
      Take one [[rules/special-items|special item]] as a memento, and decide how you came by it. Or
      take the talent [[talents/trained-by-a-master]] instead.

  claws:
    name: Claws
    kind: beast
    summary: Natural weapons that can knock a target down when you charge.
    page: 41
    trigger: You attack with your claws.
    effects:
      - {to: melee_weapon_dice, set: 1, when: this in triggered_bonuses}
      - {to: melee_weapon_penalty, set: 0, when: this in triggered_bonuses}
    text: |
      Your claws are a melee weapon, adding 1d10 to wound with no penalty to strike.

      A claw hit after a run of 6 yards or more at the target, all in one turn, forces an
      [[skills/acrobatics]] check. A target that fails falls [[conditions/prone]], and you may attack
      it again without spending an action.

  bite:
    name: Bite
    kind: beast
    summary: A physical attack with an extra wound die and direct damage.
    page: 41
    trigger: You bite.
    effects:
      - {to: physical_wound_dice, add: 1, when: this in triggered_bonuses}
      - {to: [melee_weapon_dice, melee_weapon_penalty], at_most: 0, when: this in triggered_bonuses}
    text: |
      Once a turn you may spend an action to bite. This is a physical attack that adds 1d10 to the
      wound roll and deals direct damage.

  tail:
    name: Tail
    kind: beast
    summary: A free plain attack at the end of your turn.
    page: 41
    text: |
      Once your actions for the turn are spent, you may make one more physical attack. It takes no
      action and gets no bonuses.

  wings:
    name: Wings
    kind: beast
    summary: Fly twice as fast, and dodge better in the air.
    page: 41
    effects:
      - {to: flight_speed, multiply: 2}
      - {to: dodge, add: 5, when: flying}
    text: Your flight speed is doubled. Add {{ effect("dodge") }} to dodge rolls while you are airborne.

  thick-hide:
    name: Thick Hide
    kind: beast
    summary: More soak and a better corporeal save.
    page: 41
    effects:
      - to: soak
        add: ceil(power_level / 2)
      - {to: corporeal, add: 3}
    text: |
      Add half your power level, rounded up, to your soak. Add {{ effect("corporeal") }} to
      [[saves/corporeal]] saves.

  enhanced-senses:
    name: Enhanced Senses
    kind: beast
    summary: One sense, save or attribute is exceptional.
    page: 41
    choices:
      aptitude:
        from: traits
        where: option.kind == "exceptional"
        refusal: It is not an exceptional sense, save or attribute.
    text: |
      Pick one of [[traits/exceptional-vision]], [[traits/exceptional-hearing]],
      [[traits/exceptional-smell]], [[traits/exceptional-save]] and [[traits/exceptional-attribute]].

  exceptional-hearing:
    name: Exceptional Hearing
    kind: exceptional
    summary: You notice far more than others do.
    page: 39
    effects:
      - {to: perception, add: 3}
      - {to: passive_perception, add: 10}
    text: |
      Add {{ effect("perception") }} to [[skills/perception]] checks, and a further
      {{ effect("passive_perception") }} to your passive Perception.

  exceptional-smell:
    name: Exceptional Smell
    kind: exceptional
    summary: You can scent an ambush.
    page: 39
    text: When a surprise round begins, make an [[saves/impulsive]] save. If you pass, you act in it as usual.

  exceptional-vision:
    name: Exceptional Vision
    kind: exceptional
    summary: You see in the dark.
    page: 39
    text: Out to 120 yards, dim light is as good as bright light to you, and darkness as good as dim light.

  exceptional-save:
    name: Exceptional Save
    kind: exceptional
    summary: One saving throw is higher and scores criticals more often.
    page: 39
    choices:
      save: {from: saves}
    effects:
      - {to: $save, add: 3}
      - {to: "${save}_critical", at_most: 9}
    text: Add {{ effect("$save") }} to one saving throw. It scores a [[rules/critical]] on a 9 as well as a 10.

  exceptional-attribute:
    name: Exceptional Attribute
    kind: exceptional
    summary: One attribute gains 2, or two gain 1 each.
    page: 39
    choices:
      attribute: {from: attributes}
      second_attribute:
        from: attributes
        optional: true
        where: option != attribute
        refusal: It is already your first choice. Leave this empty for the whole bonus.
        summary: Leave empty to put the whole bonus on one attribute.
    effects:
      - {to: $attribute, add: 2, when: not second_attribute}
      - {to: [$attribute, $second_attribute], add: 1, when: second_attribute}
    text: Raise one attribute score by 2, or two different scores by 1 each.

  blood-of-the-warrior:
    name: Blood of the Warrior
    summary: Each power level takes a quarter less experience.
    page: 43
    effects:
      - {to: [experience, next_level_at], multiply: 3 / 4, when: not buys_advancement}
      - {to: level_price, multiply: 3 / 4}
    text: The [[rules/power-level|experience]] that you need for each power level is lower by a
      quarter, with that quarter rounded down.

  saiyan-tail:
    name: Saiyan Tail
    summary: Lets you become a Great Ape and eases Super Saiyan, but hurts when grabbed.
    page: 43
    effects:
      - to: stress_target
        add: -2
        when: in_super_saiyan_stage
    text: |
      - Under any planet's full moon you become a [[transformations/great-ape]], like it or not.
      - The stress test of every Super Saiyan stage is {{ -effect("stress_target") }} lower.
      - An enemy can seize your tail with a [[maneuvers/grapple]]. You then fall
        [[conditions/prone]] and take [[formulas/tail-damage|lethal damage]] of your power level
        plus 5. A [[saves/morale]] save against a medium target number overcomes this.

      Without the tail you lose both the Great Ape and the easier stress test.

  saiyan-heritage:
    name: Saiyan Heritage
    summary: You can become a Great Ape or a Super Saiyan.
    page: 43
    text: |
      The [[transformations/great-ape]] form is open to you while you have your tail and the moon is
      full. You can also attain [[transformations/super-saiyan]].

  unyielding:
    name: Unyielding
    summary: Being bloodied does not slow you, and you fire one last shot as you fall.
    page: 43
    text: |
      You ignore the penalty for being [[conditions/bloodied]].

      When you drop to 0 life points, you may at once make one energy sphere attack. It has no
      modifiers and deals direct damage. It cannot be a signature technique or carry a ki wager.

  natural-combatant:
    name: Natural Combatant
    summary: Two exceptional saves, and no penalties on steadfast checks.
    page: 43
    effects:
      - {to: [corporeal, impulsive], add: 3}
      - {to: [corporeal_critical, impulsive_critical], at_most: 9}
      - {to: steadfast, add: -roll_modifier, when: roll_modifier < 0}
      - {to: steadfast_dice, at_least: 0}
    text: |
      No penalty applies to your [[rules/steadfast]] checks. Your [[saves/corporeal]] and
      [[saves/impulsive]] saves are [[traits/exceptional-save|exceptional]]: each gains
      {{ effect("corporeal") }} and scores a critical on a 9 or 10.

  warrior-of-two-worlds:
    name: Warrior of Two Worlds
    summary: You may swap your fast growth for an Earthling trait.
    page: 43
    choices:
      trade:
        name: Trade Blood of the Warrior for
        from: [traits/perseverance, traits/life-of-adventure]
        optional: true
        replaces: [traits/blood-of-the-warrior]
    text: |
      You may give up [[traits/blood-of-the-warrior]] to gain either [[traits/perseverance]] or
      [[traits/life-of-adventure]].

  raging-hero:
    name: Raging Hero
    summary: A nasty hit makes your next attacks fiercer.
    page: 43
    trigger: You have just taken a critical, or damage that is not standard.
    effects:
      - {to: [strike_dice, wound_dice], add: 2, when: this in triggered_bonuses}
    text: |
      This triggers when you take any damage that is not standard, or an enemy scores a critical on
      a combat roll against you. Your strike and wound rolls gain {{ effect("strike_dice") }}d10
      until your next turn ends.

  survivor:
    name: Survivor
    summary: You can live anywhere, and three of your saves are higher.
    page: 45
    effects:
      - {to: [impulsive, corporeal, cognitive, stress_test], add: 2}
    text: |
      No environment can kill you. Even mortally wounded, you can spend days in open space without
      freezing or suffocating. Add {{ effect("corporeal") }} to every save but [[saves/morale]],
      your [[rules/stress-test|stress tests]] included.

  brutal-assault:
    name: Brutal Assault
    summary: Keep attacking one target and your later attacks gain dice.
    page: 45
    trigger: You go on attacking one target after a hit and more than two actions.
    effects:
      - {to: [strike_dice, wound_dice], add: 2, when: this in triggered_bonuses}
    text: |
      Once you have spent more than two actions in a turn and successfully attacked a target, each
      further action that attacks it in that turn gains {{ effect("strike_dice") }}d10 to strike and
      to wound.

  cruel-intentions:
    name: Cruel Intentions
    summary: Those you hurt find it harder to stay steadfast.
    page: 45
    text: A target that you damage takes -3 on its next [[rules/steadfast]] check.

  metamorphosis:
    name: Metamorphosis
    summary: You start in a suppressed form and can unfold into stronger ones.
    page: 45
    text: |
      You live in a small, weak form that hides your power and spares your body. From it you can
      rise through the [[rules/metamorphosis|stages of metamorphosis]].

  cellular-proliferation:
    name: Cellular Proliferation
    aliases: [Sai-Sei]
    summary: Spend ki for a healing surge, and regrow lost limbs.
    page: 46
    ki_cost: 8
    text: |
      Spend an action and {{ ki_cost }} ki to use a [[maneuvers/healing-surge]], even if you have
      already used one this turn. This provokes a counter action. You can recover from the worst
      wounds, a severed limb included.

  nobiru-ude:
    name: Nobiru-Ude
    summary: Stretch your limbs, or grow into a giant.
    page: 46
    reach: 9
    reach_ki_cost: 5
    <<: &stretching
      trigger: You stretch an arm or a leg.
      effects:
        - {to: melee_range, at_least: this.reach, when: this in triggered_bonuses}
    text: |
      You can take [[transformations/giant-form]].

      You can also stretch an arm or leg to act up to {{ reach }} yards away. The action costs
      {{ reach_ki_cost }} more ki and provokes a counter action. You need a clear line of sight, and
      cannot reach across a combatant, terrain or any other obstacle.

  namekian-unite:
    name: Namekian Unite
    summary: You can merge for good with another Namekian.
    page: 46
    text: Two Namekians can become one stronger being through [[fusions/namekian-fusion]].

  dynamic-combat:
    name: Dynamic Combat
    summary: Reroll one wound roll a turn and keep either total.
    page: 46
    text: |
      Once a turn, with any type of attack, you may roll the wound dice again and choose which total
      to use. Criticals and botches are solid dice, so they stay.

  cellular-mending:
    name: Cellular Mending
    summary: Spend ki to give someone a surge.
    page: 46
    ki_cost: 12
    text: |
      Spend a full action and {{ ki_cost }} ki, and your target at once uses a surge of either type.
      On yourself it takes only a standard action. This provokes a counter action.

  concealed-power:
    name: Concealed Power
    summary: Nothing can sense your ki, and you are never surprised.
    page: 48
    trigger: You attack in a surprise round.
    effects:
      - {to: [strike_dice, wound_dice], add: 1, when: this in triggered_bonuses}
    text: |
      No ability or device that searches for life force can find you, not even a scouter.

      You never count as surprised, and always act in a surprise round. In that round, your attacks
      gain {{ effect("strike_dice") }}d10 to strike and to wound.

  built-for-battle:
    name: Built for Battle
    summary: Extra soak that grows with your power level.
    page: 48
    effects:
      - to: soak
        add: max(2, ceil(power_level / 3))
    text: Add a third of your power level, rounded up, to your soak. The bonus is never less than 2.

  power-absorption:
    name: Power Absorption
    summary: Drain ki from those you grapple and from blasts that miss you.
    page: 48
    text: |
      - While you hold a target in a [[maneuvers/grapple]], each action spent absorbing
        [[formulas/power-absorption|moves ki]] from it to you: twice your Potency modifier.
      - When an energy attack's strike roll against you fails by 10 or more, you may absorb it. The
        attacker works out the damage, and you regain that much ki and take no harm.

      Your ki cannot rise above your ki pool.

  unlimited-energy:
    name: Unlimited Energy
    summary: You regain ki every round.
    page: 48
    text: |
      As each round of combat begins, you [[formulas/unlimited-energy|regain ki]] equal to twice your
      Potency modifier, and always at least 4.

  organic-consumption:
    name: Organic Consumption
    summary: Drain life or ki from those you grapple.
    page: 48
    text: |
      While you hold a target in a [[maneuvers/grapple]], you may spend actions feeding on it. For
      each one, name life points or ki points and then roll 1d10. The target loses that many, as
      lethal damage, and you gain them.

      It cannot get those points back for three rounds, though its other losses recover as usual.

  purity:
    name: Purity
    summary: You can return to your primal form.
    page: 50
    text: |
      You can take [[transformations/pure-form]]. Doing so expels anyone you have assimilated, and
      ends all that you gained from them.

  elastic-regeneration:
    name: Elastic Regeneration
    summary: Spend ki for a surge, regrow lost limbs and stretch them.
    page: 50
    ki_cost: 10
    reach: 6
    reach_ki_cost: 4
    <<: *stretching
    text: |
      Spend an action and {{ ki_cost }} ki to use a surge, even if you have already used one this
      turn. This provokes a counter action. You can recover from the worst wounds, a severed limb
      included.

      You can also stretch an arm or leg to act up to {{ reach }} yards away. The action costs
      {{ reach_ki_cost }} more ki and provokes a counter action. You need a clear line of sight, and
      cannot reach across a combatant, terrain or any other obstacle.

  assimilation:
    name: Assimilation
    summary: Send out a goo that swallows a foe and lends you their powers.
    page: 50
    ki_cost: 6
    effects:
      - to: [agility, strength, tenacity, scholarship, insight, spirit, potency, personality]
        add: assimilation_bonus(captive_level)
        when: holding_captive
    text: |
      Spend a standard action and at least {{ ki_cost }} ki to turn a piece of your body into a
      [[builders/goo]]. You control it, and it acts last in the initiative order. It creeps up on a
      target and tries to swallow it:

      1. The target makes an [[saves/impulsive]] save against the goo's grapple roll. On a pass it
         may attack the goo at once, without modifiers. On a failure it is grappled.
      2. The target makes a [[saves/corporeal]] save against another grapple roll. On a pass it
         breaks free. On a failure it is stored, alive, inside you.

      ### While you hold someone

      - You take on a little of their looks, build and nature.
      - All eight of your attribute scores [[formulas/assimilation-bonus|rise]] by half their power
        level, rounded up.
      - You can use their magical abilities, signature techniques and traits, but only one trait a
        round. Name it in the effect phase of your turn.
      - All they can do on their turn is try to escape, with an opposed [[saves/cognitive]] save.

      You expel them after three rounds, when you become [[conditions/wounded]], or when you
      assimilate someone else.
