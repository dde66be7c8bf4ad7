local FRONT = [[
+++
legend.W = "walker"
race.walker.speed = 100
+++
]]
local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

-- The walker starts at (first,first), and has the diagonal up to (last,last) to itself.
local function pace(name, rows, first, last, turns)
  test {
    name = name, map = FRONT .. rows, turns = turns,
    always = function()
      local place, way = first, 1
      for _ = 1, turn do
        if place + way < 1 or place + way > last then
          way = -way
        else
          place = place + way
        end
      end
      local walker, right = monsters()[1], {x = place, y = place}
      return must(distance(walker, right) == 0, "In turn " .. turn .. " it went from " .. at(was(walker)) .. " to "
        .. at(walker) .. ". It should be at " .. at(right) .. ".")
    end,
  }
end

pace("it walks down and to the right", "W....\n.....\n.....\n.....", 1, 4, 3)
pace("it turns round after a wall has refused it", "W....\n.....\n.....\n...#.", 1, 3, 5)
pace("it turns round after every refusal", "......\n.W....\n......\n......\n......", 2, 5, 20)
