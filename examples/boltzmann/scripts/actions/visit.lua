-- Steps into a neighbour's cell, and hands over one coin.

---@param who Monster
function check(who)
  return who.traits.coins > 0, "it has no coin"
end

---@param who Monster
---@param other Monster
function perform(who, other)
  do_action(who, toward(other))
  who.traits.coins = who.traits.coins - 1
  other.traits.coins = other.traits.coins + 1
end
