physical-techniques:
  deflecting-punch:
    name: Deflecting Punch
    summary: You block a blow with a punch of your own.
    page: 47
    category: block
    action: [reaction, move]
    defense_bonus: 2
    requires: >-
      base_attack_bonus >= 3 and class_defense_bonus >= 3 and has("combat-reflexes") and
      has("physical-techniques/punch-defense")
    text: |
      When someone attacks you in melee, make a Reflex save against their attack roll. If you pass,
      you have +{{ defense_bonus }} Defense against that attack and for the rest of their turn, and
      you counter with one punch. If you fail, you get neither.

      In one round you can do this
      [[formulas/deflecting-punches|once, plus your Dexterity modifier]], with a separate save for
      each attacker.

  kick-defense:
    name: Kick Defense
    summary: You watch the legs, at the cost of missing the fists.
    page: 48
    category: block
    damage_rolls: 0
    defense_bonus: 2
    penalty: 2
    requires: class_defense_bonus >= 2
    text: |
      You have +{{ defense_bonus }} Defense against kicks, knees and kick techniques, and
      -{{ penalty }} against punches and punch techniques.

  punch-defense:
    name: Punch Defense
    summary: You watch the fists, at the cost of missing the legs.
    page: 48
    category: block
    damage_rolls: 0
    defense_bonus: 2
    penalty: 2
    requires: class_defense_bonus >= 2
    text: |
      You have +{{ defense_bonus }} Defense against punches and punch techniques, and -{{ penalty }}
      against kicks and kick techniques.

  missile-reflection:
    name: Missile Reflection
    summary: You catch arrows and thrown weapons, and can send them back.
    page: 48
    category: block
    action: reaction
    range: self
    damage_rolls: 0
    requires: class_defense_bonus >= 4
    text: |
      When a solid missile comes at you, catch it with a Reflex save against the attack roll. You
      may drop it at once, to free your hand for another, or throw it on your next turn. An arrow
      needs a bow to send back.

      Bullets can only be knocked aside, with something that can stop them, and may ricochet into
      someone else. A fighter with great speed and damage reduction can catch them. The technique
      does nothing against energy.

  grappling-defense:
    name: Grappling Defense
    summary: You are trained to slip holds.
    page: 50
    category: grapple
    range: self
    damage_rolls: 0
    defense_bonus: 2
    requires: base_attack_bonus >= 12 and class_defense_bonus >= 4
    text: |
      Against a grapple you have +{{ defense_bonus }} Defense, and the same bonus on Escape Artist
      and grapple checks to get away.

  air-throw:
    name: Air Throw
    summary: You snatch a foe out of the air and dash them down.
    page: 49
    category: grapple
    action: [reaction, move]
    height_damage: 1d6
    dc: 20
    requires: base_attack_bonus >= 6 and tumble_ranks >= 3 and has("physical-techniques/throw")
    text: |
      Jump to an airborne opponent and make a grapple check, then a DC {{ dc }} Strength check to
      throw them. They take your unarmed damage, plus {{ height_damage }} for every 10 feet of
      height, and land prone unless they pass a DC {{ dc }} Tumble check.

      This counts as a move action.

  back-breaker:
    name: Back Breaker
    summary: You hoist a foe and slam them down, or across your knee.
    page: 49
    category: grapple
    action: grapple
    damage_bonus: 3
    dc: 25
    requires: base_attack_bonus >= 9
    text: |
      Win a grapple check, and pass a Strength check set by the target's weight. The slam deals
      +{{ damage_bonus }} damage.

      In the **lethal form** you drop them on your knee, and they make a Fortitude save against the
      damage. If they pass, they are stunned for 1d4 rounds. If they fail, they must pass a second
      at DC {{ dc }} or be paralyzed by a broken back, unable to attack or defend. Nearly all
      tournaments ban this form, and some countries do too.

  back-roll-throw:
    name: Back Roll Throw
    summary: You roll backward and kick a foe over your head.
    page: 50
    category: grapple
    action: [grapple, reaction]
    damage_bonus: 2
    requires: base_attack_bonus >= 9 and tumble_ranks >= 3 and has("physical-techniques/throw")
    text: |
      Win a grapple check to throw the target 4 feet farther than usual, for +{{ damage_bonus }}
      damage. You both end up prone, but you can rise as a free action if you have not moved this
      round.

      **As a reaction**, first make a Reflex save against the attack roll. An attack that hits still
      hurts you before the throw. You can meet a charge this way if you see it coming. If every
      check succeeds, the charger takes your unarmed damage plus the damage that they would have
      dealt.

  hair-throw:
    name: Hair Throw
    summary: You flip over a foe and fling them by the head.
    page: 50
    category: grapple
    action: [full round, charge]
    damage_bonus: 5
    dc: 15
    requires: base_attack_bonus >= 9 and tumble_ranks >= 6 and has("physical-techniques/throw")
    text: |
      Charge, then pass a DC {{ dc }} Tumble check, a grapple check and a Strength check, in that
      order. The throw deals +{{ damage_bonus }} damage.

  neck-choke:
    name: Neck Choke
    summary: A stranglehold that weakens, then knocks out, then kills.
    page: 50
    category: grapple
    action: grapple
    damage_rolls: 0
    penalty: 2
    dc: 25
    rounds: 2
    requires: base_attack_bonus >= 9
    text: |
      Declare the choke once you have a foe grappled. For as long as you keep the hold:

      - Each round they make a Fortitude save against suffocation. The first failure gives
        -{{ penalty }} on all actions for 1d6 rounds, and each later one a further -{{ penalty }}.
      - After [[formulas/rounds-to-blackout|{{ rounds }} rounds]], plus their Constitution modifier
        if it is positive, they must pass a DC {{ dc }} Fortitude save each round or black out. The
        DC rises by 2 with each success.
      - After as many rounds as their Constitution score, they must pass a Fortitude save or die. A
        quick medic may still revive them.

  pile-driver:
    name: Pile Driver
    summary: You upend a foe and drop them on their head.
    page: 51
    category: grapple
    action: [grapple, full round]
    damage_bonus: 4
    requires: base_attack_bonus >= 9 and tumble_ranks >= 3
    text: |
      Win two grapple checks in a row and pass a Strength check. Then choose:

      - **Drop where you stand.** The target takes double damage and is prone.
      - **Jump.** Clear 2 feet with a Jump check, allowing for their weight, and deal
        +{{ damage_bonus }} damage.

  siberian-bear-crusher:
    name: Siberian Bear Crusher
    summary: A charge that ends in a back breaker from the air.
    page: 51
    category: grapple
    action: [charge, grapple]
    damage_bonus: 3
    height_damage: 1d6
    dc: 20
    requires: >-
      base_attack_bonus >= 9 and tumble_ranks >= 6 and has("physical-techniques/back-breaker")
    text: |
      Hit with a charge, win a grapple check, clear 5 feet with a Jump check, and pass a DC {{ dc }}
      Tumble check. The move fails if any of these does, or if the target breaks free.

      It deals +{{ damage_bonus }} damage, plus {{ height_damage }} for every 10 feet that you
      jumped.

  siberian-suplex:
    name: Siberian Suplex
    summary: A suplex so hard that the victim bounces into a second.
    page: 51
    category: grapple
    action: [grapple, full round]
    damage_bonus: 2
    damage_rolls: 2
    requires: base_attack_bonus >= 12 and tumble_ranks >= 6
    text: |
      Grapple a foe from behind and arch back to drive them head first into the ground. Roll damage
      {{ damage_rolls }} times, each at +{{ damage_bonus }}. A critical hit affects only one roll.

  spinning-pile-driver:
    name: Spinning Pile Driver
    summary: A pile driver from a high, spinning leap.
    page: 52
    category: grapple
    action: [grapple, full round]
    damage_bonus: 7
    requires: >-
      base_attack_bonus >= 12 and tumble_ranks >= 9 and jump_ranks >= 1 and
      has("physical-techniques/pile-driver")
    text: |
      This works as a jumping [[physical-techniques/pile-driver]], but deals +{{ damage_bonus }}
      damage in all.

  storm-hammer:
    name: Storm Hammer
    summary: You leap, swing a foe by the head and smash them down.
    page: 52
    category: grapple
    action: [grapple, full round]
    damage_bonus: 7
    dc: 20
    requires: base_attack_bonus >= 15 and tumble_ranks >= 9 and strength >= 20 and height > 72
    text: |
      Win a grapple check, clear 6 feet with a Jump check, and pass both a Strength check set by the
      target's weight and a DC {{ dc }} Tumble check. The move fails if any of these does, or if the
      target breaks free.

      It deals +{{ damage_bonus }} damage. You must be over 6 feet tall to learn it.

  thigh-press:
    name: Thigh Press
    summary: A suplex done with the legs.
    page: 52
    category: grapple
    action: standard
    damage_bonus: 2
    penalty: 2
    requires: base_attack_bonus >= 6 and tumble_ranks >= 6
    text: |
      Lock your legs around a foe's head and flip backward, for +{{ damage_bonus }} damage. They
      take -{{ penalty }} on Escape Artist checks and any other attempt to break the hold.

  throw:
    name: Throw
    summary: The basic throw that every style teaches.
    page: 53
    category: grapple
    action: [grapple, full round, reaction]
    damage_rolls: 0
    requires: base_attack_bonus >= 3
    text: |
      In a grapple, you can throw your opponent.

      **As a reaction**, make a Reflex save against an attacker's roll, then try to grab them.
      Either their own momentum leaves them prone, or you end up behind them with their arm twisted.
      Both can cost them the rest of their attacks that round.
