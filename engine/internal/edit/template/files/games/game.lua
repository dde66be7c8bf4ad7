-- The rules of NAME.

function start()
  message("Welcome. The arrows move you.")
end

---Turns a key into the player's action. If it returns nothing, no turn passes.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return step(dx, dy)
  end
end
