-- A game with its own combat and words, in which the player has a spell.

game.fog = true

local curses = { a = "rust", x = "toad", o = "turn", e = "call", ["7"] = "daze" }

function game.resolve_attack(attacker)
  return rnd(3) > 1 and attacker.damage
end

function game.narrate(event)
  if event.event == "effect_start" then
    return event.target.name .. " has " .. event.effect, rnd(15)
  end
end

function game.on_enter(_, first)
  if first then
    local room = rooms()[1]
    stamp("larder", room.x, room.y)
  end
end

function game.on_answer(name, answer)
  game.mem[name] = answer
  return name == "aim" and answer and act("hex", monster_at(answer.x, answer.y), "daze")
end

function key(k)
  if curses[k] then
    return act("hex", visible()[1], curses[k])
  elseif k == "p" then
    return pick_up()
  elseif k == "tab" then
    ask { name = "curse", title = "Which?", choices = { "rust", "daze" } }
    ask { name = "aim", cell = true, range = 3 }
  elseif k == "d" then
    return drop()
  elseif k == "enter" then
    local to = ({ "start", "attic", "cellar" })[rnd(3)]
    enter(to, { map = "cellar", set = { "spawn.witch=" .. rnd(2) }, with = { visible()[1] } })
    return rnd(2) == 1 and wait()
  end
  return direction(k) and step(direction(k))
end
