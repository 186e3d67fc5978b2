modern-feats:
  brawl:
    name: Brawl
    <<: &elsewhere
      summary: A feat from d20 Modern.
      text: Its rules are in d20 Modern. Here it counts only as a prerequisite.
  combat-martial-arts:
    name: Combat Martial Arts
    <<: *elsewhere
  combat-reflexes:
    name: Combat Reflexes
    <<: *elsewhere
  dodge:
    name: Dodge
    <<: *elsewhere
  improved-brawl:
    name: Improved Brawl
    <<: *elsewhere
  improved-combat-martial-arts:
    name: Improved Combat Martial Arts
    <<: *elsewhere
  improved-trip:
    name: Improved Trip
    <<: *elsewhere
  mobility:
    name: Mobility
    <<: *elsewhere
  power-attack:
    name: Power Attack
    <<: *elsewhere
  spring-attack:
    name: Spring Attack
    <<: *elsewhere
  whirlwind-attack:
    name: Whirlwind Attack
    <<: *elsewhere
