---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\ns = 'snake'\n+++\n" .. rows
end

test {
  name = "a snake's bite poisons for four turns, and it keeps away until then",
  map = map("@s......"), game = "rogue", set = "race.snake.attack=50", turns = 5,
  always = function() return player.hp == 20 - turn end,
  finally = function() return not player.effects.poison and distance(player, monsters()[1]) > 2 end,
}

test {
  name = "it comes back to bite again",
  map = map("@s......"), game = "rogue", set = "race.snake.attack=50", turns = 12,
  finally = function() return player.hp < 15 end,
}

test {
  name = "a bite that armour stops does not poison",
  map = map("@s"), game = "rogue", set = {"race.snake.attack=50", "race.player.armour=1"}, turns = 5,
  always = function() return player.hp == 20 end,
}

test {
  name = "the poison goes on after the snake has died",
  map = map("@s"), game = "rogue", keys = "wait right", turns = 9,
  set = {"race.snake.attack=50", "race.player.attack=50", "race.player.damage=9"},
  finally = function() return #monsters() == 0 and player.hp == 15 end,
}

test {
  name = "a snake and two jackals are an even fight",
  duel = "snake vs 2 jackal", seeds = 40, turns = 200, at_least = 0.4, at_most = 0.85,
  finally = function() return #monsters("jackal") == 0 end,
}
