# An example of homebrew for the d10 game. Try it with: kibook serve frost-clan --game d10
pack:
  id: frost-clan
  name: The Frost Clan
  game: d10
  version: 1.0.0
  summary: A people of the ice, with their training, their gear and a rule for the cold.
  license: MIT
