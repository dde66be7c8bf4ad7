-- Picks up a crumb from the ant's own cell.

---@param who Monster
function check(who)
  return layer("food", who.x, who.y) >= 1, "there is none here"
end

---@param who Monster
function perform(who)
  set_layer("food", who.x, who.y, layer("food", who.x, who.y) - 1)
  who.traits.laden, who.traits.scent = true, game.param.scent
  who.color = "yellow"
end
