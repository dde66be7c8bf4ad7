local player_race = own_named("race", "player")

-- The player has 100 hit points and no experience, and each X dies of one blow.
local function hunt(worth, rows, changes)
  changes = changes or {}
  changes.hp = 1
  changes["traits.xp"] = worth
  return yard(hero {damage = 3, ["traits.xp"] = 0} .. dummy(changes), rows)
end

need_rules()

need("the player has experience", player_race and type(trait(player_race.keys, "xp")) == "number",
  "In races/player.toml, add xp = 0 under [traits].")

need("a monster is worth some",
  find_own("race", function(keys, name) return name ~= "player" and is_positive(trait(keys, "xp")) end),
  "At the end of your monster's race, add the line [traits], and under it xp = 4.")

test {
  name = "a kill gives you what the monster is worth", map = hunt(7, "@X"), keys = "right",
  finally = function()
    return must(player.traits.xp == 7, "This one has xp = 7, and your experience is now " .. player.traits.xp ..
      ". In on_death, add victim.traits.xp to it.")
  end,
}

-- A new level may open a menu, which Enter answers.
test {
  name = "it adds up", map = hunt(70, "@XX"), keys = "right enter*20 right enter*20 right",
  finally = function()
    return must(player.traits.xp == 140, "Two kills of 70 should make 140, and you have " .. player.traits.xp ..
      ". Only ever add to it, even at a new level.")
  end,
}

test {
  name = "a death that is not your doing gives none", map = hunt(7, "@..X", {effects = "['poison']"}), turns = 2,
  finally = function() return must(player.traits.xp == 0, "It died of poison. Test that the killer is the player.") end,
}

test {
  name = "enough of it makes you stronger", map = hunt(500, "@X"), keys = "right enter*100",
  finally = function()
    return must(player.max_hp > 100, "You have 500 points, and no more hit points than before. At a new level, " ..
      "raise player.max_hp.")
  end,
}

test {
  name = "a worthless kill does not", map = hunt(0, "@X"), keys = "right",
  finally = function()
    return must(player.max_hp == 100,
      "You have no experience, and yet a new level. Compare it with what a level needs.")
  end,
}

test {
  name = "you can still die", map = yard(hero {hp = 1, effects = "['poison']"}, "@."), turns = 2,
  finally = function() return must(game.status == "lost", "You have no hit points, and the game is not lost.") end,
}
