-- The bearer splits in two when it survives a hit, if its race breeds and there is room.

---@param victim Place
---@param who Monster
function on_hit(_, victim, _, who)
  if victim == who and who.alive then
    do_action(who, breed(who))
  end
end
