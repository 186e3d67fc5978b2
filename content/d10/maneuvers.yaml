maneuvers:
  attack:
    name: Attack
    summary: Roll to strike a target, and roll to wound if you hit.
    page: 82
    action: standard
    text: |
      Pay the base cost of your [[rules/attack-types|attack type]], declare any
      [[rules/ki-wager|wager]], and roll a d10 plus haste and awareness. You hit if your score is
      higher than the target's dodge roll. [[rules/attacking]] has the whole sequence.

  blitz:
    name: Blitz
    summary: Charge into a physical attack that hits harder the farther you come.
    page: 82
    action: full
    ki_cost: 4
    range: 15
    step: 3
    dice: 1d10
    text: |
      Rush a target that is {{ step }} to {{ range }} yards away and make a physical attack. Each
      full {{ step }} yards that you cover costs {{ ki_cost }} ki on top of the attack, and adds
      {{ dice }} to the wound roll. [[formulas/blitz-cost]] and [[formulas/blitz-dice]] count both.

      The charge leaves you open:

      - A [[rules/botch]] costs you 1 more until your next turn ends.
      - You dodge the next attack against you without your Agility modifier.

  barrage:
    name: Barrage
    summary: Fire a stream of energy waves that hits many times.
    page: 83
    action: full
    ki_cost: 8
    dice: 3d10
    text: |
      Make an energy attack for {{ ki_cost }} more ki. If it strikes, skip the wound roll and roll
      {{ dice }} for the number of hits. Each hit deals direct damage equal to your Spirit modifier.
      Add your wager once, to the total, and take off the target's soak once.
      [[rolls/barrage-damage]] rolls it for you.

  combat-recovery:
    name: Combat Recovery
    summary: Give up your turn to regain a little life and ki.
    page: 83
    action: full
    dice: 1d10
    text: |
      Roll {{ dice }} plus your tier dice and regain that many life points. Roll again and regain
      that much ki. [[rolls/recovery-roll]] makes either roll.

  deflect:
    name: Deflect
    aliases: [Deflection]
    summary: Meet an attack in place of dodging it.
    page: 83
    action: counter
    ki_cost: &deflect-cost 12
    text: |
      When you are attacked, you may give up your dodge roll and pay {{ ki_cost }} ki to meet the
      attack in one of three ways.

      | Against | You may | How |
      |---|---|---|
      | A melee attack | [[maneuvers/parry]] | Beat the strike roll with one of your own. |
      | A ranged attack | Deflect | Beat the strike roll with an impulsive save plus your haste. |
      | Any attack | [[maneuvers/guard]] | Take the hit, for less damage. |

      A deflected attack does you no harm, and you may try to [[maneuvers/rebound]] it. If you fail
      to deflect it, it hits.

  parry:
    name: Parry
    summary: Turn a melee attack aside and hurt the attacker.
    page: 83
    part_of: deflect
    action: counter
    ki_cost: *deflect-cost
    dice: 2d10
    text: |
      This is a way to [[maneuvers/deflect]] a melee attack, and its {{ ki_cost }} ki is the price
      of that maneuver. Make a strike roll against the attacker's. If you win, you take no damage
      and the attacker takes {{ dice }} lethal damage. If you lose, the attack goes on as a hit.

  rebound:
    name: Rebound
    summary: Send a deflected ranged attack back at its source.
    page: 83
    part_of: deflect
    share: 0.5
    text: |
      After you [[maneuvers/deflect]] a ranged attack, make your own strike roll against the
      attacker and lower its score by {{ share * 100 }}%. On a hit, roll the attack's usual damage
      and lower that by {{ share * 100 }}% too. It is standard damage, whatever it was before.
      [[formulas/rebound-score]] works out both numbers.

  guard:
    name: Guard
    summary: Brace against any attack to take less of its damage.
    page: 83
    part_of: deflect
    action: counter
    ki_cost: *deflect-cost
    share: 0.25
    text: |
      This is a way to [[maneuvers/deflect]] any attack, and its {{ ki_cost }} ki is the price of
      that maneuver. The attack hits, but its damage falls by {{ share * 100 }}% before your soak
      applies. See [[formulas/guarded-wound]].

  dragon-rush:
    name: Dragon Rush
    aliases: [Rush]
    summary: Once in a fight, gain a handful of extra dice to spend on any rolls.
    page: 84
    action: instant
    rounds: 3
    text: |
      You begin each combat with one rush. Using it gives you a pool of extra d10s, as many as your
      dragon rush modifier. Spend them on rolls of any kind, together or apart, declaring them
      before you roll. What is left is lost after {{ rounds }} rounds, at the end of your turn.

      Each morale save that you pass with a [[rules/critical]] during the combat gives you one more
      rush for that combat. A [[rules/steadfast]] check is such a save.

  energy-charge:
    name: Energy Charge
    aliases: [Charge]
    summary: Spend your whole turn to make an energy attack far stronger.
    page: 84
    action: full
    ki_cost: 10
    dice: 5d10
    provokes: true
    provokes_within: 6
    text: |
      Make any energy attack for {{ ki_cost }} more ki, and add {{ dice }} to its wound roll. While
      you charge, enemies have [[conditions/superiority]] against you, and those within
      {{ provokes_within }} yards may take a counter action against you.

  grapple:
    name: Grapple
    aliases: [Grab]
    summary: Seize a nearby fighter and hold them down.
    page: 84
    action: standard
    range: 3
    text: |
      You need a free hand and a target within {{ range }} yards. The target chooses whether you
      both roll Strength (Athletics) or both roll Agility (Acrobatics). If you win, the target is
      held and is [[conditions/prone]].

      - **Escape.** On their turn, the target may pick either check and roll it against your check
        of the same kind. A win frees them.
      - **Moving.** You can drag or carry the target at half speed. To move at full speed, pass a
        Strength check whose target number the Architect sets from the target's weight.

  power-up:
    name: Power Up
    summary: Raise the amount of ki that you can spend in a round.
    page: 85
    action: standard
    share: 0.25
    text: |
      Your influx rises by {{ share * 100 }}% of its normal value until your next turn ends. There
      is no limit on how often you power up in a combat. See [[formulas/powered-up-influx]].

  surge:
    name: Surge
    summary: A second wind, which only an ability can set off.
    page: 85
    provokes: true
    text: |
      When an ability grants you a surge, yours or someone else's, take a
      [[maneuvers/power-surge]] or a [[maneuvers/healing-surge]] at once. The ability may say which.
      You can surge as often as abilities let you, but not in both ways in one round. Add your
      Potency modifier to what a surge restores.

  power-surge:
    name: Power Surge
    summary: A surge that restores much of your ki.
    page: 85
    part_of: surge
    share: 0.5
    provokes: true
    text: |
      When you are granted a [[maneuvers/surge]], regain {{ share * 100 }}% of your full ki pool
      plus your Potency modifier. This provokes a counter action. See [[formulas/power-surge-ki]].

  healing-surge:
    name: Healing Surge
    summary: A surge that turns ki into life points.
    page: 85
    part_of: surge
    ki_cost: 10
    dice: 1d10
    provokes: true
    text: |
      When you are granted a [[maneuvers/surge]], pay {{ ki_cost }} ki and regain life points:
      {{ dice }} plus your tier dice and your Potency modifier. This provokes a counter action.
      [[rolls/recovery-roll]] makes the roll.

  thrusting:
    name: Thrusting
    aliases: [Thrust, Shove]
    summary: Shove a nearby fighter back or to the ground.
    page: 85
    action: standard
    range: 3
    step: 3
    text: |
      Pick a target within {{ range }} yards, and say whether you mean to floor them or push them.
      The target chooses whether you both roll Strength (Athletics) or both roll Agility
      (Acrobatics). If you win, they fall [[conditions/prone]] or are pushed straight away from you,
      as you declared. A push is {{ step }} yards for every 2 points that you won by, and at least
      {{ step }}. See [[formulas/thrust-distance]].

  transfer-essence:
    name: Transfer Essence
    aliases: [Transfer]
    summary: Heal another fighter with your own life points.
    page: 85
    action: standard
    limit: 10
    provokes: true
    provokes_within: 3
    text: |
      By touch or by a wave of energy, give up to {{ limit }} of your life points to another
      fighter, who regains as many as you lose. While you do, enemies have
      [[conditions/superiority]] against you, and those within {{ provokes_within }} yards may take
      a counter action against you.

  empower:
    name: Empower
    summary: Lend an ally ki that ignores their influx.
    page: 86
    action: full
    share: 0.25
    text: |
      Pass an ally ki equal to {{ share * 100 }}% of your ki pool, not counting any bonus ki that
      you hold. They may spend it on anything, and it does not count against their influx.
      See [[formulas/empower-ki]].

  rapid-movement:
    name: Rapid Movement
    summary: Move so fast that you seem to teleport.
    page: 86
    action: move
    ki_cost: 6
    reaction_ki_cost: 14
    dice: 1d10
    text: |
      As a move action or a counter action, pay {{ ki_cost }} ki to appear anywhere within your
      speed. This provokes no counter actions. Add {{ dice }} to your next strike roll or your next
      dodge roll, but not to both.

      You may also do this straight after a successful dodge, for a counter action and
      {{ reaction_ki_cost }} ki.

