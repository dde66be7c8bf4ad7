need_rules()

test {
  name = "the tools are put away", map = FIRST_MAP, turns = 0,
  finally = function() return must(not game.debug, "Write game.debug = false, outside every function.") end,
}

test {
  name = "your death tells your experience", turns = 2,
  map = yard(hero {hp = 1, effects = "['poison']", ["traits.xp"] = 137}, "@."),
  finally = function()
    return must(said("137"), "You died with 137 points, and no message says so. In on_death, show victim.traits.xp " ..
      "if the victim is you.")
  end,
}

test {
  name = "a monster's death does not", keys = "wait*2",
  map = yard(hero {["traits.xp"] = 137} .. dummy {hp = 1, effects = "['poison']", ["traits.xp"] = 137}, "@..X"),
  finally = function() return must(not said("137"), "It was a monster that died. Test that victim == player.") end,
}
