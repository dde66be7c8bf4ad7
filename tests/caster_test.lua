---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nZ = 'caster'\n+++\n" .. rows
end

test {
  name = "a caster throws a fireball, and no other until its cooldown is over",
  map = map("@≈≈≈Z"), game = "rogue", set = "race.caster.speed=100", turns = 13,
  always = function() return player.hp == 20 - 3 * math.ceil(turn / 6) end,
}

test {
  name = "without a cooldown it throws one in every turn",
  map = map("@≈≈≈Z"), game = "rogue", set = {"race.caster.speed=100", "race.caster.traits.cooldown=0"}, turns = 4,
  finally = function() return player.hp == 8 end,
}

test {
  name = "it keeps out of its own blast",
  map = map("@Z"), game = "rogue", turns = 10,
  always = function() return monsters()[1].hp == 6 end,
}

test {
  name = "a wall is cover",
  map = map("@#..Z"), game = "rogue", turns = 20,
  always = function() return player.hp == 20 end,
}

test {
  name = "nobody burns in a game without combat",
  map = map("@≈≈≈Z"), turns = 20,
  always = function() return player.hp == 20 end,
}

test {
  name = "a caster beats an archer",
  duel = "caster vs archer", seeds = 20, turns = 200, at_least = 0.6,
  finally = function() return #monsters("archer") == 0 end,
}
