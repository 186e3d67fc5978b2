rules:
  welcome:
    name: Welcome
    chapter: Start here
    order: 110
    summary: What this game is, and what else you need.
    text: |
      Budokai Fast Play puts Dragon Ball fights on top of a d20 game that you already know. There
      are no Power Levels. Every fighter has the same eight [[rules/ki-pool|bars of ki]], spends
      them on attacks and teleports, and powers up to fill them again. Ability scores stay fairly
      low, and are raised by training and transformations, never by spending ki.

      You need d20 Modern, D&D or another d20 System rulebook. Classes, feats, ordinary skills, hit
      points and the basics of combat all come from there and are not repeated here. The builders
      ask you for those numbers.

  making-a-character:
    name: Making a character
    chapter: Start here
    order: 120
    summary: Six steps from a d20 character to a ki fighter.
    text: |
      1. Make a human character in your d20 rulebook, whatever race you mean to play.
      2. Pick a [[rules/choosing-a-race|race]] and take the abilities that it demands.
      3. Buy any other [[rules/special-abilities|abilities]] and
         [[rules/transforming|transformations]]. Each adds to your level.
      4. Put ranks into the three [[rules/ki-skills|ki skills]].
      5. Design the [[rules/learning-techniques|techniques]] that your level allows.
      6. Note your bars and power-up rates.

      The game master should allow at least one extra level for buying powers.
    see: [builders/character]

  ki-pool:
    name: Ki Pool
    aliases: [Ki bars, Energy bars]
    chapter: Ki
    order: 210
    summary: Eight bars of energy, some of them large.
    text: |
      Your pool has {{ table("figures", "bars").amount }} bars of {{ bar_energy(1) }} energy each.
      The first {{ table("figures", "large bars").amount }} are **large** and the rest are
      **normal**. A large bar holds no more than a normal one, but it fills faster, refills by
      itself and powers your [[rules/deflection]]. You enter every battle with at least your
      {{ table("figures", "large bars").amount }} large bars full.

      [[rules/transforming|Transformations]] turn normal bars into large ones, as a rule one for
      each form. The usual limit is {{ table("figures", "large bar limit").amount }}; only something
      exceptional, such as a fusion, makes them all large.

      Saiyans and Namekkians can use their pool from birth. Others need [[abilities/human-power]].
    see: [formulas/bar-energy, tables/figures]

  powering-up:
    name: Powering up
    chapter: Ki
    order: 220
    summary: The ways that energy comes back.
    text: |
      | How | Action | Energy gained |
      |---|---|---|
      | Power up into a normal bar | Full round | Constitution modifier + {{ power_up(0) }} |
      | Power up into a large bar | Full round | Constitution modifier + {{ power_up(0, true) }} |
      | Micro power-up | One action | {{ table("figures", "micro power-up").amount }} |
      | Each round, large bars only | None | Constitution modifier + {{ large_bar_regain(0) }} |
      | You attack | None | 1 |
      | You are attacked | None | 1 |
    see: [formulas/power-up, formulas/large-bar-regain]

  choosing-a-race:
    name: Choosing a race
    chapter: Races and powers
    order: 310
    summary: A race decides which abilities you must and may take.
    text: |
      Every race is built as a human. What sets it apart is the abilities that it must start with
      and those that it may buy later.
    see: [races]

  special-abilities:
    name: Special abilities
    aliases: [ECL, Level adjustment]
    chapter: Races and powers
    order: 320
    summary: Powers are paid for in levels.
    text: |
      Abilities come from your race or from training. Each has a cost in **ECL** (equivalent
      character level), which is 1 unless it says otherwise. Your ECL is your class level plus the
      cost of all your abilities and transformations, compulsory ones included. You can take each
      only once, unless it says otherwise.
    see: [abilities, formulas/modifier]

  transforming:
    name: Transforming
    chapter: Races and powers
    order: 330
    summary: Forms raise your physical scores and give you more large bars.
    text: |
      You buy a transformation with ECL, as you do an ability, but have its benefits only while you
      are in it. Transforming takes a full round and no energy, though many forms need a number of
      bars to be full first. Most forms end when your pool is empty.

      The physical scores are Strength, Dexterity and Constitution. A form's bonuses do not count
      towards any prerequisite.
    see: [transformations, builders/fusion-partner]

  ki-skills:
    name: Ki skills
    chapter: Skills
    order: 410
    summary: Three new skills govern every technique that drains energy.
    text: |
      To use a technique, pay its drain less your [[skills/ki]] rating, roll [[skills/technique]]
      to hit, and roll [[skills/power]] for the number of damage dice.

      These are class skills for:

      - **d20 Modern:** Strong, Fast, Tough and Dedicated heroes, Soldiers, Martial Artists,
        Bodyguards and Daredevils;
      - **D&D:** fighters and any martial arts class.

      For everyone else they are cross-class, and Ki has the cross-class limit on ranks for everyone.
      Other skills work as your rulebook says.
    see: [skills, rolls/power-roll, formulas/ki-cost, formulas/range-penalty, rolls/check]

  countering:
    name: Countering
    chapter: Combat
    order: 510
    summary: Spend a bar to interrupt an attack with one of your own.
    text: |
      Combat follows your d20 rulebook, with the additions in this chapter.

      If you have a ki pool, you can always try to interrupt an attack on you. Spend 1 bar, then
      make three opposed initiative rolls with your attacker. Whoever wins the contest makes one
      attack of any kind that takes a single action. It knocks the loser back, and they must close
      in before they can attack again.
    see: [rolls/opposed-roll]

  combat-teleport:
    name: Combat Teleport
    chapter: Combat
    order: 520
    summary: Spend a bar to appear behind a foe, or to slip away from a blow.
    text: |
      Anyone with a ki pool can teleport in combat, for 1 bar each time.

      **To attack**, teleport on your own turn. You appear behind your foe and strike, and they make
      a Reflex save against your attack roll.

      - If they pass, they may block, or answer with a teleport of their own, which you may answer
        in turn.
      - If they fail, you hit and [[rules/knocking-back|knock them back]]. You may teleport after
        them and strike again. They get a new save each time, at a penalty that grows by
        {{ -juggle_penalty(1) }} with every hit.

      The chain lasts as long as the energy does, and all of it happens during your turn.

      **To evade**, teleport when you are attacked. You can move up to 5 feet.
    see: [formulas/juggle-penalty]

  blitzkrieg:
    name: Blitzkrieg
    chapter: Combat
    order: 530
    summary: Spend nearly all your ki on a three-stage assault.
    text: |
      Make a full-round attack and spend all your energy, apart from a trace in your last bar that
      keeps your transformations going. If it lands, your foe is launched into the air and the three
      stages below follow.

      At each stage you make an attack roll and they make a Reflex save. Missing with some blows of
      the second stage does not stop you, so long as you beat their save. As soon as they pass one,
      they take no more damage and the two of you end up some way apart. They may then try a
      blitzkrieg on you.
    see: [tables/blitzkrieg-stages]

  power-struggle:
    name: Power Struggle
    chapter: Combat
    order: 540
    summary: Meet an energy attack with your own, and roll Technique to see which wins.
    text: |
      Against a [[slots/custom]] or [[slots/finishing]] energy attack at any range, you can dodge,
      block or counter. Dodging and countering both take a Reflex save. To counter, fire a custom or
      finishing attack of your own.

      Both sides then make opposed [[skills/technique]] checks, best of three, with more if that
      does not settle it. The loser takes the damage of the winner's attack.

      - **Under 10 feet apart**, the attacks explode, and each of you takes half of their combined
        damage.
      - **From the side**, your blast bends the attacker's beam away along its own path. There is no
        struggle and nobody is hurt, so this is a way to save a friend.
      - **Ordinary blasts and beams** cannot start a struggle. One that is used to block another
        simply cancels it.
    see: [rolls/opposed-roll, formulas/point-blank-struggle]

  deflection:
    name: Deflection
    chapter: Combat
    order: 550
    summary: Each full large bar takes a die off an energy attack.
    text: |
      While there is energy in your pool, you have a deflection ready at no cost. It is for attacks
      that you cannot get out of the way of. Make a Reflex save against DC {{ deflection_dc(0) }} +
      the attack's number of dice. If you pass, the attack loses one die for each of your large bars
      that is full. If you fail, it hits with all its dice.
    see: [formulas/deflection-dc, formulas/deflected-dice]

  reflecting:
    name: Reflecting
    chapter: Combat
    order: 560
    summary: A very good deflection can send the attack back.
    text: |
      If you beat the DC of a [[rules/deflection]] by more than 3, you may make a
      [[skills/technique]] check to hit, at -4. On a success the attack flies back at its owner. On
      a failure it goes off in some other direction.

  catching:
    name: Catching
    chapter: Combat
    order: 570
    summary: Spend a bar to seize an energy attack.
    text: |
      Spend 1 bar and oppose the attacker's roll with a [[skills/technique]] check. If you win, the
      attack is yours. Throw it aside, or send it back with another Technique check to hit.

  reducing-physical-damage:
    name: Reducing Physical Damage
    aliases: [Damage reduction]
    chapter: Combat
    order: 580
    summary: Your Strength modifier is damage reduction.
    text: |
      Once you have a ki pool, take your Strength modifier off the damage of every attack, physical
      or energy. No special kind of weapon gets past it. As an optional rule, it counts for only
      half against magic.

      Keep any other damage reduction as a separate number. Apply that first, and the reduction from
      Strength second.
    see: [formulas/damage-taken]

  knocking-back:
    name: Knocking back
    chapter: Combat
    order: 585
    summary: Heavy blows and energy attacks send their target flying.
    text: |
      A critical hit or a full-round melee attack throws the target {{ melee_knock_back(1) }}
      squares for each point of your Strength modifier. An energy attack throws them
      {{ energy_knock_back(1) }} squares for each damage die. They may go through walls on the way.

      Use hexes or inches if your map does, and feet if you have no map.
    see: [formulas/melee-knock-back, formulas/energy-knock-back]

  flight:
    name: Flight
    chapter: Combat
    order: 590
    summary: Anyone with a ki pool can fly for free.
    text: |
      With a ki pool you can fly, at no cost in energy. The game master may ask for a feat first, to
      stand for training.

      In combat you fly your speed in any direction, or twice that as a full move. You have perfect
      maneuverability and can right yourself quickly. Outside combat you reach Mach 4 or 5.

  learning-techniques:
    name: Learning techniques
    chapter: Techniques
    order: 610
    summary: Techniques come free with levels, and more can be bought.
    text: |
      You gain a technique every {{ table("figures", "levels per technique").amount }} levels, up to
      and including level {{ table("figures", "last free technique").amount }}. Any more must be
      [[advancements/extra-technique|bought]]. The suggested five are a [[slots/custom]] attack, a
      [[slots/finishing]] attack, a [[slots/secondary]] attack, a [[slots/third]] attack and a
      [[rules/defending-yourself|defensive option]].

      You may choose another mix, but should keep to one custom and one finishing attack. A short
      list keeps play quick, so the rules advise the same pace even for bought techniques.
    see: [slots, formulas/free-techniques]

  designing-an-attack:
    name: Designing an attack
    chapter: Techniques
    order: 620
    summary: Spend a slot's points on range, dice, drain and qualities.
    text: |
      Each attack has one range, one size of damage die, one energy drain and any number of
      qualities. Their prices together must fit the budget of its slot. How it looks and how you
      launch it are up to you.
    see: [ranges, tables/damage-dice, tables/energy-drain, qualities, builders/technique, techniques]

  defending-yourself:
    name: Defending yourself
    chapter: Techniques
    order: 630
    summary: Pick one defensive option.
    text: |
      A defensive option is picked from a list and costs no design points. You have one, and it
      counts among your techniques.
    see: [defensive-options, formulas/confidence-dc]

  advancement:
    name: Advancement
    chapter: Advancement and equipment
    order: 710
    summary: Take a class level, or spend points as you like.
    text: |
      At each new level you may take a level in a class as usual. Or you may spend
      {{ table("figures", "points per level").amount }} points on the list below. Either way you
      still get the free feats and ability increases that come with character level. Keep a record
      of each level's purchases, since some must be spaced out:

      - past level {{ entry("advancements/base-attack").interval_after_level }}, base attack bonus
        can rise only once in {{ entry("advancements/base-attack").interval }} levels;
      - an attribute increase can be bought only once in
        {{ entry("advancements/attribute-1").interval }} levels.
    see: [advancements, builders/level-up]

  equipment:
    name: Equipment
    chapter: Advancement and equipment
    order: 720
    summary: Items work as they do in your d20 rulebook.
    text: |
      This game has no equipment of its own, and most fighters carry little. For a signature sword,
      battle armor or training weights, use your rulebook or adapt the gear of the d20 game, such as
      its Battle Armor and Weighted Clothing.
