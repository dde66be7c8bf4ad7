-- These play the rules of haunt, and each ghost's choice of a target, in small houses.

local FRONT_MATTER = [[
+++
game = "haunt"
moves = "4"
legend = {"*" = "spark", "!" = "bell", G = "grudge", O = "omen", M = "miser", R = "mirror"}
+++
]]

---@param rows string[]
---@return string
local function house(rows)
  return FRONT_MATTER .. table.concat(rows, "\n")
end

---@return Monster
local function ghost()
  return monsters()[1]
end

test {
  name = "a turn that is pressed early is taken at the next opening, and the last spark wins",
  map = house {"@....", "###*#"},
  keys = "right down",
  turns = 4,
  finally = function() return game.status == "won" end,
}

test {
  name = "a ghost takes one life, and is then a harmless wisp for a while",
  map = house {"@.G#*"},
  turns = 20,
  finally = function() return assert(player).hp == 19 and ghost().char == "°" end,
}

test {
  name = "a bell makes a ghost blue and slow, until its fright is over",
  map = house {"@!#G.#*"},
  keys = "right",
  turns = 70,
  eventually = {
    function() return ghost().char == "ö" and ghost().color == 9 and ghost().speed == 50 end,
    function() return ghost().char == "Ω" and ghost().color == 12 and ghost().speed > 50 end,
  },
}

test {
  name = "a frightened ghost is caught, and comes back with its own looks",
  map = house {"@!..G#*"},
  keys = "right",
  turns = 80,
  eventually = {
    function() return game.score == 26 and ghost().char == "°" and assert(player).hp == 20 end,
    function() return ghost().char == "Ω" and ghost().color == 12 end,
  },
}

test {
  name = "the ghosts scatter, chase and scatter again, and flee after a bell",
  map = house {"@!#G.#*"},
  keys = "wait*210 right",
  eventually = {
    function() return game.mem.mood == "chase" end,
    function() return game.mem.mood == "scatter" end,
    function() return game.mem.mood == "flee" end,
  },
}

---Tests the way that a ghost takes at a crossroads. You are out of its sight, in the west, and running south.
---@param name string
---@param symbol string
---@param scatter integer # how many ticks the ghosts scatter for
---@param way string
local function test_way(name, symbol, scatter, way)
  test {
    name = name,
    map = house {
      "#######!#######",
      "###############",
      "#@#####.#######",
      "#.####." .. symbol .. ".######",
      "#.#####.#######",
      "#.############*",
    },
    set = {"param.scatter=" .. scatter},
    keys = "down",
    turns = 2,
    finally = function()
      local dx, dy = direction(way)
      return ghost().x == 8 + dx and ghost().y == 4 + dy
    end,
  }
end

test_way("the grudge heads for you", "G", 0, "left")
test_way("the omen heads for where you are going", "O", 0, "down")
test_way("the miser heads for a bell", "M", 0, "up")
test_way("the mirror heads for your reflection", "R", 0, "right")
test_way("a ghost that scatters heads for its corner", "O", 9, "up")
