---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nH = 'healer'\n+++\n" .. rows
end

local STILL = {"race.dragon.speed=0", "race.player.attack=50", "race.player.damage=11"}

test {
  name = "a healer walks to a wounded ally, and heals it",
  map = map("@D......H"), game = "rogue", set = STILL, keys = "right", turns = 20,
  eventually = {
    function() return monsters("dragon")[1].hp == 20 end,
    function() return monsters("dragon")[1].hp == 25 end,
    function() return monsters("dragon")[1].hp == 30 end,
  },
}

test {
  name = "the worst wound comes first",
  map = map("D@D\n..H"), game = "rogue", set = {"race.healer.speed=34", unpack(STILL)}, keys = "left left right",
  finally = function() return monsters("dragon")[1].hp == 15 and monsters("dragon")[2].hp == 20 end,
}

test {
  name = "it heals no foe",
  map = map("@D≈H"), game = "rogue", set = {"race.dragon.team=other", unpack(STILL)}, keys = "right", turns = 20,
  finally = function() return monsters("dragon")[1].hp == 20 end,
}

test {
  name = "a guard with a healer beats a guard with a bat",
  duel = "healer + guard vs guard + bat", seeds = 20, turns = 200, at_least = 0.75,
  finally = function() return game.status == "won" and monsters()[1].team == "healer + guard" end,
}
