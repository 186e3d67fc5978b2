rules:
  starting-high-level:
    name: Starting High Level
    chapter: High-level games
    order: 1410
    page: 101
    summary: A suggested way to make heroes who are already mighty.
    text: |
      Make the characters as usual, then:

      1. **Class level.** Start at {{ table("character-figures", "veteran's level").amount }}, and
         add a roll for age.
      2. **Power Level.** Find a starting Power Level as usual. Divide the class level by
         {{ table("character-figures", "levels per zero").amount }}, round to the nearest whole
         number, and write that many zeros after it.
      3. **CAPs.** Multiply the class level by the number of digits in the Power Level, and double
         the result.

      The game master is free to use another method.
    see:
      - tables/starting-levels-by-age
      - rolls/high-level-class-level
      - formulas/high-level-power
      - formulas/high-level-caps

  joining-a-group:
    name: Joining a high-level group
    aliases: [New High Level Character]
    chapter: High-level games
    order: 1420
    page: 102
    summary: Bring a new or lagging hero up to the others.
    text: |
      Set the newcomer's Power Level in one of three ways:

      - **From the strongest hero.** Take {{ 100 - newcomer_power(100) }}% off that hero's base
        Power Level.
      - **From the main villain.** Count the digits after the first comma of the villain's Power
        Level, and write that many zeros after the newcomer's class level.
      - **By training off camera.** Agree with the game master how long and how hard they train, and
        with whom, and award XP or CAPs by the training rules. A far stronger partner speeds this up
        greatly.

      The newcomer also has:

      - CAPs as for [[rules/starting-high-level]];
      - one extra feat or advanced feat for every
        {{ table("character-figures", "levels per feat").amount }} total levels;
      - skill points bought with XP, or else their total level plus Intelligence modifier times
        class level;
      - familiarity with every starting technique, unless the player would rather not.
    see:
      - formulas/newcomer-power
      - formulas/power-from-villain
      - formulas/newcomer-feats
      - formulas/newcomer-skill-points

  choosing-a-saga:
    name: Choosing a saga
    chapter: The world
    order: 1510
    page: 106
    summary: Pick an era, and you know what Power Levels to aim for.
    text: |
      Your heroes need never meet Goku, but the eras of his story make a useful scale. Choose one
      for the level of power that you want, and take villains' numbers from those who lived in it.
    see: [sagas]

  dragon-balls:
    name: Dragon Balls
    aliases: [Namekkian Dragon Balls, Dark Star Dragon Balls, Porunga, Shenron]
    chapter: The world
    order: 1520
    page: 110
    summary: Three sets of balls summon three wish-granting dragons.
    text: |
      - **Namek's** summon Porunga, who grants 3 wishes. The summons and the wishes must be spoken
        in Namekkian. A wish revives only one person, but the same person can be revived any number
        of times. The balls can be used again after about 180 days.
      - **Earth's** summon Shenron, who is weaker than Porunga but can revive many people with one
        wish. They last only while Kami lives.
      - **The Dark Star balls** are the strongest of all. They summon Dark Shenron, who grants 1
        wish. Unless they are brought back within a year, the planet where it was made is destroyed.

  afterlife:
    name: The afterlife
    aliases: [Snake Way, Other World]
    chapter: The world
    order: 1530
    page: 106
    summary: What waits for a hero who dies.
    text: |
      The dead come before [[characters/king-yama]], who can weaken anyone in front of his desk and
      sends the wicked to Hell.

      **Snake Way** runs above the clouds, past the house of [[characters/princess-snake]]. If you
      fall off, fly up at once or be pulled down to Hell. The clouds cannot be crossed from below,
      so you must find another way back. The ogres [[characters/goz-and-mez]] look after the place.

      [[characters/king-kai]] trains fighters on a tiny planet with 10 times Earth's gravity, where
      training is said to be worth a thousand years of it elsewhere.

  tree-of-might:
    name: The Tree of Might
    chapter: The world
    order: 1540
    page: 111
    summary: A tree that drains a planet to grow fruit full of power.
    text: |
      The seed becomes a giant tree in seconds, and takes all of a planet's energy in a few hours.
      Then it bears fruit.

      - **One bite** restores a Power Up's worth of energy, as an hour's rest would.
      - **A whole fruit** restores all your energy.
      - **A further fruit** raises your Power Level by
        {{ entry("rolls/fruit-of-might").steps.fruit.dice }} for 3d6 weeks.
    see: [rolls/fruit-of-might]

  famous-faces:
    name: Famous faces
    chapter: The world
    order: 1550
    page: 103
    summary: How to put a character from the series into your game.
    text: |
      These are sketches, and the game master fills in the rest. Give each 20 class levels unless
      the sketch says otherwise, 10 of them as a Martial Artist for anyone who fights. Work out
      feats and skills as for [[rules/joining-a-group|a newcomer]].

      The Power Levels are rough, and are this game's own: they often differ from those of the
      series.
    see: [characters]

