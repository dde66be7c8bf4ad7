-- A garden that should fill up with sprites.

game.combat = false

function tick()
  -- If it is time, spawn a sprite here. If there is no room, win.
end