formulas:
  blitz-cost:
    name: Blitz cost
    summary: The ki that a blitz adds to the cost of its attack.
    page: 82
    text: The physical attack's base cost and your wager come on top.
    unit: ki
    inputs:
      distance: &blitz-distance {type: integer, minimum: 3, maximum: 15, unit: yards}
      power_level: {type: integer, minimum: 1, default: 1}
    value: >-
      tier_ki_cost(entry("maneuvers/blitz").ki_cost * (distance // entry("maneuvers/blitz").step),
      power_level)
    examples:
      - {name: "9 yards: 3 x 4", given: {distance: 9}, expect: 12}
      - {name: "14 yards at the Heroic tier: 4 x 4, and a quarter more", given: {distance: 14, power_level: 6}, expect: 20}

  blitz-dice:
    name: Blitz dice
    summary: The dice that a blitz adds to the wound roll.
    page: 83
    text: They are extra dice, rolled with the base die of the wound roll.
    inputs:
      distance: *blitz-distance
    value: >-
      dice(dice_count(entry("maneuvers/blitz").dice) * (distance // entry("maneuvers/blitz").step), 10)
    examples:
      - {given: {distance: 9}, expect: 3d10, page: 92}

  rebound-score:
    name: Rebound score
    summary: What is left of a strike or wound score when you rebound an attack.
    page: 83
    text: Use it once for your strike roll, and again for the damage if you hit.
    inputs:
      score: {type: integer, minimum: 0}
    value: score - floor(score * entry("maneuvers/rebound").share)
    examples:
      - {name: 18 - 9, given: {score: 18}, expect: 9}
      - {name: 15 - 7, given: {score: 15}, expect: 8}

  guarded-wound:
    name: Wound against a guard
    summary: What is left of a wound score after you guard.
    page: 83
    text: Your soak then applies to the result, as in [[formulas/damage]].
    inputs:
      wound: {type: integer, minimum: 0, name: Wound score}
    value: wound - floor(wound * entry("maneuvers/guard").share)
    examples:
      - {name: 31 - 7, given: {wound: 31}, expect: 24}

  powered-up-influx:
    name: Influx after powering up
    summary: Your influx while one or more power ups last.
    page: 85
    text: Each power up adds the same share of your normal influx.
    unit: ki
    inputs:
      influx: {type: integer, minimum: 0, name: Normal influx}
      times: {type: integer, minimum: 0, default: 1, name: Power ups in effect}
      share:
        type: number
        minimum: 0
        optional: true
        summary: Leave empty, unless a form changes it. It is 0.5 for a Super Saiyan.
    value: influx + times * floor(influx * (entry("maneuvers/power-up").share if share == none else share))
    examples:
      - {name: 14 + 3, given: {influx: 14}, expect: 17}
      - {name: 46 + 2 x 11, given: {influx: 46, times: 2}, expect: 68}
      - {name: "Power Burst: 135 + 67", given: {influx: 135, share: 0.5}, expect: 202}

  power-surge-ki:
    name: Ki from a power surge
    summary: The ki that a power surge restores.
    page: 85
    text: Enter your full ki pool, not what you have left.
    unit: ki
    inputs:
      ki_pool: {type: integer, minimum: 0}
      potency_modifier: {type: integer, default: 0}
    value: floor(ki_pool * entry("maneuvers/power-surge").share) + potency_modifier
    examples:
      - {name: 15 + 4, given: {ki_pool: 30, potency_modifier: 4}, expect: 19}

  empower-ki:
    name: Ki given by Empower
    summary: The ki that you pass to an ally.
    page: 86
    text: Enter your full ki pool, without bonus ki.
    unit: ki
    inputs:
      ki_pool: {type: integer, minimum: 0}
    value: floor(ki_pool * entry("maneuvers/empower").share)
    examples:
      - {name: A quarter of 30 rounds down, given: {ki_pool: 30}, expect: 7}

  thrust-distance:
    name: Thrust distance
    summary: How far a thrust pushes its target.
    page: 85
    text: A tie or a loss pushes nobody.
    unit: yards
    inputs:
      margin: {type: integer, summary: Your score less the target's.}
    value: entry("maneuvers/thrusting").step * max(1, margin // 2) if margin > 0 else 0
    examples:
      - {given: {margin: 0}, expect: 0}
      - {given: {margin: 1}, expect: 3}
      - {given: {margin: 2}, expect: 3, page: 85}
      - {name: 3 + 3 + 3, given: {margin: 7}, expect: 9}

rolls:
  barrage-damage:
    name: Barrage damage
    summary: The damage of a barrage that has struck.
    page: 83
    text: The damage is direct, so half of the target's soak comes off the total.
    inputs:
      spirit_modifier: {type: integer, minimum: 0, default: 1}
      wager: {type: integer, minimum: 0, default: 0, unit: ki}
      soak: {type: integer, minimum: 0, default: 0, name: Target's soak}
    steps:
      hits: entry("maneuvers/barrage").dice
    value: damage(hits * spirit_modifier + wager, soak, "direct")
    examples:
      - name: 15 hits x 2 + 5 - 3
        given: {spirit_modifier: 2, wager: 5, soak: 7}
        faces: [4, 10, 1]
        expect: 32
