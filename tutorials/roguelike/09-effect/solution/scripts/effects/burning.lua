-- The bearer glows red, and loses a hit point in each turn.

---@param who Monster
---@param data table
function start(who, data)
  data.color = who.color
  who.color = 12
end

---@param who Monster
---@param data table
function tick(who, data)
  hurt(who, 1, data.by)
end

---@param who Monster
---@param data table
function finish(who, data)
  who.color = data.color
end
