-- A garden that should fill up with sprites.

game.combat = false

function tick()
  -- Spawn here.
end
