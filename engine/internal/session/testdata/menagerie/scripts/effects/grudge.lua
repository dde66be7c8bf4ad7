-- The bearer remembers each blow, and strikes harder for it.

function on_hit(attacker, victim, _, who, data)
  if victim == who then
    table.insert(data, attacker)
    who.damage = #data
  end
end
