-- The rules of The Barrow.

game.fog = true
game.keys = {{"w", "Wait"}}

function start()
  message("The door of the barrow grinds shut behind you.")
end

---Attacks whoever is in the way, or else steps.
---@param dx integer
---@param dy integer
---@return Action?
local function move(dx, dy)
  local other = monster_at(player.x + dx, player.y + dy)
  if other and other ~= player then
    return attack(other)
  end
  return step(dx, dy)
end

---Turns a key into the player's action, or into nothing.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return move(dx, dy)
  elseif k == "w" then
    message("You listen. Somewhere, water drips.")
    return wait()
  end
end
