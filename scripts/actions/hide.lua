-- Puts on a disguise, unless a foe is in view.

---@param who Monster
function check(who)
  if who.effects.disguise then
    return false, "already hidden"
  end
  return nearest_foe(who) == nil, "a foe is watching"
end

---@param who Monster
function perform(who)
  add_effect(who, "disguise")
end
