-- Teams of monsters fight until one is left.

function on_death()
  local all = monsters()
  for _, monster in ipairs(all) do
    if monster.team ~= all[1].team then
      return
    end
  end
  win(all[1] and "Victory for " .. all[1].team .. "." or "Nobody is left.")
end
