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
  for i = number - 1, number + 1 do
    if lamps[i] ~= nil then
      lamps[i] = not lamps[i]
    end
  end
end

function lights.solved(lamps)
  for _, lit in ipairs(lamps) do
    if lit then
      return false
    end
  end
  return true
end

return lights
