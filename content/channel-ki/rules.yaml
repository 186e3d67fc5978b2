rules:
  start-here:
    name: Start here
    summary: What these rules are, how to begin, and what you must supply.
    chapter: Start here
    order: 100
    text: |
      These are rules for ki, not a whole game. You gather ki, decide how much to put into a power, and
      roll one skill, [[rules/channel-ki]], to control it. The more ki, the harder the roll.

      1. Make a character in a base game, with the [[rules/ki-released]] trait and a ki score.
      2. Work out a few [[builders/attack|attacks]] and [[builders/boost|boosts]] before play.
      3. In a fight, [[rules/power-up]] first, since you start with only a fifth of your ki.

      **DS** is the difficulty that a roll must reach, and **AP** are the points that buy improvements.

      ### What the rules leave out

      The original is a designer's unfinished notes. It relies on these things without giving them:

      - characters, skill rolls and the earning of AP;
      - Might, Strength, Combat, Stamina, Toughness and the starting ki score;
      - range bands, explosions, Resistance rolls, and the Stunned and Severed conditions;
      - wishes, the "blast field" of a fast flier, and all of magic and psionics.

      Take them from your base game. The calculators ask for such numbers where they need them.

  kinds-of-power:
    name: Kinds of power
    aliases: [Normal Techniques]
    summary: Ki is one of three kinds of power, and its techniques are normal or special.
    chapter: &ki Using ki
    order: 200
    text: |
      Every power is ki, magic or psionics, and each kind has a skill of its own. Only ki has rules
      here. Its techniques are of two sorts:

      - **Normal techniques** include plain [[rules/ki-attacks|blasts]], [[rules/ki-boosts|boosts]],
        [[stunts/ki-flight|flight]] and [[stunts/ki-barrier|resisting damage]].
      - **Special techniques** are [[attacks/signature-attack|signature attacks]], such as the
        Kamehameha and Final Flash.

  ki-released:
    name: Ki Released
    summary: The trait that lets you use ki.
    chapter: *ki
    order: 205
    text: |
      You need this trait to use any ki power. It gives you the [[rules/channel-ki]] skill, and with it
      the ki blast, the ki strike, their ordinary enhancements and the boosts, at no cost in AP.
      Signature attacks and stunts are bought separately.

      A character may use ki and still never fire a blast, by the player's choice or through a negative
      trait.

  channel-ki:
    name: Channel Ki
    summary: The skill that you roll to control a ki power.
    chapter: *ki
    order: 210
    text: |
      Roll this skill against the DS of a power. If you succeed, the power works as you meant it to. If
      you fail, roll a d6 on the table.
    see: [tables/failure, rolls/stamina-lost, formulas/controlled-dice]

  gathering-ki:
    name: Gathering ki
    aliases: [Ki score]
    summary: At rest you hold only a fifth of your ki score.
    chapter: *ki
    order: 220
    text: |
      Your **ki score** is the most ki that your body can hold. At rest you have a fifth of it. You gain
      more by [[rules/physical-generation]] and by taking time to [[rules/power-up]].

      Each method has a rate, which starts at 1. Raising a rate by 1 costs 100 AP times its current value.
    see: [formulas/resting-ki, formulas/rate-upgrade-cost]

  physical-generation:
    name: Physical Generation
    aliases: [PG]
    summary: Melee attacks build up ki.
    chapter: *ki
    order: 230
    text: Each melee attack that you make in combat gives you ki equal to your PG rate, which starts at 1.
    see: [formulas/generated-ki]

  power-up:
    name: Power Up
    aliases: [PU]
    summary: Spend all your actions to turn Stamina into ki.
    chapter: *ki
    order: 240
    text: |
      Use all your actions and roll Channel Ki. You may convert Stamina up to the amount rolled. Each
      point gives ki equal to your PU rate, which starts at 1. You can convert less, to save your
      Stamina, and you cannot pass your ki score.
    see: [builders/power-up-result]

  ki-attacks:
    name: Ki attacks
    summary: Buy dice of damage with ki, and add enhancements.
    chapter: &attacks Attacks
    order: 300
    text: |
      Choose a blast or a strike and a number of damage dice. Each die adds to the ki cost and to the DS.

      You may then add **enhancements**, most of them in several levels. Every level adds 1 ki and 1 DS
      for each die in the attack. On five dice, one level adds 5 ki and 5 DS.
    see: [attacks, enhancements, builders/attack, formulas/damage-to-cut-through]

  damage-increase:
    name: Damage Increase
    summary: Buy a larger damage die for a signature attack.
    chapter: *attacks
    order: 310
    text: |
      A [[attacks/signature-attack]] must raise its damage die at least once. The first step costs
      {{ entry("attacks/signature-attack").upgrade_cost }} AP, and each further step costs twice the one
      before. On a melee attack, only the signature's dice grow. Your normal melee damage does not.
    see: [tables/damage-dice, formulas/damage-increase-cost]

  charge:
    name: Charge
    summary: Spend more actions to pour extra ki into a signature attack.
    chapter: *attacks
    order: 320
    text: |
      Any signature attack can be charged beyond what you could normally manage. Spend further actions to
      [[rules/power-up]], rolling Channel Ki each time, and put that ki straight into the attack. In all,
      you can add no more than the ki that the attack held after its first roll.
    see: [formulas/charged-ki]

  ki-boosts:
    name: Ki boosts
    aliases: [Ki Booster]
    summary: Multiply your strength or sharpen your fighting, for ki every turn.
    chapter: &body Boosts and stunts
    order: 400
    text: |
      Roll Channel Ki against the boost's DS. To use both boosts at once, add their DS together and roll
      once.

      A boost costs ki equal to half its DS. Pay that again at the start of each of your turns to keep it
      going, with no new roll. It ends when you don't pay.
    see: [boosters, builders/boost]

  ki-stunts:
    name: Ki stunts
    summary: Barriers, flight and after images, each learned with AP.
    chapter: *body
    order: 410
    text: Buy each stunt once with AP. After that it costs only ki.
    see: [stunts, builders/stunt-results]
