-- Teams of monsters fight until one is left.

function on_death()
  local survivors = monsters()
  if #survivors == 0 then
    win("Nobody is left.")
    return
  end
  local first_team = survivors[1].team
  for _, monster in ipairs(survivors) do
    if monster.team ~= first_team then
      return -- two teams are left, so the fight goes on
    end
  end
  win("Victory for " .. first_team .. ".")
end
