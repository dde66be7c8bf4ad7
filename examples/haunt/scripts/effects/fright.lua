-- A frightened ghost is blue and slow, and flickers when its fright is nearly over.

---@param who Monster
---@param own table # its own looks and speed
function start(who, own)
  own.char, own.color, own.speed = who.char, who.color, who.speed
  who.char, who.color, who.speed = "ö", 9, 50
end

---@param who Monster
---@param own table
function tick(who, own)
  who.color = who.effects.fright < 16 and turn % 4 < 2 and own.color or 9
end

---@param who Monster
---@param own table
function finish(who, own)
  who.char, who.color, who.speed = own.char, own.color, own.speed
end
