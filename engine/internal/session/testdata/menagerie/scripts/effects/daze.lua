-- The bearer often staggers.

function think()
  return rnd(2) == 1 and wander()
end
