-- A wisp is a ghost that has lost its shape for a while, and can neither catch nor be caught.

---@param who Monster
function start(who)
  who.char = "°"
end

---@param who Monster
function finish(who)
  who.char = "Ω"
end
