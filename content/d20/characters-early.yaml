characters:
  goku:
    name: Goku
    aliases: [Kakarot, Son Goku]
    summary: The strongest hero of the series.
    page: 103
    saga: dragon-ball
    classes: [Strong, Tough, Dedicated]
    power_levels:
      - {name: Against Raditz, power_level: 600, page: 106}
      - {name: Against Nappa, power_level: 5000, page: 107}
      - {name: Against Captain Ginyu, power_level: 160000, page: 109}
      - {name: Kaioken x20 against Frieza, power_level: 3360000, page: 35}
      - {name: First Super Saiyan, power_level: 13440000, page: 35}
      - {name: Kaioken x20 once revived, power_level: 3750000, page: 35}
      - {name: Super Saiyan once revived, power_level: 15000000, page: 35}
      - {name: Kaioken against Lord Slug, power_level: 5000000, page: 112}
      - {name: After Frieza, power_level: 10000000, page: 102}
      - {name: Super Saiyan after Frieza, power_level: 20000000, page: 102}
      - {name: Against Broly, power_level: 25000000, page: 77}
      - {name: With his friends' energy, power_level: 80040000, page: 77}
      - {name: Ill against Android 19, power_level: 10000000, page: 113}
      - {name: Against Majin Buu, power_level: 60000000, page: 28}
      - {name: Super Saiyan against Buu, power_level: 120000000, page: 29}
      - {name: Super Saiyan 2 against Buu, power_level: 180000000, page: 29}
      - {name: Super Saiyan 3 against Buu, power_level: 240000000, page: 29}
      - {name: Against Baby, power_level: 210000000, page: 30}
      - {name: Super Saiyan against Baby, power_level: 400000000, page: 30}
      - {name: Super Saiyan 2 against Baby, power_level: 600000000, page: 30}
      - {name: Super Saiyan 3 against Baby, power_level: 800000000, page: 30}
      - {name: Super Oozaru against Baby, power_level: 2000000000, page: 30}
      - {name: Super Saiyan 4 against Baby, power_level: 1000000000, page: 30}
    text: |
      His physical scores are all high and nearly equal, with Intelligence 10 or 11, fair Wisdom and
      high Charisma; his attack and saves keep pace with his ECL. He knows the
      [[techniques/kamehameha]], Solar Flare, [[techniques/destructo-disk]], both Kaiokens and the
      Spirit Bomb, and as a [[transformations/super-saiyan-4]] has an Ultimate Kamehameha ten times
      as strong.

  bulma:
    name: Bulma
    summary: A very rich inventor, and no fighter.
    page: 103
    saga: dragon-ball
    classes: [Smart, Dedicated, Charismatic]
    text: |
      She is an ordinary human with very high Intelligence and Charisma, and levels in scientific
      advanced classes. She has [[feats/technical-genius]], and the resources of Capsule
      Corporation.

  oolong:
    name: Oolong
    summary: A Small, low-level pig who changes shape.
    page: 104
    saga: dragon-ball
    classes: [Charismatic]
    text: |
      He can look like any person or object, moving parts included, and change size somewhat, but
      gains no strength or powers and copies voices badly. He can shift freely for 5 minutes, then
      reverts and must wait 5 more.

  yamcha:
    name: Yamcha
    summary: The weakest of the Z-Fighters.
    page: 104
    saga: dragon-ball
    classes: [Strong, Fast]
    power_levels:
      - {name: Against Nappa, power_level: 1000, up_to: 1333, page: 107}
    text: |
      Strength and Dexterity are his best scores, and his Charisma is fairly high. His Power Level
      stays just below those of [[characters/krillin]] and [[characters/tien]].

  puar:
    name: Puar
    summary: A shape-shifter with no time limit.
    page: 104
    saga: dragon-ball
    classes: [Charismatic, Dedicated]
    text: |
      Puar is like [[characters/oolong]], but smarter, wiser, a little higher in level, and able to
      hold a shape indefinitely.

  master-roshi:
    name: Master Roshi
    summary: An old master, once among the strongest of humans.
    page: 104
    saga: dragon-ball
    classes: [Strong, Fast, Tough]
    power_levels:
      - {name: Normal, power_level: 360, up_to: 400}
      - {name: Destroying the moon, power_level: 350, page: 10}
    text: |
      His scores are even, apart from very high Wisdom and low Charisma. He outclasses any ordinary
      human, but never improves.

  krillin:
    name: Krillin
    summary: A Small fighter who becomes the strongest human.
    page: 104
    saga: dragon-ball
    classes: [Strong, Tough, Dedicated]
    power_levels:
      - {name: Against Nappa, power_level: 1000, up_to: 1333, page: 107}
    text: |
      He starts weak and well rounded, and grows mostly in Dexterity and Strength. He knows nearly
      all of [[characters/goku]]'s techniques, and the [[techniques/destructo-disk]] is his specialty.

  piccolo:
    name: Piccolo
    summary: A Namekkian who can almost keep up with the Saiyans.
    page: 104
    saga: dragon-ball
    classes: [Strong, Fast, Dedicated]
    power_levels:
      - {name: Against Raditz, power_level: 600, page: 13}
      - {name: Against Nappa, power_level: 2000, page: 107}
      - {name: Against Broly, power_level: 20000000, page: 77}
    text: |
      Transformations aside, he usually has the highest Strength of the heroes, and only his
      Charisma lags. He has as many techniques as [[characters/goku]], and far more Wisdom after
      merging with [[characters/kami]].

  tien:
    name: Tien
    summary: The strongest human until Krillin passes him.
    page: 104
    saga: dragon-ball
    classes: [Strong, Fast]
    power_levels:
      - {name: Against Nappa, power_level: 2000, page: 107}
    text: |
      He has some psychic powers, and has mastered
      [[energy-effects/multiple-image|splitting into several fighting copies]] of himself.

  chiaotzu:
    name: Chiaotzu
    summary: A Small psychic who soon retires from fighting.
    page: 105
    saga: dragon-ball
    classes: [Fast, Dedicated, Charismatic]
    power_levels:
      - {name: Normal, power_level: 1000, bound: above}
    text: |
      He is a little weaker in body than [[characters/krillin]], with high Intelligence and Wisdom,
      and shares most of [[characters/tien]]'s techniques. His Power Level is somewhere in the
      thousands.

  yajirobe:
    name: Yajirobe
    summary: A swordsman who never learns to use energy.
    page: 105
    saga: dragon-ball
    classes: [Fast, Tough]
    power_levels:
      - {name: Normal, power_level: 360, bound: above}
    text: |
      He is slightly stronger than [[characters/master-roshi]], with a few Martial Artist levels and
      the rest in a sword-fighting class. His katana nearly equals [[gear/future-trunks-sword]].

  korin:
    name: Korin
    summary: The cat sage who alone can grow senzu beans.
    page: 105
    saga: dragon-ball
    classes: [Fast, Dedicated]
    power_levels:
      - {name: Normal, power_level: 500}
    text: |
      His scores are all high, and Wisdom is the highest. He flies and casts spells, has Martial
      Artist levels, and can be assumed to know ki attacks.

  kami:
    name: Kami
    summary: The aged Guardian of Earth.
    page: 105
    saga: dragon-ball
    classes: [Strong, Fast, Dedicated]
    power_levels:
      - {name: Normal, power_level: 3000, bound: above}
    text: |
      He is a frailer [[characters/piccolo]] with immense Wisdom, and draws energy without powering
      up. He teleports, and can probably use magic.

  mr-popo:
    name: Mr. Popo
    summary: The genie who serves Earth's Guardian.
    page: 105
    saga: dragon-ball
    power_levels:
      - {name: Normal, power_level: 500, up_to: 1000}
    text: |
      He is a capable fighter, well beyond a human, with high Wisdom and Charisma. He can probably
      use both magic and ki, and his Power Level is only a guess.

  chi-chi:
    name: Chi Chi
    aliases: [Chi-Chi]
    summary: Goku's wife, and a formidable martial artist.
    page: 105
    saga: dragon-ball
    classes: [Strong, Fast, Dedicated]
    power_levels:
      - {name: Normal, power_level: 300}
    text: |
      All her scores are above the ordinary, with high Charisma. She can enhance her body with
      energy, but cannot fly, deflect or fire blasts.

  ox-king:
    name: Ox King
    summary: Chi Chi's Large father, who fights with an ax.
    page: 105
    saga: dragon-ball
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 300, bound: below}
    text: |
      He has great Strength and Constitution, good Charisma and only some Martial Artist levels, and
      wears armor. Like [[characters/chi-chi]], he uses energy only to enhance his body.

  raditz:
    name: Raditz
    summary: The first Saiyan to come for Earth.
    page: 106
    saga: saiyan
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 1200}
    text: |
      Use [[characters/goku]]'s scores with less Charisma. He is about as strong as Goku and
      [[characters/piccolo]] together.

  saiyan-ghosts:
    name: Saiyan Ghosts
    summary: Phantoms of ordinary Saiyan soldiers.
    page: 106
    saga: saiyan
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 500, up_to: 1000}
    text: |
      They are strong in body and weak in mind. The pair whom the heroes train against are as strong
      as three of those heroes together.

  king-yama:
    name: King Yama
    aliases: [Great King Yama, King Yemma]
    summary: The giant judge of the dead.
    page: 106
    saga: saiyan
    text: |
      His Strength is well over 100, though his Power Level is negligible. He can weaken anyone who
      stands before his desk, and there he can beat almost anybody.

  goz-and-mez:
    name: Goz and Mez
    aliases: [Goz, Mez]
    summary: The two ogres who look after Hell.
    page: 106
    saga: saiyan
    power_levels:
      - {name: Each, power_level: 500, bound: below}
    text: Goz is the stronger, and Mez the faster and smarter. They need no classes.

  princess-snake:
    name: Princess Snake
    summary: A charming hostess on Snake Way.
    page: 106
    saga: saiyan
    text: |
      She is like an ordinary woman with exceptional Charisma. By merging with her house and maids
      she becomes a giant snake that breathes fire and glides over the clouds.

  king-kai:
    name: King Kai
    aliases: [North Kai]
    summary: The martial arts teacher of the afterlife.
    page: 106
    saga: saiyan
    power_levels:
      - {name: Normal, power_level: 3000, bound: above}
    text: |
      He never needs to power up, knows the Spirit Bomb and the [[feats/kaioken-attack]], and can
      sense nearly anything in the universe. His planet has 10 times Earth's gravity.

  nappa:
    name: Nappa
    aliases: [Napa]
    summary: The brutal general of the Saiyan army.
    page: 107
    saga: saiyan
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 4000}
    text: |
      He has high Strength and Constitution and very low Intelligence. When he lands, he has two to
      four times the power of any of Earth's defenders but Goku.

  vegeta:
    name: Vegeta
    summary: The Saiyan prince, and Goku's rival.
    page: 107
    saga: saiyan
    classes: [Strong, Fast]
    power_levels:
      - {name: First fight with Goku, power_level: 12000}
      - {name: Beating Zarbon, power_level: 60000, bound: above, page: 108}
      - {name: After Frieza, power_level: 1000000, bound: above}
      - {name: Against Broly, power_level: 24000000, page: 77}
      - {name: When Baby takes him, power_level: 260000000, page: 118}
    text: |
      His scores nearly match [[characters/goku]]'s, with more Intelligence and less Charisma. He is
      in the millions by the end of the war with Frieza, and later reaches Super Saiyan 2; a device
      lets him skip to Super Saiyan 4 for a short time.

  gohan:
    name: Gohan
    summary: Goku's scholarly son, the first Super Saiyan 2.
    page: 107
    saga: saiyan
    classes: [Fast, Tough, Dedicated]
    power_levels:
      - {name: On meeting Guru, power_level: 5000, page: 64}
      - {name: Awakened by Guru, power_level: 20000, page: 64}
      - {name: Against Broly, power_level: 16000000, page: 77}
      - {name: Against Cell, power_level: 16000000, page: 28}
      - {name: Super Saiyan, power_level: 32000000, page: 28}
      - {name: Super Saiyan in a rage, power_level: 48000000, page: 28}
      - {name: Super Saiyan 2, power_level: 72000000, page: 28}
      - {name: Super Saiyan 2 against Dabora, power_level: 200000000, bound: below, page: 115}
      - {name: After the Z-Sword, power_level: 300000000, bound: above}
    text: |
      He is the cleverest of the heroes, and Dexterity leads his high physical scores. He stops
      growing after [[characters/cell]], until training with the Z-Sword more than triples his
      power, to just above [[characters/evil-majin-buu]].

  dodoria:
    name: Dodoria
    summary: Frieza's spiky, easily fooled henchman.
    page: 107
    saga: namek-and-frieza
    classes: [Strong, Tough, Fast]
    power_levels:
      - {name: Normal, power_level: 20000}
    text: His physical scores are high, Dexterity included, and his mental scores are low.

  zarbon:
    name: Zarbon
    summary: Frieza's vain lieutenant, who hides a monster.
    page: 108
    saga: namek-and-frieza
    classes: [Strong, Fast, Charismatic]
    power_levels:
      - {name: Normal, power_level: 30000}
      - {name: Monster Form, power_level: 60000}
    text: |
      His scores are good and his Charisma is very high, until he takes his more violent
      [[transformations/monster-form]].

  guldo:
    name: Guldo
    summary: The cowardly time-stopper of the Ginyu Force.
    page: 108
    saga: namek-and-frieza
    classes: [Tough, Dedicated]
    power_levels:
      - {name: Normal, power_level: 40000, bound: below}
    text: |
      He has few class levels and low Charisma. He can stop time for as long as he holds his breath,
      at 10 energy a round. He can also freeze foes whom he sees, even in midair, at 100 energy a
      round, unless they pass a [[formulas/time-freeze-dc|Will save]]. Neither stops him from using
      other powers.

  recoome:
    name: Recoome
    summary: The strongman of the Ginyu Force.
    page: 108
    saga: namek-and-frieza
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 60000, bound: above}
    text: |
      His Strength beats [[characters/piccolo]]'s, and he is unusually fast. His mind is ordinary.

  burter:
    name: Burter
    summary: The speedster of the Ginyu Force.
    page: 108
    saga: namek-and-frieza
    power_levels:
      - {name: Normal, power_level: 60000, bound: above}
    text: |
      His speed is over 100 before he flies, and his Charisma is 11 at most. He is a little stronger
      than [[characters/recoome]] and [[characters/jeice]], and shares some joint techniques with
      Jeice.

  jeice:
    name: Jeice
    summary: The all-rounder of the Ginyu Force.
    page: 109
    saga: namek-and-frieza
    classes: [Fast, Charismatic]
    power_levels:
      - {name: Normal, power_level: 60000, bound: above}
    text: |
      His scores are all good, and his Charisma is high. His Power Level lies between those of
      [[characters/recoome]] and [[characters/burter]].

  captain-ginyu:
    name: Captain Ginyu
    aliases: [Ginyu]
    summary: The leader of the Ginyu Force, who steals bodies.
    page: 109
    saga: namek-and-frieza
    classes: [Strong, Tough]
    power_levels:
      - {name: Normal, power_level: 130000}
    text: |
      His scores are close to [[characters/goku]]'s.

      To swap bodies, he spends 1,000 energy and rolls to hit as with an energy blast. The target is
      at -4 to dodge and, unless they have seen it before, at -8 to notice that it is no ordinary
      blast. Nothing resists a hit.

      He can do this from any body that can speak, and keeps his own voice. In a new body he can
      only fly and use physical abilities until he learns how to power it up.

  nail:
    name: Nail
    summary: Namek's greatest warrior.
    page: 109
    saga: namek-and-frieza
    classes: [Strong, Fast, Dedicated]
    power_levels:
      - {name: Normal, power_level: 400000}
    text: Use [[characters/piccolo]], with a little more Intelligence and Wisdom.

  dende:
    name: Dende
    summary: A Namekkian child healer, later Guardian of Earth.
    page: 109
    saga: namek-and-frieza
    classes: [Dedicated, Charismatic]
    power_levels:
      - {name: Awakened, power_level: 10000, page: 110}
    text: |
      He has an ordinary body, high mental scores led by Wisdom, and levels in a healing class.
      Until [[characters/guru]] awakens him he has just enough power to fly.

  guru:
    name: Guru
    summary: The eldest Namekkian.
    page: 110
    saga: namek-and-frieza
    text: |
      He is vastly wise and needs no statistics. He heals, and can
      [[powers/awaken-sleeping-powers|awaken the hidden potential]] that he senses in others.

  frieza:
    name: Frieza
    aliases: [Freeza]
    summary: A galactic tyrant with four forms.
    page: 110
    saga: namek-and-frieza
    classes: [Strong, Fast]
    power_levels:
      - {name: First form, power_level: 500000}
      - {name: Second form, power_level: 1000000}
      - {name: Third form, power_level: 3000000}
      - {name: Fourth form, power_level: 12000000}
    text: |
      His physical scores are all over 25, and rise by 3 with each form. The forms multiply the
      Power Level of the one before by 2, 3 and 4.
