characters:
  garlic-jr:
    name: Garlic Jr.
    summary: An immortal little tyrant who opens the Dead Zone.
    page: 110
    saga: movies
    power_levels:
      - {name: Normal, power_level: 520000}
      - {name: Monster Form, power_level: 1040000}
    text: |
      He is child-sized until his Large [[transformations/monster-form]], is [[powers/immortal]],
      and has the [[feats/dead-zone-portal]]. A star that passes every few centuries makes him, like
      every evil being, about ten times as powerful.

  turles:
    name: Turles
    summary: A renegade Saiyan who plants the Tree of Might.
    page: 111
    saga: movies
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 20000, bound: above}
    text: |
      Use [[characters/goku]]'s scores with more Intelligence. He grows stronger on the fruit of
      [[rules/tree-of-might|the tree]].

  lord-slug:
    name: Lord Slug
    summary: A Super Namek who wished his youth back.
    page: 111
    saga: movies
    classes: [Strong, Fast, Dedicated]
    power_levels:
      - {name: Normal, power_level: 3000000, up_to: 4000000}
    text: |
      Use [[characters/piccolo]] with more Strength and Constitution, and [[feats/namekkian-fusion]]
      2 to 4 times.

  mecha-frieza:
    name: Mecha Frieza
    summary: Frieza, rebuilt after Namek.
    page: 112
    saga: android-and-cell
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 12500000}
    text: |
      Machinery replaces over 65% of him. He has [[characters/frieza]]'s scores and slightly more
      power.

  king-cold:
    name: King Cold
    summary: The father of Frieza and Cooler.
    page: 112
    saga: android-and-cell
    power_levels:
      - {name: Second form, power_level: 13000000}
    text: Use [[characters/frieza]]'s scores with a little more Strength and Wisdom.

  cooler:
    name: Cooler
    summary: Frieza's elder brother, who has a fifth form.
    page: 112
    saga: android-and-cell
    power_levels:
      - {name: Fourth form, power_level: 4000000}
    text: |
      He has the scores of [[characters/frieza]]'s last form, and passes him by transforming once
      more. He also has [[feats/rapid-power-up]].

  meta-cooler:
    name: Meta Cooler
    aliases: [Meta-Cooler]
    summary: Chrome copies of Cooler, run by his mind.
    page: 112
    saga: android-and-cell
    power_levels:
      - {name: Each body, power_level: 15000000, up_to: 20000000}
    text: |
      Each [[robotics/techno-organic]] body has [[characters/cooler]]'s scores, with so much damage
      reduction and energy resistance that only a single all-out attack gets through.

  future-trunks:
    name: Future Trunks
    summary: A young Super Saiyan swordsman from another future.
    page: 112
    saga: android-and-cell
    classes: [Strong, Fast, Tough]
    power_levels:
      - {name: On arrival, power_level: 8500000}
      - {name: Super Saiyan, power_level: 17000000, page: 102}
      - {name: Against Broly, power_level: 19000000, page: 77}
    text: |
      He has nearly [[characters/vegeta]]'s body and [[characters/bulma]]'s mind, and fights with
      [[gear/future-trunks-sword|his sword]].

  broly:
    name: Broly
    summary: The mad Legendary Super Saiyan.
    page: 112
    saga: android-and-cell
    classes: [Strong, Tough]
    power_levels:
      - {name: At birth or restrained, power_level: 10000}
      - {name: Normal, power_level: 15500000, page: 113}
      - {name: Super Saiyan, power_level: 31000000, page: 113}
      - {name: In the final battle, power_level: 75000000, page: 77}
    text: |
      His Strength and Constitution are exceptional, while his Dexterity and mind lag, apart from
      fair Charisma. He is also an [[transformations/advanced-super-saiyan]].

  android-14:
    name: Android 14
    summary: A tall, gray and very strong android.
    page: 113
    saga: android-and-cell
    classes: [Strong]
    power_levels:
      - {name: Normal, power_level: 10000000, up_to: 15000000}
    text: |
      He has high physical and ordinary mental scores. His power is limited, and returns with time
      as a person's does.

  android-15:
    name: Android 15
    summary: A short, purple and very fast android.
    page: 113
    saga: android-and-cell
    classes: [Fast]
    power_levels:
      - {name: Normal, power_level: 10000000, up_to: 15000000}
    text: He is weaker in body than [[characters/android-14]], and slightly brighter.

  android-13:
    name: Android 13
    aliases: [Super Android 13]
    summary: An android who takes in the parts of his fallen partners.
    page: 113
    saga: android-and-cell
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 20000000}
      - {name: Super Android 13, power_level: 40000000, up_to: 50000000}
    text: |
      His physical scores lie between those of [[characters/android-14]] and
      [[characters/android-15]]. Once they are destroyed he can call their parts from any distance,
      adding their Power Levels, damage reduction and energy resistance to his own.

  android-19:
    name: Android 19
    summary: A pale, pudgy android that feeds on energy.
    page: 113
    saga: android-and-cell
    classes: [Tough]
    power_levels:
      - {name: Normal, power_level: 10000000}
    text: It has high Constitution and an ordinary mind, and depends on [[robotics/absorb-energy]].

  android-20:
    name: Android 20
    aliases: [Dr. Gero]
    summary: Dr. Gero's brain in an android's body.
    page: 113
    saga: android-and-cell
    classes: [Smart, Dedicated]
    power_levels:
      - {name: Normal, power_level: 5000000}
    text: |
      He is built like [[characters/android-19]], with high scores in all but Charisma. He has
      levels in an engineering class, and very few as a Martial Artist.

  android-17:
    name: Android 17
    summary: A rebuilt human who prefers fun to his orders.
    page: 113
    saga: android-and-cell
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 30000000}
    text: |
      He has fairly high physical and decent mental scores, with very high tech bionics,
      [[robotics/unlimited-energy]], [[robotics/apply-energy]] and a [[robotics/built-in-scouter]].

  android-18:
    name: Android 18
    summary: Android 17's more practical sister.
    page: 114
    saga: android-and-cell
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 30000000}
    text: |
      Use [[characters/android-17]], with a little more Intelligence and Wisdom, and high Charisma.

  android-16:
    name: Android 16
    summary: A quiet android who fights only to protect life.
    page: 114
    saga: android-and-cell
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 40000000}
    text: |
      He has the scores of [[characters/android-14]] with extra armor, [[robotics/unlimited-energy]]
      and the [[robotics/gentle]] flaw.

  cell:
    name: Cell
    summary: A biotech monster who grows by absorbing others.
    page: 114
    saga: android-and-cell
    classes: [Strong, Fast, Tough, Smart, Dedicated]
    power_levels:
      - {name: At first, power_level: 32000000}
      - {name: After feeding on humans, power_level: 34000000}
      - {name: With Android 17, power_level: 40000000}
      - {name: With Android 18, power_level: 46000000}
      - {name: Ultimate Cell, power_level: 47000000}
    text: |
      He has [[characters/goku]]'s physical scores, a keen mind and most of the heroes' techniques.

      His tail can swallow a victim whole, or drain them in a minute through the body or several
      through a limb. That either restores his energy or [[formulas/power-after-absorbing|raises his
      Power Level]] by their Power Up, and teaches him their unique techniques. Androids 17 and 18
      each give him a new form as well, with +5 to his physical scores.

  bojack:
    name: Bojack
    summary: A killer freed from the prison of the Kais.
    page: 114
    saga: android-and-cell
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 33000000, page: 115}
      - {name: Transformed, power_level: 49500000, page: 115}
    text: |
      He has high physical and ordinary mental scores. His [[transformations/full-power-form]] adds
      6 to the physical ones.

  mr-satan:
    name: Mr. Satan
    aliases: [Hercule]
    summary: A champion among ordinary humans, and a peerless braggart.
    page: 115
    saga: android-and-cell
    classes: [Strong, Charismatic]
    power_levels:
      - {name: Normal, power_level: 140}
    text: |
      He knows several physical techniques and nothing of energy. He has high Charisma, levels as a
      Personality, and the most ranks possible in Bluff and Diplomacy.

  dabora:
    name: Dabora
    aliases: [Dabura]
    summary: The Demon King, in Babadi's service.
    page: 115
    saga: majin-buu
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 200000000}
    text: |
      All his scores are good. His spit turns anything to stone, and he conjures weapons, most often
      a great sword.

  babadi:
    name: Babadi
    aliases: [Babidi]
    summary: A frail wizard with no Power Level.
    page: 115
    saga: majin-buu
    text: |
      His mental scores are high, and his spells can imitate any ki power, such as the shield that
      he hides behind. One spell doubles the Power Level of anyone with evil in their heart and
      enslaves them; a strong will can refuse it, or keep the power and ignore his orders.

  fat-majin-buu:
    name: Fat Majin Buu
    aliases: [Good Buu]
    summary: Buu's childlike form, halfway between good and evil.
    page: 115
    saga: majin-buu
    power_levels:
      - {name: Normal, power_level: 250000000, page: 116}
    text: |
      He is a construct with high physical scores and a simple mind. He can split himself at will,
      and regenerates even when blown apart.

  supreme-kai:
    name: Supreme Kai
    summary: The highest of the Kais.
    page: 116
    saga: majin-buu
    classes: [Fast, Smart, Dedicated]
    power_levels:
      - {name: Normal, power_level: 150000000}
    text: He has about [[characters/krillin]]'s physical scores, and good mental ones.

  kabito:
    name: Kabito
    aliases: [Kibito]
    summary: The Supreme Kai's bodyguard.
    page: 116
    saga: majin-buu
    classes: [Strong, Smart, Dedicated]
    power_levels:
      - {name: Normal, power_level: 130000000}
    text: |
      His scores match the [[characters/supreme-kai]]'s, and he heals as [[characters/dende]] does.

  kabitokai:
    name: Kabitokai
    aliases: [Kibito Kai]
    summary: Kabito and the Supreme Kai, fused for good.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: Fused, power_level: 280000000}
    text: |
      The Kai earrings give him the power of [[characters/kabito]] and the
      [[characters/supreme-kai]] together.

  dark-majin-buu:
    name: Dark Majin Buu
    summary: The evil that Fat Buu drove out of himself.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: Normal, power_level: 260000000}
    text: He has [[characters/fat-majin-buu]]'s scores and slightly more power.

  evil-majin-buu:
    name: Evil Majin Buu
    summary: What Dark Buu became by eating his good half.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: Normal, power_level: 300000000}
    text: He keeps the scores of [[characters/dark-majin-buu]].

  goten:
    name: Goten
    summary: Goku's second son, a Super Saiyan by the age of seven.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: As a child, power_level: 28000000}
      - {name: Before the first fusion, power_level: 35000000, page: 31}
      - {name: Super Saiyan, power_level: 70000000, page: 31}
      - {name: After training, power_level: 61000000, page: 31}
      - {name: Super Saiyan after training, power_level: 122000000, page: 31}
      - {name: In GT, power_level: 100000000, bound: above}
    text: He has good physical scores, and his father's mental ones.

  trunks:
    name: Trunks
    aliases: [Kid Trunks]
    summary: Vegeta's son in the main timeline.
    page: 116
    saga: majin-buu
    classes: [Strong, Fast, Smart]
    power_levels:
      - {name: As a child, power_level: 29000000}
      - {name: Before the first fusion, power_level: 36000000, page: 31}
      - {name: Super Saiyan, power_level: 72000000, page: 31}
      - {name: After training, power_level: 62000000, page: 31}
      - {name: Super Saiyan after training, power_level: 124000000, page: 31}
      - {name: In GT, power_level: 100000000, bound: above}
    text: |
      He is a year older than [[characters/goten]], and has the same scores with more Intelligence.

  gotenks:
    name: Gotenks
    summary: The cocky fusion of Goten and Trunks.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: First fusion, power_level: 61000000, page: 31}
      - {name: Super Saiyan, power_level: 122000000, page: 31}
      - {name: After training, power_level: 150000000}
      - {name: Super Saiyan after training, power_level: 246000000, page: 31}
      - {name: Super Saiyan 3, power_level: 492000000, page: 31}
    text: |
      He can become a Super Saiyan and a [[transformations/super-saiyan-3]], though the latter
      shortens the fusion.

  fusion-buu:
    name: Fusion Buu
    summary: Buu with Piccolo and Gotenks absorbed.
    page: 116
    saga: majin-buu
    power_levels:
      - {name: With Gotenks, power_level: 600000000, page: 117}
      - {name: After Gotenks splits, power_level: 400000000, page: 117}
    text: His power drops when the fusion of [[characters/gotenks]] runs out inside him.

  super-buu:
    name: Super Buu
    summary: Buu with Gohan absorbed.
    page: 117
    saga: majin-buu
    power_levels:
      - {name: Normal, power_level: 620000000}
    text: He takes this form by absorbing [[characters/gohan]] at the height of his power.

  veggeto:
    name: Veggeto
    aliases: [Vegito, Vegetto]
    summary: Goku and Vegeta, fused by the Kai earrings.
    page: 117
    saga: majin-buu
    power_levels:
      - {name: Fused, power_level: 660000000}
    text: He is arrogant, and clearly stronger than [[characters/super-buu]].

  kid-buu:
    name: Kid Buu
    summary: Buu's original form, all violence.
    page: 117
    saga: majin-buu
    power_levels:
      - {name: Normal, power_level: 650000000}
    text: He has the physical scores and Wisdom of the other Buus, with less Intelligence.

  uub:
    name: Uub
    summary: Kid Buu, reborn as a good-hearted boy.
    page: 117
    saga: majin-buu
    classes: [Fast, Tough]
    power_levels:
      - {name: Untrained, power_level: 300000000, bound: above}
      - {name: After training, power_level: 600000000, bound: above}
      - {name: Fused with Buu, power_level: 500000000, bound: above}
    text: |
      He has [[characters/kid-buu]]'s body and an ordinary mind, and until he is trained reaches his
      power only in anger. Fusing with the good Buu gives him all of Buu's powers and spells.

  baby:
    name: Baby
    summary: The last Tuffle, a techno-organic parasite.
    page: 117
    saga: dragon-ball-gt
    power_levels:
      - {name: Alone, power_level: 200000000}
    text: |
      He possesses a host and adds their Power Level to his own. On moving out he leaves a seed,
      which keeps them blindly loyal and sure that they are Tuffles.

  baby-vegeta:
    name: Baby Vegeta
    summary: Baby in the body of Vegeta.
    page: 117
    saga: dragon-ball-gt
    classes: [Tough, Dedicated]
    power_levels:
      - {name: At first, power_level: 460000000, page: 118}
      - {name: At his peak, power_level: 560000000, page: 118}
    text: |
      All his scores are good. He has the power of [[characters/baby]] and [[characters/vegeta]]
      together, and 100 million more taken from Goten, Trunks and Gohan.

  super-android-17:
    name: Super Android 17
    summary: Two Android 17s fused into one.
    page: 118
    saga: dragon-ball-gt
    classes: [Strong, Fast]
    power_levels:
      - {name: Normal, power_level: 700000000}
    text: |
      He has [[characters/android-17]]'s scores and endless power, and grows stronger still by
      [[robotics/absorb-energy|absorbing energy]]. To absorb he must hold one pose, which is his
      weakness.

  dark-dragons:
    name: Dark Dragons
    aliases: [Shadow Dragons, Omega Shenron]
    summary: Seven dragons, one from each Dragon Ball.
    page: 118
    saga: dragon-ball-gt
    power_levels:
      - {name: The first four, power_level: 500000000, bound: below}
      - {name: Fire Shen Ron, power_level: 700000000}
      - {name: Ice Shen Ron, power_level: 700000000}
      - {name: Sin Shen Ron, power_level: 800000000}
      - {name: Omega Shen Ron, power_level: 900000000}
    text: Each has powers of its own. Sin becomes Omega by absorbing the balls of the other six.

  ss4-gogeta:
    name: SS4 Gogeta
    aliases: [Gogeta]
    summary: Goku and Vegeta, fused by the dance as Super Saiyan 4s.
    page: 118
    saga: dragon-ball-gt
    power_levels:
      - {name: Super Saiyan 4, power_level: 1000000000, bound: above}
    text: Nothing is stronger, but so much power cuts the fusion short.
