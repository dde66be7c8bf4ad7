-- Goes for the player when it sees them, and otherwise uses its nose and its pack.

---@param me Monster
---@return Cell?
local function sniff(me)
  local best = nil
  local strongest = scent(me.x, me.y)
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    if scent(cell.x, cell.y) > strongest then
      best = cell
      strongest = scent(cell.x, cell.y)
    end
  end
  return best
end

---@param me Monster
---@return Action?
function think(me)
  if sees(player) then
    team.mem.news = {x = player.x, y = player.y, turn = turn}
  end
  local news = team.mem.news
  if news and turn - news.turn <= 3 then
    return path_to(news)
  end
  return toward(sniff(me)) or wait("no trail")
end
