robotics:
  limbs:
    name: Limbs
    kind: cybernetic
    points: 0
    summary: An artificial arm or leg for each selection.
    page: 96
    max_rank: unlimited
    technology: very-low-tech
    choices:
      improves: {options: [strength, dexterity, both], default: both}
      leg: {type: boolean, default: false, name: Includes a leg}
    effects:
      - to: strength
        add: table("cybernetic-limbs", technology).bonus
        when: improves != "dexterity"
      - to: dexterity
        add: table("cybernetic-limbs", technology).bonus
        when: improves != "strength"
      - to: speed
        add: table("cybernetic-limbs", technology).leg_speed
        when: leg
    text: |
      The game master decides how much Strength or Dexterity went with the limb. What comes back
      depends on the technology; [[tables/cybernetic-limbs]] has the numbers.

      - **Very Low.** A hook or a peg, and never a whole arm. A hook grasps only large things, at
        -6.
      - **Low.** A whole limb, worked by wires, with a tenth of its mobility and no feeling. You can
        write, but not run well or do delicate work.
      - **High.** Half of its mobility returns, still without feeling. Hands close and legs run.
      - **Advanced.** Your scores return in full, with a dull sense of touch and no pain. A score of
        30 or more gets back only 6 points and three quarters of its mobility, with -2 on fine work.
      - **Very High.** Any score returns in full, and gains a bonus. You feel almost everything,
        though injury is only a discomfort.
      - **Futuristic.** A cloned limb is just like the original. A techno-organic one has the bonus,
        repairs 1 damage to itself a round, and rejoins if held to the stump for a round.

  torso:
    name: Torso
    kind: cybernetic
    points: 0
    summary: Artificial bones and organs, up to a whole new body.
    page: 97
    technology: advanced-tech
    choices:
      severity: {options: [minor, major, severe]}
    effects:
      - {to: fortitude_bonus, add: 1, when: severity == "minor"}
      - {to: damage_reduction, add: 2, when: severity == "minor"}
      - {to: fortitude_bonus, add: 2, when: severity == "major"}
      - {to: damage_reduction, add: 4, when: severity == "major"}
    text: |
      - **Minor.** Metal plates and a few new organs give +1 on Fortitude saves and damage
        reduction 2.
      - **Major.** A metal casing and mostly new organs give +2 on Fortitude saves and damage
        reduction 4.
      - **Severe.** Everything but the head, or just the brain, is replaced, limbs included. You are
        a [[rules/cybernetics|full cyborg]]: you have no Constitution, never tire and run on energy.
        Rebuild yourself as a [[builders/robot|military robot]], starting from your old scores.

      On a critical hit against a severe replacement, the attacker may aim for the head and roll
      normal damage. More than 10, after damage reduction, severs it. The brain survives unless they
      choose to destroy it.

  weapon-equipment-system:
    name: Weapon/Equipment System
    kind: cybernetic
    points: 0
    summary: A weapon or tool built into an artificial limb.
    page: 98
    max_rank: unlimited
    technology: very-low-tech
    needs_own_feat: true
    text: |
      The game master must approve what you build in.

      - **Guns, up to High Tech,** fire bullets. Hidden ammunition takes 30 to 60 minutes to reload,
        and gives +4 on Bluff and Disguise checks to conceal the weapon. An outside clip reloads as
        usual but shows.
      - **Guns, from Advanced Tech,** work like a stronger [[gear/wrist-blaster]]. With
        [[robotics/apply-energy]], you can use your own techniques through the limb.
      - **Melee weapons** are fixed outside the limb up to Low Tech. From High Tech they retract,
        and the best designs hide a whole sword.
      - **Tools** might be a computer in the arm, with plugs for fingers.

  enhanced-bio-systems:
    name: Enhanced Bio Systems
    kind: cybernetic
    points: 0
    summary: A visible implant that improves a sense or an organ.
    page: 98
    max_rank: unlimited
    technology: advanced-tech
    text: |
      Agree the details with the game master. An eye can have two features, such as night vision,
      infrared or targeting. Anything else has one or two, by complexity; a filter against gases and
      germs counts as one. Each technology level above Advanced fits in one more, and shows less.

  sub-dermal-armor:
    name: Sub-dermal Armor
    kind: bionic
    points: 0
    summary: A mesh under the skin that stops blows and weak blasts.
    page: 99
    technology: advanced-tech
    effects:
      - to: damage_reduction
        add: table("bionic-bonuses", technology).armor_reduction
        when: &bionic technology.step >= this.technology.step
      - to: defense_bonus
        add: table("bionic-bonuses", technology).armor_defense
        when: *bionic
      - to: automatic_deflection
        add: table("bionic-bonuses", technology).armor_deflection
        when: *bionic
    text: |
      You gain damage reduction and Defense [[tables/bionic-bonuses|by its technology]], and any
      energy attack no larger than its deflection is blocked automatically. The mesh has no metal in
      it and heals when you do. Its damage reduction adds to that of [[robotics/enhanced-strength]].

  enhanced-strength:
    name: Enhanced Strength
    kind: bionic
    points: 0
    summary: Dense artificial muscle on a reinforced skeleton.
    page: 99
    technology: advanced-tech
    effects:
      - to: strength
        add: table("bionic-bonuses", technology).strength
        when: *bionic
      - to: damage_reduction
        add: table("bionic-bonuses", technology).muscle_reduction
        when: *bionic
    text: You gain Strength and damage reduction [[tables/bionic-bonuses|by its technology]].

  enhanced-speed:
    name: Enhanced Speed
    kind: bionic
    points: 0
    summary: Artificial muscle for running and dodging.
    page: 99
    technology: advanced-tech
    effects:
      - to: speed
        add: table("bionic-bonuses", technology).speed
        when: *bionic
      - to: dexterity
        add: table("bionic-bonuses", technology).dexterity
        when: *bionic
    text: You gain speed and Dexterity [[tables/bionic-bonuses|by its technology]].

  enhanced-reactions:
    name: Enhanced Reactions
    kind: bionic
    points: 0
    summary: Reflexes quick enough to sidestep bullets.
    page: 99
    technology: advanced-tech
    effects:
      - to: reflex_bonus
        add: table("bionic-bonuses", technology).reflex
        when: *bionic
    text: You gain a bonus on Reflex saves [[tables/bionic-bonuses|by its technology]].

  medical-enhancement:
    name: Medical Enhancement
    kind: bionic
    points: 0
    summary: An artificial organ, or a device that regulates one.
    page: 99
    max_rank: unlimited
    technology: low-tech
    free_of_caps: true
    text: |
      Each selection replaces or assists one organ; a transplant does not count. It gives a
      [[tables/medical-implants|bonus by its technology]] on checks that depend on that organ, such
      as some Fortitude saves. Unlike other bionics, it can be taken out and replaced.
