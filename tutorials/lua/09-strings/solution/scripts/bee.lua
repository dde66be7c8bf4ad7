-- Dances the map's dance, and calls out each move.

---@param me Monster
---@return Action?
function think(me)
  local dance = game.param.dance
  if turn > #dance then
    return wait()
  end
  local letter = dance:sub(turn, turn):upper()
  say("Move " .. turn .. " of " .. #dance .. ": " .. letter)
  if letter == "R" then
    return step(1, 0)
  elseif letter == "L" then
    return step(-1, 0)
  elseif letter == "U" then
    return step(0, -1)
  else
    return step(0, 1)
  end
end
