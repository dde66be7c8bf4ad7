-- Makes its bearer infectious while it lasts, and immune afterwards.

---@param who Monster
function start(who)
  become(who, "infectious")
end

---@param who Monster
function finish(who)
  become(who, "recovered")
end
