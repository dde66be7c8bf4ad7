local FRONT = [[
+++
legend = {K = "seeker", M = "mouse"}
race.seeker.speed = 100
race.mouse = {speed = 100, param = {timid = true}}
+++
]]
local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local BUILT_IN = {"path", "path_to", "flee", "track"}

local function gains(by, words)
  return function()
    local it = monsters()[1]
    local before, now = #path(was(it), player), #path(it, player)
    return turn == 0 or before + by == 0 or must(now == before + by, "It went from " .. at(was(it)) .. " to " .. at(it)
      .. ", and its way to you from " .. before .. " steps to " .. now .. ". It should get a step " .. words .. ".")
  end
end

test {
  name = "the seeker finds its way round a wall",
  map = FRONT .. "...#...\n.@.#.K.\n...#...\n.......", turns = 6, without = BUILT_IN,
  always = gains(-1, "nearer"),
}

test {
  name = "the seeker finds its way through any maze",
  map = FRONT, set = {"generate=maze", "width=15", "height=7", "spawn.seeker=1"}, seeds = 6, turns = 12,
  without = BUILT_IN,
  always = gains(-1, "nearer"),
}

for number, rows in ipairs({"@M.......", "@M.#\n###.\n#..#\n.###\n#..#"}) do
  test {
    name = number == 1 and "the mouse runs away" or "the mouse runs round corners",
    map = FRONT .. rows, turns = 7, without = BUILT_IN,
    always = gains(1, "farther away"),
  }
end
