-- The bearer hits harder for the rest of its life, and is easier to hit.

---@param who Monster
function start(who)
  who.damage = who.damage + 4
  who.defence = who.defence - 2
  who.color = 12 -- light red
end