sagas:
  dragon-ball:
    name: Dragon Ball
    summary: Gifted fighters take their first steps into the world.
    page: 106
    heroes_up_to: 1000
    text: The best hero should be near 600, and nobody passes {{ heroes_up_to }}.
  saiyan:
    name: Saiyan
    aliases: [Saiyan Saga]
    summary: The first enemies arrive from space.
    page: 107
    heroes_up_to: 10000
    text: |
      Heroes should be under 5,000, and pass {{ heroes_up_to }} only with the Kaioken. A main villain
      matches them, or has up to two or three times their power.
  namek-and-frieza:
    name: Namek and Frieza
    aliases: [Namek Saga, Frieza Saga]
    summary: Power climbs steeply in the war with a galactic tyrant.
    page: 110
    heroes_from: 10000
    text: Heroes begin near {{ heroes_from }}, and end in the hundreds of thousands or the millions.
  movies:
    name: Movies
    summary: Stand-alone adventures outside the main history.
    page: 112
    text: Borrow what you like from any era, and let known events turn out differently.
  android-and-cell:
    name: Android and Cell
    aliases: [Android Saga, Cell Games]
    summary: Super Saiyans face made things.
    page: 115
    heroes_from: 10000000
    heroes_up_to: 100000000
    text: Heroes reach {{ heroes_from }} or more, but should stay short of 50 to 100 million.
  majin-buu:
    name: Majin Buu
    aliases: [Buu Saga]
    summary: Every transformation is on the table.
    page: 117
    heroes_from: 100000000
    text: Heroes are well into the hundreds of millions, with hardly any limit on their forms.
  dragon-ball-gt:
    name: Dragon Ball GT
    summary: The end of the scale, and of a campaign.
    page: 118
    heroes_from: 500000000
    text: The average is around {{ heroes_from }} or above, and little is left to challenge a hero.

tables:
  starting-levels-by-age:
    name: Starting levels by age
    summary: The class levels that age adds to a high-level start.
    page: 101
    text: Add the roll to a class level of {{ table("character-figures", "veteran's level").amount }}.
    columns:
      age: text
      levels: dice
    rows:
      - [child, 1d3]
      - [teenager, 1d4+1]
      - [adult, 1d6+2]
      - [over-30, 2d4+3]
    examples:
      - {given: {age: teenager}, expect: {levels: 1d4+1}}

rolls:
  high-level-class-level:
    name: Class level for a high-level start
    summary: A head start in levels, and more for age.
    page: 101
    text: Choose the character's age group.
    inputs:
      age: {options: [child, teenager, adult, over-30], default: adult}
    steps:
      extra: table("starting-levels-by-age", age).levels
    value: table("character-figures", "veteran's level").amount + extra
    examples:
      - {name: 5 + 3 + 4 + 3, given: {age: over-30}, faces: [3, 4], expect: 15}
      - {given: {age: child}, expect: {lowest: 6, highest: 8}}

  fruit-of-might:
    name: Fruit of the Tree of Might
    summary: The Power Level that a second fruit adds.
    page: 111
    text: The gain lasts for 3d6 weeks.
    steps:
      fruit: 1d6 * 100
    examples:
      - {faces: [4], expect: 400}

