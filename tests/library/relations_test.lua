-- The shipped minds and games obey relations. The player's effect 'truce', beside this file, sets them.

local ROOM = [[
  ..........
  .@........
  ..........
]]

local function truce(relation, ...)
  return {"race.player.effects=['truce']", "race.player.traits.truce=" .. relation, "race.player.hp=1000", ...}
end

local function attacked()
  return said("hits player") or said("misses player") or said("player burns")
end

local FIGHTERS = {
  "ambusher", "archer", "bat", "breeder", "butler", "caster", "charmer", "digger", "guard", "healer", "hound",
  "jackal", "jelly", "kobold", "listener", "mimic", "rabbit", "snake", "summoner",
}
for _, race in ipairs(FIGHTERS) do
  local spawn = "spawn." .. race .. "=1"
  test {
    name = race .. " attacks a foe", map = "@.\n..", game = "rogue", set = truce("foe", spawn), turns = 20,
    eventually = attacked,
  }
  for _, relation in ipairs({"neutral", "ally"}) do
    test {
      name = race .. " leaves " .. relation .. " alone", map = "@.\n..", game = "rogue", set = truce(relation, spawn),
      turns = 20, always = function() return not attacked() end,
    }
  end
end

for _, race in ipairs({"jackal", "kobold"}) do
  test {
    name = race .. " forgets a foe with whom there is peace",
    map = ROOM, game = "rogue", set = truce("neutral", "spawn." .. race .. "=1", "race.player.traits.truce_at=12"),
    seeds = 5, turns = 25,
    always = function() return turn <= 12 or monsters()[1].last.action ~= "attack" end,
    eventually = attacked,
  }
end

test {
  name = "a bat and a digger do not hunt a neutral",
  map = "b...@...d", game = "rogue", set = truce("neutral"), turns = 5, expect = "b...@...d",
}

test {
  name = "a hound follows the trail of a foe",
  map = "h@..........", game = "rogue", set = truce("foe"), keys = "right*10", seeds = 5, expect = "..........h@",
}

test {
  name = "and not that of a neutral",
  map = "h@..........", game = "rogue", set = truce("neutral"), keys = "right*10", seeds = 5,
  finally = function() return monsters()[1].x < 10 end,
}

test {
  name = "in rogue, walking into a neutral is no attack, but aiming is",
  map = "@D", game = "rogue", set = truce("neutral", "race.player.attack=50"), keys = "right a right",
  finally = function() return said("The dragon is in the way.") and monsters()[1].hp == 28 end,
}

test {
  name = "in rogue, a race that can swap walks through an ally",
  map = "@D", game = "rogue", set = truce("ally", "race.player.actions=['swap']"), keys = "right", expect = "D@",
}

test {
  name = "in rogue, the charmed are spared, and need not be cleared away",
  map = "@D&", game = "rogue", set = {"race.dragon.effects=['charm']", "param.clear=true"}, keys = "right", turns = 30,
  finally = function() return game.status == "won" and monsters("dragon")[1].hp == 30 end,
}
