physical-techniques:
  buffalo-punch:
    name: Buffalo Punch
    summary: A two-handed overhead smash.
    page: 42
    category: punch
    action: full round
    damage_bonus: 5
    requires: base_attack_bonus >= 6 and has("power-attack")
    text: |
      Lock both fists above your head and hammer them down, for +{{ damage_bonus }} damage.

  dragon-punch:
    name: Dragon Punch
    summary: A leaping uppercut that swats foes out of the air or launches them into it.
    page: 42
    category: punch
    action: [full round, reaction, move]
    damage_bonus: 6
    ranks_per_damage: 6
    speed_per_damage: 6
    requires: base_attack_bonus >= 12 and has("power-attack")
    text: |
      The uppercut deals +{{ damage_bonus }} damage, and 1 more for every {{ ranks_per_damage }}
      ranks that you have in Jump. In flight, add 1 for every {{ speed_per_damage }} of your speed
      in place of the bonus from Jump.

      A target in the air falls prone. One on the ground is tossed 5 feet away, and stays upright
      only with a Reflex save at DC 10 plus the damage.

      **As a reaction**, it is a move action that meets a charge or a leaping attack of which you
      are aware. If your attack roll beats the attacker's, you strike first and their attack is
      cancelled. You then lose your next round's movement, but can still attack and defend.

  ear-pop:
    name: Ear Pop
    summary: A clap on both ears that stuns.
    page: 43
    category: punch
    action: standard
    damage_rolls: 0
    requires: base_attack_bonus >= 6
    text: |
      A hit with your cupped hands deals no damage. For the next round the target is stunned: it
      cannot attack, loses its Dexterity bonus to Defense and fails all Listen checks. The move
      works best in a grapple.

  hyper-fist:
    name: Hyper Fist
    summary: A flurry of uppercuts on one attack roll.
    page: 43
    category: punch
    action: full round
    damage_rolls: 3
    requires: base_attack_bonus >= 12
    text: |
      Make one attack roll. On a hit, roll damage {{ damage_rolls }} times, or
      {{ damage_rolls + 1 }} times for a critical hit.

  monkey-grab-punch:
    name: Monkey Grab Punch
    summary: You drag a foe's guard aside and punch through the gap.
    page: 43
    category: punch
    action: full round
    requires: base_attack_bonus >= 6
    text: |
      Roll to hit one opponent. The grab deals no damage, but a hit lowers their Defense by your
      Dexterity modifier, and you make one free attack against that Defense at your normal bonus.
      You then lose your next round's movement.

      You cannot use it two rounds running, since that would be a grapple.

  rekka-ken:
    name: Rekka Ken
    summary: A run of punches that drives a foe backward.
    page: 43
    category: punch
    action: standard
    requires: base_attack_bonus >= 12 and tumble_ranks >= 6 and has("spring-attack")
    text: |
      When a punch hits, you may give up 1 point of its damage to push the target back 2 feet. The
      first time, you can follow as a free action and keep attacking. After that you must use Spring
      Attack to keep up.

      One miss ends the technique, and you cannot push the target again that round. It is a quick
      way to force someone out of a ring.

  spinning-back-fist:
    name: Spinning Back Fist
    summary: A step and a spin put your whole weight behind one fist.
    page: 44
    category: punch
    action: standard
    damage_bonus: 2
    requires: base_attack_bonus >= 6
    text: |
      The blow deals +{{ damage_bonus }} damage and takes one action. You can use it at most twice
      in a round, and never on two actions in a row.

  spinning-clothesline:
    name: Spinning Clothesline
    summary: You whirl with both arms out, striking everyone near.
    page: 44
    category: punch
    action: full round
    damage_rolls: 2
    penalty: 2
    requires: base_attack_bonus >= 12 and tumble_ranks >= 9 and has("whirlwind-attack")
    text: |
      This is a Whirlwind Attack in which you attack each target {{ damage_rolls }} times. It
      reaches only those who are standing, or level with you.

      You lose this round's move action, and dizziness gives you -{{ penalty }} on everything in the
      next round.

  spinning-knuckle:
    name: Spinning Knuckle
    summary: A back fist that comes out of a bob and weave.
    page: 44
    category: punch
    action: full round
    damage_bonus: 3
    requires: >-
      base_attack_bonus >= 9 and tumble_ranks >= 3 and has("physical-techniques/spinning-back-fist")
    text: |
      This works as a [[physical-techniques/spinning-back-fist]], but deals +{{ damage_bonus }}
      damage in all.

  turbo-spinning-clothesline:
    name: Turbo Spinning Clothesline
    summary: A faster clothesline, with one more blow for each foe.
    page: 44
    category: punch
    action: full round
    damage_rolls: 3
    requires: tumble_ranks >= 12 and has("physical-techniques/spinning-clothesline")
    text: |
      This works as a [[physical-techniques/spinning-clothesline]], drawbacks included, but you
      attack each target {{ damage_rolls }} times.

  backflip-kick:
    name: Backflip Kick
    summary: You kick an oncoming foe and flip out of reach.
    page: 44
    category: kick
    action: full round
    damage_bonus: 2
    requires: base_attack_bonus >= 6 and tumble_ranks >= 6
    text: |
      Hold an action until an opponent comes within reach, even by charging. Kick for
      +{{ damage_bonus }} damage and land 5 feet away, so that they must move again before they can
      strike back.

  double-dread-kick:
    name: Double Dread Kick
    summary: A roundhouse that spins on into a thrust kick.
    page: 45
    category: kick
    action: full round
    damage_rolls: 2
    requires: base_attack_bonus >= 9 and has("physical-techniques/double-hit-kick")
    text: |
      Make one attack roll. On a hit, roll damage {{ damage_rolls }} times. On a miss, the target
      gets an attack of opportunity against you.

  double-hit-kick:
    name: Double-Hit Kick
    summary: Two kicks, low and high, in one action.
    page: 45
    category: kick
    action: standard
    damage_rolls: 2
    penalty: 2
    requires: base_attack_bonus >= 6
    text: |
      Make two attack rolls: the first at your usual bonus for that action, and the second at
      -{{ penalty }}.

      If you go on using it, the second kick takes a
      [[formulas/second-kick-bonus|further -{{ penalty }} each time]]. First kicks and your other
      actions are unaffected.

  double-hit-knee:
    name: Double-Hit Knee
    summary: A jumping knee to the stomach and on up to the chin.
    page: 45
    category: kick
    action: standard
    damage_bonus: 1d6
    requires: base_attack_bonus >= 6
    text: |
      The knee deals +{{ damage_bonus }} damage. A miss leaves you open to attacks of opportunity.

  flying-knee-thrust:
    name: Flying Knee Thrust
    summary: A short leap that drives your knee home.
    page: 45
    category: kick
    action: [move, standard]
    damage_bonus: 2
    speed_per_damage: 6
    requires: base_attack_bonus >= 6 and tumble_ranks >= 3
    text: |
      Spend your movement and one action on a single attack at +{{ damage_bonus }} damage, which
      draws no attack of opportunity. You need 4 feet of room, leap up to 6 feet, and land there or
      where you hit.

      In flight, add 1 for every {{ speed_per_damage }} of your speed to the damage. You then need
      no room, and finish 6 to 12 feet away.

  flying-thrust-kick:
    name: Flying Thrust Kick
    summary: An upward kick so hard that it carries you into the air, heel first.
    page: 46
    category: kick
    action: full round
    damage_bonus: 6
    ranks_per_damage: 6
    speed_per_damage: 6
    requires: base_attack_bonus >= 12 and tumble_ranks >= 12
    text: |
      This works like a [[physical-techniques/dragon-punch]], and can knock the target prone in the
      same way. It deals +{{ damage_bonus }} damage, and 1 more for every {{ ranks_per_damage }}
      ranks that you have in Tumble. In flight, add 1 for every {{ speed_per_damage }} of your speed
      in place of the bonus from Tumble.

  forward-flip-knee:
    name: Forward Flip Knee
    summary: You vault over a foe and knee them in the back.
    page: 46
    category: kick
    action: full round
    damage_bonus: 2
    penalty: 2
    requires: base_attack_bonus >= 6 and tumble_ranks >= 6
    text: |
      Attack someone standing within 5 feet, for +{{ damage_bonus }} damage, and land right behind
      them. They take -{{ penalty }} Defense against it unless they cannot be flanked. It draws no
      attack of opportunity.

  handstand-kick:
    name: Handstand Kick
    summary: You spring onto your hands and kick upward.
    page: 46
    category: kick
    action: [full round, reaction]
    damage_bonus: 4
    requires: base_attack_bonus >= 6 and tumble_ranks >= 3
    text: |
      The kick deals +{{ damage_bonus }} damage. Anyone it hits falls prone unless they make a
      Reflex save against your attack roll.

      **As a reaction** to an attack from the air, make a Reflex save against the attacker's roll.
      If you pass, they are knocked down out of the air, and you roll to hit to see whether they
      take damage too.

  slide-kick:
    name: Slide Kick
    summary: You slide in feet first to take out a foe's legs.
    page: 47
    category: kick
    action: [move, standard]
    damage_bonus: 3
    requires: base_attack_bonus >= 6 and tumble_ranks >= 3 and has("improved-trip")
    text: |
      Spend a move and one action to attack from up to 10 feet away. On a hit you close in and deal
      +{{ damage_bonus }} damage. A critical hit also forces the target to resist a trip. Neither
      the slide nor the trip draws an attack of opportunity.

  spinning-foot-sweep:
    name: Spinning Foot Sweep
    summary: A full turn that trips everyone around you.
    page: 47
    category: kick
    action: full round
    damage_rolls: 0
    requires: base_attack_bonus >= 6 and tumble_ranks >= 3 and has("improved-trip")
    text: |
      Use Improved Trip against everyone within reach, instead of one target. The sweep itself deals
      no damage.

  wounded-knee:
    name: Wounded Knee
    summary: A low kick that deadens the leg.
    page: 47
    category: kick
    action: standard
    requires: base_attack_bonus >= 9
    text: |
      A hit deals normal damage. For 1d4 rounds the target moves at half speed and cannot kick.