formulas:
  digit-count:
    name: Digits in a Power Level
    summary: How many digits a Power Level is written with.
    page: 102
    text: The shortcuts for high-level characters count them.
    inputs:
      power_level: &power {type: integer, minimum: 1, maximum: 1000000000000000, name: Power Level}
    value: len([place for place in range(16) if 10 ** place <= power_level])
    examples:
      - {given: {power_level: 30000000}, expect: 8}
      - {given: {power_level: 999}, expect: 3}

  high-level-power:
    name: Power Level for a high-level start
    summary: A starting Power Level, with zeros for class levels.
    page: 102
    text: Give the Power Level that the character would have as a beginner.
    inputs:
      power_level: *power
      class_level: &level {type: integer, minimum: 1, maximum: 20}
    value: >-
      power_level * 10 ** round(class_level / table("character-figures", "levels per zero").amount)
    examples:
      - {page: 102, given: {power_level: 150, class_level: 10}, expect: 150000}
      - {name: 11 / 3 rounds to 4, given: {power_level: 150, class_level: 11}, expect: 1500000}

  high-level-caps:
    name: CAPs for a high-level start
    summary: Class level times digits of Power Level, doubled.
    page: 102
    text: Give the Power Level that the character ends up with.
    inputs:
      power_level: *power
      class_level: *level
    value: class_level * digit_count(power_level) * 2
    unit: CAPs
    examples:
      - page: 102
        given: {power_level: 30000000, class_level: 10}
        expect: 160
        printed: 120
        ruling: high-level-caps-example

  newcomer-power:
    name: Power Level of a newcomer
    summary: A little under that of the strongest hero.
    page: 102
    text: Use the strongest hero's Power Level without any transformation.
    inputs:
      strongest: {<<: *power, name: Strongest hero's Power Level}
    value: floor(strongest * (1 - 0.15))
    examples:
      - {name: Trunks beside Goku, page: 102, given: {strongest: 10000000}, expect: 8500000}

  power-from-villain:
    name: Power Level to match a villain
    summary: A hero's class level, scaled to the main villain.
    page: 102
    text: The hero gets one zero for each digit after the first comma in the villain's Power Level.
    inputs:
      villain: {<<: *power, name: Villain's Power Level}
      class_level: *level
    value: class_level * 1000 ** ((digit_count(villain) - 1) // 3)
    examples:
      - {page: 102, given: {villain: 40000000, class_level: 14}, expect: 14000000}
      - {name: Three digits follow the comma, given: {villain: 130000, class_level: 9}, expect: 9000}

  newcomer-feats:
    name: Extra feats of a newcomer
    summary: The feats or advanced feats that a newcomer's total level gives.
    page: 102
    text: These come on top of the feats from class levels.
    inputs:
      total_level: {type: integer, minimum: 1}
    value: total_level // table("character-figures", "levels per feat").amount
    examples:
      - {name: 43 holds fourteen threes, given: {total_level: 43}, expect: 14}

  newcomer-skill-points:
    name: Skill points of a newcomer
    summary: A quick stand-in for buying skills with XP.
    page: 103
    text: Multiply the Intelligence modifier by the class level, then add the total level.
    inputs:
      total_level: {type: integer, minimum: 1}
      class_level: *level
      intelligence_modifier: {type: integer}
    value: max(0, total_level + intelligence_modifier * class_level)
    examples:
      - name: 60 + 2 x 14
        given: {total_level: 60, class_level: 14, intelligence_modifier: 2}
        expect: 88

  time-freeze-dc:
    name: DC of Guldo's freeze
    summary: The Will save against being frozen in place.
    page: 108
    text: Give the numbers of [[characters/guldo]], or whoever has his power.
    inputs:
      will_bonus: {type: integer, name: Will save bonus}
      class_level: *level
    value: will_bonus + class_level // 2 + 10
    examples:
      - {name: 5 + 3 + 10, given: {will_bonus: 5, class_level: 7}, expect: 18}

  power-after-absorbing:
    name: Cell's Power Level after absorbing
    summary: His Power Level grows by one Power Up of his victim.
    page: 114
    text: For [[characters/cell]], or any creature that feeds as he does.
    inputs:
      power_level: *power
      victim: {<<: *power, name: Victim's Power Level}
    value: power_level + power_up(victim)
    examples:
      - name: Android 17
        page: 114
        given: {power_level: 34000000, victim: 30000000}
        expect: 40000000
      - name: Android 18
        page: 114
        given: {power_level: 40000000, victim: 30000000}
        expect: 46000000
