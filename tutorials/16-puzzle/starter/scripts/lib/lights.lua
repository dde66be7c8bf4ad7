-- The rules of the puzzle. The lamps are a list: true is lit, and false is out.

local lights = {}

function lights.new(pattern)
  local lamps = {}
  for i = 1, #pattern do
    lamps[i] = pattern:sub(i, i) == "1"
  end
  return lamps
end

function lights.press(lamps, number)
  lamps[number] = not lamps[number] -- 1. And its neighbours.
end

function lights.solved(lamps)
  return #lamps == 0 -- 2. This is never true.
end

return lights
