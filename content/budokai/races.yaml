races:
  human:
    name: Human
    summary: Has no compulsory abilities, and must train to reach the ki pool.
    text: |
      Make a human as your d20 rulebook says. You cannot use ki until you take
      [[abilities/human-power]], which also opens the way to [[transformations/unlock-potential]].

  humanoid:
    name: Humanoid
    summary: Any other human-like people, played just as a human is.
    text: |
      A humanoid follows the rules for a [[races/human]], and needs [[abilities/human-power]] to
      use ki.

  saiyan:
    name: Saiyan
    summary: A born fighter with a tail, a social class and the Super Saiyan forms ahead.
    ki_pool: true
    grants: [abilities/saiyan-adaptation, abilities/saiyan-tail]
    needs_one_of: [lower-class-saiyan, middle-class-saiyan, upper-class-saiyan]
    text: |
      Start from a human, with your ki pool already open. You must take
      [[abilities/saiyan-adaptation]], [[abilities/saiyan-tail]] and one class:
      [[abilities/lower-class-saiyan|lower]], [[abilities/middle-class-saiyan|middle]] or
      [[abilities/upper-class-saiyan|upper]]. All of them count towards your ECL.

  half-saiyan:
    name: Half-Saiyan
    summary: May draw on the abilities of both parents.
    text: |
      Start from a human. You may take both Saiyan and human abilities, and none is compulsory.
      [[abilities/human-power]] opens your ki pool.

  namekkian:
    name: Namekkian
    aliases: [Namek, Namekian]
    summary: A warrior or a wiseman, with keen ears and a body that grows back.
    ki_pool: true
    grants: [abilities/namekkian-hearing, abilities/namekkian-regeneration]
    needs_one_of: [namekkian-warrior, namekkian-wiseman]
    text: |
      Start from a human, with your ki pool already open. You must take
      [[abilities/namekkian-hearing]], [[abilities/namekkian-regeneration]] and either
      [[abilities/namekkian-warrior]] or [[abilities/namekkian-wiseman]]. All of them count towards
      your ECL.

skills:
  power:
    name: Power
    summary: Decides how many dice of damage a technique rolls.
    key_ability: constitution
    text: |
      When you use a technique, make a Power check and halve the result, taking a half up. That is
      its number of damage dice; the technique says what size they are. A technique may change this
      check or do without it. See the [[rolls/power-roll]].

  technique:
    name: Technique
    summary: Aims a technique, and settles power struggles.
    key_ability: intelligence
    text: |
      A Technique check takes the place of the attack roll.

      - **At a distance**, you take a [[formulas/range-penalty|penalty for range]] and the target
        opposes you with a Reflex save. A target who fails to dodge may still block.
      - **At the end of a string of melee attacks**, make a DC 15 check to link the technique on.
        The target then gets no save to dodge, and can only block.

      You also roll it in a [[rules/power-struggle]], and for [[rules/reflecting]] and
      [[rules/catching]].

  ki:
    name: Ki
    summary: Lowers the energy that your techniques drain.
    key_ability: wisdom
    always_cross_class: true
    text: |
      Take your Ki rating, which is your ranks plus your Wisdom modifier, off the
      [[formulas/ki-cost|drain of each technique]] you use. Whatever your class, your ranks in Ki
      have the cross-class limit.
