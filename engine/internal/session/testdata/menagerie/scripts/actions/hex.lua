-- Lays one of several curses. Between them they change all that the rules can.

cost = 70

function check(who, target)
  return distance(who, target) <= 5, "too far"
end

function perform(who, target, curse, details)
  who.traits.mana = (who.traits.mana or 0) - 1
  who.traits.last = { target = target, details = details }
  if curse == "toad" then
    become(target, target.race == "bat" and "witch" or "bat")
    target.max_hp = 60
    target.hp = 60
  elseif curse == "turn" then
    target.team = ({ "red", "blue" })[rnd(2)]
    target.name, target.char, target.color = "hexed " .. target.id, "ä", rnd(15)
    set_relation(who.team, target.team, ({ "foe", "neutral", "ally" })[rnd(3)])
    swap(who, target)
  elseif curse == "call" then
    spawn("cake", nil, nil, { name = "bun", traits = { baker = who } })
    local gift = give(target, "carrot")
    if gift then
      gift.traits.from = who.id
    end
  else
    add_effect(target, curse, rnd(4), { by = who })
  end
  message(who.name .. " hexes " .. target.name, "magenta")
end
