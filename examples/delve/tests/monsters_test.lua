-- Each monster's way of fighting. The player has plenty of life, never misses, and is always hit.

---Declares a test of delve's rules, with a sturdy player.
---@param scenario Scenario
local function fight(scenario)
  scenario.game = "delve"
  local own = (scenario.set or {}) --[[@as table]]
  scenario.set = {"race.player.hp=200", "race.player.attack=30", "race.player.defence=-30", unpack(own)}
  test(scenario)
end

---@param race string
---@return Monster
local function the(race)
  return monsters(race)[1]
end

fight {
  name = "a rat runs when it is hurt and alone",
  map = "@r......",
  set = {"race.rat.hp=50"},
  keys = "right wait wait",
  finally = function() return distance(the("rat"), player) == 4 end,
}

fight {
  name = "a rat stands its ground beside another",
  map = "@rr.....",
  set = {"race.rat.hp=50"},
  keys = "right wait wait",
  always = function() return distance(the("rat"), player) == 1 end,
}

fight {
  name = "a bat flies two steps a turn, but not always straight",
  map = "@.......b.....",
  seeds = 40,
  turns = 1,
  at_least = 0.3,
  at_most = 0.8,
  finally = function() return the("bat").x == 7 end,
}

fight {
  name = "a goblin's shout brings a monster that cannot see the player",
  map = [[
    @...g..
    ######.
    o......
  ]],
  turns = 8,
  finally = function() return said("shouts for help") and the("orc").x > 4 end,
}

fight {
  name = "an archer shoots five arrows from afar, and then closes in",
  map = "@.....a",
  turns = 12,
  eventually = {
    function() return said("out of arrows") and turn == 5 and the("archer").x == 7 end,
    function() return said("punches you") end,
  },
}

fight {
  name = "a viper poisons, keeps away, and comes back",
  map = "@v......",
  turns = 12,
  eventually = {
    function() return player.effects.poison ~= nil end,
    function() return distance(the("viper"), player) == 3 end,
    function() return distance(the("viper"), player) == 1 end,
  },
}

fight {
  name = "a jelly splits when it is hit",
  map = "@j..",
  keys = "right",
  finally = function() return #monsters("jelly") == 2 end,
}

fight {
  name = "a boar charges along a row",
  map = "@....q",
  turns = 1,
  expect = "@q....",
  finally = function() return player.hp == 200 - the("boar").damage - 3 end,
}

fight {
  name = "a boar that is out of line only walks",
  map = [[
    @.....
    .....q
  ]],
  turns = 1,
  finally = function() return player.hp == 200 and the("boar").x == 5 end,
}

fight {
  name = "a thief takes a potion, leaves the weapon, and runs",
  map = "@t.......",
  set = {'param.kit=["dagger", "healing"]'},
  turns = 10,
  finally = function()
    return the("thief").carrying.kind == "healing" and #player.inventory == 1 and the("thief").x > 4
  end,
}

fight {
  name = "a spider slows the player from afar, for a while",
  map = "@...s",
  turns = 10,
  eventually = {
    function() return player.speed == 60 and the("spider").x > 2 end,
    function() return player.speed == 100 end,
  },
}

fight {
  name = "an orc rages at half of its life",
  map = "@o",
  keys = "right*5",
  always = function() return (the("orc").effects.rage ~= nil) == (the("orc").hp <= the("orc").max_hp / 2) end,
  finally = function() return the("orc").damage == 13 end,
  set = {"race.orc.damage=9", "race.orc.hp=24"},
}

fight {
  name = "a shaman heals a friend from behind",
  map = "@o..h",
  keys = "right*4",
  finally = function() return said("The shaman heals the orc") and the("shaman").x == 5 end,
}

fight {
  name = "a bloat's burst burns friend and foe",
  map = "@eo",
  set = {"race.player.damage=20", "race.orc.speed=0"},
  keys = "right",
  finally = function() return player.hp == 191 and the("orc").hp == the("orc").max_hp - 9 end,
}

fight {
  name = "a skeleton rises once, and only once",
  map = "@z",
  set = {"race.player.damage=99"},
  keys = "right wait*5 right wait*9",
  eventually = {
    function() return #items("bones") == 1 end,
    function() return the("skeleton") ~= nil end,
  },
  finally = function() return #monsters() == 0 and #items() == 0 end,
}

fight {
  name = "bones that are trodden on stay down",
  map = "@z.",
  set = {"race.player.damage=99"},
  keys = "right right right wait*9",
  expect = "..@",
}

fight {
  name = "a mimic passes for a potion until the player is beside it",
  map = "@..m",
  keys = "wait right right",
  always = function() return (the("mimic").char == "!") == (turn < 3) end,
  finally = function() return player.hp < 200 and nearest_foe() == the("mimic") end,
}

fight {
  name = "an ogre's great blow lands a turn after its warning",
  map = "@O",
  seeds = 5,
  turns = 30,
  eventually = {
    function() return said("raises its club") and not said("crushes") end,
    function() return said("crushes you for 20") end,
  },
}

fight {
  name = "the bot steps out from under an ogre's club",
  map = [[
    ......
    ..@O..
    ......
  ]],
  set = {"race.player.ai=bot", "race.ogre.hp=500"},
  seeds = 5,
  turns = 15,
  always = function() return not said("crushes you") end,
  finally = function() return said("The club comes down") end,
}

fight {
  name = "an imp blinks away, and hexes",
  map = "@i.....",
  turns = 2,
  finally = function() return the("imp").x > 3 and player.effects.confusion ~= nil end,
}

fight {
  name = "a troll's wounds close",
  map = "@T",
  keys = "right wait*2",
  finally = function() return said("You hit the troll") and the("troll").hp == the("troll").max_hp end,
}

fight {
  name = "a wraith comes through the rock",
  map = "@###W",
  turns = 4,
  expect = "@W##.",
  finally = function() return player.hp < 200 end,
}

fight {
  name = "a wraith feeds on the wounds that it makes",
  map = "@W",
  keys = "right wait wait",
  finally = function() return said("You hit the wraith") and the("wraith").hp == the("wraith").max_hp end,
}

fight {
  name = "the Hollow King calls down fire and raises the dead",
  map = [[
    ........
    @.....L.
    ........
  ]],
  set = {"race.lich.damage=1", "race.skeleton.damage=1"},
  seeds = 3,
  turns = 20,
  eventually = function() return said("The Hollow King burns you") and said("calls a skeleton") end,
}

fight {
  name = "the Hollow King's servants fall with him, and the Dawnstone wins the game",
  map = "@L...z",
  set = {"race.player.damage=999"},
  keys = "right right",
  finally = function() return game.status == "won" and #monsters() == 0 and game.score == 1000 end,
}

fight {
  name = "the dog fights for the player, who learns from it",
  map = "@d.r",
  turns = 15,
  finally = function() return #monsters("rat") == 0 and player.traits.xp == 2 end,
}
