-- The rules of the puzzle. The lamps are a list: true is lit, and false is out.

local lights = {}

function lights.new(pattern)
  local lamps = {}
  for i = 1, #pattern do
    lamps[i] = string.sub(pattern, i, i) == "1"
  end
  return lamps
end

function lights.press(lamps, number)
  lamps[number] = not lamps[number] -- 1. And its neighbours.
end

function lights.solved(lamps)
  return false -- 2. It should be true when no lamp is lit.
end

return lights
