transformations:
  potential-unleashed:
    name: Potential Unleashed
    kind: manifested-power
    tier: paragon
    summary: Your hidden strength is awakened for good.
    page: 117
    max_rank: unlimited
    choices:
      influx_rolled:
        type: integer
        minimum: 1
        optional: true
        summary: The total of 1d10 for each time gained. Leave empty for the average.
    effects:
      - to: &all-eight
          - agility_modifier
          - strength_modifier
          - tenacity_modifier
          - scholarship_modifier
          - insight_modifier
          - spirit_modifier
          - potency_modifier
          - personality_modifier
        add: 2 * rank
      - {to: life, add: 2 * rank * power_level}
      - to: influx
        add: (influx_rolled or floor(average(dice(rank, 10)))) + 2 * rank
      - {to: dragon_rush, add: rank}
    text: |
      This power is always active, and the Architect may award it more than once. Write the count
      after its name, as in "Potential Unleashed x2". Each time:

      - all eight attribute modifiers rise by 2, and your life points rise with your Tenacity modifier;
      - your influx rises by 1d10 + 2;
      - your [[maneuvers/dragon-rush]] gains one die.

  rage:
    name: Rage
    kind: manifested-power
    summary: For one round nothing hurts you and you cannot miss.
    page: 118
    effects:
      - {to: roll_modifier, at_least: 0}
      - {to: [super_stack_penalty, melee_weapon_penalty], at_most: 0}
    text: |
      Rage comes from great distress in the story, such as a death. It can also come when you become
      [[conditions/wounded]]: make a [[saves/morale]] save against a very easy target number, and you
      rage if you **fail**. You can rage only once in a combat.

      Until the round ends:

      - you ignore all damage, from any source;
      - you ignore health thresholds and every other negative modifier;
      - your attacks hit without a strike roll.

      For the next two rounds you are spent, and can do nothing but [[maneuvers/combat-recovery]].

  giant-form:
    name: Giant Form
    aliases: [Great Namekian]
    kind: manifested-power
    races: [namekian]
    tier: dragon
    stress_test: 13
    summary: You grow to nearly ten times your size.
    page: 118
    effects:
      - {to: strength_modifier, add: 5}
      - {to: tenacity_modifier, add: 6}
      - {to: soak, add: 3}
      - to: agility
        add: -floor(lasting("agility") / 2)
      - {to: [strike_dice, wound_dice], add: 1}
      - {to: melee_range, at_least: 9}
      - {to: physical_wound_critical, at_most: 8, when: this in triggered_bonuses}
    trigger: You make a crushing strike.
    text: |
      This form comes with [[traits/nobiru-ude]]. Your Strength modifier rises by
      {{ effect("strength_modifier") }} and your Tenacity modifier by {{ effect("tenacity_modifier") }}.
      You stay a giant until you choose to shrink or fail the stress test.

      - **Gargantuan:** you have [[conditions/superiority]] against every target, and your melee range
        is {{ effect("melee_range") }} yards. A target that you attack makes a [[saves/cognitive]] save,
        and on a failure has [[conditions/impediment]] until your next turn ends.
      - **Crushing strike:** once a turn, make a physical attack whose wound roll is a critical on
        {{ effect("physical_wound_critical") }} or more.
      - **Durable:** your soak is {{ effect("soak") }} higher, and lethal damage counts as direct
        against you.
      - **Cumbersome:** your Agility score is lower by half.

  power-boost:
    name: Power Boost
    tier: dragon
    stress_test: 9
    stress_per_level: 1
    summary: A form for any race, which grows with your tier.
    page: 119
    effects:
      - to: *all-eight
        add: 2 * tier_number
      - {to: critical_on, at_most: 8}
      - {to: dragon_rush_share, set: 1}
    text: |
      The stress test is {{ stress_test }} plus your power level.

      - **Boosting:** all eight attribute modifiers rise by 2 in the Dragon tier, and by 2 more in each
        tier above it.
      - **Keen:** every roll is a [[rules/critical]] on {{ effect("critical_on") }} or more.
      - **Dragon Fury:** a [[maneuvers/dragon-rush]] adds your whole Personality modifier, not half.

  great-ape:
    name: Great Ape
    aliases: [Ozaru, Oozaru]
    races: [saiyan]
    tier: dragon
    summary: The full moon turns you into a huge ape that may attack its friends.
    page: 119
    requires: has("saiyan-tail")
    effects:
      - {to: strength_modifier, add: 6}
      - {to: tenacity_modifier, add: 5}
      - {to: soak, add: 6}
      - to: agility
        add: -floor(lasting("agility") / 4)
      - {to: melee_range, at_least: 9}
    text: |
      You need your tail and a full moon. Your Strength modifier rises by
      {{ effect("strength_modifier") }} and your Tenacity modifier by {{ effect("tenacity_modifier") }}.

      - **Indomitable:** targets have [[conditions/impediment]] against your combat rolls. Your physical
        and energy attacks deal direct damage, and your melee range is {{ effect("melee_range") }} yards.
        You cannot use signature techniques.
      - **Agile:** despite the name, your Agility score is a quarter lower.
      - **Hearty:** your soak is {{ effect("soak") }} higher.
      - **Rage:** there is no stress test. Make a [[saves/cognitive]] save each round against a medium
        target number. If you fail, you [[rules/losing-control|lose control]] and attack a random ally.

  super-saiyan:
    name: Super Saiyan
    aliases: [Super Saiyan 1, SSJ, SSJ1]
    races: [saiyan]
    line: Super Saiyan
    tier: legendary
    stress_test: 24
    summary: The first stage of the Saiyans' legendary form.
    page: 120
    effects:
      - to: &fighting-five
          - agility_modifier
          - strength_modifier
          - tenacity_modifier
          - spirit_modifier
          - potency_modifier
        add: 6
      - &power-burst {to: power_up_share, at_least: 1 / 2}
    text: |
      - **S-Cells:** your Agility, Strength, Tenacity, Spirit and Potency modifiers rise by
        {{ effect("strength_modifier") }}.
      - **Power Burst:** [[maneuvers/power-up]] raises your influx by half, not a quarter. The rise
        ends with your second turn after using it.
      - **Heroic Surge:** you may use a surge twice in each combat. For [[maneuvers/combat-recovery]],
        roll 2d10 and keep the higher die.

      Your first time in any stage brings [[rules/super-saiyan-stages|animosity]].

  ascended-saiyan:
    name: Ascended Saiyan
    aliases: [Super Saiyan 1.5, ASSJ]
    races: [saiyan]
    line: Super Saiyan
    previous: super-saiyan
    tier: ascended
    stress_test: 28
    summary: A bulked-up Super Saiyan, far stronger but slower.
    page: 120
    grants: [transformations/super-saiyan]
    effects:
      - {to: [strength, potency], multiply: 2}
      - to: agility
        add: -floor(lasting("agility") / 4)
      - {to: super_stack_penalty, add: super_stack}
    text: |
      You keep all that [[transformations/super-saiyan]] gives.

      - **Bulk:** your Strength and Potency scores are doubled, and your Agility score is a quarter
        lower. Each [[rules/super-stack]] costs you 1 more on strike and dodge rolls. No other stage
        has Bulk.
      - **Unbound:** once in a combat, make an attack that ignores your influx. You may wager any
        amount of the ki you have left.

  super-saiyan-2:
    name: Super Saiyan 2
    aliases: [SSJ2]
    races: [saiyan]
    line: Super Saiyan
    previous: ascended-saiyan
    tier: perfect
    stress_test: 28
    summary: Twice the bonus of a Super Saiyan, with none of the bulk.
    page: 121
    effects:
      - {to: *fighting-five, add: 12}
      - *power-burst
    text: |
      You keep Power Burst and Heroic Surge from [[transformations/super-saiyan]], and Unbound from
      [[transformations/ascended-saiyan]].

      - **S-Cells x2:** your Agility, Strength, Tenacity, Spirit and Potency modifiers rise by
        {{ effect("strength_modifier") }} in all.
      - **Boosted:** when you [[maneuvers/power-up]] or use a surge, roll 2d10. Add the higher die to
        the result, after everything else.

  super-saiyan-3:
    name: Super Saiyan 3
    aliases: [SSJ3]
    races: [saiyan]
    line: Super Saiyan
    previous: super-saiyan-2
    tier: mythic
    stress_test: 38
    stress_per_round: 5
    summary: The strongest stage, which soon burns out.
    page: 121
    effects:
      - {to: *fighting-five, add: 18}
      - *power-burst
    text: |
      You keep Power Burst, Heroic Surge and Boosted from the earlier stages.

      - **S-Cells x3:** your Agility, Strength, Tenacity, Spirit and Potency modifiers rise by
        {{ effect("strength_modifier") }} in all.
      - **Boundless:** once a round, make an attack that ignores your influx. You may wager any amount
        of the ki you have left. This replaces Unbound.
      - **Power Drain:** each stress test that you pass makes the next one {{ stress_per_round }} higher.
        Exhaustion from this stage lasts five rounds, not three, and
        [[formulas/power-drain|costs you]] 3d10 plus your power level in ki.

  super-saiyan-mastery:
    name: Super Saiyan Mastery
    aliases: [Mastered Super Saiyan]
    kind: mastery
    races: [saiyan]
    summary: Every Super Saiyan stage becomes stronger and easier to hold.
    page: 122
    effects:
      - to: *fighting-five
        add: 6
        when: in_super_saiyan_stage
      - to: stress_target
        multiply: 3 / 4
        when: in_super_saiyan_stage
    text: |
      Mastery takes long training, and the Architect usually awards it as part of the story. In any
      stage of [[transformations/super-saiyan]]:

      - the stress test is a quarter lower;
      - the S-Cells bonus is {{ effect("strength_modifier") }} higher, and Heroic Surge and Boosted each
        gain 1d10. These count once, whatever the stage;
      - you can transform during a move action;
      - outside combat you can stay transformed for as long as you like, if the Architect agrees.

  suppression:
    name: Suppression
    aliases: [Stage Three, Suppression Form]
    races: [arcosian]
    line: Metamorphosis
    summary: The weakened shape that an Arcosian starts in.
    page: 122
    text: |
      A living suit holds your power down. This is your everyday state: it gives no benefits and needs
      no stress test. You reshape and shed the suit to reach the higher
      [[rules/metamorphosis|stages]].

  stage-two:
    name: Stage Two
    aliases: [Metamorphosis Stage 2]
    races: [arcosian]
    line: Metamorphosis
    previous: suppression
    stress_test: 18
    relief_per_tier: 4
    summary: The first release of an Arcosian's power.
    page: 123
    effects:
      - {to: *fighting-five, add: 2}
    text: |
      Your Agility, Strength, Tenacity, Spirit and Potency modifiers rise by
      {{ effect("strength_modifier") }}.

      - **Deadly:** once a round, make a physical attack that deals lethal damage. It cannot be a
        signature technique.
      - **Relentless:** after three or more actions against one target, you gain a free action against
        it. This cannot be a signature technique or any other special attack.
      - **Speedy:** in the round after you change into a stage, you go first. That is your only turn
        of the round, and afterwards you return to your place in the order.

      Every stage also has [[rules/metamorphosis|Restoration and Stress Reduction]].

  stage-one:
    name: Stage One
    aliases: [Metamorphosis Stage 1]
    races: [arcosian]
    line: Metamorphosis
    previous: stage-two
    stress_test: 28
    relief_per_tier: 4
    summary: A deadlier stage that spends ki more freely.
    page: 123
    grants: [transformations/stage-two]
    choices:
      efficient_rolled:
        type: integer
        minimum: 1
        maximum: 10
        optional: true
        name: Efficient roll
        summary: The 1d10 for the cost that you are paying now. Leave empty for the average.
    effects:
      - {to: *fighting-five, add: 4}
      - {to: influx, multiply: 5 / 4}
      - {to: ki_discount_dice, add: 1}
      - to: efficient_roll
        add: efficient_rolled or floor(average(dice(ki_discount_dice, 10)))
    text: |
      You keep all that [[transformations/stage-two]] gives, and the same five modifiers rise by
      another {{ effect("strength_modifier") }}.

      - **Death Shot:** once a round, make an energy attack that deals lethal damage. It cannot be a
        signature technique.
      - **Efficient:** take {{ effect("ki_discount_dice") }}d10 off the base ki cost of each action, down
        to a minimum of 2. See [[formulas/efficient-saving]].
      - **Influx:** your influx is a quarter higher.

  true-form:
    name: True Form
    aliases: [Final Form]
    races: [arcosian]
    line: Metamorphosis
    previous: stage-one
    stress_test: 38
    relief_per_tier: 4
    summary: An Arcosian with nothing held back.
    page: 124
    grants: [transformations/stage-one]
    effects:
      - {to: *fighting-five, add: 6}
      - {to: power_up_share, at_least: 1, when: this in triggered_bonuses}
    trigger: You use a Superior Power Up.
    text: |
      You keep all that [[transformations/stage-one]] gives, and the same five modifiers rise by
      another {{ effect("strength_modifier") }}.

      - **Bio Suit:** against you, direct damage counts as standard and lethal damage as direct. Damage
        from the environment is a quarter lower.
      - **Superior Power Up:** three times in a combat, you may use a [[maneuvers/power-up]] that doubles
        your influx. The ordinary one is still open to you.

  pure-form:
    name: Pure Form
    races: [majin]
    stress_test: 30
    stress_per_round: 6
    summary: A Majin's primal self, stronger each round until control is lost.
    page: 124
    effects:
      - {to: *fighting-five, add: 8}
      - {to: personality_modifier, add: 8}
      - {to: extra_dice, add: 1 + rounds_in_form}
      - {to: steadfast, add: -8}
      - {to: steadfast_dice, add: -1 - rounds_in_form}
      - {to: ki_cost_change, add: -25}
    text: |
      Your Agility, Strength, Tenacity, Spirit, Potency and Personality modifiers rise by
      {{ effect("strength_modifier") }}. You expel anyone you have [[traits/assimilation|assimilated]].

      - **Primordial Power:** all your rolls gain 1d10, and another 1d10 for each round you have spent
        in the form. Every base ki cost is {{ -effect("ki_cost_change") }}% lower. There is no time limit,
        but the stress test rises by {{ stress_per_round }} each round.
      - **Lost Control:** when you fail the stress test, you [[rules/losing-control|lose control]] and
        attack a random combatant other than yourself. Then the form ends and you are exhausted.

      None of the form's bonuses count on a [[rules/steadfast]] check.
