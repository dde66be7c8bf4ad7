-- A garden that fills up with sprites.

game.combat = false

function tick()
  if turn % game.param.every == 0 and not spawn("sprite") then
    win("The garden is full.")
  end
end
