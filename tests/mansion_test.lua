-- A mansion with zones of two columns, and nothing in it but what its map shows.
local function small(scenario)
  scenario.game = "mansion"
  scenario.set = {"param.zone=2", "param.ghosts=0", "param.sheep=0", "param.obstacles=0", unpack(scenario.set or {})}
  test(scenario)
end

local function pillars()
  local found = {}
  for y = 1, height do
    for x = 1, width do
      if terrain_at(x, y) == "pillar" then
        found[#found + 1] = {x = x, y = y}
      end
    end
  end
  return found
end

local function all(things, holds)
  for _, thing in ipairs(things) do
    if not holds(thing) then
      return false
    end
  end
  return true
end

local function between(thing) return thing.x > 5 and thing.x <= width - 5 end
local function alone(thing) return #monsters_at(thing.x, thing.y) == 1 and terrain_at(thing.x, thing.y) ~= "pillar" end
local function lost() return game.status == "lost" end

test {
  name = "it starts with one human, one ghost, three obstacles and three sheep, each in its place",
  map = "mansion",
  seeds = 50,
  turns = 0,
  finally = {
    function() return #monsters("ghost") == 1 and #pillars() == 3 and #monsters("sheep") == 3 end,
    function() return player.x <= 5 and all(monsters("sheep"), function(sheep) return sheep.x > width - 5 end) end,
    function() return all(monsters("ghost"), between) and all(pillars(), between) and all(monsters(), alone) end,
  },
}

small {name = "the human starts still", map = "@.......", turns = 5, expect = "@░....░░"}
small {name = "one key, and the human walks on", map = "@.......", keys = "right", turns = 4, expect = "░░..@.░░"}
small {name = "a held key is no faster", map = "@.......", keys = "right*4", expect = "░░..@.░░"}
small {name = "a diagonal changes nothing", map = "@.......", keys = "right upleft", expect = "░░@...░░"}

small {
  name = "WASD steers too",
  map = "@.......\n........",
  keys = "d wait wait s a W",
  expect = "░░@...░░\n░░....░░",
}

small {
  name = "an obstacle and the edge stop the human until the direction changes",
  map = "@..■....\n........",
  keys = "right wait*5 down wait*3 right",
  turns = 20,
  eventually = {
    function() return turn == 6 and player.x == 3 end,
    function() return turn == 10 and player.x == 3 and player.y == 2 end,
  },
  expect = "░░.■..░░\n░░....░@",
  finally = function() return not said("Ouch") end,
}

small {
  name = "touching a sheep picks it up, and slows the human",
  map = "@..........s",
  keys = "right*11 left*5",
  finally = function() return player.carrying.kind == "sheep" and #monsters() == 0 and player.x == 9 end,
}

small {name = "touching a second sheep ends the game", map = "@.....ss", keys = "right", turns = 20, finally = lost}

small {
  name = "a sheep brought home scores, restores the speed, and adds one of each",
  map = "@..........s\n............\n............",
  set = {"race.ghost.param.pace=0"},
  seeds = 50,
  keys = "right*11 left*17",
  finally = {
    function() return game.score == 1 and not player.carrying and player.x == 2 end,
    function() return #monsters("sheep") == 1 and monsters("sheep")[1].x > 10 end,
    function() return #monsters("ghost") == 1 and #pillars() == 1 and all(monsters(), alone) end,
    function() return distance(player, monsters("ghost")[1]) > 1 and distance(player, pillars()[1]) > 1 end,
  },
}

small {
  name = "with empty hands the speed is back",
  map = "@..........s\n............\n............\n............",
  set = {"race.ghost.param.pace=0"},
  keys = "right*11 left*17 down*3",
  finally = function() return player.y == 4 end,
}

small {
  name = "obstacles never wall off the way",
  map = "@.........\n..........\n..........",
  set = {"param.obstacles=30"},
  seeds = 30,
  turns = 0,
  finally = function() return #pillars() > 2 and #path(player, {x = 10, y = 1}) > 0 end,
}

-- How the ghost moves.
local STILL = {"race.ghost.param.pace=0"}
local LEFT = {"race.ghost.param.angle=180", "race.ghost.param.pace=1"}
local RIGHT = {"race.ghost.param.angle=0", "race.ghost.param.pace=1"}

small {name = "walking into a ghost ends the game", map = "@..g....", set = STILL, keys = "right*3", finally = lost}
small {name = "so does being walked into", map = "...@.g..", set = LEFT, turns = 2, finally = lost}
small {name = "so does swapping cells with one", map = "...@g...", set = LEFT, keys = "right", finally = lost}
small {name = "and so with a sheep", map = "..g.@s..", set = STILL, keys = "right left*6", finally = lost}

small {
  name = "no ghost reaches into a safe zone",
  map = ".@.g....",
  set = RIGHT,
  turns = 50,
  finally = function() return game.status == "running" end,
}
