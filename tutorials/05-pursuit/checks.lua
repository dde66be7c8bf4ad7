local FRONT = [[
+++
legend.H = "hunter"
race.hunter.speed = 100
+++
]]
local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local function follows()
  local hunter = monsters()[1]
  local from = was(hunter)
  local right = {x = from.x + sgn(player.x - from.x), y = from.y + sgn(player.y - from.y)}
  return turn == 0 or distance(right, player) == 0 or must(distance(hunter, right) == 0, "With you at " .. at(player)
    .. ", it went from " .. at(from) .. " to " .. at(hunter) .. ". It should have gone to " .. at(right) .. ".")
end

local function chase(name, rows, more)
  more = more or {}
  test {
    name = name, map = FRONT .. rows, always = follows, turns = 8, keys = more.keys, set = more.set, seeds = more.seeds,
    without = {"toward", "path_to", "path", "line", "track"},
  }
end

chase("it comes from the right", "@....H")
chase("it comes from the left", "H....@")
chase("it comes from above", "H\n.\n.\n@")
chase("it comes from below", "@\n.\n.\n.\nH")
chase("it takes the diagonal", "H.....\n......\n......\n.....@")
chase("it follows you from anywhere", (("."):rep(14) .. "\n"):rep(7),
  {set = {"spawn.player=1", "spawn.hunter=1"}, seeds = 20, keys = "left up up right down right"})
