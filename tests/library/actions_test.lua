-- The player takes each of the library's actions. scripts/games/trial.lua, beside this file, has the keys.

---Declares a test in which the player's race has the action, and monsters have no mind.
local function trial(action, scenario)
  local set = {
    "param.action=" .. action, "race.player.actions=['" .. action .. "']",
    "race.monster.ai=''", "race.bat.speed=0",
  }
  for _, setting in ipairs(scenario.set or {}) do
    table.insert(set, setting)
  end
  scenario.name = action .. " " .. scenario.name
  scenario.game, scenario.set, scenario.keys = "trial", set, scenario.keys or "c"
  test(scenario)
end

local function refuses(action, reason, map, set)
  trial(action, {
    name = "refuses with '" .. reason .. "' on " .. map:gsub("\n", "/"), map = map, set = set,
    finally = function() return said("refused: " .. reason) and turn == 0 end,
  })
end

local ALLY = "race.monster.team=player"

trial("heal", {
  name = "gives the healer itself 5 hit points",
  map = "@", set = {"param.effect=poison", "param.turns=7"}, keys = "e wait*7 c",
  eventually = {function() return player.hp == 13 end, function() return player.hp == 18 end},
})
trial("heal", {
  name = "reaches 3 steps",
  map = "@..&", set = {"param.effect=poison", "param.turns=2", "param.target=2"}, keys = "e wait*2 c",
  finally = function() return monsters()[1].hp == 3 and said("player heals monster") end,
})
refuses("heal", "too far", "@...&", {"param.target=2"})
refuses("heal", "not hurt", "@")
refuses("heal", "only a monster", "@C", {"param.target=2"})
refuses("heal", "only a monster", "@.", {"param.argument={x=1, y=1, hp=1, max_hp=9}"})

trial("summon", {
  name = "calls bats to the summoner's team, and no more than three",
  map = "...\n.@.\n...", keys = "c*4",
  finally = function()
    return #monsters("bat") == 3 and monsters()[1].team == "player" and said("it has enough helpers")
  end,
})
trial("summon", {name = "may be asked for the bat", map = "@.", set = {"param.argument=bat"}, expect = "@b"})
trial("summon", {
  name = "lets the mind choose among the race's traits.summons",
  map = "@.", set = {"race.player.traits.summons=['bat', 'dragon']", "param.argument=dragon"}, expect = "@D",
})
trial("summon", {name = "takes one name for a list", map = "@.", set = {"race.player.traits.summons=moth"},
  expect = "@m"})
refuses("summon", "it cannot summon that", "@.", {"param.argument=dragon"})
refuses("summon", "no room", "#@&")

trial("blink", {
  name = "lands at random in view and in range, over water too",
  map = "..#.@≈.......", seeds = 30,
  finally = function() return player.x == 4 or player.x >= 7 and player.x <= 10 end,
})
trial("blink", {name = "lands where it is told", map = "@.&...", set = {"param.argument={x=6, y=1}"},
  expect = "..&..@"})
refuses("blink", "too far", "@......", {"param.argument={x=7, y=1}"})
refuses("blink", "out of sight", "@#.", {"param.argument={x=3, y=1}"})
refuses("blink", "no room there", "@.&", {"param.target=2"})
refuses("blink", "the target must be a cell", "@..", {"param.argument={x=1.5, y=1}"})
refuses("blink", "nowhere to land", "@#.")

trial("swap", {name = "finds an ally", map = "b@&", set = {ALLY}, expect = "b&@"})
trial("swap", {name = "takes the ally that it is given", map = "&@&", set = {ALLY, "param.target=3"}, expect = "&&@"})
refuses("swap", "no ally is beside it", "@&")
refuses("swap", "not an ally", "@&", {"param.target=2"})
refuses("swap", "not an ally", "@", {"param.target=1"})
refuses("swap", "too far", "@.&", {ALLY, "param.target=2"})
trial("swap", {
  name = "puts nobody on terrain that blocks them",
  map = "@░.\n..&", set = {ALLY}, keys = "right c",
  finally = function() return said("refused: one cannot stand") end,
})

trial("shout", {
  name = "is heard round a wall and over water, and wakes",
  map = "&#@≈&\n...≈≈", set = {"param.effect=sleep"}, keys = "e c",
  finally = function()
    local round, over = unpack(monsters())
    return round.traits.heard.x == 3 and over.traits.heard.turn == 1 and not round.effects.sleep
  end,
})
trial("shout", {
  name = "is not heard through a wall, or far away",
  map = "&#@..........&",
  finally = function()
    return said("player shouts") and not monsters()[1].traits.heard and not monsters()[2].traits.heard
  end,
})

trial("fireball", {
  name = "burns all who are beside the nearest foe, though some die of it",
  map = "@..bD.\n...b.b", expect = "@...D.\n.....b",
  finally = function() return monsters("dragon")[1].hp <= 26 and said("bat dies") end,
  set = {"race.dragon.speed=0"},
})
trial("fireball", {
  name = "may be aimed at a cell, and spares nobody",
  map = "@.&", set = {ALLY, "param.argument={x=2, y=1}"}, expect = "@..",
  finally = function() return player.hp == 16 end,
})
trial("fireball", {
  name = "may kill its own caster before the others",
  map = "@&", set = {"race.player.hp=1", "param.target=1"},
  finally = function() return game.status == "lost" and #monsters() == 0 end,
})
refuses("fireball", "nothing to aim at", "@.")
refuses("fireball", "nothing to aim at", "@.&", {"param.argument=99"})
refuses("fireball", "too far", "@......&")
refuses("fireball", "out of sight", "@.#&", {"param.target=2"})
refuses("fireball", "it cannot burst there", "@.#&", {"param.argument={x=3, y=1}"})

refuses("bewitch", "not a foe", "@&", {ALLY, "param.target=2"})
refuses("bewitch", "too far", "@....&")
refuses("bewitch", "out of sight", "@#&", {"param.target=2"})
refuses("shut", "no open door there", "@.")
refuses("hide", "a foe is watching", "@.&")
