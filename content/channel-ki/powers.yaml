attacks:
  standard-ki-blast:
    name: Standard Ki Blast
    aliases: [Ki Blast]
    summary: A ball of ki that bursts on one target.
    ki_per_die: 3
    difficulty_per_die: 3
    text: |
      Each d6 of damage costs {{ ki_per_die }} ki and adds {{ difficulty_per_die }} to the DS. The blast is
      about as big as a football. It reaches only Point Blank range unless you add
      [[enhancements/extended-range]].

  ki-strike:
    name: Ki Strike
    summary: An unarmed blow with ki behind it.
    ki_per_die: 2
    difficulty_per_die: 5
    text: |
      Each d6 added to your unarmed damage costs {{ ki_per_die }} ki and adds {{ difficulty_per_die }} to
      the DS. Holding ki in your body without harm is harder than throwing it.

  signature-attack:
    name: Signature Attack
    aliases: [Special Technique]
    summary: A personal attack, bought with AP, with larger dice and special enhancements.
    signature: true
    upgrade_cost: 50
    text: |
      Build it as a [[attacks/standard-ki-blast]] or a [[attacks/ki-strike]], with the same ki cost and DS.
      Then:

      1. Buy at least one [[rules/damage-increase]], starting at {{ upgrade_cost }} AP.
      2. Choose one primary enhancement: [[enhancements/wave]], [[enhancements/disk]],
         [[enhancements/piercing-beam]] or [[enhancements/buster]].
      3. Add any ordinary enhancements. Each one doubles the attack's price in AP.

      All its enhancements are permanent. To add another later you must make a new version of the attack,
      unless a wish lifts that rule for a time. You can [[rules/charge]] any signature attack.

enhancements:
  explosive:
    name: Explosive
    summary: The attack bursts over an area.
    max_rank: unlimited
    effects:
      - {to: area_bands, add: rank}
    text: |
      On a hit, the attack explodes over the Point Blank range band. Each further level covers one more
      band, up to the farthest there is. Damage falls off with distance from the impact.

  lethal:
    name: Lethal
    summary: The attack ignores some Toughness.
    max_rank: unlimited
    effects:
      - {to: toughness_ignored, add: rank}
    text: Each level cancels 1 point of the target's Toughness.

  tracking:
    name: Tracking
    summary: The attack follows its target.
    max_rank: unlimited
    effects:
      - {to: tracking_actions, add: rank}
    text: |
      While you keep control, the attack chases its target for one more action per level, until it lands
      or explodes. Each action that you keep it going, it loses 1 point of damage per level.

  extended-range:
    name: Extended Range
    summary: The attack reaches farther.
    max_rank: unlimited
    effects:
      - {to: extra_range_bands, add: rank}
    text: Each level adds one range band.

  beam:
    name: Beam
    summary: The attack is a fast line that is hard to evade.
    max_rank: unlimited
    effects:
      - {to: attack_bonus, add: rank}
    text: Each level adds 1 to your attack roll.

  stunner:
    name: Stunner
    summary: Some of the attack's dice stun in place of hurting.
    effects:
      - {to: can_stun, set: true}
    text: |
      Choose how many of the dice are stun dice, and roll them apart from the rest. Their total is the DS
      of the target's Resistance roll. A target who fails is Stunned for 1 turn per stun die.

  wave:
    name: Wave
    summary: A broad beam that engulfs its target and carries on.
    signature_only: true
    text: |
      The wave is aimed at one target. If its damage is more than they can block or resist, they are
      enveloped, and it goes on to attack each further target in its path in the same way.

      Once someone is enveloped, you may keep up the pressure on your next turn. That takes all your
      actions, and as much ki again as the attack holds.

  disk:
    name: Disk
    summary: A cutting edge that can sever.
    signature_only: true
    toughness_multiple: 3
    effects:
      - {to: toughness_ignored, add: 1}
    text: |
      The attack has {{ effect("toughness_ignored") }} free level of [[enhancements/lethal]]. A target who
      takes damage of {{ toughness_multiple }} times their Toughness or more is Severed.

  piercing-beam:
    name: Piercing Beam
    aliases: [Disk/Beam, Signature Beam]
    summary: A narrow beam that can pass through one target into the next.
    signature_only: true
    toughness_multiple: 3
    effects:
      - {to: toughness_ignored, add: 2}
    text: |
      This is the beam form of a [[enhancements/disk]], and is not the ordinary [[enhancements/beam]]. It
      has {{ effect("toughness_ignored") }} free levels of [[enhancements/lethal]], and does not sever.

      It can hit everyone along a straight line, one after another. If its damage is
      {{ toughness_multiple }} times a target's Toughness or more, it passes through and attacks whoever
      is directly behind them. Otherwise it stops there.

  buster:
    name: Buster
    summary: An explosion that is as strong at its edge as at its center.
    signature_only: true
    max_rank: unlimited
    effects:
      - {to: area_bands, add: rank}
    text: It works like [[enhancements/explosive]], but its damage does not fall off with distance.

boosters:
  strength-boost:
    name: Strength Boost
    summary: Multiply your Strength and add dice to your damage.
    lowest_multiplier: 1.5
    text: |
      The smallest boost multiplies your Strength by {{ lowest_multiplier }}, at a DS equal to your Might.
      For more, choose a larger multiplier in steps of a half. The DS is then your Might times the
      multiplier.

      You also gain damage dice equal to the whole part of the multiplier: 1 die at ×1.5, and 3 at ×3.

  combat-boost:
    name: Combat Boost
    summary: Raise your Combat stat.
    difficulty_per_level: 3
    text: |
      Each level adds 1 to your Combat stat, which gives more dice in Melee Combat and Ranged Combat and a
      better defense. The DS is your normal Combat score plus {{ difficulty_per_level }} for each level.

stunts:
  ki-barrier:
    name: Ki Barrier
    summary: Shield yourself with ki.
    text: |
      Roll Channel Ki and add the result to your Toughness. It costs ki equal to half the roll. Learning
      it takes {{ ap_cost }} AP.

  ki-flight:
    name: Ki Flight
    summary: Fly, and spend more ki to fly faster.
    text: |
      For 1 ki a turn, you fly at your normal movement. To go faster, roll Channel Ki and spend extra ki:
      each extra point adds the roll to your movement once more. Keep paying to keep the flight up, even
      while you stand on the ground.

      Outside combat you can fly at far higher speeds, but you may hit things in the air and need a
      protective field. Learning it takes {{ ap_cost }} AP.

  after-image:
    name: After Image
    aliases: [Afterimage]
    summary: Leave a false image for enemies to attack.
    text: |
      While moving, roll Channel Ki and pay ki equal to half the roll. Anyone who targets you makes a
      perception roll against your result. If they fail, each of their attacks on you takes a penalty of
      a third of your roll. Learning it takes {{ ap_cost }} AP.
