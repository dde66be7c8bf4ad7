-- Lays scent, a little less each time, and steps toward the nest. There it stores the crumb.

---@param who Monster
function perform(who)
  set_layer("trail", who.x, who.y, layer("trail", who.x, who.y) + who.traits.scent)
  who.traits.scent = 0.8 * who.traits.scent
  do_action(who, toward(game.mem.nest))
  if terrain_at(who.x, who.y) == "nest" then
    game.mem.gathered = game.mem.gathered + 1
    who.traits.laden = false
    who.color = "light red"
  end
end
