rulings:
  outside-books:
    name: What d20 Modern and BESM d20 supply
    kind: absent
    page: 1
    about:
      - builders/character
      - rules/what-you-need
      - rules/ability-scores
      - rules/besm-traits
      - formulas/modifier
      - formulas/encounter-experience
    text: |
      The source relies on d20 Modern for point buy, classes, hit points, attack bonus, Defense,
      skill ranks, many prerequisite feats, human ageing and experience awards. It names attributes
      and defects from BESM d20 without describing them.
    reading: |
      None of that is restated here, and the feats are listed by name alone. Calculators take those
      numbers and feats as inputs and do not check them. Only the ability modifier and the d20
      check are included, since the source's own examples show how they work.

  which-level:
    name: Which level a rule means
    page: 7
    about:
      - rules/ecl
      - racial-traits/evolution
      - racial-traits/mystic-strike
      - feats/strong-ki
      - upgrades/bonus-feat
      - traits/hidden-potential
      - traits/talented
      - transformations/super-saiyan-1
    text: |
      Rules speak of a character's level, character level, normal level, total level and overall
      level, and define few of them.
    reading: |
      A total or overall level is the ECL. Any other is the class level, as on page 35, where Goku's
      normal level is 20.

  ecl-as-total:
    name: Whether ECL is the total or the adjustment
    page: 72
    about: [rules/ecl, formulas/ecl, builders/character]
    text: |
      ECL stands for Equivalent Character Level, but the source mostly uses it for the adjustment
      that power and feats give. Pages 7 and 62 add that adjustment to class level and race, and
      call the sum the overall level.
    reading: |
      ECL here is the sum, as on the character sheet. The table and the calculator for Power Level
      give only its share of that sum.

  saiyan-rage-multiplier:
    name: How much a Saiyan Rage multiplies
    kind: contradiction
    page: 4
    about: [racial-traits/saiyan-rage, traits/sleeping-powers, formulas/transformed-power-level]
    text: |
      The rule multiplies Power Level by 1.5, and so does the example on page 28. The examples on
      pages 22 and 35 double it. Page 22 also adds 0.5 to that 2 and gets 3.
    reading: |
      A rage multiplies by 1.5, since a rule beats an example. With Sleeping Powers it multiplies by
      2.

  one-sixth:
    name: Hit points reduced by a sixth
    page: 4
    about: [racial-traits/evolution, rules/super-saiyans]
    text: |
      Evolution is triggered, and a Super Saiyan form ends, when hit points are reduced "by" a sixth
      of the maximum.
    reading: |
      Both mean reduced *to* a sixth. Evolution is described as following grave injury, and losing
      only a sixth would leave a Saiyan above the two thirds to which they must then be healed.

  half-saiyan-gaps:
    name: Gaps in the Half Saiyan's rules
    page: 6
    about: [races/half-saiyan, formulas/inherited-power-level, rolls/half-saiyan-tail]
    text: |
      Nothing covers a tail roll of exactly 50, or a parent whose Power Level is exactly 1,000. The
      tail's benefits are not repeated, and the table of ordinary Power Levels has no Half Saiyan
      row.
    reading: |
      A 50 gives no tail, which keeps the odds even. A parent at 1,000 passes on two thirds. The
      tail and the ordinary Power Level are a Saiyan's.

  monster-races:
    name: Monster races
    kind: absent
    page: 8
    about: [races/monster-races]
    text: |
      Monster races have a row in the table of Power Levels, the same as that of fantasy races, and
      no other rules.
    reading: |
      They follow the rules for fantasy races, including the level adjustment.

  namekkian-adjustment:
    name: A Namekkian's level adjustment
    kind: contradiction
    page: 19
    about: [races/namekkian, feats/namekkian-fusion]
    text: |
      The fusion example gives Piccolo 2 levels for his race, and then says that fusing raises his
      adjustment from 3 to 4. Page 63 calls fusion an advanced feat.
    reading: |
      A warrior has +3 and a scholar +2, as page 5 says. Each fusion adds 1. It is an ordinary
      feat, since it is listed with those and page 5 prices it at 5 CAPs.

  two-size-powers:
    name: Two powers named Increase Size
    page: 5
    about: [transformations/increased-bulk]
    text: |
      Page 5 uses the name for a gain in muscle that every warrior has. Page 63 uses it for growing
      into a giant after fusion.
    reading: |
      They are separate powers. The first is called Increased Bulk here and listed with the forms,
      though it has no price and adds nothing to ECL.

  namekkian-old-age:
    name: Whether ageing adds up
    kind: inferred
    page: 11
    about: [tables/namekkian-ageing, tables/saiyan-ageing]
    text: |
      Old and venerable Namekkians are given the same adjustment, with no word on whether the two
      combine.
    reading: |
      They combine, as ageing does in d20 Modern, so the venerable row shows the total. A child's
      penalties end on growing up.

  ordinary-power-level-order:
    name: Con + Str x 2
    page: 8
    about: [formulas/ordinary-power-level]
    text: |
      The Saiyan and Namekkian formulas have no brackets, so either the second score or the whole
      sum might be doubled.
    reading: |
      Only the second score is doubled, as in ordinary arithmetic.

  power-up-example:
    name: A Power Up of 160
    kind: contradiction
    page: 7
    about: [formulas/power-up]
    text: |
      An early example pairs a Power Level of 940 with a Power Up of 160.
    reading: |
      Power Up is a fifth of Power Level, as pages 9 and 10 say, which gives 188.

  energy-recovery:
    name: How fast energy returns
    kind: inferred
    page: 111
    about: [rules/power-up]
    text: |
      The chapter on Power Level never says how spent energy comes back. The Immortal power mentions
      in passing that others regain their Power Up each hour, and page 98 has a cyborg rest an hour
      for it.
    reading: |
      Everyone regains one Power Up an hour.

  method-1-example:
    name: Method 1's example and dice
    kind: misprint
    page: 8
    about: [rolls/power-level-method-1]
    text: |
      The example gives 18 × 13 as 236 and does not round it. The advice of one die for every 2.5
      class levels would give fewer than 3d6 below level 8.
    reading: |
      The product is 234, which rounds to 230 because page 9 rounds in all cases. The advice is
      about adding dice, so you never roll fewer than three.

  method-3:
    name: Method 3's rolls
    kind: contradiction
    page: 9
    about: [rolls/power-level-method-3]
    text: |
      The second example rolls 15 on 3d6 and gets 960, which leaves out the +2. A roll of 1 on the
      d4 makes something "multiplied by 1.5", and negative Wisdom modifiers are not mentioned.
    reading: |
      The +2 applies, giving 1,090 after rounding. A 1 counts as 1.5, as it does for Hidden
      Potential. A negative modifier counts as none.

  adding-zeroes:
    name: Adding zeroes to a score
    page: 9
    about: [formulas/shortcut-power-level]
    text: |
      For high Power Levels the source suggests adding "the same number of zero's" to a score,
      without an example.
    reading: |
      Add as many as the enemy's Power Level has digits after its first: four for 30,000. A score of
      10 or more then outstrips that enemy, so the game master may prefer one zero fewer.

  power-level-as-written:
    name: Lasting gains on the character sheet
    page: 16
    about:
      - builders/character
      - feats/strong-ki
      - traits/elite-saiyan
      - traits/hidden-potential
      - upgrades/increase-power-level
    text: |
      Several feats and traits change Power Level once, by a roll, so the result depends on the
      order in which they were gained. Strong Ki also raises Power Up by more than a fifth of its
      gain.
    reading: |
      The character builder takes your Power Level with all such gains already in it. Strong Ki's
      gain counts at a half towards Power Up, in place of the usual fifth.

  focus-rounding:
    name: Rounding the Focus Energy DC
    kind: inferred
    page: 13
    about: [formulas/focus-dc, upgrades/familiar-technique]
    text: |
      The rule rounds down without saying at which step. It would divide by zero at level 1.
      Familiarity costs "up to" 5 CAPs.
    reading: |
      Half the level is rounded down first, the only way to get the printed 105 and 71, and is at
      least 1. Familiarity is priced at the full 5.

  sensing-details:
    name: Low rolls and wards when sensing power
    page: 14
    about: [skills/sense-read-power, tables/sensing-power, formulas/ward-dc]
    text: |
      The table starts at 10. The DC against a ward adds a Wisdom modifier without saying whose.
    reading: |
      A lower roll senses nothing. The modifier is the warded character's, since the DC stands in
      for their Hide Power check.

  burn-out-thresholds:
    name: When Burn-Out tires and kills
    kind: contradiction
    page: 16
    about: [feats/burn-out, formulas/burn-out-fatigue]
    text: |
      Fatigue comes below a sixth of maximum hit points, but the example puts that at 40 of 100.
      Death comes on dropping below one's Constitution score.
    reading: |
      The sixth stands. Death comes at *minus* your Constitution score, since otherwise most
      characters would die before they grew tired.

  kaioken-cost:
    name: The order of Kaioken's discounts
    page: 19
    about:
      - feats/advanced-kaioken-attack
      - feats/improved-super-kaioken-attack
      - feats/ultimate-super-kaioken-attack
    text: |
      One feat halves the cost and another takes off 2 more, to a floor of 3, but does not require
      the first. A third sets the cost to 1.
    reading: |
      Halve first, so the two together give 3 a level, and the second alone gives 8. The third feat
      overrides the floor.

  kaioken-with-forms:
    name: Kaioken beneath a transformation
    page: 18
    about:
      - feats/kaioken-attack
      - transformations/super-saiyan-1
      - transformations/super-saiyan-2
      - builders/character
    text: |
      Kaioken cannot be used while transformed but can be used beforehand. On page 35 Goku reaches
      Super Saiyan 1 only through Kaioken and rage. Later stages ask for a *normal* Power Level, yet
      on page 28 Gohan reaches the second with 16,000,000 of the 17,500,000 needed. Kaioken is also
      said to become the true Power Level.
    reading: |
      A Kaioken started first stays in effect, and the form multiplies both its Power Level and its
      speed. Kaioken and rage count towards Super Saiyan 1, the one stage that doesn't ask for a
      normal Power Level. You keep the feat when they end, but need them again to transform, as Goku
      does after his revival. For the later stages the rule beats the example, and other
      prerequisites and ECL also use the normal Power Level.

  power-up-first:
    name: Powering up before transforming
    kind: contradiction
    page: 26
    about: [rules/transformations, transformations/super-saiyan-1]
    text: |
      Page 26 says that you need not power up before transforming, and page 36 that transforming
      powers you up once. Page 69 says that you must power up first, and may do both in one action.
    reading: |
      You transform either as part of powering up or after it. That fits all three, since nobody
      has to spend a separate round on it.

  utility-prices:
    name: What a utility technique costs
    kind: inferred
    page: 55
    about:
      - builders/character
      - feats/special-technique
      - energy-effects/telekinesis
      - energy-effects/burning-attack
    text: |
      Techniques that do no harm are counted as special techniques, which need the feat. Yet
      Telekinesis comes "automatically" for 5 CAPs, and the Burning Attack with no price at all.
    reading: |
      Those two need no feat, as the specific beats the general. Every other utility takes one
      Special Technique feat and costs nothing more.

  gravity-resistance:
    name: Kinds of energy to resist
    page: 26
    about: [feats/energy-resistance]
    text: |
      The feat lists eight kinds of energy. Page 71 adds gravity, and leaves its own list open.
    reading: |
      The feat can resist gravity as well.

  armor-and-the-limit:
    name: Armor and the limit on damage reduction
    page: 25
    about: [feats/damage-reduction, builders/character]
    text: |
      A character's damage reduction is limited by their unarmed damage, and the feat does not stack
      with armor. Nothing says whether the limit covers armor.
    reading: |
      The limit applies to the total, but never takes it below what the armor alone gives.

  special-technique-count:
    name: How many techniques one feat gives
    page: 33
    about: [feats/special-technique]
    text: |
      The feat gives "one or more" special techniques, and does not say whether it can be taken
      again.
    reading: |
      Each purchase gives one, and you can buy it again.

  elite-feat:
    name: Who can be an Evolved Elite Saiyan
    kind: inferred
    page: 33
    about: [feats/evolved-elite-saiyan]
    text: |
      The feat describes someone born to the Saiyan elite, but lists neither a race nor the Elite
      Saiyan trait as a prerequisite.
    reading: |
      It is for full Saiyans, as the trait is, but does not need the trait.

  villain-feats:
    name: Feats and forms from the character notes
    kind: inferred
    page: 108
    about:
      - feats/dead-zone-portal
      - feats/rapid-power-up
      - feats/technical-genius
      - transformations/monster-form
      - transformations/full-power-form
    text: |
      Monster Form and the Dead Zone Portal are laid out like feats but have no price. Bulma's and
      Cooler's feats and Bojack's form have no names.
    reading: |
      The first two are advanced feats at the usual 10 CAPs. The names Technical Genius, Rapid Power
      Up and Full Power Form are ours.

  monster-form-scores:
    name: Monster Form's scores and races
    kind: contradiction
    page: 108
    about: [transformations/monster-form]
    text: |
      Zarbon's description doubles his physical scores, while the form's own rule adds 4. Half
      Saiyans are not mentioned, and only Power Level is said to double.
    reading: |
      The form adds 4. Half Saiyans are barred as both their parents are. Power Up doubles with
      Power Level, in this form and in those of Frieza and Bojack.

  unnumbered-forms:
    name: Forms without numbers
    kind: absent
    page: 112
    about: [transformations/stage-evolution-4]
    text: |
      Cooler has a fifth form, but no multiplier or bonus is given for it. Stage Evolution has no
      price or prerequisite.
    reading: |
      The fifth form is left to the game master. Each of the other stages needs the one before and
      adds 1 to ECL, as page 73 says.

  super-saiyan-totals:
    name: What stacks between Super Saiyan stages
    page: 35
    about:
      - transformations/super-saiyan-2
      - transformations/super-saiyan-3
      - transformations/super-saiyan-4
      - formulas/transformation-dc
    text: |
      Multipliers replace each other and ability bonuses add up. Each stage also gives 10 damage
      reduction and a size for lifting, with no totals. Gotenks and Vegeta each skip a stage. The
      Will DC drops by 5 when going through each stage.
    reading: |
      Damage reduction and lifting add up, even past a skipped stage. Speed multipliers replace each
      other. Only the second stage needs the one before, since its first use starts from there. The
      DC drops by 5 once.

  advanced-super-saiyan-gaps:
    name: Advanced Super Saiyan's check and penalty
    page: 26
    about: [transformations/advanced-super-saiyan]
    text: |
      The form has no Will DC of its own. Boosting past 50% costs Dexterity here, while page 41
      gives a penalty to physical actions and applies it to Advanced Super Saiyans too.
    reading: |
      It uses Super Saiyan 1's DC. Both penalties apply, as the source states each for this form.

  baby-example:
    name: Goku's Power Level against Baby
    kind: misprint
    page: 30
    about: [transformations/super-saiyan-4, formulas/transformed-power-level]
    text: |
      The example starts Goku at 210,000,000, but every later figure is a multiple of 200,000,000.
      The entry also repeats a sentence about the strain of Super Saiyan 3.
    reading: |
      The multipliers stand, and are applied to 210,000,000. Super Saiyan 4 has no time limit, as
      none is stated.

  super-oozaru:
    name: Reaching the Super Oozaru
    kind: contradiction
    page: 62
    about: [transformations/super-oozaru]
    text: |
      It comes when Power Level passes 5,000,000 either normally or as an Oozaru, but the closing
      line names only the Power Level. It is also said to pass through every Super Saiyan increase
      on the way.
    reading: |
      The Oozaru's Power Level is enough, so a normal one over 1,000,000 will do. The multiplier is
      10 and no more, as in the example on page 30. Only ability and skill bonuses double.

  oozaru-lifting:
    name: An Oozaru's size
    kind: inferred
    page: 66
    about: [transformations/oozaru, transformations/super-oozaru]
    text: |
      The ape is Colossal, and page 66 gives large creatures the benefits of super strength, but the
      form's own list of bonuses leaves this out.
    reading: |
      An Oozaru counts as four sizes above Medium for lifting and for damage.

  ability-price-floor:
    name: Raising a score of 10 or less
    page: 20
    about: [formulas/ability-price]
    text: |
      A point costs the present score minus 10, which is nothing or less for a low score.
    reading: |
      A point always costs at least 1 CAP.

  hit-point-prices:
    name: Prices of the smaller hit dice
    kind: inferred
    page: 21
    about: [tables/hit-point-prices, upgrades/increase-hp]
    text: |
      Dice cost from 1 to 6 CAPs. The examples price a d10 at 4 and a d12 at 6, and give nothing for
      the others.
    reading: |
      A d6 costs the lowest price, 1. A d8 costs 2, continuing the steps of 2 downwards.

  ecl-table:
    name: ECL between the table's rows
    kind: contradiction
    page: 72
    about: [formulas/ecl, tables/ecl-by-power-level]
    text: |
      The text adds 1 for every 50 points, then every 500 from 1,000, every 5,000 from 10,000, and
      so on. That gives 28 at 5,000, where the table has 30. The table ends at 1,000,000,000.
    reading: |
      The table wins at each of its rows, and the text's steps fill the gaps, counted from the last
      row reached. The row for 0 and the two rows past 1,000,000,000 are inferred from the pattern.
      The step grows no further after the last of them.

  ecl-of-forms:
    name: What transformations add to ECL
    page: 73
    about:
      - rules/ecl
      - transformations/oozaru
      - transformations/monster-form
      - feats/super-saiyan-normality
    text: |
      Super Saiyan feats each add their stage's number, and any other transformation is said to do
      likewise. Nothing says which Power Level sets the ECL.
    reading: |
      The adjustments of all known forms add up, and those forms are not also counted as advanced
      feats. A form with one stage adds 1. Free racial forms add nothing. Kaioken's feats and Super
      Saiyan Normality count as any other feat does. ECL uses the normal Power Level.

  no-adjustment:
    name: Experience for an enemy with no adjustment
    page: 73
    about: [formulas/encounter-experience]
    text: |
      An award is multiplied by the enemy's ECL adjustment, which would make ordinary enemies worth
      nothing.
    reading: |
      The multiplier is at least 1.

  xp-table-overlap:
    name: Overlapping rows in the XP table
    kind: misprint
    page: 76
    about: [tables/power-level-costs]
    text: |
      One row runs from 500,000,000 to 699,999,000, and the next starts at 600,000,000. Small gaps
      lie between all the rows.
    reading: |
      Every row runs up to the start of the next, so the first of the two ends at 599,999,999.

  power-level-rounding:
    name: Rounding a raised Power Level
    page: 75
    about: [formulas/next-power-level, tables/power-level-costs]
    text: |
      From 20,000 a Power Level is rounded up to the hundred, and this happens again when the step
      reaches 1,000, 10,000 and 100,000. It may mean once or at every step.
    reading: |
      It happens once at each of those four points. Rounding every time would turn the steps of
      12,000, 14,000 and 17,000 all into 20,000.

  bought-saves:
    name: How much save and attack bonus XP can buy
    kind: contradiction
    page: 76
    about: [formulas/save-bonus-limit, formulas/attack-bonus-limit]
    text: |
      Saves rise every second ECL in one sentence and every third level in another. The examples
      allow +2 at level 26 and +6 at 38. Attack bonus rises every 2 ECL, with no example.
    reading: |
      Saves rise every 3 levels past 20, which fits both examples. Attack bonus is limited in the same
      words, so its 2 levels are also counted past 20, where class levels stop supplying it.
