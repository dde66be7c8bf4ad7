-- Gather every carrot to win, and walk into a wolf to attack it.

function start()
  message("Gather the carrots (C), and mind the wolves (w).")
end

---Turns a key into the player's action. If it returns nothing, no turn passes.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if not (player and dx and dy) then
    return nil
  end
  local other = monster_at(player.x + dx, player.y + dy)
  if other and other ~= player then
    return attack(other)
  end
  return step(dx, dy)
end

---Runs after each step that anyone takes.
---@param who Monster
function on_step(who)
  local item = items_at(who.x, who.y)[1]
  if who == player and item and item.kind == "carrot" then
    remove(item)
    game.score = game.score + 1
    if #items("carrot") == 0 then
      win("You have all the carrots.")
    end
  end
end
