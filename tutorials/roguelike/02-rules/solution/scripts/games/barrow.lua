-- The rules of The Barrow.

game.fog = true
game.keys = {{"w", "Wait"}}

function start()
  message("The door of the barrow grinds shut behind you.")
end

---Turns a key into the player's action, or into nothing.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return step(dx, dy)
  elseif k == "w" then
    message("You listen. Somewhere, water drips.")
    return wait()
  end
end
