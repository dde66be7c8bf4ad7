-- Keys and pictures. The rules are in lib/lights.lua.

local lights = require("lights")

game.keys = {{"1-9", "Switch"}}

function start()
  game.mem.lamps = lights.new(tostring(game.param.lamps))
end

function key(k)
  local number = tonumber(k)
  if number and game.mem.lamps[number] ~= nil then
    lights.press(game.mem.lamps, number)
    return wait()
  end
end

function tick()
  if lights.solved(game.mem.lamps) then
    win("All out.")
  end
end

function draw()
  cls()
  for number, lit in ipairs(game.mem.lamps) do
    locate(2, 4 * number)
    if lit then
      color("yellow")
      print(number .. "☼")
    else
      color("gray")
      print(number .. ".")
    end
  end
end
