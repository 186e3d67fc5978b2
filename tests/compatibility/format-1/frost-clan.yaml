pack: {id: frost-clan, name: The Frost Clan, game: d10, version: 1.0.0}

talents:
  cold-blood:
    name: Cold Blood
    requires: has("diehard") and tenacity >= 6
    effects:
      - to: soak
        add: max(2, floor(power_level / 2))
    text: Works alongside [[talents/resolve]], but not while you are [[prone|knocked down]].

boosters:
  glacier-draught: {extends: d10/boosters/aura-booster-s, name: Glacier Draught}

patches:
  d10/talents/lucky:
    disable: true
