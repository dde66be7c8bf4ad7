-- Swoops on a moth, and eats it.

---@param who Monster
---@param moth Monster
function perform(who, moth)
  local x, y = moth.x, moth.y
  remove(moth)
  place(who, x, y)
end
