-- A garden that fills up with sprites.

game.combat = false

function tick()
  if turn % game.param.every == 0 then
    local sprite = spawn("sprite")
    if not sprite then
      win("The garden is full.")
    end
  end
end
