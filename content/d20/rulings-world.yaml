rulings:
  equipment-from-modern:
    name: Prices and vehicles from d20 Modern
    kind: absent
    page: 82
    about: [formulas/capsule-purchase-dc, rules/equipment, rules/cybernetics]
    text: |
      Housing prices, the meaning of vehicle statistics and a Techie's costs are left to d20 Modern.
      BESM d20 and d20 Mecha are offered as other ways to build machines.
    reading: |
      None of that is restated, and the calculator asks for the ordinary purchase DC. Its condo
      examples use the prices that the source's totals imply.

  vehicle-table:
    name: The air vehicle table
    kind: inferred
    page: 82
    about:
      - gear/air-car
      - gear/air-car-sport
      - gear/air-bus
      - gear/jet-bike
      - gear/jet-copter
      - gear/cc-spaceship
    text: Our copy of the table has its cells out of order. Loads are partly in tons.
    reading: |
      The cells are matched to the vehicles in order, and the stray last "Licensed" goes to the Air
      Car, the one row without a restriction. A ton is 2,000 lb.

  air-bus-seats:
    name: Seats on the Air Bus
    kind: contradiction
    page: 83
    about: [gear/air-bus]
    text: The table gives 12 passengers. The description seats 6 people, driver included.
    reading: The table stands. Those without a seat ride in the hold, which the description allows.

  technology-table:
    name: Reading the technology table
    kind: inferred
    page: 83
    about: [tables/technology-gap, formulas/technology-modifier]
    text: The table does not say which side is the character and which the item.
    reading: |
      Rows are the character, so that simpler technology gives a bonus and higher technology a
      penalty, as the text describes.

  earth-technology:
    name: Earth's technology level
    kind: contradiction
    page: 84
    about: [technology-levels/high-tech, formulas/technology-understanding]
    text: Earth is called advanced on page 83 and High Tech on page 84.
    reading: |
      Earth is High Tech, which the examples of Goku and Gohan need. Capsule Corporation is
      Advanced.

  wrist-blaster-range:
    name: A wrist blaster's Power Level
    kind: contradiction
    page: 86
    about: [gear/wrist-blaster, rolls/wrist-blaster-power]
    text: The description gives about 300 to 500, while the roll gives 230 to 500.
    reading: The roll is the rule.

  armor-table:
    name: The armor tables
    kind: inferred
    page: 86
    about: [gear/battle-armor, gear/fighting-jacket, gear/cc-space-suit]
    text: The headings of the armor tables are jumbled in our copy.
    reading: |
      The values are matched in order. The space suit's "Dex Penalty" is read as a penalty to the
      score, since it has no armor penalty column.

  spaceship-field:
    name: The spaceship's force field
    kind: unclear
    page: 87
    about: [gear/cc-spaceship]
    text: Under raised gravity the field is said to be "not exterior and interior".
    reading: |
      It is then both, since the passage is about blasts fired in the hold. At other times it guards
      only the outside.

  undescribed-gadgets:
    name: Gadgets without rules
    kind: absent
    page: 85
    about: [rules/equipment]
    text: |
      The dragon radar, an interstellar radio, Vegeta's gravity room and Gohan's costume watch are
      named as equipment, but never given rules. Page 100 says only that the watch took Bulma about
      4 hours, dresses its wearer in the stuff of battle armor, and is worth an air car or more.
    reading: |
      They are left to the game master. The hold of the [[gear/cc-spaceship]] is the model for a
      gravity room.

  weighted-clothing-strength:
    name: The Strength lost to weighted clothing
    kind: contradiction
    page: 87
    about: [gear/weighted-clothing, builders/gravity-training]
    text: The clothes take 4 off Strength, but the example of gravity training on page 75 takes off 3.
    reading: They take off 4, since a rule beats an example.

  weighted-clothing-share:
    name: The weight of weighted clothing
    kind: contradiction
    page: 87
    about: [gear/weighted-clothing, formulas/training-weight]
    text: |
      The clothes are said to weigh four fifths of the wearer's weight, and in the same breath 70%.
    reading: They weigh 70%, which fits both the example's sum and Goku's 120 lb.

  robot-hit-points:
    name: A robot's hit points and speed
    kind: absent
    page: 90
    about: [builders/robot, rules/robots]
    text: |
      Traits and flaws change a robot's hit points and speed, but no starting values are given. The
      construction modifiers that are promised never appear.
    reading: |
      The game master sets them, or takes them from d20 Modern. The builder asks for a speed, and
      shows the dice to add to the hit points and what to multiply them by.

  futuristic-robots:
    name: Futuristic robots
    kind: unclear
    page: 91
    about: [technology-levels/futuristic-tech, builders/robot]
    text: |
      Futuristic is a technology level for traits, but a futuristic robot is said to have a normal
      level as well, with 2 more traits.
    reading: |
      The robot takes its selections and flaws from its normal level, adds 2 selections, and may
      choose any trait that is open to Futuristic Tech.

  missing-robot-traits:
    name: Robot traits that are never described
    kind: absent
    page: 92
    about: [robotics/specific-function-job, rules/cybernetics, builders/cyborg]
    text: |
      Military robots gain a Careful Handler or Weapon Use trait, and cyborgs choose traits from a
      specific list. Neither the traits nor the list exist. Page 90 gives robotic limbs more Strength
      and damage reduction, with no amounts.
    reading: |
      The two traits simply let the robot do its job. A cyborg may take any trait that the
      technology and the game master allow, ignoring limits by role. A robotic limb gets its extras
      from such traits.

  battery-drain:
    name: How fast batteries run down
    kind: contradiction
    page: 92
    about: [tables/robot-batteries, formulas/battery-life, formulas/robot-power-drain]
    text: |
      A robot uses about 20 points a minute, yet a 300-point battery lasts an hour. The 5 extra
      points for each size follow the rate for a minute, but the Colossal example adds them to each
      action.
    reading: |
      Use a battery's hours for routine work, and count its points only in action. The extra for
      size is for each action, as in the example.

  robotic-appearance-level:
    name: Who can have Robotic Appearance
    kind: inferred
    page: 93
    about: [robotics/robotic-appearance, robotics/gentle]
    text: A note that limits a flaw to Advanced Tech and above stands between these two flaws.
    reading: It belongs to Robotic Appearance, since Gentle has the same note in its own text.

  robot-trait-amounts:
    name: Reflexes and sizes of robots
    kind: unclear
    page: 94
    about: [robotics/greater-reactions, robotics/increased-size, robotics/scanners, tables/robot-sizes]
    text: |
      Greater Reactions raises "reflexes". Increased Size lists bonuses for each size without saying
      whether they add up. Scanners names several kinds, but not how many a selection gives.
    reading: |
      Reflexes are Reflex saves, as for the matching bionic. Each size's row is its total, since the
      Defense penalties are those that d20 gives for that size. A selection gives one scanner.

  built-in-scouter-range:
    name: Ranks of a built-in scouter
    kind: contradiction
    page: 96
    about: [robotics/built-in-scouter, rolls/scouter-ranks]
    text: |
      The ranks are said to run from 10 to 40, but 3d10+10 starts at 13. A worn scouter stops at 20.
    reading: The roll is the rule, and a built-in scouter may pass 20.

  medical-bonuses:
    name: The bonus from medical implants
    kind: contradiction
    page: 90
    about: [tables/medical-implants, robotics/medical-enhancement]
    text: |
      The table gives +4 at High Tech but only +2 at Advanced, and no number for Futuristic. Page 99
      gives a range of +2 to +12.
    reading: |
      The table stands as printed, since an Advanced implant also removes every ill effect. Higher
      bonuses are for the game master to give.

  limb-tables:
    name: Two accounts of artificial limbs
    kind: contradiction
    page: 97
    about: [tables/cybernetic-limbs, robotics/limbs, builders/cyborg, formulas/limb-penalty]
    text: |
      Page 90 gives a Very Low Tech limb -8 on manual skills and a Low Tech one 2 points back. Page
      97 gives -6 to grasp, and 1 or 2 points. Neither says whether the bonuses of several limbs add
      up.
    reading: |
      The -6 is for grasping large things and the -8 for other handiwork. Low Tech restores 2
      points, which fits both pages. The bonuses apply once, however many limbs you have.

  limb-losses:
    name: What a lost limb takes, and what comes back
    kind: unclear
    page: 90
    about: [formulas/limb-shortfall, tables/cybernetic-limbs, robotics/limbs, builders/cyborg]
    text: |
      No rule says how many points go with a limb. A High Tech one leaves the score "1-2" short. An
      Advanced one fails scores above 30 on page 90 and from 30 on page 97, where it restores 6
      points but leaves the score reduced. The futuristic bonus may or may not cover cloned limbs.
    reading: |
      The game master sets the loss. High Tech stays at least 1 short, which sets it apart from Low
      Tech's 2. Page 97 is the more detailed, so an Advanced limb falls behind from 30, by at least
      1. A cloned limb copies the original, and so has no bonus.

  sub-dermal-deflection:
    name: Sub-dermal armor at Advanced Tech
    kind: misprint
    page: 99
    about: [robotics/sub-dermal-armor, tables/bionic-bonuses]
    text: Its deflection of 100 is said to block attacks of up to 150 energy.
    reading: It blocks 100. At both higher levels the two numbers agree.

  cyborg-costs:
    name: What a cyborg pays
    kind: unclear
    page: 100
    about: [builders/cyborg, rules/cybernetics]
    text: |
      Robotic enhancements cost "an additional 5" CAPs, though page 91 says that CAPs cannot buy
      robot traits. A trait reduces the number of bionics by an unstated amount.
    reading: |
      Page 91 is about robots. A living character pays 10 + 5 CAPs for a trait. It takes the place
      of 2 bionics, which matches the limits of 8 bionics or 4 traits.

  high-level-caps-example:
    name: The example of starting CAPs
    kind: misprint
    page: 102
    about: [formulas/high-level-caps, rules/starting-high-level]
    text: A level 10 character with a Power Level of eight digits is given 120 CAPs.
    reading: The rule gives 10 x 8 x 2, which is 160.

  villain-zeros:
    name: Counting a villain's zeros
    kind: unclear
    page: 102
    about: [formulas/power-from-villain, rules/joining-a-group]
    text: |
      The rule counts the zeros after the first comma, and its one example has nothing but zeros
      there.
    reading: |
      Every digit after that comma counts, or a villain of 12,500,000 would give weaker heroes than
      one of 12,000,000. A villain under 1,000 adds no zeros, so use another method there.

  newcomer-skills:
    name: A newcomer's skill points
    kind: unclear
    page: 103
    about: [formulas/newcomer-skill-points]
    text: |
      The points are total level plus Intelligence modifier multiplied by class level, with no sign
      of which comes first.
    reading: |
      The multiplication comes first. The other order would give well over a thousand points to a
      strong hero.

  wishes-and-beans:
    name: Things that are only mentioned
    kind: absent
    page: 110
    about: [rules/dragon-balls, characters/korin, rules/afterlife]
    text: |
      There are no rules for finding the Dragon Balls, for the number of Shenron's wishes, or for
      crossing Snake Way. Senzu beans heal wounds and restore energy, but by no stated amount.
    reading: These are left to the game master.

  roster-figures:
    name: Power Levels in the roster
    kind: inferred
    page: 103
    about:
      - rules/famous-faces
      - characters/goku
      - characters/piccolo
      - characters/tien
      - characters/krillin
      - characters/yamcha
      - characters/vegeta
      - characters/gohan
      - characters/yajirobe
      - characters/ox-king
      - characters/burter
      - characters/jeice
      - characters/zarbon
      - characters/garlic-jr
      - characters/android-13
      - characters/kabitokai
      - characters/dark-majin-buu
      - characters/uub
      - characters/fusion-buu
      - characters/baby-vegeta
    text: |
      Many Power Levels are given only by comparison, such as double, half or the sum of another.
      Some heroes have figures only in the examples of other chapters.
    reading: |
      Where the comparison gives a firm number or bound, we work it out. Figures from examples carry
      their page. Krillin and Yamcha have no figure of their own: theirs is a quarter to a third of
      Nappa's 4,000, which is how page 107 rates the lesser heroes. Goku against Raditz is 1,200 less
      Piccolo's 600. Baby Vegeta starts at his final 560 million less the 100 million that he takes
      from others, and Vegeta's share of that is what Baby's 200 million leaves. Fusion Buu drops
      *to* 400 million, not by it, since he is still a little too strong for Gohan.

  roster-without-figures:
    name: Characters with no Power Level
    kind: absent
    page: 103
    about:
      - characters/bulma
      - characters/oolong
      - characters/puar
      - characters/king-yama
      - characters/princess-snake
      - characters/guru
    text: No page gives these a Power Level, or a comparison that one could be worked out from.
    reading: |
      None is listed. If you need one, treat Bulma, Oolong, Puar and Princess Snake as ordinary
      humans, which is how they are described.

  saiyan-ghost-pair:
    name: The two Saiyan ghosts
    kind: unclear
    page: 106
    about: [characters/saiyan-ghosts]
    text: The pair who fight the heroes equal "3 of them", which could mean heroes or ghosts.
    reading: It means heroes, who are named just before. No figure is listed for the pair.

  roster-conflicts:
    name: Power Levels that disagree
    kind: contradiction
    page: 113
    about:
      - characters/broly
      - characters/master-roshi
      - characters/gohan
      - characters/uub
      - characters/cell
      - characters/goku
      - characters/goten
      - characters/trunks
      - characters/gotenks
    text: |
      Broly has 31 million in the roster and 75 million on page 77. Roshi has 360 to 400 here and
      350 on page 10. Gohan is 72 million against Cell on page 28, yet only slightly above Cell's 47
      million here, and near Dabora's 200 million without training. Uub doubles to 600 million, then
      rises to over 500 million. Goten and Trunks have 28 and 29 million here but start at 35 and 36
      on page 31, where the trained Gotenks has 246 million as a Super Saiyan, not twice 150. On page
      30, Goku's forms are multiples of 200 million, though his normal figure is 210.
    reading: |
      The roster's figures are listed, with those of other pages as separate moments where they add
      something. They are sketches, so take whichever suits your game. Figures from examples stand
      as printed, even where the rules give others: see [[rulings/saiyan-rage-multiplier]],
      [[rulings/baby-example]] and [[rulings/gotenks-power-level]].

  roster-classes:
    name: Goku's and Gohan's classes
    kind: contradiction
    page: 103
    about: [characters/goku, characters/gohan]
    text: |
      Page 72 makes Goku a Strong, Fast and Tough hero, and Gohan a Strong, Tough and "Intelligent"
      one. The roster gives each another set.
    reading: The roster's classes are listed, since page 72 mentions the two only in passing.

  full-phase-attacks:
    name: What hurts a Meta Cooler
    kind: absent
    page: 112
    about: [characters/meta-cooler]
    text: |
      Only "Single Full Phase" attacks are said to get through, a term that the rules never define.
    reading: It is read as one all-out attack that takes the whole round.

  zarbon-scores:
    name: Zarbon's transformed scores
    kind: contradiction
    page: 108
    about: [characters/zarbon]
    text: |
      His sketch doubles his physical scores as a monster, while the Monster Form adds 4 to them.
    reading: The Monster Form's own rule applies to him as to anyone.
