-- Heals its bearer. The rules give it: add_effect(who, "NAME", 5)

---Runs once in each of its turns.
---@param who Monster
function tick(who)
  heal(who, 1)
end
