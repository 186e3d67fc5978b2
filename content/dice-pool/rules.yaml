rules:
  start-here:
    name: Start here
    summary: What the game is, how to begin, and what you must supply.
    chapter: Start here
    order: 100
    text: |
      These are rules for Dragon Ball fights. A stat is a pool of dice. The attacker and the defender
      each roll a pool, and compare their successes. Your Power Level pays for ki attacks, boosts and
      extra actions, but you weaken as it drains, so you must find time to charge.

      ### What the game leaves out

      The original is one page of a larger game. It does not say which dice to roll or what counts as a
      success. It has no turn order, no way to make a character or find Hit Points, and no lists of
      techniques, items, upgrades or transformations.

      ### Getting started

      1. Agree on a die, on the faces that are successes, and on who goes first.
      2. Agree on each fighter's stats, and enter them in the [[builders/character|character builder]].
      3. Give each ki technique a cost in Power Level, a damage roll, a form, a source and any special
         qualities.
      4. Read [[rules/opposed-rolls]] and [[rules/charging]], and fight.

  opposed-rolls:
    name: Stats and opposed rolls
    summary: Roll a stat's dice against your opponent's, and compare successes.
    chapter: &fighters Fighters
    order: 200
    text: |
      Attack with Fight when unarmed, Melee with a weapon, and Accuracy at range. The defender dodges
      with Speed, or blocks a hand-to-hand attack with Fight. If the attacker has more successes, they
      roll damage: their Fight dice for an unarmed blow, or the damage roll of their weapon or technique.
      The defender takes their Defense off it and loses the rest in Hit Points.

      Some moves give the defender an **advantage**, which makes their pool larger by a percentage.
    see: [stats, builders/character, rolls/pool, tables/defender-advantages, formulas/pool-with-advantage,
      formulas/defense, formulas/damage]

  charging:
    name: Charging
    summary: Spend time to regain Power Level.
    chapter: *fighters
    order: 210
    text: |
      - Charge at the **start of your turn** and then attack, to regain your [[stats/charge]].
      - Charge for your **whole turn**, to regain twice your Charge.
    see: [formulas/charge, formulas/power-regained]

  injury:
    name: Injury and stats
    summary: Each quarter of your Hit Points that you lose costs a tenth of your Fight and Speed.
    chapter: *fighters
    order: 220
    text: |
      For every full 25% of your Hit Points that you have lost, your Fight and Speed fall by 10%.
      Healing undoes this, whether by regeneration, an upgrade or a senzu bean.
    see: [formulas/injury-change]

  power-level-and-stats:
    name: Power Level and stats
    summary: Your stats fall when you are drained, and rise when you are above your maximum.
    chapter: *fighters
    order: 230
    text: |
      - For every full 10% that your Power Level is **below** its maximum, your Accuracy, Fight and Speed
        fall by 10%. The loss stops at 60%, when you are down to 40% of your Power Level.
      - For every full 10% that it is **above** its maximum, those three stats and your Power rise by 10%.
    see: [formulas/power-level-change]

  lost-limbs:
    name: Missing or dead limbs
    summary: A useless arm weakens your attacks, and a useless leg your dodges.
    chapter: *fighters
    order: 240
    text: |
      | Lost or deadened | Result |
      |---|---|
      | An arm | Your Fight rolls to hit fall by 25%. |
      | A leg | Your rolls to dodge fall by 25%. |
      | A Saiyan's tail | A great ape returns to its normal form. |

      Regeneration, a senzu bean or similar healing restores any of them.

  physical-attacks:
    name: Physical Attacks
    summary: A skilled fighter can deaden a limb or smash a foe into the scenery.
    chapter: &combat Combat
    order: 300
    text: |
      **Deadening a limb.** Name the limb, and roll Fight against the target's Speed or Fight. They have
      a {{ table("defender-advantages", "Deaden a limb").advantage }}% advantage. If you hit, the limb
      is [[rules/lost-limbs|dead]] for the rest of the fight.

      **Into the scenery.** When your successes on a physical attack are at least 50% more than the
      target's, you may knock them into the scenery and add 25% to the damage that you roll.
    see: [formulas/decisive-win, formulas/damage]

  grabbing:
    name: Grabbing
    summary: Hold an opponent for two turns, to throw or maim them.
    chapter: *combat
    order: 310
    text: |
      Roll Fight against Fight, with a {{ table("defender-advantages", "Grab").advantage }}% advantage
      to your opponent. If you win, they are helpless for 2 full turns, though they can still use a
      technique fired from the mouth. While you hold them, you may:

      - **Throw them at the scenery.** Roll your Fight for damage, and add 25%.
      - **Throw them at another character**, who may dodge. A dodge spares them both. Otherwise both take
        your damage roll.
      - **Tear off a limb.** Roll Fight against Fight. With at least 50% more successes than they have,
        you remove any appendage except the head.

  group-attacking:
    name: Group Attacking
    summary: Gang up to split a foe's dice, or to land one huge blow.
    chapter: *combat
    order: 320
    text: |
      Everyone who joins a group attack uses up their turn for the round.

      - **From all sides.** Two to four fighters attack at once. The defender must divide their dice
        among the attackers, in any way that they like.
      - **One great blow.** Two or three fighters strike together. They roll the average of their Fight
        ratings to hit, and the total of them for damage.
    see: [builders/group-strike]

  reaction-boosting:
    name: Reaction Boosting
    summary: Spend Power Level to raise Speed, Fight and Accuracy.
    chapter: *combat
    order: 330
    text: |
      Every 200 Power Level that you spend adds 10 to your Speed, Fight and Accuracy. You may spend up to
      1,000. A boost at the start of your turn lasts until the round ends. A boost at the moment that
      someone attacks lasts for that one roll.
    see: [formulas/reaction-boost]

  multiple-actions:
    name: Multiple Actions
    summary: Buy extra actions with Power Level, or spread your damage over extra attacks.
    chapter: *combat
    order: 340
    text: |
      - **With ki.** Each extra action costs 350 Power Level, and is at full strength.
      - **Without ki.** Take extra attacks for free, but divide each damage roll by the number of actions
        that you took, misses included. With three attacks, each one that hits deals a third.
    see: [formulas/extra-action-cost, formulas/damage]

  using-an-item:
    name: Using an Item
    summary: An item takes your turn.
    chapter: *combat
    order: 350
    text: Using an item takes your whole turn. A senzu bean, for example, heals you completely.

  transforming:
    name: Transforming
    summary: Change form in mid-fight, and make a show of it.
    chapter: *combat
    order: 360
    text: |
      You can transform during a fight. Each form has its own bonuses, and some have penalties, which
      your group must supply. Describe the change in full rather than just announcing it.

  ki-techniques:
    name: Ki techniques
    aliases: [External Ki Techniques]
    summary: A technique that costs more than your Control may get away from you.
    chapter: &ki Ki
    order: 400
    text: |
      Pay the technique's cost in Power Level, and roll Accuracy to hit. Some techniques can be tripled or
      even quadrupled in effect. You may aim at a limb to [[rules/lost-limbs|blast it off]], which gives
      the target a {{ table("defender-advantages", "Blast off a limb").advantage }}% advantage.

      If you spend more than your [[stats/control]], first roll one die. If you fail, the Power Level is
      wasted.

      | Power Level spent | You keep control on |
      |---|---|
      | More than your Control | 1 to 3 |
      | Twice your Control or more | 1 |
      | Three times your Control or more | No roll can do it |
    see: [formulas/control, formulas/control-target, rolls/control-roll]

  group-ki-techniques:
    name: Group Ki Techniques
    summary: Merge several ki attacks of the same form into one.
    chapter: *ki
    order: 410
    text: |
      Fighters can combine ki attacks that have the same form, each paying for their own. Roll the
      average of their Accuracy to hit. Everyone rolls damage, and the rolls are added together.

      The attacks should also share a source and special qualities. If the sources differ, they lose any
      benefit of their source. If the qualities differ, they lose those qualities.
    see: [builders/group-ki-attack]

  countering-ki:
    name: Countering ki
    aliases: [Countering External Ki Techniques, Ki battle]
    summary: Meet a ki attack with your own, and compare damage rolls.
    chapter: *ki
    order: 420
    text: |
      In place of dodging a ki technique, pay for one of your own. Nobody rolls to hit. You both roll
      damage, and a roll that is at least 50% higher than the other overwhelms it and hits. Otherwise
      roll again. If the fourth roll is still not decisive, the loser takes the difference between the two.
    see: [builders/ki-counter]

  ki-interruptions:
    name: Ki Interruptions
    summary: Save someone from a ki attack with your body or your own blast.
    chapter: *ki
    order: 430
    text: |
      **With your body.** Roll Speed against the attacker's Accuracy. If you win, you take the attack in
      the target's place. Even if it kills you, none of the damage passes to them.

      **With a technique.** Roll Accuracy against the attacker's Accuracy. If you win, you both roll
      damage once, as when [[rules/countering-ki|countering]]. If the attacker's damage is higher, the
      original target takes only the difference. If yours is higher, the attack is stopped and the
      attacker takes the difference.
    see: [formulas/intercepted-damage]
