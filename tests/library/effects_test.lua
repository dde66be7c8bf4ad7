-- Each of the library's effects. scripts/games/trial.lua, beside this file, has the keys.

---Declares a test in which the key e adds the effect for three turns.
local function trial(effect, scenario)
  local set = {"param.effect=" .. effect, "param.turns=3"}
  for _, setting in ipairs(scenario.set or {}) do
    table.insert(set, setting)
  end
  scenario.name = effect .. " " .. scenario.name
  scenario.game, scenario.set = "trial", set
  test(scenario)
end

local function first()
  return monsters()[1]
end

trial("poison", {
  name = "takes a hit point in each of its turns", map = "@", keys = "e wait*5",
  finally = function() return player.hp == 17 and not player.effects.poison end,
})
trial("poison", {name = "kills", map = "@#b", keys = "e wait*3", expect = "@#."})

trial("sleep", {name = "holds a monster still", map = "@.....b", keys = "e wait*4", expect = "@....b."})
trial("sleep", {name = "holds the player still", map = "@....", keys = "e right*4", expect = ".@..."})
test {
  name = "sleep ends with a hit",
  map = "@D", game = "rogue", set = {"race.dragon.effects=['sleep']", "race.player.attack=50"}, keys = "wait*3 right",
  eventually = {
    function() return turn == 3 and player.hp == 20 end,
    function() return not first().effects.sleep end,
  },
}

trial("confusion", {
  name = "sends the player anywhere", map = "...@...", keys = "e right", seeds = 60, at_least = 0.3, at_most = 0.7,
  expect = "..@....",
})
trial("confusion", {
  name = "waits where there is no room", map = "#@#", keys = "e right",
  finally = function() return player.last.reason == "confused" end,
})

trial("haste", {
  name = "gives a bat two steps a turn, and then ends", map = "@........b", keys = "e wait*4", expect = "@.b.......",
  finally = function() return first().speed == 100 end,
})
trial("haste", {
  name = "gives the player two keys a turn", map = "@.......", keys = "e right*7", expect = ".......@",
  finally = function() return turn == 4 and player.speed == 100 end,
})
for _, case in ipairs({{to = 250, after = 150}, {to = 30, after = 30}}) do
  trial("haste", {
    name = "leaves " .. case.after .. " of a speed that was meanwhile set to " .. case.to,
    map = "@#b", set = {"param.speed=" .. case.to}, keys = "e s wait*4",
    finally = function() return first().speed == case.after end,
  })
end
for _, speed in ipairs({0, 9950}) do
  trial("haste", {
    name = "gives back a speed of " .. speed, map = "@#b", set = {"race.bat.speed=" .. speed}, keys = "e wait*4",
    eventually = {function() return first().speed > speed end, function() return first().speed == speed end},
  })
end
trial("haste", {
  name = "takes nothing from another race", map = "@#b", set = {"race.guard.speed=150"}, keys = "e b wait*4",
  finally = function() return first().speed == 150 end,
})
trial("haste", {
  name = "is not left to a child", map = "@#B..", keys = "e wait*4",
  finally = function() return monsters()[2].speed == 50 end,
})

trial("charm", {
  name = "wins a monster for the player, for a while", map = "@b", keys = "e wait*3",
  always = function() return player.hp == 20 end,
  eventually = {function() return first().team == "player" end, function() return first().team == "monsters" end},
})
trial("charm", {
  name = "takes a team, and needs no player", map = "b", set = {"param.data={team='red'}"}, keys = "e",
  finally = function() return first().team == "red" end,
})
trial("charm", {
  name = "ends for a child too", map = "@#B..", keys = "e wait*6",
  eventually = {
    function() return #monsters() > 1 and monsters()[2].team == "player" end,
    function() return monsters()[2].team == "monsters" end,
  },
})
