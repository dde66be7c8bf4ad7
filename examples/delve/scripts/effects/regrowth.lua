-- The bearer regains 2 life each turn, unless it is burning.

---@param who Monster
function tick(who)
  if not who.effects.burning then
    heal(who, 2)
  end
end
