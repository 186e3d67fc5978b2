rulings:
  power-level-thresholds:
    name: Power Level thresholds
    page: 39
    about:
      - powers/super-speed
      - powers/flight
      - energy-effects/ki-force-attack
      - energy-effects/blinding-flash
      - energy-effects/burning-attack
    text: |
      Several powers need a Power Level "above" or "over" some number. Flight is denied below 400
      and allowed over 400, which leaves 400 itself open. Universal powers "generally" start above
      100 (p. 37), and Control Energy opens the basic ki techniques (p. 16).
    reading: |
      Reaching the number is enough, as it is for feats. Universal powers need Control Energy and a
      Power Level of 100.

  speed-in-the-examples:
    name: Speed in the examples
    kind: contradiction
    page: 39
    about: [tables/speed-levels, rules/speed-in-combat, builders/super-speed]
    text: |
      The table gives +10 speed for each level. One example calls the first level a speed of 100.
      Another gives Mach 4 a speed of 400, then counts movement down from 70, in spaces (p. 65).
      Page 111 says that flight is paid for by the hour.
    reading: |
      The table stands: speed is in feet, as in d20 Modern, and Mach 4 is +40, which with a base of
      30 is the example's 70. The cost covers 10 minutes, as the power itself says.

  matched-speeds:
    name: Matched speeds
    kind: contradiction
    page: 65
    about: [rules/speed-in-combat, builders/super-speed]
    text: |
      On p. 39 the Defense bonus holds even against equally fast foes. On p. 40 equal speeds cancel
      it, and on p. 65 speeds within one level do.
    reading: |
      The combat chapter is the most specific, so speeds within one level cancel. Movement is kept,
      as in its example. A foe who is not using Super Speed cancels nothing.

  blast-field-threshold:
    name: Blast field threshold
    kind: contradiction
    page: 41
    about: [powers/flight, builders/super-speed]
    text: |
      Pages 40 and 65 call for a blast field above Mach 4. Page 41 speaks of one above Mach 1.
    reading: |
      It is needed above Mach 4, and then costs 25 for every Mach, the first four included. That
      gives the printed 300 at Mach 12.

  increased-actions-cost:
    name: Increased Actions cost
    kind: misprint
    page: 40
    about: [powers/increased-actions, builders/increased-actions]
    text: |
      The rule gives +2 to hit for 10 energy. Its example charges 180 for +20, and 220 in all.
    reading: |
      The rule stands. The +20 costs 100, and the total is 140.

  what-a-deflection-stops:
    name: What a Deflection stops
    kind: contradiction
    page: 41
    about:
      - powers/deflection
      - builders/deflection
      - formulas/energy-damage
      - rules/taking-damage
      - energy-effects/piercing-effect
      - energy-effects/after-effect
    text: |
      A point of Deflection cancels a die (p. 41), but the example on p. 71 treats points of energy
      as points of damage. Page 42 takes damage reduction off the remainder, while p. 71 keeps that
      for physical damage and uses energy resistance. Nothing says whether a Deflection is used up,
      though Continuous Fire is said to break through one in time (p. 61).
    reading: |
      Deflection removes energy, and so dice. Energy resistance comes off the damage rolled, and the
      Reflex save comes last. Page 71 calls resistance a kind of damage reduction, so it is what the
      Piercing Effect cancels and what lowers an After Effect. Points of Deflection that cancel
      energy are spent.

  deadly-effect-and-deflection:
    name: The Deadly Effect and Deflection
    kind: contradiction
    page: 41
    about: [powers/deflection, energy-effects/deadly-effect, builders/deflection]
    text: |
      Page 41 lists a hit with the Deadly Effect among the ways to lose a Deflection. Page 56 has
      each point of energy cancel only 5 points.
    reading: |
      The effect's own rule is the more specific. The Deflection loses 5 points for each, and the
      rest of it stands.

  two-healing-powers:
    name: Two healing powers
    kind: contradiction
    page: 64
    about: [powers/healing-touch, energy-effects/healing, formulas/healing-technique]
    text: |
      The Healing technique (p. 56) and the Healing Touch power have different prices, rates and
      conditions. The first does not say whether its bonus for level comes once or with each die.
    reading: |
      Both are kept, as separate abilities. The level is added to each die, since it is part of what
      10 energy buys. For Healing Touch's limit, the character sheet counts physical techniques and
      Special Technique feats.

  two-chances-of-sleeping-power:
    name: Two chances of sleeping power
    kind: contradiction
    page: 64
    about:
      - powers/awaken-sleeping-powers
      - energy-effects/awaken-sleeping-power
      - formulas/sleeping-power-chance
      - formulas/sleeping-power-chance-by-race
    text: |
      Page 56 raises the 25% chance by twice a racially favoured modifier. Page 64 raises it by
      Charisma, Wisdom and race. Neither covers a roll exactly equal to the chance.
    reading: |
      Both are given. Use p. 64 unless your group prefers the other, since only it has the whole
      procedure. The roll must be under the chance.

  snake-strike-and-mystic-strike:
    name: Snake Strike and Mystic Strike
    page: 63
    about: [powers/snake-strike, racial-traits/mystic-strike]
    text: |
      Namekkian warriors are given two ways to stretch their arms, at different prices (p. 5 and
      63).
    reading: |
      Both are kept. Mystic Strike is paid for blow by blow, while Snake Strike lasts for rounds and
      can grapple.

  signs-of-power-tables:
    name: Signs of power tables
    page: 38
    about: [tables/power-up-signs, tables/focusing-signs]
    text: |
      Each row has a single number, and the first is 200 or less. The last is 65,356,000, where
      doubling the one before gives 65,536,000. The lines between the rows are lost, and 2,000 to
      8,000 have four sentences for three rows.
    reading: |
      Each row runs up to the next. The last number is kept as printed, since no roll depends on it.
      The crater goes with 8,000.

  posing-example:
    name: Posing example
    kind: misprint
    page: 109
    about: [powers/posing, formulas/posing-dc]
    text: |
      The example's 20 onlookers have 249 Wisdom between them, but it divides 246 by 24 and gets DC
      20.
    reading: |
      The rule stands: 249 over 20 rounds to 12, for DC 22.

  flying-damage:
    name: Flying damage
    page: 43
    about:
      - physical-techniques/dragon-punch
      - physical-techniques/flying-knee-thrust
      - physical-techniques/flying-thrust-kick
      - formulas/physical-technique-damage
    text: |
      A flier's speed divided by 6 is called the damage that these techniques deal. Taken as the
      whole damage, it would make most fliers weaker.
    reading: |
      It is a bonus, and replaces any bonus from ranks in Jump or Tumble, which it follows in the
      text.

  pushes-and-dead-legs:
    name: Pushes and dead legs
    page: 43
    about: [physical-techniques/rekka-ken, physical-techniques/wounded-knee]
    text: |
      Rekka Ken trades 1 damage for 2 feet, without saying whether more buys more. Wounded Knee's
      1d4 rounds may cover both of its penalties, or only the ban on kicking (p. 47).
    reading: |
      Each punch makes the trade once. Both penalties last 1d4 rounds, since no other duration is
      given.

  double-hit-kick-sign:
    name: Double-Hit Kick sign
    kind: misprint
    page: 45
    about: [physical-techniques/double-hit-kick, formulas/second-kick-bonus]
    text: |
      The third action's bonuses are printed as +2/4.
    reading: |
      The minus sign is lost. After penalties of 2 and 4 comes one of 6, which gives +2/-4.

  pile-drivers:
    name: Pile drivers
    page: 51
    about: [physical-techniques/pile-driver, physical-techniques/spinning-pile-driver]
    text: |
      The plain pile driver doubles damage, while the harder jumping one only adds 4. The spinning
      one adds 3 to it, and lists Jump as a prerequisite with no number of ranks.
    reading: |
      The damage is kept as printed. The spinning one builds on the jumping one, for +7, and needs 1
      rank in Jump.

  neck-choke-timing:
    name: Neck Choke timing
    page: 50
    about: [physical-techniques/neck-choke]
    text: |
      The time to a blackout uses "the character's" Constitution modifier, a word that elsewhere
      means the attacker.
    reading: |
      It is the victim's. Otherwise a tougher attacker would choke more slowly.

  ordinary-throws:
    name: Ordinary throws
    kind: absent
    page: 53
    about:
      - physical-techniques/throw
      - physical-techniques/back-roll-throw
      - physical-techniques/air-throw
    text: |
      Several techniques refer to the usual distance of a throw, or to a Strength check set by
      weight. None of these is given, and Throw has no damage of its own.
    reading: |
      The game master sets them, from the grappling and lifting rules of d20 Modern.

  learning-basic-attacks:
    name: Learning basic attacks
    kind: contradiction
    page: 54
    about: [rules/basic-energy-attacks]
    text: |
      Page 33 lets someone with no special technique know ordinary ones, but p. 54 asks for a
      special technique first. Practice is said to lower the DC of a check that is not named.
    reading: |
      The chapter on techniques is the more specific, so a special technique comes first. The check
      is Focus Energy, the only one that familiarity affects (p. 13).

  area-of-a-wave:
    name: Area of a wave
    kind: contradiction
    page: 56
    about: [energy-types/wave, energy-effects/area-effect]
    text: |
      Page 33 says that waves cover a cone or a line. Page 56 says that any attack without the Area
      Effect strikes one target, and gives the area no shape.
    reading: |
      A wave needs the Area Effect like any other attack. Its area may then be a cone or a line.

  lost-rows-of-the-effects-table:
    name: Lost rows of the effects table
    kind: inferred
    page: 57
    about:
      - energy-effects/telekinesis
      - energy-effects/ki-force-attack
      - energy-effects/blinding-flash
    text: |
      The descriptions run together, apart from their names. A Power Level of 20,000 stands between
      Telekinesis and the Ki Force Attack, and one of 150 near the end of Blinding Flash (p. 58).
    reading: |
      The 20,000 belongs to the Ki Force Attack, since Telekinesis already asks for 500. The 150
      belongs to Blinding Flash.

  dcs-below-zero:
    name: DCs below zero
    page: 60
    about: [formulas/reflex-dc, formulas/learning-dc, builders/telekinetic-lift, builders/charge]
    text: |
      Distance, days of work, extra energy and a poor attack roll each lower a DC, with no floor.
    reading: |
      These DCs stop at 0.

  special-technique-dice:
    name: Special technique dice
    page: 55
    about: [builders/special-technique, energy-types/blast, energy-types/blade]
    text: |
      Special techniques roll d8s in place of d6s. A basic blast rolls d4s, and its special form is
      only called unchanged in use. A special blade rolls d10s, but Krillin's has a d8 on p. 60 and
      a d10 on p. 61.
    reading: |
      Every type goes up one size, so a special blast rolls d6s and a special blade d10s.

  krillins-disk:
    name: Krillin's disk
    kind: contradiction
    page: 55
    about: [builders/special-technique, techniques/destructo-disk]
    text: |
      Krillin has Wisdom 16 on p. 55, with a minimum of "22" that rounds to 20. Page 60 starts from
      22.5 and 75, which is Wisdom 15. The first draft also leaves out the Deadly Effect that every
      blade has.
    reading: |
      His finished disk uses Wisdom 15. At Wisdom 16 a blade's minimum is 24 plus 1 for the Deadly
      Effect, which rounds to 30.

  inputs-of-the-famous-techniques:
    name: Inputs of the famous techniques
    kind: inferred
    page: 60
    about: [techniques/kamehameha, techniques/destructo-disk, techniques/special-beam-cannon]
    text: |
      The three techniques are printed with their type, effects, die and power range, but not the
      Wisdom scores and training behind them. The Special Beam Cannon's maximum is 1,500 here, and
      1,300 against Raditz (p. 13).
    reading: |
      The missing inputs are worked back from the printed numbers. They were chosen to give those
      numbers, so the match proves nothing, and they are not these fighters' true statistics.

      | Technique | Printed | Wisdom | Worked back |
      |---|---|---|---|
      | Kamehameha | d10, 20 to 2,000 | 14, chosen: any score from 10 to 16 fits | 190 increases, and Advanced Special Technique for the d10 |
      | Destructo Disk | d10, 30 to 700, from 870 | 15, implied by the working on p. 60 | 77 increases |
      | Special Beam Cannon | d8, 30 to 1,500 | 18, as an example on p. 13 supposes | 178 increases, though 179 also fits |

      Increases count before a percentage is taken off, as Krillin's 870 and 700 show. Piccolo's
      1,300 is taken as an earlier stage of his training.

  reduced-range:
    name: Reduced range
    page: 60
    about: [formulas/attack-range, builders/special-technique]
    text: |
      A reduced range is 10 feet for each point of energy, and each such effect takes off 2 feet.
      Yet the example with the Deadly Effect keeps the full 10.
    reading: |
      The first such effect sets the range at 10 feet a point, and each further one takes off 2. A
      beam's doubling and a blade's halving apply afterwards. Only a reduced range makes the limit
      binding: Rapid Fire just halves a range that is in use.

  range-of-special-waves-and-beams:
    name: Range of special waves and beams
    page: 55
    about: [energy-types/wave, energy-types/beam, formulas/attack-range]
    text: |
      A special wave with Rapid Fire has its range halved, which Rapid Fire does anyway. A special
      beam may bend but has a wave's range, either always or only when it bends.
    reading: |
      The wave's range is halved once. The beam loses its doubled range only when it has Bending.

  effects-for-each-type:
    name: Effects for each type
    page: 53
    about: [builders/special-technique, builders/energy-attack, rules/adding-effects]
    text: |
      Waves are limited to a list of effects. For the other types the lists are of common effects,
      although a special beam is said to gain Bending. Some effects are kept for special techniques,
      but are not named.
    reading: |
      Only a wave's list is binding. Mouth Blast, After Effect and the utilities are kept for
      special techniques, since they change the whole attack. Burning Attack, Teleportation and
      Multiple Image are not said to lack a power range, but count as utilities too. Continuous Fire
      is for waves and beams. Effects with no printed cost have a base cost of 0.

  paying-for-effects:
    name: Paying for effects
    page: 60
    about: [builders/special-technique, builders/energy-attack, energy-effects/after-effect]
    text: |
      Drawbacks are worked out only for built-in effects. It is not said how much of a built-in
      effect the minimum buys, or how After Effect's 10 energy a die meets a minimum.
    reading: |
      An open effect's drawbacks count on the shots that use it. The minimum buys the first die and
      one step of each built-in effect. A basic blade likewise needs 1 energy for its first die and
      1 for its Deadly Effect. With After Effect, each further die costs 10. Mouth Blast's increase
      is added to any reductions before they apply.

  kaioken-and-power-range:
    name: Kaioken and power range
    kind: contradiction
    page: 71
    about: [rules/techniques-when-transformed, builders/energy-attack]
    text: |
      Pages 18, 35 and 60 say that Kaioken multiplies a technique's power range. Page 71 says that
      it does not. Page 35 keeps the Focus check at that for the original range, and speaks of all
      techniques where the others say special ones.
    reading: |
      It does, as the feat itself says. Only the maximum is multiplied, for basic attacks too. For
      the Focus DC, divide the energy by the multiplier.

  energy-in-a-weapon:
    name: Energy in a weapon
    page: 55
    about: [formulas/weapon-energy-limit, energy-types/melee]
    text: |
      A weapon holds energy equal to its modifier, or 100 without one (p. 54). Page 55 adds 100 for
      each +1.
    reading: |
      It holds 100, and 100 more for each +1, so that a magic weapon always holds more than a plain
      one.

  ki-force-dice:
    name: Ki Force dice
    kind: inferred
    page: 58
    about: [energy-effects/ki-force-attack, rolls/ki-force-push]
    text: |
      No price is given for its dice, but the example rolls 8d6 for 40 energy. A natural 1 sends the
      target the greatest distance, which is not defined.
    reading: |
      Each die costs 5 energy. The greatest distance is the whole total, with nothing taken off for
      the save.

  telekinesis-in-tons:
    name: Telekinesis in tons
    page: 57
    about: [energy-effects/telekinesis, builders/telekinetic-lift]
    text: |
      The DC is the weight divided by 2 for pounds and by 10 for tons. Dividing the number of tons
      would make 20 tons far easier to hold than 100 lb.
    reading: |
      Both divide the weight in pounds, and a ton is 2,000 lb.

  teleportation-costs:
    name: Teleportation costs
    page: 59
    about: [energy-effects/teleportation, builders/teleport]
    text: |
      The cost doubles for each passenger, and is given for each 6 miles. The DC for distance has a
      floor of 10 only where Power Level lowers it. The divisors for miles, kilometers and feet give
      different DCs for the same trip.
    reading: |
      The doublings compound, and part of 6 miles costs as much as the whole. A short trip keeps a
      DC that is already under 10. The calculator uses miles, which the rule gives first.

  lingering-attacks:
    name: Lingering attacks
    page: 61
    about:
      - energy-effects/continuous-fire
      - energy-effects/after-effect
      - formulas/after-effect-damage
    text: |
      The rule for Continuous Fire breaks off in mid-sentence at a failed save. After Effect halves
      its damage in the second round, and then continues.
    reading: |
      A target who fails the save stays in the attack. After Effect is halved only once, and its
      1d6+1 rounds include the first.

  numbers-left-to-the-game-master:
    name: Numbers left to the game master
    kind: absent
    page: 59
    about:
      - rules/firing-an-attack
      - energy-effects/control-material
      - rules/knock-back
      - rules/sharing-energy
    text: |
      Area attacks are called harder to dodge, with no figure. Control Material has no rate of
      energy for the cost of materials. Knock-back has no distance on the ground. The Spirit Bomb is
      mentioned often, but has no rules in this game.
    reading: |
      Area attacks use the ordinary Reflex DC. The game master decides the rest.
